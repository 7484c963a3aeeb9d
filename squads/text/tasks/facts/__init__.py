"""Whether a core fact is given, and where. To mention a fact is not to give it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from squads.text.lexicon import fold, has, pattern, remember
from squads.text.numbers.figures import find_dates, find_figures
from squads.text.spans import (
    Span,
    apart,
    clauses,
    holding,
    overlaps,
    rewrapped,
    sentences,
    unwrapped,
)
from squads.text.tasks.facts.accounts import find_accounts, guess_accounts
from squads.text.tasks.facts.counts import find_counts
from squads.text.tasks.facts.fields import find_fields, find_placeholders, is_blank
from squads.text.tasks.facts.own import find_empty_mentions, find_own_counts
from squads.text.tasks.facts.places import find_places
from squads.text.tasks.facts.sightings import Finder, Sighting, Wanted
from squads.text.tasks.facts.times import find_days, find_periods
from squads.text.tasks.intent import find_cues

_FINDERS: dict[str, Finder] = {
    "date": find_days,
    "period": find_periods,
    "place": find_places,
    "figure": find_counts,
    "text": find_accounts,
}


@dataclass(frozen=True)
class Found(Span):
    index: int
    sure: bool


def find_fact(
    texts: Sequence[str], *, id: str, name: str, type: str, cues: Sequence[str]
) -> Found | None:
    """The best evidence for a fact in the materials' texts and, last of them, the request's."""
    fact = Wanted(id, type, tuple(cue for cue in (name, *cues) if cue.strip()))
    wholes = [unwrapped(text) for text in texts]
    trace = None
    for look in (_in_fields, _in_prose, _by_shape):
        if trace and look is _by_shape:
            break
        for index, text in enumerate(wholes):
            if sighting := _best_sighting(text, fact, look):
                span, sure = sighting
                unwrapped_find = Found(span.quote, span.start, span.end, index, sure)
                [found] = rewrapped([unwrapped_find], texts[index])
                if sure:
                    return found
                trace = trace or found
    # Someone's word that the fact is not known outweighs a mere trace of it.
    return None if trace and any(_disowns(text, fact) for text in wholes) else trace


@remember  # an edit to one material leaves the others read
def _best_sighting(text: str, fact: Wanted, look: Finder) -> Sighting | None:
    """The first that is sure, or else the first. An account in prose is never sure."""
    first = None
    for span, sure in look(text, fact) if clauses(text) else ():
        if sure or (fact.type == "text" and fact.id != "project" and look is not _in_fields):
            return span, sure
        first = first or (span, sure)
    return first


def _values(text: str, fact: Wanted) -> Iterator[Span]:
    return (value for label, value in find_fields(text) if _is_label(label, fact))


def _is_label(label: str, fact: Wanted) -> bool:
    named = any(fold(cue) in label for cue in fact.cues)
    if not fact.is_built_in:
        return named
    listed = pattern(rf"{{label.{fact.id}}}\W*\Z").search(label)
    return bool(named or listed) and not fact.has("off", label)


def _in_fields(text: str, fact: Wanted) -> Iterator[Sighting]:
    for value in _values(text, fact):
        typed = _is_of_type(value.quote, fact.type)
        # A meeting's "时间" is one day, and no project's period.
        is_other = fact.type == "figure" or (fact.type == "period" and _is_one_day(value.quote))
        if not is_blank(value.quote) and (typed or not is_other):
            yield value, typed


def _is_of_type(value: str, type: str) -> bool:
    if type in ("date", "period"):
        is_dated = bool(find_dates(value)) and not (type == "period" and _is_one_day(value))
        return is_dated or has("period", fold(value))
    return type != "figure" or bool(find_figures(value))


def _is_one_day(value: str) -> bool:
    return [date.value % 100 > 0 for date in find_dates(value)] == [True]


def _in_prose(text: str, fact: Wanted) -> Iterator[Sighting]:
    is_own_figure = fact.type == "figure" and not fact.is_built_in
    return _undoubted(text, fact, _own_counts if is_own_figure else _FINDERS[fact.type])


def _own_counts(text: str, fact: Wanted) -> Iterator[Sighting]:
    return find_own_counts(text, fact, _firm_cues(text, fact))


def _by_shape(text: str, fact: Wanted) -> Iterator[Sighting]:
    return _undoubted(text, fact, guess_accounts)


def _undoubted(text: str, fact: Wanted, find: Finder) -> Iterator[Sighting]:
    cued = [] if fact.is_built_in else _firm_cues(text, fact)
    # Not knowing how many came says nothing against a date or place in the same clause.
    if fact.type in ("text", "figure"):
        doubts = (*_doubts(text), *_empty_mentions(text, fact))
    else:
        doubts = _doubts_about(text, fact)
    doubts = apart([*doubts, *find_placeholders(text)])
    for span, sure in find(text, fact):
        sentence = holding(sentences(text), span.start)
        tied = fact.is_built_in or overlaps(cued, sentence.start, sentence.end)
        if not overlaps(doubts, span.start, span.end):
            yield span, sure and tied


def _firm_cues(text: str, fact: Wanted) -> list[Span]:
    doubts = apart([*_doubts(text), *_empty_mentions(text, fact)])
    return [cue for cue in find_cues(text, fact.cues) if not overlaps(doubts, cue.start, cue.end)]


def _empty_mentions(text: str, fact: Wanted) -> tuple[Span, ...]:
    # A date or a place shows by its own shape whether it is there.
    is_own = not fact.is_built_in and fact.type in ("text", "figure")
    return find_empty_mentions(text, fact) if is_own else ()


def _disowns(text: str, fact: Wanted) -> bool:
    left_blank = any(is_blank(value.quote) for value in _values(text, fact))
    uncounted = fact.type == "figure" and _empty_mentions(text, fact)
    return left_blank or bool(uncounted or _doubts_about(text, fact))


@remember  # each core fact, and each of its cues, asks
def _doubts(text: str) -> tuple[Span, ...]:
    """The clauses that say something is not known, and the questions in their sentences."""
    unknown = [each for each in clauses(text) if has("unknown", fold(each.quote))]
    doubting = apart(holding(sentences(text), each.start) for each in unknown)
    beside = (each for each in clauses(text) if overlaps(doubting, each.start, each.end))
    return apart([*unknown, *(each for each in beside if has("question", fold(each.quote)))])


def _doubts_about(text: str, fact: Wanted) -> tuple[Span, ...]:
    return tuple(doubt for doubt in _doubts(text) if _is_about(fold(doubt.quote), fact))


def _is_about(doubt: str, fact: Wanted) -> bool:
    if fact.type != "figure" and has("topic.headcount", doubt):
        return False
    return any(fold(cue) in doubt for cue in fact.cues) or fact.has("asking", doubt)
