"""A table from any kind of file, and its text: a line for each row, with tabs between cells."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

# A stray cell far to the right must not bring thousands of tabs with it.
_MAX_EMPTY_COLUMNS = 10


@dataclass
class Table:
    """Only the filled cells, by row and then column, both counted from 0."""

    name: str = ""
    rows: dict[int, dict[int, str]] = field(default_factory=dict)

    @classmethod
    def of(cls, rows: Iterable[dict[int, str | None]]) -> "Table":
        """From each row's texts by column. None is a cell that is merged with the one above."""
        table = cls()
        above: dict[int, str] = {}
        for number, row in enumerate(rows):
            for column, text in row.items():
                if text is not None:
                    table.put(number, column, text)
                    above[column] = table.get(number, column)
            for column, text in row.items():
                if text is None:
                    table.repeat(number, column, above.get(column, ""))
        return table

    def put(self, row: int, column: int, text: str) -> None:
        if text := " ".join(text.split()):
            self.rows.setdefault(row, {})[column] = text

    def get(self, row: int, column: int) -> str:
        return self.rows.get(row, {}).get(column, "")

    def repeat(self, row: int, column: int, text: str) -> None:
        """Fill in a cell that is merged with the one above, unless its row is otherwise empty."""
        if text and row in self.rows:
            self.rows[row][column] = text

    def lines(self) -> Iterator[str]:
        places = self._places()
        for _number, row in sorted(self.rows.items()):
            cells = [""] * (places[max(row)] + 1)
            for column, text in row.items():
                cells[places[column]] = text
            yield "\t".join(cells)

    def _places(self) -> dict[int, int]:
        """How many tabs stand before each column."""
        columns = sorted({column for row in self.rows.values() for column in row})
        places = dict.fromkeys(columns[:1], 0)
        for before, column in pairwise(columns):
            places[column] = places[before] + min(column - before, _MAX_EMPTY_COLUMNS + 1)
        return places
