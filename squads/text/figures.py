"""Quantities and dates, in a form that can be compared however they were written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from squads.text.addresses import EMAIL
from squads.text.lexicon import entries, family, fold, follows, pattern, precedes, remember, words
from squads.text.masks import find_masks, find_numbers
from squads.text.numerals import NUMERAL, parse, parse_year
from squads.text.spans import Span, apart, overlaps


@dataclass(frozen=True)
class Figure(Span):
    """`value` is in `unit`, so 1.2吨 is 1200 kg. A bare number has the unit ""."""

    value: Decimal
    unit: str
    approximate: bool = False


MONEY = ("yuan", "dollar", "euro", "pound")
MEASURES = (*MONEY, "%", "fold", "kg", "m", "m2", "litre", "hour", "day", "month", "year", "degree")

_YEAR = r"(?:(?:19|20)\d\d|[一二][〇零○九][〇零○一二三四五六七八九]{2})"
_MONTH = r"(?:1[0-2]|0?[1-9]|十[一二]?|[一二三四五六七八九])"
_DAY = r"(?:3[01]|[12]\d|0?[1-9]|[二三]?十[一二三四五六七八九]?|[一二三四五六七八九])"
_DATES = (
    rf"(?<!\d)(?:(?P<y>{_YEAR}|\d\d) ?年 ?)?(?P<m>{_MONTH}) ?月份?"
    rf"(?: ?(?P<d>{_DAY})(?: ?[日号]|(?<=\d)(?![\d.%\u4e00-\u9fff])))?",
    rf"(?<![\d.])(?P<y>{_YEAR})[-./](?P<m>{_MONTH})(?:[-./](?P<d>{_DAY}))?(?!\d)",
    rf"(?<![\d./])(?P<d>{_DAY})/(?P<m>{_MONTH})/(?P<y>{_YEAR})(?!\d)",
    rf"(?<![\d./])(?P<m>{_MONTH})/(?P<d>{_DAY})/(?P<y>{_YEAR})(?!\d)",
    rf"(?<![\d./])(?P<m>{_MONTH})[./](?P<d>{_DAY})(?:[日号]|(?= ?{{after_short_date}}))",
    rf"(?<!\d)(?P<d>{_DAY})(?:st|nd|rd|th)? (?:of )?(?P<m>{{month_name}})(?:,? (?P<y>{_YEAR}))?",
    rf"(?P<m>{{month_name}})\.? (?P<d>{_DAY})(?:st|nd|rd|th)?(?!\d)(?:,? (?P<y>{_YEAR}))?",
    rf"(?P<m>{{month_name}}),? (?P<y>{_YEAR})(?!\d)",
)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_NOT_A_QUANTITY = (
    rf"{EMAIL}|https?://[!-~]{{1,200}}|{{door}}|{{not_a_quantity}}|{_YEAR} ?(?:年|财年)"
    r"|(?<!\d)\d{1,2}:\d\d(?::\d\d)?|(?<![\d.])\d{1,4}(?:\.\d{1,4}){2,5}"
    r"|(?<![a-z])(?!rmb|cny|usd|eur|gbp)[a-z]{1,12}+[-_]?\d[\d.]{0,20}"
    r"|(?:(?m:^)[ #*>]{0,8}|(?<=[ :;。]))\d{1,2}(?:\.\d{1,2}(?= \D))?(?:、|\)|\.(?!\d))(?= ?[^\s\d])(?<![a-z] \d\.)(?<![a-z] \d\d\.)"
    r"|\(\d{1,2}\)|\[\d{1,3}\]"
)


@remember
def find_dates(text: str) -> tuple[Figure, ...]:
    """Each day or month. The value is yyyymmdd, with zeros for what is left unsaid."""
    folded = fold(text)
    return apart(
        Figure.of(text, *found.span(), value=_date_value(found.groupdict()), unit="date")
        for form in _DATES
        for found in pattern(form).finditer(folded)
    )


def _date_value(parts: dict[str, str | None]) -> Decimal:
    year = parse_year((parts.get("y") or "0").replace("○", "〇"))
    name = (parts["m"] or "")[:3]
    month = _MONTHS.index(name) + 1 if name in _MONTHS else parse(name)
    return (year + 2000 * (0 < year < 100)) * 10000 + month * 100 + parse(parts.get("d") or "0")


@cache
def _units() -> tuple[tuple[str, str, Decimal], ...]:
    """Each list `unit.NAME_FACTOR` as (its key, the unit, how many of the unit it stands for)."""
    keys = ((f"unit.{name}", *name.partition("_")[::2]) for name in family("unit"))
    factors = {"": "1", "half": "0.5", "ten": "10", "thousand": "1000", "thousandth": "0.001"}
    factors |= {"mu": "666.67", "hectare": "10000", "million": "1000000", "seven": "7"}
    return tuple(
        (key, name.replace("percent", "%").replace("area", "m2"), Decimal(factors[factor]))
        for key, name, factor in keys
    )


def _unit_at(folded: str, at: int) -> tuple[str, Decimal, int]:
    """The unit written at this offset, its factor, and where it ends."""
    lead = pattern(r"(?:[多余来几+]| ?-)? ?").match(folded, at)
    start = lead.end() if lead else at
    # The unit lists are matched on a slice, because 86kg has no word boundary before its unit.
    rest = folded[start : start + 48]
    matches = ((words(key).match(rest), unit, factor) for key, unit, factor in _units())
    best = max(((m.end(), unit, factor) for m, unit, factor in matches if m), default=None)
    if best:
        return best[1], best[2], start + best[0]
    if counted := words("classifier").match(rest):
        return counted[0], Decimal(1), start + counted.end()
    if noun := pattern(
        r"(?:(?!{stop})[a-z-]{2,15} ){0,2}?(?!{stop})(?:({unit.person})|([a-z]{2,15})s\b)"
    ).match(rest):
        return "person" if noun[1] else noun[2], Decimal(1), start + noun.end()
    return "", Decimal(1), at + (folded[at : at + 1] in ("多", "余", "+"))


def _read(text: str, folded: str, found: re.Match[str]) -> Figure | None:
    start, numeral = found.start(), found[0]
    unit, factor, end = _unit_at(folded, found.end())
    for name in family("prefix"):
        lead = pattern(f"{{prefix.{name}}} ?\\Z").search(folded, max(0, start - 5), start)
        if lead and unit not in MONEY:
            unit, factor, start, end = (
                name.replace("percent", "%"),
                Decimal(1),
                lead.start(),
                found.end(),
            )
    value = parse(numeral)
    if not unit and not _stands_alone(numeral, value, folded, start):
        return None
    loose = (
        precedes("roughly", folded, start)
        or follows("or_so", folded, end)
        or bool(re.search("[多余来几+]|[一二两三四五六七八九]{2}", folded[start : found.end() + 1]))
    )
    if numeral in ("百", "千") and not loose:
        return None
    return Figure.of(text, start, end, value=value * factor, unit=unit, approximate=loose)


def _stands_alone(numeral: str, value: Decimal, folded: str, start: int) -> bool:
    """Whether a number with no unit is still a quantity, and not a word, a year or a code."""
    if not numeral[0].isdigit():
        return (
            value > 100 and len(numeral) > 1 and numeral[0] not in "百千" and not numeral.isascii()
        )
    is_code = numeral.isdigit() and (len(numeral) > 7 or (numeral[0] == "0" and len(numeral) > 1))
    return not (
        is_code
        or pattern(_YEAR).fullmatch(numeral)
        or numeral in entries("hotline")
        and (len(numeral) > 3 or precedes("dialling", folded, start))
        or precedes("serial_cue", folded, start)
    )


def _quantities(text: str) -> Iterator[Figure]:
    folded = fold(text)
    others = [Span.of(text, *found.span()) for found in pattern(_NOT_A_QUANTITY).finditer(folded)]
    blocked = (apart(others), find_dates(text), find_masks(text), find_numbers(text))
    for found in re.finditer(NUMERAL, folded):
        if not any(overlaps(spans, *found.span()) for spans in blocked):
            if figure := _read(text, folded, found):
                yield figure


@remember
def find_quantities(text: str) -> tuple[Figure, ...]:
    """The figures, and also 一场 and "one", which are as often articles as counts."""
    return apart(_quantities(text))


@remember
def find_figures(text: str) -> tuple[Figure, ...]:
    """Each count, measure, sum and percentage; never a date, an ordinal or a reference number."""
    article = words("article")
    return tuple(each for each in find_quantities(text) if not article.match(fold(each.quote)))


def comparable(a: Figure, b: Figure) -> bool:
    """A bare number goes with any unit, and 个 with any counted thing."""
    units = {a.unit, b.unit}
    if len(units) == 1 or "date" in units:
        return len(units) == 1
    return "" in units or ("个" in units and not units & {*MEASURES, "visit"})


def same(a: Figure, b: Figure) -> bool:
    """Whether two figures say one thing. Dates agree if all the parts that both give agree."""
    if a.unit == b.unit == "date":
        return all(x == y or not x or not y for x, y in zip(_parts(a), _parts(b), strict=True))
    return a.value == b.value and comparable(a, b)


def _parts(date: Figure) -> tuple[int, int, int]:
    return int(date.value) // 10000, int(date.value) // 100 % 100, int(date.value) % 100
