"""Pieces of a text that remember where they came from: sentences, clauses and quotes."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from dataclasses import replace as with_fields
from functools import wraps
from operator import attrgetter
from typing import Any, Self, TypeVar

from squads.text.lexicon import fold, pattern, remember
from squads.text.wrapping import soft_breaks


@dataclass(frozen=True)
class Span:
    quote: str
    start: int
    end: int

    @classmethod
    def of(cls, text: str, start: int, end: int, **fields: Any) -> Self:
        """The text between two offsets, without the space round it."""
        raw = text[start:end]
        quote = raw.strip()
        if quote != raw:
            start += len(raw) - len(raw.lstrip())
        return cls(quote, start, start + len(quote), **fields)


S = TypeVar("S", bound=Span)

SQUARE_BODY = r"(?>(?:[^\[\]\n]|\[[^\[\]\n]*+\])*)"
_UNBROKEN = (
    rf"【[^【】\n]*+】|\[{SQUARE_BODY}\]|\({{pending_tag}}[^()\n]{{0,200}}\)"
    r"|(?<![\d.])\d{1,3}(?>(?:,\d{3}(?!\d))+)|https?://[!-+\--~]{1,200}(?<![.;!?])"
    r"|{month_name}\.? \d{1,2}(?:st|nd|rd|th)?(?:, \d{4})?|{abbreviation}\.|(?m:^) {0,8}\d{1,2}\."
)
_SENTENCE_END = r"(?:[。!?]|(?<!\.)\.++(?![a-z0-9_@]))[。!?.]*+(?>(?:[”」』)]|[\"'](?!\w))*)|\n"
_CLAUSE_END = r"(?>(?:[。!?,;\n]|(?<!\.)\.++(?![a-z0-9_@]))+)"
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_START, _END = attrgetter("start"), attrgetter("end")
_PAIRS = tuple(zip("（(“「《", "）)”」》", strict=True))


def unwrapped(text: str) -> str:
    """Without the line breaks that fall inside a sentence."""
    gaps = [(Span(text[start:end], start, end), "") for start, end in soft_breaks(text)]
    return replace(text, gaps) if gaps else text


def rewrapped(spans: Iterable[S], text: str) -> Iterator[S]:
    """Spans of the unwrapped text as spans of the text itself."""
    gone = {at for start, end in soft_breaks(text) for at in range(start, end)}
    offsets = [at for at in range(len(text)) if at not in gone] if gone else range(len(text))
    for span in spans:
        start, end = offsets[span.start], offsets[span.end - 1] + 1
        yield with_fields(span, quote=text[start:end], start=start, end=end)


def across_lines(find: Callable[[str], tuple[S, ...]]) -> Callable[[str], tuple[S, ...]]:
    """Let a finder read on where a line break parts a sentence, a word or a figure."""

    @wraps(find)
    def find_unwrapped(text: str) -> tuple[S, ...]:
        if not soft_breaks(text):
            return find(text)
        return tuple(rewrapped(find(unwrapped(text)), text))

    return find_unwrapped


def _breaks(text: str, ending: str) -> Iterator[tuple[int, int]]:
    for found in pattern(f"{_UNBROKEN}|(?P<end>{ending})").finditer(fold(text)):
        if found["end"]:
            yield found.span()
    yield len(text), len(text)


def _split(text: str, ending: str, *, keep: bool) -> Iterator[Span]:
    start = 0
    for before, after in _breaks(text, ending):
        piece = Span.of(text, start, after if keep else before)
        if _LETTER_OR_DIGIT.search(piece.quote):
            yield piece
        start = after


@remember  # each match looks up its own sentence
@across_lines
def sentences(text: str) -> tuple[Span, ...]:
    """Each sentence or line, with its closing punctuation."""
    return tuple(_split(text, _SENTENCE_END, keep=True))


@remember  # each match looks up its own clause
@across_lines
def clauses(text: str) -> tuple[Span, ...]:
    """Each clause, without its closing punctuation."""
    return tuple(_split(text, _CLAUSE_END, keep=False))


def matches(expression: re.Pattern[str], text: str) -> list[Span]:
    """Each match in the folded text, quoted from the text as it is written."""
    return [Span.of(text, *found.span()) for found in expression.finditer(fold(text))]


def split_cells(expression: re.Pattern[str], text: str, line: str, start: int) -> list[Span]:
    """Of a folded line that starts at this offset. A cell is its match's last group, if any."""
    places = (found.span(found.lastindex or 0) for found in expression.finditer(line))
    return [Span.of(text, start + first, start + last) for first, last in places]


def holding(spans: Sequence[S], at: int) -> S:
    """Of spans in order, the last that starts at or before this offset."""
    return spans[bisect_right(spans, at, lo=1, key=_START) - 1]


def overlaps(spans: Sequence[Span], start: int, end: int) -> bool:
    """Whether any of these spans, in order and apart, shares a character with the range."""
    after = bisect_right(spans, start, key=_END)
    return after < len(spans) and spans[after].start < end


def overlapping(spans: Sequence[S], start: int, end: int) -> Sequence[S]:
    """Those of these spans, in order and apart, that share a character with the range."""
    return spans[bisect_right(spans, start, key=_END) : bisect_left(spans, end, key=_START)]


def apart(spans: Iterable[S]) -> tuple[S, ...]:
    """In order and with no overlap: the earlier span wins, and then the longer."""
    kept: list[S] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not kept or span.start >= kept[-1].end:
            kept.append(span)
    return tuple(kept)


def replace(text: str, changes: Iterable[tuple[Span, str]]) -> str:
    """Put new text in place of spans that are in order and apart."""
    pieces, start = [], 0
    for span, new in changes:
        pieces += [text[start : span.start], new]
        start = span.end
    return "".join([*pieces, text[start:]])


GONE = "\uffff"
_STOP, _PAUSE = "。！？!?.", "，,；;、"
_MENDS = (
    (rf"{GONE}(?>(?:[{_PAUSE} ]{{0,4}}{GONE})+)", GONE),
    (rf"[（(“「《]{GONE}[）)”」》]", GONE),
    (rf"(?m)^ {{0,8}}(?:[-*•]|\d{{1,2}}[.、)])? ?{GONE}[{_STOP}{_PAUSE} ]*+(?:\r?\n|\Z)", ""),
    (rf"(?m)(?:^|(?<=[{_STOP}（(“])|(?<=[{_STOP}] )){GONE}[{_STOP}{_PAUSE} ]*+", ""),
    (rf"(?m)[{_PAUSE}] ?{GONE}(?=[{_STOP}{_PAUSE}）)”]|$)", ""),
    (rf"(?:(?<=[:：])|(?<=: )){GONE}[{_PAUSE}] ?|(?<!:) {GONE}(?=[ {_STOP}{_PAUSE}])|{GONE}", ""),
)


def tidy(text: str) -> str:
    """Close each gap marked `GONE`, with the punctuation that it strands."""
    for stranded, new in _MENDS:
        if GONE in text:
            text = re.sub(stranded, new, text)
    return text.strip()


def gap_for(clause: str) -> str:
    """What stays of a dropped clause: the brackets whose other half is outside it."""
    opened = "".join(a for a, b in _PAIRS if clause.count(a) > clause.count(b))
    closed = "".join(b for a, b in _PAIRS if clause.count(b) > clause.count(a))
    return opened + GONE + closed


def drop_clause(text: str, quote: str) -> str:
    """Remove each clause that holds the quote, or part of it."""
    if not quote.strip() or quote not in text:
        return text
    hits = [Span.of(text, *found.span()) for found in re.finditer(re.escape(quote), text)]
    doomed = (each for each in clauses(text) if overlaps(hits, each.start, each.end))
    gaps = ((each, _label_of(text, each, quote) + gap_for(each.quote)) for each in doomed)
    return tidy(replace(text, gaps))


def _label_of(text: str, clause: Span, quote: str) -> str:
    """A "label:" that opens the clause stays if the line goes on and needs it."""
    label = re.match(r"[^:：\d]{1,20}[:：] ?", clause.quote)
    goes_on = text.startswith(tuple(_PAUSE), clause.end)
    return label[0] if label and goes_on and quote in clause.quote[label.end() :] else ""
