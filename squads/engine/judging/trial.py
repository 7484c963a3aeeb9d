"""Running a task or a test from start to rest, in this process."""

from collections.abc import Callable

from squads.engine.document.base import digest_of, once
from squads.engine.document.squad import AcceptanceTest, Design, Squad, Task
from squads.engine.document.terms import CARD_FIELDS, PACKET_FIELDS
from squads.engine.judging.results import Result
from squads.engine.judging.verdict import judge
from squads.engine.rehearsal.actor import rehearse_turn
from squads.engine.runner import loop
from squads.engine.runner.messages import Report, Turn
from squads.engine.runner.state import State
from squads.text.lexicon import remember_more


def rehearsal_actor(state: State) -> Callable[[Turn], Report]:
    reading = state.reading
    return lambda turn: rehearse_turn(turn, reading, state.design)


def rehearse(design: Design, task: Task) -> State:
    """Raises `CannotRun` if the design has a cycle or no controller."""
    state = loop.start(design, task)
    return loop.play(state, rehearsal_actor(state))


def rehearse_test(design: Design, test: AcceptanceTest) -> Result:
    return judge(rehearse(design, test), test)


def without_wording(squad: Squad) -> Squad:
    """All of a squad that can change a rehearsal's verdict: its boxes, cues and listed items."""
    unworded = dict.fromkeys(CARD_FIELDS, "")
    filled = {field: "-" for field in PACKET_FIELDS if field != "uncertain"}
    handoffs = (
        handoff.but(note="", **(filled | dict.fromkeys(handoff.blank_fields, "")))
        for handoff in squad.handoffs
    )
    return squad.but(
        roles=tuple(role.but(**unworded) for role in squad.roles),
        handoffs=tuple(handoffs),
        state=tuple(row.but(name="", text="") for row in squad.state),
        checks=tuple(check.but(name="", text="") for check in squad.checks),
        gate=squad.gate.but(owner="", note=""),
    )


@once  # An unrepaired squad is tried on every test, for each test that fails.
def _without_library(design: Design) -> str:
    """A library is too long to write out, and has a hash of its own."""
    return digest_of(design.as_design().but(library=()))


#: For experiments. Stripped of their wording, a class's squads repeat one another's, which saves
#: three quarters of the time of rehearsing a class on the presets.
remembered_result = remember_more(
    rehearse_test, key=lambda design, test: (_without_library(design), design.library, test)
)
