"""The runner. Actors report, and only this module decides where work goes next.

Every function takes a state and returns another. So the one loop, `play`, serves a
rehearsal, the command line, a worker and a restart after a crash.
"""

import asyncio
from collections.abc import Awaitable, Callable

from squads.engine.document.base import once, rewrite
from squads.engine.document.flow import flow_of
from squads.engine.document.squad import Design, Task
from squads.engine.document.stored import with_texts
from squads.engine.privacy.library import open_library
from squads.engine.privacy.masking import mask_incoming
from squads.engine.privacy.visibility import held_back, open_task
from squads.engine.runner import routing
from squads.engine.runner.messages import Report, Step, Turn
from squads.engine.runner.rights import within_rights
from squads.engine.runner.state import Decision, Round, State
from squads.engine.runner.turns import turn_for, with_hidden_flaws
from squads.text.people.masks import mask_numbers

#: Gives a turn's report, or None if it has none yet.
Actor = Callable[[Turn], Report | None]
SlowActor = Callable[[Turn], Awaitable[Report]]

MAX_RESUMES = 10

_CHOICES = {
    "human": ("approve", "return", "stop"),
    "asked": ("answer", "stop"),
    "stopped": ("answer", "stop"),
}


def start(design: Design, task: Task) -> State:
    """Raises `CannotRun` if the design has a cycle or no controller."""
    entry = flow_of(design).order[0]
    library = open_library(with_texts(design), task)  # It is masked passage by passage, as given.
    task = open_task(design, task.as_task())
    design = _open_design(design).but(library=library)
    return _open_batch(State(design=design, task=task, due=(entry,)))


def play(state: State, actor: Actor) -> State:
    """Play until the run rests, or the actor has no report for any turn that is open."""
    while turns := ready(state):
        before = state
        for turn in turns:
            if report := turn.given or actor(turn):
                state = apply(state, turn.id, report)
        if state is before:
            break
    return state


async def play_at_once(state: State, actor: SlowActor, reports: dict[str, Report]) -> State:
    """`play` the reports at hand, and ask for those that are lacking, a whole batch at once.

    New reports are added to `reports`. If a turn raises, the rest of its batch finishes first,
    so that a retry need not ask for them again.
    """

    async def ask(turn: Turn) -> None:
        reports[turn.id] = await actor(turn)

    while turns := ready(state := play(state, lambda turn: reports.get(turn.id))):
        for error in await asyncio.gather(*map(ask, turns), return_exceptions=True):
            if error:
                raise error
    return state


def ready(state: State) -> tuple[Turn, ...]:
    """The turns that can be played now, in any order or at once. Empty once the run rests."""
    return tuple(turn for turn in state.batch if turn.id not in state.reports)


def apply(state: State, turn_id: str, report: Report) -> State:
    """Take in one report. A turn that is not open, as when it comes twice, changes nothing."""
    waiting = [turn.id for turn in ready(state)]
    if turn_id not in waiting:
        return state
    state = state.but(reports={**state.reports, turn_id: report})
    if len(waiting) > 1:
        return state
    # The batch takes effect only when complete, and in flow order, so timing decides nothing.
    steps = tuple(_step(state, turn) for turn in state.batch)
    return _open_batch(routing.advance(state.but(steps=state.steps + steps), steps))


def choices(state: State) -> tuple[str, ...]:
    """The actions that a person can take now."""
    if state.arrival is None or any(said.pass_no == state.pass_no for said in state.decisions):
        return ()
    allowed = _CHOICES.get(state.arrival.ending, ())
    if len(state.decisions) >= MAX_RESUMES:
        return tuple(action for action in allowed if action in ("approve", "stop"))
    return allowed


def decide(state: State, decision: Decision) -> State:
    """Take in a person's decision. One that is not open, as when sent twice, changes nothing."""
    if decision.pass_no != state.pass_no or decision.action not in choices(state):
        return state
    if decision.action == "return" and decision.role not in state.latest:
        return state
    state = state.but(decisions=(*state.decisions, decision))
    next_pass = state.pass_no + 1
    if decision.action == "answer":
        afresh = state.but(pass_no=next_pass, first_pass=next_pass, due=state.flow.order[:1])
        return _open_batch(afresh)
    if decision.action == "return" and decision.role:
        note = mask_incoming(decision.text, state.reading, state.design, held_back(state.design))
        sent = Round(
            pass_no=next_pass, targets={decision.role: ()}, instruction=note, by_person=True
        )
        return _open_batch(routing.send_back(state, sent))
    return state


@once  # the same for all of a squad's tests
def _open_design(design: Design) -> Design:
    opened = design.as_design().without_human_only().but(library=())
    opened = rewrite(opened, lambda text: mask_numbers(text, design.language))
    return opened.but(masks=design.masks)  # A listed word may hold a number, and must still match.


def _open_batch(state: State) -> State:
    roles = routing.next_batch(state)
    return state.but(batch=tuple(turn_for(state, role, roles) for role in roles), reports={})


def _step(state: State, turn: Turn) -> Step:
    report = with_hidden_flaws(turn.given or state.reports[turn.id], turn.view, state)
    # What a role has looked up in the library is as much a source as what it was given.
    if found := [passage for call in report.calls for passage in call.passages]:
        passages = tuple(dict.fromkeys((*turn.view.passages, *found)))
        turn = turn.but(view=turn.view.but(passages=passages))
    return Step(**vars(turn), report=within_rights(report, turn.view))
