"""What the judge says of a run, and what diagnosis adds."""

from typing import Literal

from squads.engine.base import Record
from squads.engine.terms import Check

Verdict = Literal["pass", "fail", "invalid", "error"]


class Problem(Record):
    """One reason for a verdict other than `pass`. The site words it by its code."""

    code: str
    ids: tuple[str, ...] = ()  # the roles, endings, handoff, fields, core facts or checks concerned
    quote: str = ""


class Result(Record):
    verdict: Verdict
    actual: tuple[str, ...]
    escalated: bool = False
    flags: tuple[Check, ...] = ()
    missing: tuple[str, ...] = ()  # ids of the core facts that the squad said it lacked
    returns: tuple[str, ...] = ()  # ids of the roles that work went back to
    problems: tuple[Problem, ...] = ()  # the most telling first
