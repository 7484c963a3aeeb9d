"""Words that a draft puts in somebody's mouth."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from squads.text.drafts.evidence import Evidence
from squads.text.drafts.remarks import Remark
from squads.text.lexicon import fold, has, pattern, words
from squads.text.numbers.topics import bigrams
from squads.text.spans import Span, holding, sentences
from squads.text.tasks.statements import Statement

_QUOTED = r'[“「"](?P<quoted>[^“”「」"\n]{6,200})[”」"]'
_UNMARKED = r"(?<=说[,:])(?P<unmarked>(?=[^。!?\n“]{0,12}我[^们])[^。!?\n“]{6,80})"
_SHORTEST = 6  # pairs of characters; shorter words in quotation marks are names or phrases
# A real quotation, even tidied or put into Mandarin, keeps more of its pairs than this.
_KEPT = 0.35


class Quotation(NamedTuple):
    span: Span
    saying: str  # folded, and without its quotation marks
    is_spoken: bool


def find_quotations(draft: str) -> Iterator[Quotation]:
    folded = fold(draft)
    for found in re.finditer(f"{_QUOTED}|{_UNMARKED}", folded):
        saying = found["quoted"] or found["unmarked"]
        yield Quotation(Span.of(draft, *found.span()), saying, _is_spoken(folded, found))


def nearest_to(saying: str, evidence: Evidence) -> tuple[int, Statement] | None:
    """The statement that has most of these words, with the number of its text."""
    return max(evidence.statements, key=lambda each: _likeness(saying, each[1]), default=None)


def check_quotations(draft: str, evidence: Evidence) -> Iterator[Remark]:
    for span, saying, is_spoken in find_quotations(draft):
        pairs = bigrams(saying)
        if len(pairs) < _SHORTEST or not is_spoken:
            continue
        kept = len(pairs & evidence.bigrams) / len(pairs)
        if kept > 1 - _KEPT:
            continue
        first, last = (holding(sentences(draft), at) for at in (span.start, span.end - 1))
        at, passage = (span.quote, span.start, span.end), draft[first.start : last.end]
        source, nearest = nearest_to(saying, evidence) or (None, span)
        if source is None or (kept < _KEPT and _likeness(saying, nearest) <= 0.5):
            yield Remark(*at, "invented_quote", passage)
        else:
            yield Remark(*at, "reworded_quote", passage, source, nearest.quote)


def _is_spoken(folded: str, found: re.Match[str]) -> bool:
    """Whether somebody is said to have said it, as a slogan or an imagined question is not."""
    before = re.split(r"[。!?\n]", folded[max(0, found.start() - 30) : found.start()])[-1]
    introduced = pattern(r"{speaking}[:, ]{0,3}\Z").search(before)
    attributed = words("spoke").match(folded, found.end())
    is_first_person = before.endswith(":") and has("oneself", found[0])
    return bool(introduced or attributed or is_first_person) and not has("imagined", before)


def _likeness(saying: str, statement: Span) -> float:
    """By characters, since dialect put into Mandarin keeps few pairs; in English, by words."""
    ours, theirs = (set(re.findall(r"[a-z]+|\w", text)) for text in (saying, fold(statement.quote)))
    return len(ours & theirs) / len(ours)
