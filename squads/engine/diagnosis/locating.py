"""Locating a failure by experiment: make every standard repair, then undo each that is not needed.

What is left is the smallest fix that is proved to work, and its first repair is the location.
"""

from collections.abc import Callable, Sequence

from squads.engine.diagnosis.fixes import result_with
from squads.engine.diagnosis.repairs import as_branches, standard_repairs
from squads.engine.document.kinds import KINDS
from squads.engine.document.squad import AcceptanceTest, Squad
from squads.engine.document.stops import STRICT
from squads.engine.judging.criteria import OF_RETURNS, WITHHELD
from squads.engine.judging.paths import first_difference
from squads.engine.judging.results import Diagnosis, Location, Repair, Result
from squads.engine.judging.trial import rehearse, remembered_result, without_wording
from squads.engine.privacy.assignment import is_unread
from squads.engine.privacy.visibility import is_for_people, keeping_rows, rows_covering

Fix = list[Repair]

# The field to change for each thing that an invalid test can lack.
_LACKING = {
    "nothing_confusable": "request",
    "request_not_clear": "request",
    "no_flaw": "planted_draft",
    "no_planted_draft": "planted_draft",
}


def diagnose(squad: Squad, test: AcceptanceTest, result: Result) -> Diagnosis:
    """Say where a rehearsal that did not pass went wrong and, if a fix is proved, what it is."""
    if result.verdict == "invalid":
        if lost := _lost_branch(squad, test, result):
            return _mended_by(lost)
        field = _LACKING.get(result.problems[0].code, "materials")
        return Diagnosis(location=Location(part="test", id=test.id, field=field))
    fix = _find_fix(without_wording(squad), test) or []
    if withheld := next((each for each in result.problems if each.code == WITHHELD), None):
        row = Location(part="state", id=withheld.ids[0], field="tier")
        return Diagnosis(location=row, fix=tuple(fix))
    if stop := _halted_at(squad, test, result):
        # Whatever else the fix holds, the run never got as far as that.
        fix.sort(key=lambda repair: (repair.action, repair.id) != ("untick", stop.id))
        return Diagnosis(location=stop, fix=tuple(fix))
    # No experiment can tell wrong dispatch words from a wrong expectation, so neither is "fixed".
    only_expects = all(repair.action == "expect" for repair in fix)
    if only_expects and (
        at := _fork_missed(squad, test, result.actual) or _row_missed(squad, test)
    ):
        return Diagnosis(location=at)
    if fix:
        return _mended_by(fix)
    return Diagnosis(location=_where_paths_part(squad, test, result))


def _mended_by(fix: Fix) -> Diagnosis:
    return Diagnosis(location=fix[0].location, fix=tuple(fix))


def _halted_at(squad: Squad, test: AcceptanceTest, result: Result) -> Location | None:
    """The strict stop that halted a task which should have gone on."""
    if not any(problem.code in STRICT for problem in result.problems):
        return None
    return Location(part="handoff", id=rehearse(squad, test).arrivals[0].handoff, field="stop_when")


def _lost_branch(squad: Squad, test: AcceptanceTest, result: Result) -> Fix | None:
    """The fix for a missing branch, without which a sound request reads as another squad's."""
    dispatches = any(handoff.when for handoff in squad.handoffs)
    if not dispatches or result.problems[0].code != "request_not_clear":
        return None
    fix = _find_fix(without_wording(squad), test) or []
    return fix if any(repair.action == "branch" for repair in fix) else None


def _row_missed(squad: Squad, test: AcceptanceTest) -> Location | None:
    """A row that keeps materials for people, if the test would pass without it."""
    keeping = keeping_rows(squad, test)
    opened = squad.without_rows(keeping)
    if not keeping or remembered_result(without_wording(opened), test).verdict != "pass":
        return None
    return Location(part="state", id=keeping[0].id, field="tier")


def _find_fix(squad: Squad, test: AcceptanceTest) -> Fix | None:
    if test not in squad.tests:
        squad = squad.but(tests=(*(other for other in squad.tests if other.id != test.id), test))
    repairs = standard_repairs(squad, test.expected or ())
    fix = _smallest_fix(squad, test, repairs)
    if fix is None and (branched := as_branches(squad, test, repairs)) != repairs:
        fix = _smallest_fix(squad, test, branched)
    if fix is not None:
        return fix
    # No repairs lead down the expected path. If some meet all else, the expectation is at fault.
    unbound = squad.but(tests=tuple(t.but(expected=None) if t == test else t for t in squad.tests))
    fix = _smallest_fix(unbound, test, repairs)
    if fix is None or (result := result_with(squad, test, fix)).verdict == "pass":
        return fix
    return [
        *fix,
        Repair(action="expect", part="test", id=test.id, field="expected", ids=result.actual),
    ]


def _smallest_fix(squad: Squad, test: AcceptanceTest, repairs: Fix) -> Fix | None:
    """The fewest repairs that make the test pass, and break no test that passes already."""

    def passes(fix: Fix, which: AcceptanceTest = test) -> bool:
        return result_with(squad, which, fix).verdict == "pass"

    mended = result_with(squad, test, repairs)
    if mended.verdict != "pass":
        return None
    # Most repairs play no part in a given test, and one experiment can drop them all.
    likely = [repair for repair in repairs if _plays_a_part(repair, mended)]
    fix = likely if passes(likely) else repairs
    fix = _drop_unneeded(fix, fix, passes)
    others = [other for other in squad.tests if other.id != test.id]
    # How the others do unrepaired is asked first: all of a squad's diagnoses share the answers.
    if all(not passes([], other) or passes(fix, other) for other in others):
        return fix
    # The fix breaks another test. That is rare, so only now is the slower search worth making.
    spared = [other for other in squad.tests if passes([], other) and passes(repairs, other)]
    return _drop_unneeded(
        repairs, repairs, lambda fix: all(passes(fix, t) for t in (test, *spared))
    )


def _plays_a_part(repair: Repair, mended: Result) -> bool:
    """Whether the run with every repair made seems to have used this one. It is only a guess."""
    if repair.part == "review":
        return bool(mended.returns)
    if repair.action != "tick":
        return True
    if repair.field == "stop_when":
        return mended.actual[-1] == "stopped"
    if repair.part == "gate":
        return mended.escalated and repair.value in (*mended.flags, "release")
    if repair.field == "checks":
        return repair.value in mended.flags or bool(mended.returns)
    if repair.value in KINDS["controller"].rules:
        return mended.actual[-1] in ("asked", "redirected")
    return repair.id in mended.actual


def _drop_unneeded(fix: Fix, candidates: Sequence[Repair], holds: Callable[[Fix], bool]) -> Fix:
    """Drop candidates, last first, while `holds` stays true. Most go, so halves are tried."""
    dropped = set(candidates)
    without = [repair for repair in fix if repair not in dropped]
    if holds(without):
        return without
    if half := len(candidates) // 2:
        fix = _drop_unneeded(fix, candidates[half:], holds)
        fix = _drop_unneeded(fix, candidates[:half], holds)
    return fix


def _fork_missed(squad: Squad, test: AcceptanceTest, actual: Sequence[str]) -> Location | None:
    """The handoff to blame if the paths part where dispatch words, or their absence, decide."""
    expected = test.expected or actual
    parting = first_difference(squad, expected, actual)
    for stop in (parting.expected, parting.actual) if parting else ():
        if stop in expected and stop in actual:  # Its branch was taken as expected.
            continue
        for handoff in squad.handoffs_to(stop or ""):
            if handoff.sender in actual and _forks(squad, handoff.sender):
                return Location(part="handoff", id=handoff.id, field="when")
    return None


def _forks(squad: Squad, role_id: str) -> bool:
    """Roles that prepare for the same next role, with no words to choose one, work in parallel."""
    branches = squad.handoffs_from(role_id)
    if any(branch.when for branch in branches):
        return True
    receivers = {branch.receiver for branch in branches}
    onward = {handoff.receiver for handoff in squad.handoffs if handoff.sender in receivers}
    has_a_writer = any(role.id in receivers for role in squad.roles_of("writer"))
    return len(branches) > 1 and (squad.mode == "dispatch" or has_a_writer or len(onward) > 1)


def _where_paths_part(squad: Squad, test: AcceptanceTest, result: Result) -> Location:
    """The likeliest place to look when no fix could be proved."""
    if any(problem.code in OF_RETURNS for problem in result.problems):
        return Location(part="review", field="returns")
    parting = first_difference(squad, test.expected or result.actual, result.actual)
    strayed_to = parting.actual if parting and parting.actual not in result.returns else None
    for handoff in squad.handoffs:
        if handoff.receiver == strayed_to and handoff.sender in result.actual:
            return Location(part="handoff", id=handoff.id, field="to")
    if result.actual[-1] == "asked" and (exits := squad.handoffs_from(result.actual[-2])):
        return Location(part="handoff", id=exits[0].id, field="when")
    if result.returns and not test.planted_draft:
        return Location(part="review", field="returns")
    for material in test.materials:
        rows = rows_covering(squad, material.title)
        if rows and is_unread(squad, material) and not is_for_people(squad, material):
            narrowest = min(rows, key=lambda row: (row.tier == "global", len(row.readers)))
            return Location(part="state", id=narrowest.id, field="readers")
    field = "planted_draft" if test.planted_draft else "materials"
    return Location(part="test", id=test.id, field=field)
