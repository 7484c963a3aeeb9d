"""Finding the names and organisations in a roster, as Excel and WPS save it."""

import re
import unicodedata
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from workbench.classroom import sheets
from workbench.classroom.classes import MAX_LEARNERS
from workbench.classroom.codes import fold
from workbench.classroom.models import NAME_LENGTH, ORGANISATION_LENGTH

HEADER_WITHIN_ROWS = 20
# Headings in order of preference, so that 姓名 wins over 紧急联系人姓名.
NAME_HEADINGS = (
    r"(学员|学生|真实)?(姓名|名字)((full)?name)?|(full|learner|student|participant|your)?name(姓名)?",
    r".{0,8}(姓名|名字)|学员|學員|learner|student|participant",
)
ORGANISATION_HEADINGS = (
    r"(所在|所属|工作)?(机构|单位|组织|機構|單位)(名称|全称)?(organi[sz]ation)?"
    r"|organi[sz]ation(name|机构)?",
    r".{0,8}(机构|单位|组织|团队|公司)(名称|全称)?|org|ngo|institution|affiliation|company",
)
ASIDE = re.compile(r"[(（][^()（）]*[)）]")
FOOTER = re.compile(
    r"(合计|总计|小计|共计|备注|说明|制表|填表|共\s*\d|注[:：]|(total|notes?)\b)", re.I
)
PADDING = re.compile(r"(?<=[一-鿿]) (?=[一-鿿])")  # 张 三, spaced out to line up with longer names


@dataclass(frozen=True)
class Row:
    number: int
    name: str
    organisation: str
    problem: str = ""


@dataclass(frozen=True)
class Layout:
    table: sheets.Table
    header: int
    name: list[int]
    organisation: list[int]


def read(content: bytes) -> list[Row]:
    """Every row under the header that is not empty. A bad row has a `problem`.

    Raises `ValidationError`, naming the cause, if the file as a whole is of no use.
    """
    if len(content) > sheets.MAX_BYTES:
        raise ValidationError(_("The file is larger than 1 MB. Copy the names into a new one."))
    layout = _choose_layout(content)
    lines = enumerate(layout.table[layout.header + 1 :], layout.header + 2)
    filled = [(number, cells) for number, cells in lines if "".join(cells).strip()]
    if not filled:
        raise ValidationError(_("There are no names under the headings."))
    if len(filled) > MAX_LEARNERS:
        raise ValidationError(
            _("A roster can have up to %(limit)d rows.") % {"limit": MAX_LEARNERS}
        )
    seen: dict[tuple[str, str], int] = {}
    return [_read_row(number, cells, layout, seen) for number, cells in filled]


def _choose_layout(content: bytes) -> Layout:
    is_workbook = sheets.is_workbook(content)
    tables = sheets.read_workbook(content) if is_workbook else sheets.read_csv(content)
    layouts = [layout for table in tables if (layout := _find_layout(table))]
    if not layouts:
        raise ValidationError(
            _("No column of names was found. Put the heading “Name” above the names.")
        )
    if is_workbook and len(layouts) > 1:
        raise ValidationError(_("Several sheets have names. Keep only this class's sheet."))
    layout = max(layouts, key=_clarity)
    if len(layout.name) > 1:
        raise ValidationError(_("Several columns have names. Keep only the learners' column."))
    return layout


def _find_layout(table: sheets.Table) -> Layout | None:
    layouts = [
        Layout(table, index, names, _columns(cells, ORGANISATION_HEADINGS))
        for index, cells in enumerate(table[:HEADER_WITHIN_ROWS])
        if (names := _columns(cells, NAME_HEADINGS))
    ]
    return max(layouts, key=_clarity, default=None)


def _clarity(layout: Layout) -> tuple[bool, int]:
    return bool(layout.organisation), len(layout.table[layout.header])


def _columns(cells: list[str], patterns: tuple[str, ...]) -> list[int]:
    headings = [fold(ASIDE.sub("", cell[:100])) for cell in cells[:200]]
    matches = ([i for i, text in enumerate(headings) if re.fullmatch(p, text)] for p in patterns)
    return next(filter(None, matches), [])


def _read_row(
    number: int, cells: list[str], layout: Layout, seen: dict[tuple[str, str], int]
) -> Row:
    name = PADDING.sub("", _cell(cells, layout.name))
    organisation = _cell(cells, layout.organisation)
    problem = _find_problem(name, organisation)
    if (
        not problem
        and (first := seen.setdefault((fold(name), fold(organisation)), number)) < number
    ):
        problem = _("Same name and organisation as row %(row)d.") % {"row": first}
    return Row(number, name[:NAME_LENGTH], organisation[:ORGANISATION_LENGTH], problem)


def _cell(cells: list[str], columns: list[int]) -> str:
    text = cells[columns[0]][:500] if columns and columns[0] < len(cells) else ""
    visible = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(visible).split())


def _find_problem(name: str, organisation: str) -> str:
    if not name:
        return _("The name is empty.")
    if FOOTER.match(name) or _columns([name], NAME_HEADINGS[:1]):
        return _("This looks like a heading, a total or a note.")
    if not any(map(str.isalpha, name)) or name.startswith(("#", "=")):
        return _("This does not look like a name.")
    if re.search(r"[、;；/]|[一-鿿][,，]", name):
        return _("This looks like several people. Give each a row.")
    if len(name) > NAME_LENGTH or len(organisation) > ORGANISATION_LENGTH:
        return _("The name or the organisation is too long.")
    return ""
