"""A CSV or XLSX file as tables of text, within limits."""

import csv
import io
import re
import zipfile
import zlib
from typing import TYPE_CHECKING

from charset_normalizer import from_bytes
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

Table = list[list[str]]

MAX_BYTES = 1024 * 1024
MAX_UNPACKED_BYTES = 10 * MAX_BYTES
MAX_CELLS = 500_000

ZIP_MARK = b"PK\x03\x04"
OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"  # .xls, .et, and any workbook with a password
DELIMITERS = ",\t;，|"
FILLED_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]*)(\d{1,12})["'][^<>]{0,300}(?<!/)>""")


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIP_MARK, OLD_OFFICE_MARK))


def read_csv(content: bytes) -> list[Table]:
    """One reading of the file for each delimiter that it might use."""
    best = from_bytes(content, cp_isolation=["utf_8", "gb18030", "utf_16"], threshold=1.0).best()
    if best is None:
        raise _unreadable()
    text = str(best)
    used = [mark for mark in DELIMITERS if mark in text] or [","]
    try:
        return [
            list(csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True))
            for mark in used
        ]
    except csv.Error as error:
        raise _unreadable() from error


def read_workbook(content: bytes) -> list[Table]:
    """The visible sheets."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    if content.startswith(OLD_OFFICE_MARK):
        raise ValidationError(
            _("This file is in an old format or has a password. Save it as .xlsx without one.")
        )
    try:
        _check_extent(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        return [_cells(book.get_sheet_by_name(name)) for name in shown]
    # zipfile reports damage through all of the built-in errors here.
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        OSError,
        RuntimeError,
        ValueError,
    ) as error:
        raise _unreadable() from error


def _check_extent(content: bytes) -> None:
    """Calamine allocates every cell up to the farthest, so one stray cell can exhaust memory."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        archive.getinfo("xl/workbook.xml")
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise _too_much()
        parts = (archive.read(part) for part in archive.infolist())
        if sum(_area(part) for part in parts if b"sheetData" in part) > MAX_CELLS:
            raise _too_much()


def _area(sheet: bytes) -> int:
    cells = FILLED_CELL.findall(sheet)
    height = max((int(row) for _column, row in cells), default=0)
    width: int = 26 ** min(max((len(column) for column, _row in cells), default=0), 4)
    return height * width


def _cells(sheet: "CalamineSheet") -> Table:
    table = [[str(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    # An organisation is often merged down the rows of its staff.
    for (top, column), (bottom, _right) in sheet.merged_cell_ranges or []:
        for row in table[top + 1 : bottom + 1]:
            row[column : column + 1] = table[top][column : column + 1]
    return table


def _unreadable() -> ValidationError:
    return ValidationError(
        _("This file could not be read. Save it from Excel or WPS as .xlsx or .csv and try again.")
    )


def _too_much() -> ValidationError:
    return ValidationError(
        _("This workbook holds far more than a roster. Copy the names into a new one.")
    )
