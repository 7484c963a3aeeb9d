"""Totals and counts over some of a table's rows, where the draft makes plain which rows."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from squads.text.drafts.amounts import Amount
from squads.text.drafts.arithmetic import sums
from squads.text.drafts.arithmetic.sums import Working
from squads.text.drafts.calendar import Day
from squads.text.drafts.dates import days_written
from squads.text.drafts.evidence import Evidence
from squads.text.drafts.folded import FoldedText

_MOST_ROWS = 60

Cells = tuple[Amount, ...]


class Subtotals:
    def __init__(self, evidence: Evidence, doubts: FoldedText) -> None:
        """`doubts` is all that the draft keeps open."""
        self.doubts = doubts
        self.columns = [each for each in evidence.totals if _is_a_short_column(each)]
        self._days: dict[FoldedText, list[Day]] = {}
        self._choices: dict[tuple[Amount, FoldedText], list[Cells]] = {}

    def workings(self, claim: Amount) -> Iterator[Working]:
        for column in () if claim.family in ("%", "fold") else self.columns:
            for kept in self._rows_meant(column, claim.sentence):
                if sums.adds_up_to(claim, column) and len(kept) > 1:
                    total = sum((cell.value for cell in kept), Decimal(0))
                    yield Working(total, kept, " + ".join("{}" for _ in kept))
                if claim.family == "occasion":  # Each row of a ledger is one occasion.
                    counts = (len(column.parts), len(column.parts) - len(kept))
                    operands = tuple(sums.bare(claim, Decimal(count)) for count in counts)
                    yield Working(Decimal(len(kept)), operands, "{} − {}")

    def _rows_meant(self, column: Amount, sentence: FoldedText) -> list[Cells]:
        """Each choice of the column's cells that a figure in this sentence may be about."""
        if (column, sentence) not in self._choices:
            cells = column.parts
            choices = [*self._without_doubted(cells, sentence), *_of_one_kind(cells, sentence)]
            self._choices[column, sentence] = choices
        return self._choices[column, sentence]

    def _without_doubted(self, cells: Cells, sentence: FoldedText) -> Iterator[Cells]:
        """A careful writer leaves out of a total the row that they doubt, and says which it is."""
        doubted = [c for c in cells if self._names(self.doubts, c) or self._names(sentence, c)]
        for left_out in (*([cell] for cell in doubted), doubted):
            if 0 < len(left_out) < len(cells):
                yield tuple(cell for cell in cells if cell not in left_out)

    def _names(self, text: FoldedText, cell: Amount) -> bool:
        """Whether the text gives the day of the cell's row or, if it has none, its name."""
        if own := self._days_in(cell.sentence):
            return any(day.falls_on(own[0]) for day in self._days_in(text))
        return len(cell.row_name) > 1 and cell.row_name in text

    def _days_in(self, text: FoldedText) -> list[Day]:
        if text not in self._days:
            self._days[text] = list(dict.fromkeys(day for _place, day in days_written(text.text)))
        return self._days[text]


def _is_a_short_column(total: Amount) -> bool:
    is_a_column = total.table is not None and bool(total.before) and total.standing == "result"
    return is_a_column and len(total.parts) <= _MOST_ROWS


def _of_one_kind(cells: Cells, sentence: FoldedText) -> Iterator[Cells]:
    """The rows that share a word which the sentence has, as 下游 in 下游共清理105公斤."""
    by_word = defaultdict(list)
    for cell in cells:
        for word in set(cell.row.split()):
            if len(word) > 1 and word in sentence:
                by_word[word].append(cell)
    yield from (tuple(kept) for kept in by_word.values() if 1 < len(kept) < len(cells))
