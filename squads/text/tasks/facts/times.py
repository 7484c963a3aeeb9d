"""When something took place: its day, or the period that it ran for."""

import re
from collections.abc import Iterator
from itertools import pairwise

from squads.text.lexicon import fold, follows, has
from squads.text.numbers.figures import find_dates
from squads.text.scope import around
from squads.text.spans import Span, apart, clauses, overlaps, sentences
from squads.text.tasks.chat import find_headers
from squads.text.tasks.facts.grammar import is_unreal
from squads.text.tasks.facts.sightings import Sighting, Wanted, listed

_LONGEST_PERIOD = 120  # characters from its first date to its last
_LONGEST_SIGNATURE = 24


def find_days(text: str, fact: Wanted) -> Iterator[Sighting]:
    """The dates in a text. Only an exact day is sure, and not if it is merely planned."""
    stamps = _stamps(text)
    for span, sure in _days(text):
        if overlaps(stamps, span.start, span.end):
            continue
        if not fact.is_built_in:
            yield span, sure
        elif not _dates_something_else(text, span, fact):
            before, _ = around(text, clauses(text), span.start, span.end)
            yield span, sure and not has("planned", before)


def _days(text: str) -> Iterator[Sighting]:
    yield from ((each, each.value % 100 > 0) for each in find_dates(text))
    yield from ((each, False) for each in listed("loose_date", text))


def _dates_something_else(text: str, date: Span, fact: Wanted) -> bool:
    """A deadline, a founding, a law's coming into force, or the next event."""
    wording = " ".join(around(text, clauses(text), date.start, date.end))
    if follows("deadline", fold(text[date.end : date.end + 24]), 0) or fact.has("off", wording):
        return True
    return is_unreal(text, date)


def _stamps(text: str) -> tuple[Span, ...]:
    """Where the text says when it was itself written, which is seldom when the thing happened."""
    stamps = [*listed("dateline", text), *_signed_on(text)]
    for header, following in pairwise([*find_headers(text), Span("", len(text), len(text))]):
        # A message that speaks of today is dated by its stamp.
        if not has("today", fold(text[header.end : following.start])):
            stamps.append(header)
    return apart(stamps)


def _signed_on(text: str) -> Iterator[Span]:
    """A date that closes a letter or a report, with at most the writer's name."""
    dates, lines = find_dates(text), sentences(text)
    if not dates or len(lines) < 2 or dates[-1].end != len(text.rstrip()):
        return
    *body, last = lines
    writer = fold(text[last.start : dates[-1].start]).strip() or fold(body[-1].quote)
    is_a_name = len(writer) <= _LONGEST_SIGNATURE and has("signatory", writer)
    if is_a_name and any(re.search("[。.!]", fold(line.quote)) for line in body):
        yield dates[-1]


def find_periods(text: str, fact: Wanted) -> Iterator[Sighting]:
    found = [(each, True) for each in (*listed("period", text), *_start_to_end(text))]
    found += [(each, False) for each in listed("loose_period", text)]
    for span, sure in found:
        wording = " ".join(around(text, clauses(text), span.start, span.end))
        if not fact.has("off", wording):
            yield span, sure


def _start_to_end(text: str) -> Iterator[Span]:
    """A date on which something began and a later one on which it ended, however far apart."""
    began = None
    for date in apart([*find_dates(text), *listed("when", text)]):
        before, after = around(text, clauses(text), date.start, date.end)
        wording = f"{before}@{after}"
        if began and date.end - began.start <= _LONGEST_PERIOD and has("ending", wording):
            yield Span.of(text, began.start, date.end)
            began = None
        elif has("beginning", wording) and not has("off.period", wording):
            began = date
    yield from _in_columns(text)


def _in_columns(text: str) -> Iterator[Span]:
    """Two dates side by side, under headings for a start and an end."""
    if has("start_and_end_columns", fold(text)):
        for first, last in pairwise(find_dates(text)):
            if not text[first.end : last.start].strip("\t|, "):
                yield Span.of(text, first.start, last.end)
