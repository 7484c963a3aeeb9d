"""Tables in a text, whether their cells are parted by tabs, bars, commas or runs of spaces."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from squads.text.lexicon import LINE, fold, has, pattern, remember, words
from squads.text.numbers.figures import Figure, find_dates
from squads.text.numbers.numerals import parse
from squads.text.numbers.units import Unit, unit_after
from squads.text.spans import Span, split_cells

_RULE = re.compile(r"[\s|:-]+")  # the line under a Markdown table's headings
_SEPARATORS = {"\t": r"\t", "|": r"\|", ",": ",", ";": ";", " ": r" {2,}"}
_CELLS = {
    mark: re.compile(rf'(?:^|{parting})("[^"]*"(?={parting}|$)|(?:(?!{parting}).)*)')
    for mark, parting in _SEPARATORS.items()
}
_NUMBER = re.compile(r'[*"]{0,2}(\d{1,3}(?:,\d{3}){1,4}|\d{1,10})(\.\d{1,6})?[*"]{0,2}')
# Commas, semicolons and spaces make a table only if some cell ends in a number.
_SIGN_OF_A_TABLE = re.compile(r'[\t|]|\d[*"]{0,2}[\s,;]|\d[*"]{0,2}\Z')
_BRACKETED = re.compile(r"\((?:单位:?)?([^()]{1,12})\)|/([^/()]{1,6})$|(?<=[^ -~])(k[gm]|t|m)$")


@dataclass(frozen=True)
class Cell(Span):
    heading: str  # of its column
    number: Figure | None  # if it holds a number alone, in the unit that its headings give


@dataclass(frozen=True)
class Row(Span):
    cells: tuple[Cell, ...]

    @property
    def label(self) -> str:
        """Its cells of words, which say what the numbers beside them are of."""
        return " ".join(cell.quote for cell in self.cells if cell.quote and not cell.number)

    @property
    def is_total(self) -> bool:
        first = next((cell.quote for cell in self.cells if cell.quote), "")
        return has("total_row", fold(first))


@dataclass(frozen=True)
class Table(Span):
    rows: tuple[Row, ...]  # those under the headings


@remember  # each clause asks whether it is in one
def find_tables(text: str) -> tuple[Table, ...]:
    folded = fold(text)
    if not _SIGN_OF_A_TABLE.search(folded):
        return ()
    lines = (line for line in LINE.finditer(folded) if not _RULE.fullmatch(line[0]))
    split = ((line, *_split(text, line)) for line in lines)
    tables: list[Table] = []
    for (mark, _), group in groupby(split, key=lambda each: _shape(*each[1:])):
        rows = [(Span.of(text, *line.span()), cells) for line, _, cells in group]
        if mark:
            tables += _read(text, rows, is_plain=mark in "\t|")
    return tuple(tables)


def without_unit(heading: str) -> str:
    return re.sub(r"[（(][^（()）]{1,12}[）)]", "", heading).strip('*" ')


def written_unit(heading: str) -> str:
    """The 公斤 of 垃圾（公斤）, or nothing."""
    found = _BRACKETED.search(fold(heading))
    return heading[slice(*found.span(found.lastindex or 0))].strip() if found else ""


def _shape(mark: str, cells: list[Span]) -> tuple[str, int]:
    """Prose has commas too, so those make a table only where every line has as many."""
    return mark, 0 if mark in "\t|" else len(cells)


def _split(text: str, line: re.Match[str]) -> tuple[str, list[Span]]:
    for mark, cell in _CELLS.items():
        if mark in line[0]:
            cells = split_cells(cell, text, line[0], line.start())
            if mark == "|":
                cells = cells[line[0].lstrip().startswith("|") :]
                cells = cells[: -1 if line[0].rstrip().endswith("|") else None]
            if len(cells) > 1:
                return mark, cells
    return "", []


def _read(text: str, lines: list[tuple[Span, list[Span]]], is_plain: bool) -> Iterator[Table]:
    numbered = [any(_NUMBER.fullmatch(fold(cell.quote)) for cell in cells) for _, cells in lines]
    if len(lines) < 2 or not (is_plain or sum(numbered) > 1):
        return
    if not is_plain and not numbered[0]:  # a sentence may stand above, with as many commas
        above = numbered.index(True) - 1
        lines, numbered = lines[above:], numbered[above:]
    top, headings = lines[0]
    # Headings may be years, but a first row with any other number is already one of the records.
    is_ruled = "-" in text[top.end : lines[1][0].start]  # as Markdown's headings are
    is_of_pairs = len(headings) == 2 and not any(numbered) and not is_ruled
    has_headings = not any(_is_amount(cell.quote) for cell in headings) and not is_of_pairs
    labels = [cell.quote for cell in headings] if has_headings else []
    rows = tuple(_row(text, line, cells, labels) for line, cells in lines[has_headings:])
    yield Table.of(text, top.start, rows[-1].end, rows=rows)


def _is_amount(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(fold(cell))) and not re.fullmatch(r"20\d\d", cell)


def _row(text: str, line: Span, spans: list[Span], headings: list[str]) -> Row:
    headings = [*headings, *[""] * len(spans)]
    beside = [s.quote for s, heading in zip(spans, headings, strict=False) if _is_of_units(heading)]
    row_unit = unit_after(fold(beside[0])) if beside else _unit_of(spans[0].quote)
    cells = []
    for span, heading in zip(spans, headings, strict=False):
        column_unit = _unit_of(heading)
        number = _number(text, span, heading, column_unit if column_unit.name else row_unit)
        cells.append(Cell(span.quote, span.start, span.end, heading, number))
    return Row(line.quote, line.start, line.end, tuple(cells))


def _is_of_units(heading: str) -> bool:
    return bool(words("unit_heading").fullmatch(fold(heading)))


def _number(text: str, cell: Span, heading: str, unit: Unit) -> Figure | None:
    found = _NUMBER.fullmatch(fold(cell.quote))
    if not found or has("serial_heading", fold(heading)) or find_dates(cell.quote):
        return None
    figure = Figure.of(text, cell.start, cell.end, value=parse(found[0].strip('*"')), unit="")
    return replace(figure, value=figure.value * unit.factor, unit=unit.name)


@remember  # each cell asks about its heading
def _unit_of(heading: str) -> Unit:
    """From its brackets, or from a last word such as 人数."""
    if written := fold(written_unit(heading)):
        return unit_after(written)
    counted = pattern(r"({counted_in})数?量?\Z").search(fold(heading))
    return unit_after(counted[1]) if counted else Unit()
