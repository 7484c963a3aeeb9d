"""Days and months, in the forms that Chinese and English write them."""

import re
from collections.abc import Iterator

from squads.text.lexicon import pattern
from squads.text.numbers.numerals import parse, parse_year
from squads.text.numbers.units import unit_after
from squads.text.people.scanning import Stretches, scan

YEAR = r"(?:(?:19|20)\d\d|[一二][〇零○九][〇零○一二三四五六七八九]{2})"
_Y = rf"(?P<year>{YEAR})"
_M = r"(?P<month>1[0-2]|0?[1-9]|十[一二]?|[一二三四五六七八九])"
_D = r"(?P<day>3[01]|[12]\d|0?[1-9]|(?:[二三]?十|廿)[一二三四五六七八九]?|[一二三四五六七八九])"
_NAME = r"(?P<month>{month_name})"
_HAS_MONTH = re.compile("月")
_HAS_PARTS = re.compile(r"[-./](?<=\w.)\w")
_HAS_EIGHT_DIGITS = re.compile(r"20\d{6}")
_HAS_A_WORD = re.compile("[a-z][a-z][a-z]")
# Each form, after a sign of it that is much quicker to look for.
_FORMS = (
    (
        _HAS_MONTH,
        rf"(?<!\d)(?:(?P<year>{YEAR}|\d\d) ?年 ?)?{_M} ?月份?"
        rf"(?: ?{_D}(?: ?[日号]|(?<=\d)(?![\d.%\u4e00-\u9fff])))?",
    ),
    (_HAS_PARTS, rf"(?<![\d.]){_Y}[-./]{_M}(?:[-./]{_D})?(?![\d万亿元])"),
    (
        _HAS_EIGHT_DIGITS,
        r"(?<![\d.a-z-])(?P<year>20[12]\d)(?P<month>0[1-9]|1[0-2])(?P<day>0[1-9]|[12]\d|3[01])"
        r"(?=[ ,\t\n]|\Z)",
    ),
    (_HAS_PARTS, rf"(?<![\d.a-z])(?P<year>2\d)\.{_M}\.{_D}(?![\d.])"),
    (_HAS_PARTS, rf"(?<![\d./]){_D}/{_M}/{_Y}(?!\d)"),
    (_HAS_PARTS, rf"(?<![\d./]){_M}/{_D}/{_Y}(?!\d)"),
    (_HAS_PARTS, rf"(?<![\d./]){_M}[./]{_D}(?:[日号]|(?= ?{{after_short_date}}))"),
    (_HAS_A_WORD, rf"(?<!\d){_D}(?:st|nd|rd|th)? (?:of )?{_NAME}(?:,? {_Y})?"),
    (_HAS_A_WORD, rf"{_NAME}\.? {_D}(?:st|nd|rd|th)?(?!\d)(?:,? {_Y})?"),
    (_HAS_A_WORD, rf"{_NAME},? {_Y}(?!\d)"),
)
_SHORT = r"(?<![\d./])(1[0-2]|0?[1-9])[./·-](3[01]|[12]\d|0?[1-9])(?!\d|[./]\d)[日号]?"
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def read_dates(folded: str, lines: Stretches | None = None) -> Iterator[tuple[int, int, int]]:
    """The start, end and yyyymmdd of each date, with zeros for what is left unsaid."""
    for sign, form in _FORMS:
        if not sign.search(folded):
            continue
        for found in scan(pattern(form), folded, lines or [(0, len(folded))]):
            parts = found.groupdict("0")
            year = parse_year(parts.get("year", "0"))
            year += 2000 if 0 < year < 100 else 0
            day = int(parse(parts.get("day", "0").replace("廿", "二十")))
            yield *found.span(), year * 10000 + _month(parts["month"]) * 100 + day


def read_short_dates(folded: str, *, is_english: bool) -> Iterator[tuple[int, int, str]]:
    """Each 12.20 or 12/20 with its day written out. Only where a date is expected is it one."""
    for found in pattern(_SHORT).finditer(folded):
        is_part_of_a_date = pattern(rf"{YEAR}-\Z").search(
            folded, max(0, found.start() - 5), found.start()
        )
        if is_part_of_a_date or unit_after(folded[found.end() : found.end() + 8]).name:
            continue
        month, day = int(found[1]), int(found[2])
        written = f"{_MONTHS[month - 1].title()} {day}" if is_english else f"{month}月{day}日"
        yield *found.span(), written


def _month(written: str) -> int:
    return _MONTHS.index(written[:3]) + 1 if written[:3] in _MONTHS else int(parse(written))


def unpacked(date: int) -> tuple[int, int, int]:
    """The year, month and day of yyyymmdd."""
    return date // 10000, date // 100 % 100, date % 100


def agree(a: int, b: int) -> bool:
    """Whether two yyyymmdd dates agree in each part that both give."""
    parts = zip(unpacked(a), unpacked(b), strict=True)
    return all(x == y or not x or not y for x, y in parts)
