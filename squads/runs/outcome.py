"""What is stored about a run when it comes to rest."""

from squads.engine.judge import judge
from squads.engine.state import State
from squads.runs.models import Run


def outcome(run: Run, state: State) -> dict[str, object]:
    """Values for the run's fields. A test is judged once, at its first rest."""
    fields: dict[str, object] = {"state_json": state.model_dump_json(), "ending": state.path[-1]}
    if run.test_id and not run.result_data:
        test = run.revision.squad.test(run.test_id)
        result = judge(state, test.kind, run.expected)
        fields |= {"verdict": result.verdict, "result_data": result.model_dump()}
    return fields
