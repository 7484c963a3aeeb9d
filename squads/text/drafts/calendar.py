"""The days and times of day that the sources give, and the spans between them."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property
from itertools import combinations, islice
from typing import NamedTuple

from squads.text.drafts.evidence import Evidence
from squads.text.lexicon import fold, has, pattern, words
from squads.text.numbers.dates import YEAR, unpacked
from squads.text.numbers.figures import find_dates
from squads.text.numbers.numerals import parse, parse_year
from squads.text.spans import holding, overlaps, sentences
from squads.text.tasks.chat import find_headers

_MOST_DAYS = 24  # between more than these, any span could be found by chance
_HALF_A_MONTH = 15.2
WEEKDAYS = "一二三四五六日"
_NUMBER = r"\d{1,2}|[一二两三四五六七八九十]{1,3}"
_SHORT = re.compile(r"(?<![\d./-])(1[0-2]|0?[1-9])[./-](3[01]|[12]\d|0?[1-9])(?![\d%]|[./-]\d)")
_SHORT_RANGE = re.compile(r"(?<![\d.])(\d\d?)[./](\d\d?) ?[-—~] ?(\d\d?)[./](\d\d?)(?!\d)")
_SHORT_YEAR = re.compile(r"(?<![\d./-])([12]\d)[./-](\d{1,2})[./-](\d{1,2})(?!\d)")
_CLOCK = re.compile(rf"(?<!\d)({_NUMBER}) ?(?::(\d\d)|[点时](?:(半)|({_NUMBER})分?)?)")
#: A day that leaves its month to be understood, as in 6月1日至30日 or 当月28日.
LONE_DAY = re.compile(
    r"(?<![\d.第十廿])(?<![\d一二三四五六七八九十]月)"
    rf"(廿?(?:{_NUMBER})|廿) ?[日号](?![均点线楼栏水])"
)


class Day(NamedTuple):
    """Zero stands for what is not said."""

    year: int
    month: int
    day: int
    source: int = 0
    quote: str = ""
    is_stamp: bool = False  # when a message was sent, which need not be when anything happened

    @property
    def packed(self) -> int:
        """As yyyymmdd, which is a date's value as a figure."""
        return self.year * 10000 + self.month * 100 + self.day

    def falls_on(self, given: "Day") -> bool:
        same_month = not self.month or not given.month or self.month == given.month
        return same_month and (self.day == given.day if self.day else bool(given.month))


class Calendar:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence

    @cached_property
    def days(self) -> list[Day]:
        texts = enumerate(self.evidence.texts)
        records = ((index, each) for index, each in texts if each.kind != "template")
        return [day for index, each in records for day in _days(each.title, each.text, index)]

    @cached_property
    def years(self) -> set[int]:
        """Those that are named, with their neighbours if the sources speak of other years."""
        said = self.evidence.said.text
        years = {parse_year(found[0]) for found in re.finditer(rf"(?<!\d){YEAR}(?!\d)", said)}
        years |= {day.year for day in self.days if day.year}
        shifts = (-2, -1, 1) if has("other_year", said) else ()
        return years | {year + shift for year in years for shift in shifts}

    @cached_property
    def dated(self) -> list[date]:
        """The full days. One with no year is tried in each year that is named."""
        found: dict[date, None] = {}
        for day in self.days[: 4 * _MOST_DAYS]:
            for year in [day.year] if day.year else sorted(self.years)[-3:] or [2025]:
                with suppress(ValueError):
                    found[date(year, day.month, day.day)] = None
        return list(found)

    @cached_property
    def inferred(self) -> set[tuple[int, int]]:
        """The months and days reached from a given one by "next day" or "two weeks later"."""
        shifts = {
            int(each.value)
            for each in self.evidence.stated
            if each.family == "day" and has("later_by", each.phrase)
        }
        shifts |= {shift - 1 for shift in shifts}
        shifts = set(sorted(shifts)[:12])
        if self.evidence.said.has("next_day"):
            shifts |= {1, 2}
        if self.evidence.said.has("day_before"):
            shifts |= {-1, -2}
        moved = [day + timedelta(shift) for day in self.dated for shift in shifts if shift < 400]
        for found in islice(words("another_week").finditer(self.evidence.said.text), _MOST_DAYS):
            weekday = WEEKDAYS.find(found[0][-1])  # -1 for a weekend, or a day in English
            near = (day + timedelta(shift) for day in self.dated for shift in range(-13, 14))
            moved += [day for day in near if weekday in (-1, day.weekday())]
        return {(day.month, day.day) for day in moved}

    def on(self, day: Day) -> list[Day]:
        return [each for each in self.days if day.falls_on(each)]

    def spans(self, unit: str) -> Iterator[Decimal]:
        """Every length of time, in this unit, from one given moment to another."""
        if unit == "minute":
            for first, last in combinations(self._clock_times, 2):
                # Half past seven may be morning or evening.
                yield from map(Decimal, ((last - first) % 1440, (last - first) % 720))
                if first > max(last, 13 * 60):  # brought forward from 23:00 to 21:00
                    yield Decimal(first - last)
            return
        for one, other in combinations(self.dated[:_MOST_DAYS], 2):
            days = abs((other - one).days)
            if unit == "day":
                yield from map(Decimal, (days, days + 1))
            elif unit == "month":
                yield Decimal(round(days / _HALF_A_MONTH)) / 2
        months = [(day.year, day.month) for day in self.days[:_MOST_DAYS]]
        for (year, month), (later_year, later_month) in combinations(months, 2):
            length = later_month - month
            length = abs(length + 12 * (later_year - year)) if year and later_year else length % 12
            per_month = {"month": Decimal(1), "year": 1 / Decimal(12)}.get(unit)
            if per_month:
                yield from (round(each * per_month, 3) for each in (length, length + 1))

    @cached_property
    def _clock_times(self) -> list[int]:
        minutes = []
        for found in _CLOCK.finditer(self.evidence.said.text):
            past = 30 if found[3] else int(parse(found[2] or found[4] or "0"))
            minutes.append(int(parse(found[1])) * 60 + past)
        return minutes[:_MOST_DAYS]


def day_number(written: str) -> int:
    return int(parse(written.replace("廿", "二十")))


def _days(title: str, text: str, source: int) -> Iterator[Day]:
    stamps, last = find_headers(text, title), Day(0, 0, 0)
    for start, year, month, day in _written_days(text):
        sentence = holding(sentences(text), start).quote
        if not year and sentence == last.quote and month == last.month:
            year = last.year  # 2023年11月6日开工，11月10日完工
        last = Day(year, month, day, source, sentence, overlaps(stamps, start, start + 1))
        yield last
    yield from (
        Day(year, month, day, source, title) for _, year, month, day in _written_days(title)
    )


def _written_days(text: str) -> list[tuple[int, int, int, int]]:
    """Offset, year, month and day. A day missed here would make a sound draft look invented."""
    folded = fold(text)
    found = [(full.start, *unpacked(int(full.value))) for full in find_dates(text)]
    found += [(each.start(), 0, int(each[1]), int(each[2])) for each in _SHORT.finditer(folded)]
    for each in _SHORT_RANGE.finditer(folded):
        found += [(each.start(at), 0, int(each[at]), int(each[at + 1])) for at in (1, 3)]
    for each in _SHORT_YEAR.finditer(folded):
        found.append((each.start(), 2000 + int(each[1]), int(each[2]), int(each[3])))
    found.sort()
    in_full = list(found)
    for each in LONE_DAY.finditer(folded.replace("月廿", " 廿")):
        earlier = bisect_left(in_full, (each.start(),))
        month = in_full[earlier - 1][2] if earlier else 0
        found.append((each.start(), 0, month, day_number(each[1])))
    for each in pattern(r"(?<!\d)(\d{1,2}|[一二三四五六七八九])(?={month_range})").finditer(folded):
        found.append((each.start(), 0, int(parse(each[1])), 0))  # the 9 of 9至12月
    return sorted(found)
