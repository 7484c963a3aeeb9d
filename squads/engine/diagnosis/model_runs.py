"""Locating a model's failure, starting from the problem that its own run had.

A rehearsal of the same test may fail for quite another reason, and a model may depart from a
rehearsal in ways that did no harm. Neither is offered unless it leads to this run's problem.
"""

from typing import NamedTuple

from squads.engine.diagnosis.departure import Departure, departures
from squads.engine.diagnosis.fixes import result_with
from squads.engine.diagnosis.locating import diagnose
from squads.engine.document.checks import CAUGHT_BY, CHECKS
from squads.engine.document.kinds import Kind
from squads.engine.document.squad import AcceptanceTest, Squad
from squads.engine.document.stops import STRICT
from squads.engine.judging.criteria import OF_RETURNS, WITHHELD
from squads.engine.judging.results import Diagnosis, Location, Problem, Repair, Result
from squads.engine.judging.trial import rehearse_test, without_wording
from squads.engine.runner.state import State


class Origin(NamedTuple):
    """Where a problem comes from: a kind of role, its card's field, and the departures to it."""

    kind: Kind
    field: str
    departures: tuple[str, ...] = ()


_WRONG_TURNS = ("guessed", "took_other_work", "held_back", "wrong_branch")
_ROUTING = Origin("controller", "duty")
_GAP = Origin("evidence", "output", ("missed_gap",))
_RISK = Origin("reviewer", "reading", ("missed_risk",))
_DRAFT = Origin(
    "writer",
    "forbidden",
    (
        *("confirmed_disputed", "confirmed_sourceless", "confirmed_wrongly"),
        *CAUGHT_BY,
        "structure",
    ),
)
_RETURNS = ("sent_back", "false_alarm")

# Any problem that is in neither table is a flaw in the draft.
_ORIGINS = {
    **dict.fromkeys(("did_not_ask", "took_other_work", "wrong_branch"), _ROUTING),
    **dict.fromkeys(("ended_asked", "ended_redirected"), _ROUTING),
    **dict.fromkeys(("went_on_without", "missing_not_named"), _GAP),
    **dict.fromkeys(("risk_not_flagged", "not_escalated"), _RISK),
    "core_missing": Origin("evidence", "reading", ("missed_fact",)),
    "lost_from_packet": Origin("evidence", "forbidden", ("missed_doubt",)),
    "personal_in_packet": Origin("evidence", "forbidden", ("kept_personal",)),
    "personal_in_draft": Origin("writer", "forbidden", ("kept_personal",)),
    "lost_from_draft": Origin("writer", "output", ("missed_doubt",)),
    "no_draft": Origin("writer", "output"),
    "flaw_not_found": Origin("reviewer", "reading", ("missed_flaw",)),
    "needed_mending": Origin("writer", "forbidden", (*_DRAFT.departures, *_RETURNS)),
    "path_differs": Origin("controller", "duty", _RETURNS),
}
# The runner alone decides these, so no card's wording can be at fault.
_SETTINGS = {
    **dict.fromkeys(OF_RETURNS, Location(part="review", field="returns")),
    **dict.fromkeys(
        ("trigger_not_ticked", "ended_unreviewed"), Location(part="gate", field="triggers")
    ),
    **dict.fromkeys(("kinds_did_not_run", "went_nowhere"), Location(part="handoff", field="to")),
}
# The tick box that tells a role not to depart in this way.
_RULE_AGAINST = {
    "guessed": "ask_when_unclear",
    "took_other_work": "redirect_other_work",
    "confirmed_disputed": "keep_conflicts",
    **{flaw: CHECKS[check].prevented_by for flaw, check in CAUGHT_BY.items()},
    "lost_from_draft": "keep_pending",
}


def diagnose_model(squad: Squad, test: AcceptanceTest, state: State, result: Result) -> Diagnosis:
    """Blame a tick box or a table if one leads to the run's first problem, and else a card."""
    if result.verdict == "invalid" or result.problems[0].code == WITHHELD:  # whoever plays it
        return diagnose(squad, test, result)
    state, problem = state.at_first_arrival(), result.problems[0]
    departure = next((d for d in departures(state, result) if _leads_to(d.problem, problem)), None)
    rehearsed = rehearse_test(squad, test)
    if rehearsed.verdict != "pass":
        of_design = diagnose(squad, test, rehearsed)
        for repair in of_design.fix:
            if _forbids(repair, departure) or _prevents(repair, problem, squad, test, of_design):
                return of_design.but(location=repair.location)
        went_alike = rehearsed.actual == result.actual and _alike(rehearsed.problems[0], problem)
        if went_alike and not of_design.fix:
            return of_design
    if departure:
        return Diagnosis(location=departure.location, departure=departure.problem)
    return Diagnosis(location=_place_of(problem, state, test))


def _leads_to(departure: Problem, problem: Problem) -> bool:
    """Whether the departure is of a kind that causes the problem, and about the same thing."""
    if departure.code in _WRONG_TURNS:  # All that comes after a wrong turn follows from it.
        return True
    is_by_design = problem.code in _SETTINGS or problem.code in STRICT
    causes = () if is_by_design else _ORIGINS.get(problem.code, _DRAFT).departures
    if departure.code not in (problem.code, *causes):
        return False
    if problem.code == "path_differs":
        return True
    if departure.ids and problem.ids:
        return bool(set(departure.ids) & set(problem.ids))
    return departure.quote in problem.quote or problem.quote in departure.quote


def _forbids(repair: Repair, departure: Departure | None) -> bool:
    """Whether the repair ticks the very rule that forbids this departure, on the same card."""
    if not departure or (repair.part, repair.id) != ("role", departure.step.role):
        return False
    return repair.value == _RULE_AGAINST.get(departure.problem.code)


def _prevents(
    repair: Repair, problem: Problem, squad: Squad, test: AcceptanceTest, diagnosis: Diagnosis
) -> bool:
    """Whether a rehearsal runs into the problem when this repair alone is left out of the fix."""
    others = [other for other in diagnosis.fix if other != repair]
    found = result_with(without_wording(squad).but(tests=(test,)), test, others).problems
    return any(_alike(other, problem) for other in found)


def _alike(one: Problem, other: Problem) -> bool:
    """Whether two problems have the same code and are about the same thing."""
    if one.code != other.code:
        return False
    if one.code in ("path_differs", "packet_incomplete"):  # Their ids make up one place.
        return one.ids[:2] == other.ids[:2]
    return not one.ids or bool(set(one.ids) & set(other.ids))


def _place_of(problem: Problem, state: State, test: AcceptanceTest) -> Location:
    """Where the problem showed, when nothing earlier in the run accounts for it."""
    if problem.code in _SETTINGS:
        return _SETTINGS[problem.code]
    if problem.code == "packet_incomplete":
        return Location(part="handoff", id=problem.ids[0], field=problem.ids[1])
    if problem.code in STRICT:
        return Location(part="handoff", id=state.arrivals[0].handoff, field="stop_when")
    if problem.code == "path_differs":
        return Location(part="test", id=test.id, field="expected")
    origin = _ORIGINS.get(problem.code, _DRAFT)
    played = [step.role for step in state.steps if step.view.card.kind == origin.kind]
    if not played:
        return Location(part="role", field="kind")
    return Location(part="role", id=played[-1], field=origin.field)
