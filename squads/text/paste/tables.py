"""Tables from Word, Excel and Markdown, unfolded into one field per line."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile, zip_longest

from squads.text.paste.labels import Label, find_label, is_one_of
from squads.text.paste.lines import BREAK, COLONS, Line, read_line, split_lead

Row = list[str]

# Excel quotes a cell that holds a line break or a quotation mark.
_QUOTED = re.compile(r'(?<=\t)"((?>(?:[^"]|"")*))"(?=\t|$)|^"((?>(?:[^"]|"")*))"(?=\t)', re.M)
_CELL_LINES = 6
_PIPE = re.compile(r"(?<!\\)\|")
_ALIGNMENT = re.compile(r":?-+:?")


def read_lines(text: str) -> Iterator[Line]:
    """Every line of the text. Each row or column of a table that is one item follows a title."""
    raws = _QUOTED.sub(_unquote, _csv_to_tabs(text)).split("\n")
    raws = _join_broken_rows(_join_stacked_cells(raws))
    rows = [cells_of(raw) for raw in raws]
    at = 0
    while at < len(raws):
        if _heads_columns(rows[at], rows[at + 1] if at + 1 < len(rows) else []):
            lines, at = _read_across(raws, rows, at)
        elif _starts_down(rows[at : at + 2]) or _heads_rows(rows[at : at + 3]):
            lines, at = _read_down(rows, at)
        else:
            lines, at = [read_line(part) for part in raws[at].split(BREAK)], at + 1
        yield from lines
        if lines and lines[-1].form == "cell" and raws[at - 1].rstrip().endswith("|"):
            yield Line("blank")  # The bar has closed the last cell.


def _csv_to_tabs(text: str) -> str:
    """A paste that opens with a CSV file's row of labels, as a spreadsheet would have copied it."""
    for delimiter in ",;\t" if text.startswith('"') else ",;":
        rows = csv.reader(io.StringIO(text), delimiter=delimiter)
        if _heads_columns(header := next(rows, []), []):
            cells = ([cell.replace("\n", BREAK) for cell in row] for row in (header, *rows))
            return "\n".join(map("\t".join, cells))
    return text


def _join_stacked_cells(raws: list[str]) -> list[str]:
    """A chat window pastes a table as one cell per line: all its labels, and then each row."""
    cells = [raw.strip() for raw in raws if raw.strip()]
    width = len(list(takewhile(lambda cell: _label(cell) and cell[-1] not in COLONS, cells)))
    if width < 4 or len(cells) % width or len(cells) == width or "\t" in "".join(cells):
        return raws
    return ["\t".join(cells[at : at + width]) for at in range(0, len(cells), width)]


def _join_broken_rows(raws: list[str]) -> list[str]:
    """Word does not quote a cell of several lines, so a row with its label at the side breaks up.

    A piece belongs to the row above if that is short of cells, or if the table goes on below it.
    """
    joined: list[str] = []
    width = 0  # in tabs, of the table being read
    for at, raw in enumerate(raws):
        tabs, is_row = raw.count("\t"), _is_labelled_row(raw)
        room = width - joined[-1].count("\t") if joined and _is_labelled_row(joined[-1]) else -1
        goes_on = any(map(_is_labelled_row, takewhile(str.strip, raws[at + 1 : at + _CELL_LINES])))
        is_piece = raw.strip() and not is_row and tabs <= room and (room or goes_on)
        if is_piece and width > 1 and (tabs or read_line(raw).kind in ("text", "aside")):
            joined[-1] += BREAK + raw
        else:
            width = max(width, tabs) if is_row else tabs
            joined.append(raw)
    return joined


def _is_labelled_row(raw: str) -> bool:
    first, tab, _ = raw.partition("\t")
    return bool(tab and _label(first)) and not _heads_columns(cells_of(raw)[:3], [])


def _unquote(cell: re.Match[str]) -> str:
    inside = cell[1] or cell[2] or ""
    if not re.search('[\n\t"]', inside):
        return cell[0]
    return inside.replace('""', '"').replace("\n", BREAK).replace("\t", " ")


def cells_of(raw: str) -> Row:
    text = raw.strip()
    if "\t" in raw and not text.startswith("|"):
        return [cell.strip() for cell in raw.split("\t")]
    cells = _PIPE.split(text.removeprefix("|").removesuffix("|"))
    if not text.startswith("|") and re.search("[:：]", cells[0].strip(":")):
        return [text]  # the bars are part of a value
    return [cell.strip().replace("\\|", "|") for cell in cells]


def _label(cell: str) -> Label | None:
    return find_label(split_lead(cell)[1])


def is_alignment(row: Row) -> bool:
    return len(row) > 1 and all(_ALIGNMENT.fullmatch(cell) for cell in row)


def _heads_columns(row: Row, below: Row) -> bool:
    labels = [_label(cell) for cell in row] if len(row) > 1 else []
    if not any(left and right and left.fields != right.fields for left, right in pairwise(labels)):
        return False
    return sum(map(bool, labels)) > 2 or (len(below) > 1 and _label_column(below) is None)


def _heads_rows(rows: list[Row]) -> bool:
    first, *rest = [row for row in rows if not is_alignment(row)] or [[]]
    is_heading = len(first) > 1 and is_one_of("table_headings", first[0])
    return is_heading and bool(rest) and _label_column(rest[0]) is not None


def _starts_down(rows: list[Row]) -> bool:
    side = _label_column(rows[0])
    if side is None:
        return False
    return not any(map(_says, rows[0][:side])) or side in map(_label_column, rows[1:])


def _label_column(row: Row) -> int | None:
    """Where a row has its label: first, or after a number or a merged cell."""
    return next((index for index, cell in enumerate(row[:-1][:3]) if _label(cell)), None)


def _field(name: str, value: str) -> Line:
    value = "\n".join(filter(None, map(str.strip, value.split(BREAK))))
    text = f"{name}：{value}" if name else value
    if label := _label(name):
        return Line("field", text, label, value, "cell")
    if not value:
        return Line("blank")
    return Line("aside", text, form="cell") if name else Line("text", text, indent=1)


def _read_across(raws: list[str], rows: list[Row], at: int) -> tuple[list[Line], int]:
    """A table with its labels along the top and an item in each row."""
    header, tabbed = rows[at], "\t" in raws[at]
    body: list[Row] = []
    for at in range(at + 1, len(rows) + 1):  # noqa: B020
        row, *following = rows[at : at + 2] or [[""]]
        if row == [""] and following and len(following[0]) == len(header):
            continue
        ahead = at + (len(row) == 1)  # A line between two tables is in neither.
        if row == [""] or _heads_columns(row, []) or _heads_rows(rows[ahead : ahead + 3]):
            break
        # Word does not quote a cell of several paragraphs, so its row arrives in pieces.
        if tabbed and body and _continues(body[-1], row, len(header), following):
            body[-1][-1:] = [body[-1][-1] + BREAK + row[0], *row[1:]]
        elif len(row) == 1:
            break
        elif not is_alignment(row):
            body.append(list(row))
    return [line for row in body for line in _item_in_row(header, row)], at


def _continues(row: Row, piece: Row, width: int, following: list[Row]) -> bool:
    if len(piece) == 1 and read_line(piece[0]).kind != "text":
        return False
    return len(row) + len(piece) - 1 <= width and (len(row) < width or any(map(any, following)))


def _item_in_row(header: Row, row: Row) -> Iterator[Line]:
    cells = list(zip_longest(header, row, fillvalue=""))
    if any(value for name, value in cells if _label(name)):
        yield Line("title", " ".join(v for name, v in cells if not _label(name) and "→" in v))
        cells.sort(key=lambda cell: _label(cell[0]) is None)
        yield from (_field(name, value) for name, value in cells if _label(name) or _says(value))
    else:
        yield from (_field(name, value) for name, value in cells if _says(value))


def _says(cell: str) -> bool:
    return bool(split_lead(cell)[1])


def _read_down(rows: list[Row], start: int) -> tuple[list[Line], int]:
    """A table with its labels down the side and an item in each column."""
    end = start + 1
    while end < len(rows) and len(rows[end]) > 1 and not _heads_columns(rows[end], []):
        carries_on = not rows[end][0] and len(rows[end]) == 2  # under a merged label
        if _heads_rows(rows[end : end + 3]) and not (carries_on or is_alignment(rows[end])):
            break
        end += 1
    table = [row for row in rows[start:end] if not is_alignment(row)]
    header = table.pop(0) if table and _names_columns(*table[:2]) else []
    side = next((column for row in table if (column := _label_column(row)) is not None), 0)
    lines: list[Line] = []
    for filled, block in groupby(table, any):
        lines += _unfold(header[side + 1 :], list(block), side) if filled else [Line("blank")]
    return lines, end


def _names_columns(row: Row, below: Row | None = None) -> bool:
    """Whether this is a row of headings. One such as 角色一 only looks like a label."""
    ours, theirs = _label_column(row), _label_column(below or [])
    return ours is None or (theirs is not None and theirs < ours and len(row) == len(below or []))


def _unfold(titles: Row, table: list[Row], side: int) -> Iterator[Line]:
    yield from (Line("aside", cell) for row in table for cell in row[:side] if _says(cell))
    table = [row[side:] for row in table if row[side:]]
    if any(len(row) > 3 and _label(row[2]) for row in table):  # label, value, label, value
        for row in table:
            yield from (_field(*pair) for pair in zip_longest(row[::2], row[1::2], fillvalue=""))
        return
    columns: dict[int, list[Line]] = {}
    for name, *values in table:
        for index, value in enumerate(values):
            if value or not index:
                columns.setdefault(index, []).append(_field(name, value))
    yield from _items_in_columns(dict(enumerate(titles)), columns)


def _items_in_columns(titles: dict[int, str], columns: dict[int, list[Line]]) -> Iterator[Line]:
    sizes = {index: sum(bool(line.value) for line in columns[index]) for index in sorted(columns)}
    filled = [index for index, size in sizes.items() if size > 1]
    own = [i for i in filled if not (titles.get(i) and is_one_of("explaining_columns", titles[i]))]
    chosen = set(own or filled[-1:] or [0])
    for index, lines in sorted(columns.items()):
        if index not in chosen:
            yield from (Line("aside", line.text, form="cell") for line in lines if line.value)
            continue
        title = titles.get(index, "")
        if len(chosen) > 1 or not is_one_of("table_headings", title):
            yield Line("title", title)
        yield from lines
