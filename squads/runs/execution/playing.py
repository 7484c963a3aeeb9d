"""Playing one job from wherever it was left. Nothing in a `Play` touches the database.

It gathers what is to be stored, and `storing.py` writes that for many plays at once.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from time import perf_counter
from typing import Any, TypeVar

from anyio import CapacityLimiter
from django.utils import timezone
from pydantic_core import to_json

from squads.engine.judging import trial
from squads.engine.runner import loop
from squads.engine.runner.messages import NoSearch, Report, Turn
from squads.engine.runner.state import State
from squads.library.tools.toolbox import Toolbox
from squads.library.tools.web import SearchService
from squads.llm import solo
from squads.llm.actor import ModelActor, NoAnswer
from squads.llm.service import Service
from squads.runs import packing
from squads.runs.execution.outcome import outcome
from squads.runs.models import FailedCall, Job, Run, Solo, Step

T = TypeVar("T")

logger = logging.getLogger(__name__)

LONG_TASK = 10_000  # characters
IDLE_SECONDS = 0.0001  # for a round of the event loop in which no other job does anything
MOST_ROUNDS = 30  # for which a computation gives way


class Withdrawn(Exception):
    """Some of the job's text is now for people only, so no further request may go out."""


@dataclass(eq=False)
class Play:
    job: Job
    earlier: Sequence[Step] = ()  # the steps that were stored before this claim
    notify: Callable[[], None] = lambda: None  # tells the scheduler that it has something for it
    processor: asyncio.Lock | None = None  # at which a model's jobs take turns to compute
    actor: ModelActor | None = None  # None in a rehearsal
    search: SearchService | None = None
    why_no_search: NoSearch = "no_search"
    queries: list[str] = field(default_factory=list)  # that have left for the search service
    task: asyncio.Task[None] | None = None

    steps: list[Step] = field(default_factory=list)  # that are still to be stored
    last: Step | None = None
    asking: list[asyncio.Future[None]] = field(default_factory=list)  # for leave to make a request
    cleared: datetime | None = None  # the last edit of the draft that was found to withdraw nothing

    is_over: bool = False
    outcome: dict[str, Any] | None = None  # values for the job's fields, unless it was cut off
    fault: str = ""  # If it has one from the start, it is not played.
    failed_call: FailedCall | None = None
    is_stored: bool = False  # whether its outcome was written, and not refused

    def __post_init__(self) -> None:
        #: Each model that has played a step. The site's may change while a run waits.
        self.players = dict.fromkeys(step.model_name for step in self.earlier if step.model_name)

    def use_model(self, service: Service, cap: CapacityLimiter | None = None) -> None:
        # An actor that held its play would keep both in memory until Python next looks for cycles.
        leave = partial(_ask_leave, self.asking, self.notify)
        self.actor = ModelActor(service, self.job.slots, timezone.localdate(), leave, cap)

    def answer(self, refusal: Exception | None) -> None:
        """Let the requests that are waiting go out, or have them raise this."""
        for leave in self.asking:
            if leave.done():  # Its call's deadline has passed.
                continue
            if refusal:
                leave.set_exception(refusal)
            else:
                leave.set_result(None)
        self.asking.clear()

    def cut_off(self) -> None:
        """Stop at once, with any call that is under way."""
        self.is_over = True
        if self.task:
            self.task.cancel()

    async def run(self) -> None:
        try:
            self.outcome = {} if self.fault else await self._play()
        except NoAnswer as failure:
            self.outcome, self.fault = {}, failure.code
            if isinstance(self.job, Solo):
                self.outcome = vars(failure.exchange)
        except Withdrawn:
            self.outcome, self.fault = {}, "withdrawn"
        except Exception:
            logger.exception("A run could not be played.")
            self.outcome, self.fault = {}, "crashed"
        self.is_over = True
        self.notify()

    async def _play(self) -> dict[str, Any]:
        job = self.job
        if isinstance(job, Run):
            return await (self._on_model(job) if self.actor else self._rehearsed(job))
        assert self.actor  # noqa: S101 (the single assistant is never rehearsed)
        state = await self._compute(loop.start, job.revision.whole, job.task)
        text, exchange = await solo.ask_alone(self.actor, state)
        return {"text": text, **vars(exchange)}

    async def _rehearsed(self, run: Run) -> dict[str, Any]:
        self.steps, fields = await self._compute(rehearse, run, self.earlier)
        return fields

    async def _on_model(self, run: Run) -> dict[str, Any]:
        state = await self._compute(_last_stored, run)
        earlier = run.read_steps(self.earlier)
        self.last = earlier[-1] if earlier else None
        reports = _reports_in(earlier)
        toolbox = Toolbox(state, reports, self.search, self.why_no_search, self.queries)
        take_turn = partial(self._take_turn, run, toolbox)
        state = await loop.play_at_once(state, take_turn, reports)
        return await self._compute(outcome, run, state)

    async def _take_turn(self, run: Run, toolbox: Toolbox, turn: Turn) -> Report:
        assert self.actor  # noqa: S101 (for the type checker)
        try:
            report, exchange = await self.actor.answer(turn, toolbox)
        except NoAnswer as failure:
            said = {"role": turn.role, "fault": failure.code, **vars(failure.exchange)}
            self.failed_call = FailedCall(run=run, **said)
            raise
        self.last = step_of(run, turn, report, self.last, **vars(exchange))
        self.steps.append(self.last)
        self.players[exchange.model_name] = None
        self.notify()
        return report

    async def _compute(self, work: Callable[..., T], *arguments: object) -> T:
        """A long task takes seconds to read, so it gets a thread and holds up no other job.

        A short one does not: threads that compete for Python slow the scheduler's own writes.
        """
        task = self.job.task
        texts = [task.request, task.planted_draft or "", *(each.text for each in task.materials)]
        in_library = sum(document.length for document in self.job.revision.squad.library)
        if sum(map(len, texts)) + in_library > LONG_TASK:
            return await asyncio.to_thread(work, *arguments)
        if self.processor:
            async with self.processor:
                await _give_way()
        return work(*arguments)


def rehearse(run: Run, earlier: Sequence[Step]) -> tuple[list[Step], dict[str, Any]]:
    """Its steps and its outcome. It would come out the same again, so they are stored together."""
    start = _last_stored(run)
    state = loop.play(start, trial.rehearsal_actor(start))
    steps = run.read_steps(earlier)
    for played in state.steps[len(start.steps) :]:
        steps.append(step_of(run, played, played.report, steps[-1] if steps else None))
    return steps[len(earlier) :], outcome(run, state)


def current_state(run: Run) -> State:
    """The run as far as it has got. For a finished run this makes no use of the text reader."""
    state = _last_stored(run)
    if state.arrival:
        return state
    reports = _reports_in(run.read_steps())
    return loop.play(state, lambda turn: reports.get(turn.id))


def step_of(
    run: Run,
    turn: Turn,
    report: Report,
    previous: Step | None,
    prompt: str = "",
    reply: str = "",
    **call: object,
) -> Step:
    """An unsaved step, packed against the one before it."""
    step = Step(run=run, turn_id=turn.id, **call)
    step.content = to_json([prompt, reply, report.model_dump(exclude_defaults=True)])
    step.packed = packing.pack(step.content, run.source + (previous.content if previous else b""))
    return step


async def _give_way() -> None:
    """Let other jobs send their requests and take in their replies, for those hold slots.

    Each takes many rounds of the event loop, and would otherwise wait out a computation in each.
    """
    was_idle = False
    for _ in range(MOST_ROUNDS):
        began = perf_counter()
        await asyncio.sleep(0)
        is_idle = perf_counter() - began < IDLE_SECONDS
        if is_idle and was_idle:
            return
        was_idle = is_idle


async def _ask_leave(asking: list[asyncio.Future[None]], notify: Callable[[], None]) -> None:
    """Wait until the steps so far are stored, and the job is known to be still wanted."""
    leave = asyncio.get_running_loop().create_future()
    asking.append(leave)
    notify()
    await leave


def _last_stored(run: Run) -> State:
    return run.state or loop.start(run.revision.whole, run.task)


def _reports_in(steps: Sequence[Step]) -> dict[str, Report]:
    return {step.turn_id: Report.model_validate(step.report) for step in steps}
