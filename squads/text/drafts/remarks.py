"""What an audit can say of a piece of a draft."""

from dataclasses import dataclass
from typing import Self

from squads.text.spans import Span, clauses, holding


@dataclass(frozen=True)
class Remark(Span):
    """The span is the figure, date, name or quotation itself, and `passage` the words around it."""

    code: str
    passage: str
    source: int | None = None  # which of the texts says otherwise
    source_quote: str = ""

    @classmethod
    def within(
        cls, sentence: Span, at: Span, code: str, source: int | None = None, source_quote: str = ""
    ) -> Self:
        """For a span whose offsets count from the start of its sentence."""
        first, last = (holding(clauses(sentence.quote), edge) for edge in (at.start, at.end - 1))
        start, end = sentence.start + at.start, sentence.start + at.end
        passage = first.quote if first is last else sentence.quote[first.start : last.end]
        return cls(at.quote, start, end, code, passage, source, source_quote)
