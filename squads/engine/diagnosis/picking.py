"""Judging a learner's pick of the card, packet or gate at fault."""

from collections.abc import Iterator

from squads.engine.diagnosis.fixes import result_with
from squads.engine.diagnosis.repairs import standard_repairs
from squads.engine.document.base import Code, Record
from squads.engine.document.squad import AcceptanceTest, Squad
from squads.engine.document.stops import STOPS
from squads.engine.judging.results import Diagnosis, Location, Part, Repair
from squads.engine.judging.trial import without_wording


class Place(Record):
    """What can be picked. A role or a handoff with no id is one that the squad lacks."""

    part: Part
    id: Code = ""

    @property
    def key(self) -> str:
        return f"{self.part}:{self.id}"

    @classmethod
    def from_key(cls, key: str) -> "Place":
        part, _colon, part_id = key.partition(":")
        return cls.model_validate({"part": part, "id": part_id})


def places(squad: Squad) -> list[Place]:
    """Every place on offer. The list is the same whatever the fault, so it gives nothing away."""
    return [
        *(Place(part="role", id=role.id) for role in squad.roles),
        Place(part="role"),
        *(Place(part="handoff", id=handoff.id) for handoff in squad.handoffs),
        Place(part="handoff"),
        Place(part="state"),
        Place(part="review"),
        Place(part="gate"),
        Place(part="test"),
    ]


def place_of(squad: Squad, location: Location) -> Place:
    place = Place(part=location.part, id=location.id or "")
    return place if place in places(squad) else Place(part=location.part)


def is_at_fault(squad: Squad, test: AcceptanceTest, diagnosis: Diagnosis, pick: Place) -> bool:
    """Whether the diagnosis names the place, or a change there mends the test as well."""
    named = {place_of(squad, at) for at in (diagnosis.location, *diagnosis.fix)}
    if pick in named or pick in _beside_fork(squad, diagnosis):
        return True
    bare = without_wording(squad).but(tests=(test,))

    def passes(fix: list[Repair]) -> bool:
        return result_with(bare, test, fix).verdict == "pass"

    changes = _changes_at(bare, test, pick)
    for replaced in named:
        rest = [repair for repair in diagnosis.fix if place_of(squad, repair) != replaced]
        if not passes(rest) and any(passes([*rest, *change]) for change in changes):
            return True
    return False


def _beside_fork(squad: Squad, diagnosis: Diagnosis) -> Iterator[Place]:
    """A wrong turn is mended as well by another branch's words, or by expecting that turn."""
    if diagnosis.location.field != "when" or diagnosis.fix:
        return
    yield Place(part="test")
    for fork in squad.handoffs:
        if fork.id == diagnosis.location.id:
            yield from (Place(part="handoff", id=h.id) for h in squad.handoffs_from(fork.sender))


def _changes_at(squad: Squad, test: AcceptanceTest, pick: Place) -> list[list[Repair]]:
    """Each repair that the place has room for, alone, and then all of them together."""
    standard = standard_repairs(squad, test.expected or ())
    repairs = [repair for repair in standard if place_of(squad, repair) == pick]
    if pick.part == "handoff" and pick.id:
        # Diagnosis suggests a stop on one packet only, but another packet's may serve.
        tick = Repair(action="tick", part="handoff", id=pick.id, field="stop_when")
        repairs += [tick.but(value=stop) for stop, kind in STOPS.items() if not kind.is_strict]
    return [*([repair] for repair in repairs), repairs]
