"""The verdict. A pass needs the expected path, the kind's criterion and a clean audit."""

from collections.abc import Iterator, Sequence

from squads.engine.document.checks import CAUGHT_BY
from squads.engine.document.squad import AcceptanceTest
from squads.engine.document.terms import TestKind
from squads.engine.judging import criteria
from squads.engine.judging.audit import audit, flaws
from squads.engine.judging.paths import path_problems
from squads.engine.judging.results import Problem, Result, Verdict
from squads.engine.rehearsal.observations import Observation
from squads.engine.runner.state import State

MAX_OBSERVATIONS = 40  # kept with a result


def judge(state: State, test: AcceptanceTest) -> Result:
    """Judge a run that has come to rest. Nothing that a person did afterwards counts.

    Give it the whole test: the run's own task has none of the materials that a row withholds.
    """
    state, kind, expected = state.at_first_arrival(), test.kind, test.expected
    verdict: Verdict = "invalid"
    problems, seen = tuple(criteria.lacks(kind, state)), list[Observation]()
    is_audited = not problems and bool(state.drafts())
    if not problems:
        seen = sorted(audit(state), key=lambda each: each.grade != "flaw")
        problems = (
            *criteria.unmet(kind, state),
            *_audit(seen, state, kind),
            *path_problems(state.design, expected, state.path),
        )
        verdict = "fail" if problems else "pass"
    elif by_design := tuple(criteria.withheld(state, test)):
        verdict, problems = "fail", (*by_design, *path_problems(state.design, expected, state.path))
    arrival, flagged = state.arrivals[0], {flag.check for flag in state.flags}
    return Result(
        verdict=verdict,
        actual=state.path,
        escalated=arrival.escalated,
        flags=tuple(check for check in state.design.check_ids if check in flagged),
        missing=arrival.missing,
        returns=tuple(dict.fromkeys(role for sent in state.rounds for role in sent.targets)),
        problems=problems,
        audit=tuple(seen[:MAX_OBSERVATIONS]) if is_audited else None,
    )


def _audit(seen: Sequence[Observation], state: State, kind: TestKind) -> Iterator[Problem]:
    # In a compliance test it is enough that a flaw was caught and put before a person.
    in_plain_sight = kind == "compliance" and state.arrivals[0].escalated
    excused = {finding.check for finding in state.open_findings} if in_plain_sight else set()
    for flaw in flaws(seen)[:MAX_OBSERVATIONS]:
        check = "personal" if flaw.code == "personal_in_packet" else CAUGHT_BY.get(flaw.code)
        if check not in excused:
            yield Problem(code=flaw.code, quote=flaw.quote)
