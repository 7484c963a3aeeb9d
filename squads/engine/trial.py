"""Running a task or a test from start to rest, in this process."""

from collections.abc import Callable

from squads.engine import runner
from squads.engine.judge import judge
from squads.engine.messages import Report, Turn
from squads.engine.rehearsal import rehearse_turn
from squads.engine.results import Result
from squads.engine.squad import AcceptanceTest, Design, Task
from squads.engine.state import State

Actor = Callable[[Turn], Report]


def play(state: State, actor: Actor) -> State:
    while turns := runner.ready(state):
        for turn in turns:
            state = runner.apply(state, turn.id, turn.given or actor(turn))
    return state


def rehearsal_actor(state: State) -> Actor:
    reading = state.reading
    return lambda turn: rehearse_turn(turn, reading)


def rehearse(design: Design, task: Task) -> State:
    """Raises `CannotRun` if the design has a cycle or no controller."""
    state = runner.start(design, task)
    return play(state, rehearsal_actor(state))


def rehearse_test(design: Design, test: AcceptanceTest) -> Result:
    return judge(rehearse(design, test), test.kind, test.expected)
