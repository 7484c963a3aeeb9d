"""What is stored about a run when it comes to rest."""

from squads.engine.diagnosis.locating import diagnose
from squads.engine.diagnosis.model_runs import diagnose_model
from squads.engine.judging.verdict import judge
from squads.engine.runner.state import State
from squads.runs.models import Run


def outcome(run: Run, state: State) -> dict[str, object]:
    """Values for the run's fields. A test is judged once, at its first rest."""
    fields = run.state_fields(state) | {"ending": state.path[-1]}
    return fields | _judged(run, state) if run.test_id and not run.result_data else fields


def _judged(run: Run, state: State) -> dict[str, object]:
    squad = run.revision.whole
    test = squad.test(run.test_id)
    result = judge(state, test.but(expected=tuple(run.expected)))
    fields: dict[str, object] = {"verdict": result.verdict, "result_data": result.model_dump()}
    if result.verdict != "pass" and run.actor == Run.Actor.REHEARSAL:
        fields["diagnosis_data"] = diagnose(squad, test, result).model_dump()
    elif result.verdict != "pass":
        fields["diagnosis_data"] = diagnose_model(squad, test, state, result).model_dump()
    return fields
