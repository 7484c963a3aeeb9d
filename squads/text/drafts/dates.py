"""A draft's dates, held against those of its sources."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import product

from squads.text.drafts.calendar import LONE_DAY, WEEKDAYS, Calendar, Day, day_number
from squads.text.drafts.remarks import Remark
from squads.text.lexicon import fold, words
from squads.text.numbers.dates import agree, unpacked
from squads.text.numbers.figures import find_dates
from squads.text.spans import Span, overlaps

_WEEKDAY = re.compile(r"[ ,(]{0,2}(?:一个)?(?:星期|周|礼拜)([一二三四五六日天])")


def days_written(text: str) -> list[tuple[Span, Day]]:
    """The dates in one sentence of a draft."""
    folded = fold(text)
    written: list[tuple[Span, Day]] = []
    for each in find_dates(text):
        written.append((each, Day(*unpacked(int(each.value)))))
    for found in LONE_DAY.finditer(folded):
        is_a_day = found[0][-1] == "日" and found[1].isdigit()
        if is_a_day and not overlaps(find_dates(text), *found.span()):
            written.append((Span.of(text, *found.span()), Day(0, 0, day_number(found[1]))))
    return written


def check_dates(sentence: Span, calendar: Calendar, *, is_hedged: bool) -> Iterator[Remark]:
    folded = fold(sentence.quote)
    for span, day in days_written(sentence.quote):
        if disputed := _dispute(day, calendar):
            if not is_hedged:
                yield Remark.within(sentence, span, "disputed_figure", *disputed)
        elif verdict := _verdict(day, calendar) or _weekday(
            _WEEKDAY.match(folded, span.end), day, calendar
        ):
            code, other = verdict
            if _is_the_drafts_own(folded, span):
                code, other = "own_date", None
            source, quote = (other.source, other.quote) if other else (None, "")
            yield Remark.within(sentence, span, code, source, quote)


Verdict = tuple[str, Day | None]


def _dispute(day: Day, calendar: Calendar) -> tuple[int, str] | None:
    """The source and the words of a rival, if the sources disagree on this date."""
    for claims in calendar.evidence.conflicts if day.day else ():
        dates = [each for each in claims if each.figure.unit == "date"]
        rivals = [each for each in dates if not agree(int(each.figure.value), day.packed)]
        if rivals and len(rivals) < len(dates):
            return rivals[0].index, rivals[0].clause.quote
    return None


def _verdict(day: Day, calendar: Calendar) -> Verdict | None:
    alike = calendar.on(day)
    if day.year and calendar.years and day.year not in calendar.years:
        crosses_new_year = day.year - 1 in calendar.years and any(not d.year for d in alike)
        if not crosses_new_year:
            return "invented_date", next(iter(alike), None)
    if day.year and not calendar.years:
        return ("year_not_given", None) if alike else _unknown(day, calendar)
    if not alike:
        return _unknown(day, calendar)
    if (
        day.year
        and not _is_open_month(day, calendar)
        and all(each.year not in (0, day.year) for each in alike)
    ):
        return "invented_date", alike[0]
    if day.day and all(each.is_stamp for each in alike):
        said = calendar.evidence.said
        if not said.has("today"):
            return "timestamp_as_date" if said.has("earlier_day") else "maybe_timestamp", alike[0]
    return None


def _is_open_month(day: Day, calendar: Calendar) -> bool:
    """A month with no day may lie within a period, or be "the same month last year"."""
    months = [(each.year or day.year, each.month) for each in calendar.days if each.month]
    is_within = bool(months) and min(months) <= (day.year, day.month) <= max(months)
    return not day.day and (is_within or calendar.evidence.said.has("same_time_last_year"))


def _unknown(day: Day, calendar: Calendar) -> Verdict | None:
    said = calendar.evidence.said
    if not day.day:  # a month may lie within a period, or follow from a season or a quarter
        if day.year and calendar.years and not _is_open_month(day, calendar):
            is_exact = all(each.day for each in calendar.days) and not said.has("loose_month")
            return ("invented_date" if is_exact else "date_not_found"), None
        return None if calendar.days else ("date_not_found", None)
    if any(number == day.day and day.month in (0, month) for month, number in calendar.inferred):
        return None
    is_whole_month = any(each.month == day.month and not each.day for each in calendar.days)
    ends_a_quarter = said.has("quarter") and day.month % 3 == (day.day == 1)
    is_boundary = day.day in (1, 30, 31) and (is_whole_month or ends_a_quarter)
    is_by_name = said.has("named_day") and not any(each.day for each in calendar.days)
    if is_boundary or is_by_name:
        return "date_not_found", None
    nearest = [each for each in calendar.days if each.day == day.day or each.month == day.month]
    return "invented_date", next(iter(nearest), None)


def _weekday(found: re.Match[str] | None, day: Day, calendar: Calendar) -> Verdict | None:
    """A weekday that the sources do not name must at least be the calendar's."""
    if not found:
        return None
    name = found[1].replace("天", "日")
    spellings = product(("星期", "周", "礼拜"), (name, found[1]))
    if any(week + day_name in calendar.evidence.said for week, day_name in spellings):
        return None
    given = next((each for each in calendar.on(day) if each.year), None)
    with suppress(ValueError):
        actual = date(day.year or (given.year if given else 0), day.month, day.day).weekday()
        if WEEKDAYS[actual] != name:
            return "invented_date", given
    return None


def _is_the_drafts_own(folded: str, span: Span) -> bool:
    """The day on which a report is signed is in no source."""
    rest = (folded[: span.start] + folded[span.end :]).strip("*_() 。")
    return not rest or bool(words("signing_off").fullmatch(rest))
