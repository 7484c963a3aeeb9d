"""What a class finds hard, as bars that each know their learners."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from squads.engine.results import Location
from squads.engine.squad import Role, Squad
from squads.homework.teaching.board import Seat
from squads.homework.teaching.summaries import Spot, Summary
from squads.wording import advice, terms
from squads.wording.places import location_text

K = TypeVar("K")

MOST_BARS = 8


class Bar(NamedTuple):
    label: str
    part: int
    total: int
    seats: list[Seat]  # those to talk to

    @property
    def percent(self) -> int:
        return round(100 * self.part / self.total) if self.total else 0


def by_kind(seats: list[Seat]) -> list[Bar]:
    """Passes among the records that count, for each kind of test."""
    return [_pass_rate(label, seats, [kind]) for kind, label in terms.TEST_KINDS.items()]


def by_module(seats: list[Seat]) -> list[Bar]:
    return [
        _pass_rate(label, own, list(terms.TEST_KINDS))
        for module, label in terms.MODULES.items()
        if (own := [seat for seat in seats if seat.module == module])
    ]


def failing(seats: list[Seat]) -> list[Bar]:
    return _commonest(seats, lambda summary: summary.failing_at, _spot_text)


def warnings(seats: list[Seat]) -> list[Bar]:
    return _commonest(seats, lambda summary: summary.warnings, lambda c: str(advice.TITLES[c]))


def _pass_rate(label: object, seats: list[Seat], kinds: list[str]) -> Bar:
    passes, total, behind = 0, 0, []
    for seat in seats:
        outcomes = [seat.outcomes.get(kind) for kind in kinds]
        judged = [outcome for outcome in outcomes if outcome in ("pass", "fail", "invalid")]
        passes, total = passes + judged.count("pass"), total + len(judged)
        if judged.count("pass") < len(judged):
            behind.append(seat)
    return Bar(str(label), passes, total, behind)


def _commonest(
    seats: list[Seat], found_in: Callable[[Summary], Iterable[K]], label: Callable[[K], str]
) -> list[Bar]:
    summaries = [(seat, seat.summary) for seat in seats if seat.summary]
    concerned: dict[K, list[Seat]] = defaultdict(list)
    for seat, summary in summaries:
        for key in found_in(summary):
            concerned[key].append(seat)
    bars = (Bar(label(key), len(own), len(summaries), own) for key, own in concerned.items())
    return sorted(bars, key=lambda bar: (-bar.part, bar.label))[:MOST_BARS]


def _spot_text(spot: Spot) -> str:
    """A role with no name goes by its kind."""
    squad = Squad(roles=(Role(id=spot.kind, kind=spot.kind),) if spot.kind else ())
    return location_text(squad, Location(part=spot.part, id=spot.kind, field=spot.field))
