"""What the engine says of a run or a design: verdicts, diagnoses and advice."""

from typing import Literal

from squads.engine.document.base import Code, Record
from squads.engine.document.checks import Check
from squads.engine.rehearsal.observations import Observation

Verdict = Literal["pass", "fail", "invalid", "error"]


class Problem(Record):
    """One reason for a verdict other than `pass`. The site words it by its code."""

    code: Code
    ids: tuple[Code, ...] = ()  # the roles, endings, handoff, fields, facts or checks concerned
    quote: str = ""


class Result(Record):
    verdict: Verdict
    actual: tuple[Code, ...]
    escalated: bool = False
    flags: tuple[Check, ...] = ()
    missing: tuple[Code, ...] = ()  # ids of the core facts that the squad said it lacked
    returns: tuple[Code, ...] = ()  # ids of the roles that work went back to
    problems: tuple[Problem, ...] = ()  # the most telling first
    # Of the final draft, with the evidence for each point. None if no draft was audited.
    audit: tuple[Observation, ...] | None = None


Part = Literal["scenario", "role", "handoff", "state", "review", "gate", "test"]


class Location(Record):
    """A field of the squad. The review and the gate have no id."""

    part: Part
    id: Code | None = None
    field: Code


class Repair(Location):
    """One standard change to a field. `repairs.py` lists them, and `fixes.py` makes them."""

    action: Code
    value: str = ""  # what is ticked, added or opened
    ids: tuple[Code, ...] = ()  # the roles concerned, or a whole path
    needs_wording: bool = False  # applied, it would put in sample text: the learner should write it

    @property
    def location(self) -> Location:
        return Location(part=self.part, id=self.id, field=self.field)


class Diagnosis(Record):
    location: Location
    fix: tuple[Repair, ...] = ()  # proved by a rehearsal; empty if no standard repairs suffice
    departure: Problem | None = None  # what a model did wrong as the role at `location`


class Advice(Location):
    """One design check that the squad does not meet. The site words it by its code."""

    code: Code
    value: str = ""  # the check or document concerned
    ids: tuple[Code, ...] = ()  # the roles or handoff concerned
    quote: str = ""
