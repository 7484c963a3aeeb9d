"""Whether words are meant, or only denied, forbidden or talked about."""

import re
from collections.abc import Iterator

from squads.text.lexicon import fold, has, pattern, precedes, words
from squads.text.spans import Span, clauses, holding, sentences

_REACH = 60


def around(text: str, spans: tuple[Span, ...], start: int, end: int) -> tuple[str, str]:
    """The folded text before and after a range, within its own clause or sentence."""
    first, last = holding(spans, start), holding(spans, end - 1)
    folded = fold(text)
    before = folded[max(first.start, start - _REACH) : start]
    return before, folded[end : min(last.end, end + _REACH)]


def denied(text: str, start: int, end: int) -> bool:
    """A prohibition reaches to the end of its clause or a "but"; a plain "not" only a word on."""
    before, after = around(text, clauses(text), start, end)
    before = words("turn").split(before)[-1]
    return (
        has("forbidding", before)
        or precedes("negation", before, len(before))
        or pattern("[”\"」' ]{0,2}{ruled_out}").match(after) is not None
    )


def discussed(text: str, start: int, end: int) -> bool:
    """Whether the words are the subject of a lesson or a warning, or are quoted as wording."""
    before, after = around(text, sentences(text), start, end)
    quoted = before.count("“") > before.count("”") or before.count('"') % 2 == 1
    return (
        has("discussing", before)
        or pattern("[^,]{0,12}{discussed}").match(after) is not None
        or (quoted and (has("wording", before + " " + after) or has("forbidding", before + after)))
    )


def meant(text: str, expression: re.Pattern[str]) -> Iterator[Span]:
    """The matches in the folded text that are neither denied nor merely discussed."""
    for found in expression.finditer(fold(text)):
        start, end = found.span()
        if clauses(text) and not denied(text, start, end) and not discussed(text, start, end):
            yield Span.of(text, start, end)


def is_target(lead: str) -> bool:
    """Whether the folded words before a figure make it something aimed at, and not reached."""
    return has("target", words("actual").split(lead)[-1])
