"""Excel: a sheet for each section. Text is only ever written as a string, so it is no formula."""

from collections.abc import Sequence
from io import BytesIO
from itertools import zip_longest
from typing import Any

from xlsxwriter import Workbook

from squads.design import diagram
from squads.exports.document import (
    ACCENT,
    ACCENT_TINT,
    LINE,
    MUTED,
    SHADE,
    WARNING,
    WARNING_TINT,
    Block,
    Bullets,
    Diagram,
    Document,
    Facts,
    Heading,
    Paragraph,
    Section,
    Table,
    Verbatim,
)
from squads.exports.formats.fitting import line_count, row_lines

CELL_CHARACTERS = 32_767  # Excel's limits
ROW_POINTS = 409
SHEET_NAME = 31
LINE_POINTS = 15
FACT_WIDTHS = (24, 84)
A4 = 9

_BOXED = {"border": 1, "border_color": f"#{LINE}"}
_LOOKS: dict[str, dict[str, object]] = {
    "title": {"bold": True, "font_size": 14, "font_color": f"#{ACCENT}"},
    "heading": {"bold": True, "font_size": 11, "valign": "bottom"},
    "plain": {},
    "hint": {"font_color": f"#{MUTED}"},
    "notice": {"font_color": f"#{WARNING}", "bg_color": f"#{WARNING_TINT}"},
    "cell": _BOXED,
    "label": _BOXED | {"font_color": f"#{MUTED}", "bg_color": f"#{SHADE}"},
    "column": _BOXED | {"bold": True, "font_color": f"#{ACCENT}", "bg_color": f"#{ACCENT_TINT}"},
}
_EVERY_LOOK = {
    "font_name": "Microsoft YaHei",
    "font_size": 10,
    "text_wrap": True,
    "align": "left",
    "valign": "top",
}


def render(document: Document) -> bytes:
    with Workbook(content := BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"title": document.title, "author": document.author})
        looks = {name: book.add_format(_EVERY_LOOK | look) for name, look in _LOOKS.items()}
        if len(document.sections) > 1:
            cover = Section(title=document.subtitle, blocks=document.opening)
            _Sheet(book, looks, cover).fill(document.title, document.stamp)
        for section in document.sections:
            _Sheet(book, looks, section).fill(section.title, document.stamp)
    return content.getvalue()


class _Sheet:
    """Writes a section from the top down."""

    def __init__(self, book: Workbook, looks: dict[str, Any], section: Section) -> None:
        self.sheet = book.add_worksheet(section.title[:SHEET_NAME])
        self.looks, self.section, self.row = looks, section, 0
        self.tables = [block for block in section.blocks if isinstance(block, Table)]
        self.widths = self.tables[0].widths if self.tables else FACT_WIDTHS

    def fill(self, title: str, stamp: str) -> None:
        self._set_up()
        self._across(title, "title", scale=1.4)
        self._across(stamp, "hint")
        for block in self.section.blocks:
            self._add(block)

    def _set_up(self) -> None:
        for column, width in enumerate(self.widths):
            self.sheet.set_column(column, column, width)
        self.sheet.hide_gridlines(2)
        self.sheet.set_paper(A4)
        self.sheet.fit_to_pages(1, 0)
        if self.section.is_wide:
            self.sheet.set_landscape()

    def _add(self, block: Block) -> None:
        match block:
            case Heading():
                self._across(block.text, "heading", scale=1.6)
            case Paragraph():
                self._across(block.text, block.tone)
            case Verbatim():
                self._across(block.text, "plain")
            case Bullets():
                for item in block.items:
                    self._across(f"{'□' if block.has_boxes else '•'} {item}", "plain")
            case Facts():
                for pair in block.rows:
                    self._line(pair, ("label", "cell"))
            case Table():
                self._table(block)
            case Diagram():
                png = BytesIO(diagram.png(block.design))
                options = {"image_data": png, "description": block.description}
                scale = {"x_scale": 1 / 3, "y_scale": 1 / 3}
                self.sheet.insert_image(self.row + 1, 0, "diagram.png", options | scale)

    def _table(self, table: Table) -> None:
        top = self.row
        self._line(table.columns, ["column"] * len(table.columns))
        for row in table.rows:
            self._line(row, ["cell"] * len(row))
        if self.section.is_wide:
            self.sheet.freeze_panes(top + 1, 2)  # the header, and each row's number and name
            self.sheet.repeat_rows(top)
            self.sheet.autofilter(top, 0, self.row - 1, len(table.columns) - 1)

    def _across(self, text: str, look: str, scale: float = 1) -> None:
        self.sheet.merge_range(self.row, 0, self.row, len(self.widths) - 1, "", self.looks[look])
        self._put(0, text, look)
        self._end_row(scale * line_count(text, sum(self.widths) / scale))

    def _line(self, cells: Sequence[int | str], looks: Sequence[str]) -> None:
        """What one cell cannot hold goes on in the row below."""
        for pieces in zip_longest(*map(_pieces, cells), fillvalue=""):
            for column, (piece, look) in enumerate(zip(pieces, looks, strict=True)):
                self._put(column, piece, look)
            self._end_row(row_lines(pieces, self.widths))

    def _put(self, column: int, value: int | str, look: str) -> None:
        if isinstance(value, int):
            self.sheet.write_number(self.row, column, value, self.looks[look])
        elif value.startswith("<r>"):  # XlsxWriter would take this for XML of its own making.
            self.sheet.write_rich_string(self.row, column, *"<r", value[2:], self.looks[look])
        else:
            self.sheet.write_string(self.row, column, value, self.looks[look])

    def _end_row(self, lines: float) -> None:
        """Excel does not fit a merged cell's row to its text, and phones' viewers fit none."""
        self.sheet.set_row(self.row, min(ROW_POINTS, LINE_POINTS * lines + 6))
        self.row += 1


def _pieces(cell: int | str) -> list[int | str]:
    size = CELL_CHARACTERS // 2  # Excel counts an emoji or a rare character as two.
    if isinstance(cell, int) or not cell:
        return [cell]
    return [cell[start : start + size] for start in range(0, len(cell), size)]
