"""What a form says that a value is: by a label before it, or by the heading of its column."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from squads.text.lexicon import HAN, family, fold, pattern, remember, words
from squads.text.people.name_shapes import could_answer, is_evident
from squads.text.spans import Span, split_cells

# Forms stretch a short label to the width of the longer ones: 姓  名.
_STRETCHED = rf"{HAN}(?: {{1,4}}{HAN}){{1,4}}(?!{HAN})"
_ASIDE = r"\([^()\n]{1,12}\)"
_LABEL = re.compile(
    rf"(?<!{HAN})({_STRETCHED}|{HAN}++)(?>(?: ?{_ASIDE})?)"
    r"(?:\*{0,2} {0,4}[:/|丨】\]][* _]{0,8}| {1,4})"
)
_CELLS = {
    "\t": re.compile(r"(?:^|\t)([^\t]*)"),
    "|": re.compile(r"(?:^ *\|?|\|)([^|]*)"),
    ",": re.compile(r'(?:^|,) *(?:"([^"]*)"|([^,]*))'),
    ";": re.compile(r'(?:^|;) *(?:"([^"]*)"|([^;]*))'),
    " ": re.compile(rf"((?<!\S){HAN} {{1,2}}[名址](?!\S)|\S+)"),
}
_RULE = re.compile(r"[-:|=+\s]*")
_BULLET = re.compile(r"(?:\d{1,3}[.、)]|[-*•·]) *")
_LONGEST_HEADING = 16
REACH = 400  # characters of a line that one label can govern


@dataclass(frozen=True)
class Answer(Span):
    """A cell, or the rest of a line after a label."""

    asks: str  # what follows `label_of.` in the name of the word list that has the label
    is_cell: bool
    beside_a_name: bool = False


class _Table(NamedTuple):
    separator: str
    width: int
    columns: dict[int, str]


@remember  # names, homes and numbers are all found from these
def find_answers(text: str) -> tuple[Answer, ...]:
    folded = fold(text)
    return (*_after_labels(text, folded), *_in_tables(text))


@remember  # each row of a table may be a new heading, and its cells repeat
def asked_by(label: str) -> str | None:
    """What a folded label or heading asks for, if that is personal."""
    if not any(map(str.isalpha, label)):  # as most of a table's cells
        return None
    bare = re.sub(rf"{_ASIDE}|[*:]", "", label).strip()
    if not bare.isascii():
        bare = bare.replace(" ", "")
    kinds = "|".join(f"(?P<{kind}>{{label_of.{kind}}})" for kind in family("label_of"))
    found = pattern(rf"(?:{kinds})\Z").search(bare[-_LONGEST_HEADING:])
    return found.lastgroup if found else None


def _after_labels(text: str, folded: str) -> Iterator[Answer]:
    last_name = -REACH
    for label in _LABEL.finditer(folded):
        start = label.end()
        if not (asks := asked_by(label[1])):
            continue
        # [姓名] is a mask too, so what runs on from it has to look like a name.
        if asks == "name" and label[0].endswith("]") and words("mask.name").fullmatch(label[1]):
            asks = "credit"
        line = folded[start : start + REACH].partition("\n")[0]
        beside = start - last_name < REACH // 4
        yield Answer.of(
            text, start, start + len(line), asks=asks, is_cell=False, beside_a_name=beside
        )
        if asked_by(label[1]) == "name":
            last_name = start


def _in_tables(text: str) -> Iterator[Answer]:
    """A label in a cell governs the cell on its right or, in a row of headings, those below."""
    table = None
    for line, following in _rows(text):
        cells = _cells_under(table, text, line) if table else []
        if table and cells and not _starts_a_table(cells):
            yield from _under_headings(table, cells)
            continue
        if not _may_ask(line.quote):
            table = None
            continue
        separator = next((each for each in _CELLS if each in line.quote.strip(" ")), " ")
        cells = _cells(text, line, separator)
        if separator in "\t|":
            if not any(_asked_in(cell) for cell in cells):
                table = None
                continue
            beside = list(_beside_labels(cells, _cells(text, following, separator)))
            yield from beside
            if beside:
                table = None
                continue
        table = _headed_by(cells, separator)


def _may_ask(line: str) -> bool:
    """False for a line of prose, which is quicker to see than that no cell of it is a label."""
    return "。" not in line or "\t" in line or "|" in line or '"' in line


def _rows(text: str) -> Iterator[tuple[Span, Span]]:
    """Each folded line with the next. The rule under a Markdown heading is no row."""
    lines, start = [], 0
    for line in fold(text.replace("\r", " ")).split("\n"):
        if not line.strip(" ") or not _RULE.fullmatch(line):
            lines.append(Span(line, start, start + len(line)))
        start += len(line) + 1
    return pairwise([*lines, Span("", len(text), len(text))])


def _cells(text: str, line: Span, separator: str) -> list[Span]:
    return split_cells(_CELLS[separator], text, line.quote, line.start)


def _is_heading(cell: Span) -> bool:
    bare = fold(cell.quote).replace(" ", "").strip("*:")
    return words("column_heading").fullmatch(bare) is not None


def _starts_a_table(cells: list[Span]) -> bool:
    """One such word may be an answer, as 党员 and 社区 often are."""
    return sum(map(_is_heading, cells)) * 2 > len(cells) or cells[0].quote == "姓名"


def _headed_by(cells: list[Span], separator: str) -> _Table | None:
    """Prose has commas and spaces too, but not between nothing but short labels."""
    is_prose = any(len(cell.quote) > _LONGEST_HEADING or "。" in cell.quote for cell in cells)
    if is_prose and separator not in "\t|":
        return None
    columns = {index: asks for index, cell in enumerate(cells) if (asks := _asked_in(cell))}
    return _Table(separator, len(cells), columns) if columns else None


def _asked_in(cell: Span) -> str | None:
    return asked_by(fold(cell.quote)) if len(cell.quote) <= _LONGEST_HEADING * 2 else None


def _cells_under(table: _Table, text: str, line: Span) -> list[Span]:
    """The cells of a line, if it goes on with the table."""
    if not line.quote.strip(" "):
        return []
    if table.width == 1:
        bullet = _BULLET.match(line.quote.lstrip())
        indent = len(line.quote) - len(line.quote.lstrip()) + (bullet.end() if bullet else 0)
        cell = Span.of(text, line.start + indent, line.end)
        return [cell] if _answers(table.columns[0], cell) else []
    cells = _cells(text, line, table.separator)
    # A row may leave its last cells out, but a line of prose is not a row.
    if table.separator in "\t|":
        return cells if len(cells) > 1 or _answers(table.columns.get(0), cells[0]) else []
    return cells if 1 < len(cells) <= table.width + 1 and len(cells) >= table.width - 2 else []


def _under_headings(table: _Table, cells: list[Span]) -> Iterator[Answer]:
    of_people = "name" in table.columns.values()
    for index, asks in table.columns.items():
        if index < len(cells) and cells[index].quote:
            yield _answer(cells[index], asks, beside_a_name=of_people)


def _beside_labels(cells: list[Span], below: list[Span]) -> Iterator[Answer]:
    """The answers in a row such as 姓名 | 方舟 | 性别 | 男, or in one that lists several."""
    asks, of_people = None, False
    for index, cell in enumerate(cells):
        label = asked_by(fold(cell.quote)) if len(cell.quote) <= _LONGEST_HEADING else None
        if label and not (asks and is_evident(cell.quote)):
            heads_a_column = index < len(below) and _answers(label, below[index])
            asks = None if heads_a_column else label
        elif asks and _answers(asks, cell):
            yield _answer(cell, asks, beside_a_name=of_people)
            of_people = of_people or asks == "name"
        else:
            asks = None


def _answers(asks: str | None, cell: Span) -> bool:
    """Whether a cell could be what the label asks for, and not another label or some prose."""
    folded = fold(cell.quote)
    if not asks or not folded or _is_heading(cell):
        return False
    if asks in ("name", "credit"):
        first = re.split(r"[、,/(\t]| (?=\S\S)", folded)[0].replace(" ", "")
        return could_answer(first, must_be_a_person=asks == "name") and not asked_by(first)
    if asks in ("home", "address"):
        return words("address_part").search(folded) is not None and not asked_by(folded)
    lead = r"[_a-z-]{0,20}[\d_]" if asks == "account" else r"[+(a-z]{0,2}\d"
    return re.match(lead, folded) is not None


def _answer(cell: Span, asks: str, *, beside_a_name: bool) -> Answer:
    return Answer(cell.quote, cell.start, cell.end, asks, True, beside_a_name)
