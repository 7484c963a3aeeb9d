"""Is splitting worth it? Each test's task, done by the squad and by one assistant."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from django.db import transaction
from django.db.models import QuerySet

from squads.design import drafts
from squads.design.models import Draft, Revision
from squads.engine.document.fingerprint import fingerprint
from squads.engine.document.squad import AcceptanceTest, Squad
from squads.engine.judging.audit import audit_draft, flaws
from squads.engine.runner import loop
from squads.engine.runner.state import State
from squads.llm.service import Service
from squads.providers import supply
from squads.runs import starting, tasks
from squads.runs.attempts import Attempts, attempts_of
from squads.runs.display.errors import ERRORS
from squads.runs.execution import leases, queue
from squads.runs.models import Job, ModelCall, Run, Solo
from squads.wording.audit import observation_text


@dataclass(frozen=True)
class Side:
    status: Literal["unrun", "waiting", "error", "done"] = "unrun"
    text: str = ""
    findings: list[str] = field(default_factory=list)
    error: str = ""
    calls: Sequence[ModelCall] = ()

    @property
    def tokens(self) -> int:
        return sum(call.prompt_tokens + call.reply_tokens for call in self.calls)

    @property
    def seconds(self) -> float:
        return sum(call.seconds for call in self.calls)


@dataclass(frozen=True)
class Pair:
    test: AcceptanceTest
    run: Run | None
    squad: Side
    solo: Solo | None
    alone: Side

    @property
    def is_done(self) -> bool:
        return self.squad.status == self.alone.status == "done"


@transaction.atomic
def start(draft: Draft, test_ids: Collection[str] | None, model_name: str) -> list[Job]:
    """Ask the assistant afresh, and run the squad where it has no result from this model."""
    revision = drafts.freeze(draft, Revision.Reason.RUN)
    squad, attempts = revision.squad, attempts_of(draft)
    chosen = [test for test in squad.tests if test_ids is None or test.id in test_ids]
    under_way = set(draft.solos.filter(finished=None).values_list("test_id", "fingerprint"))
    solos = [
        Solo(draft=draft, revision=revision, test_id=test.id, fingerprint=digest)
        for test in chosen
        if (test.id, digest := fingerprint(squad, test)) not in under_way
    ]
    service = supply.for_person(draft.owner_id).service
    unrun = [test.id for test in chosen if not _was_played_by(service, _latest(attempts, test))]
    runs = starting.start_tests(draft, unrun, Run.Actor.MODEL, model_name)
    queue.add(draft, solos)
    tasks.wake()
    return [*runs, *solos]


def cancel(draft: Draft) -> None:
    """Stop both sides."""
    leases.cancel(draft.solos.all())
    leases.cancel(squad_runs(draft))


def squad_runs(draft: Draft) -> QuerySet[Run]:
    return draft.runs.filter(actor=Run.Actor.MODEL).exclude(test_id="")


def pairs_of(draft: Draft) -> list[Pair]:
    """Only what was made from the squad and the tests as they now stand."""
    squad, attempts = draft.squad, attempts_of(draft)
    prints = {test.id: fingerprint(squad, test) for test in squad.tests}
    fresh = draft.solos.filter(fingerprint__in=prints.values())
    # The last of each test stands, and a cancelled one only where there is no other.
    ranked = sorted(fresh, key=lambda solo: solo.status != Solo.Status.CANCELLED)
    solos = {solo.test_id: solo for solo in ranked if solo.fingerprint == prints.get(solo.test_id)}
    pairs = []
    for test in squad.tests:
        run, solo = _latest(attempts, test), solos.get(test.id)
        pairs.append(Pair(test, run, _squad_side(run), solo, _solo_side(squad, test, solo)))
    return pairs


def total(sides: Iterable[Side]) -> Side:
    sides = list(sides)
    findings = [finding for side in sides for finding in side.findings]
    return Side("done", findings=findings, calls=[call for side in sides for call in side.calls])


def _latest(attempts: Attempts, test: AcceptanceTest) -> Run | None:
    runs = (run for run in attempts.of(test.id, Run.Actor.MODEL) if not attempts.is_stale(run))
    return next((run for run in runs if run.result_data or run.status != "cancelled"), None)


def _was_played_by(service: Service, run: Run | None) -> bool:
    if not run or not run.result_data:
        return False
    in_use = ("", service.model, *service.kind_models.values())  # A planted draft has no model.
    return not run.steps.exclude(model_name__in=in_use).exists()


def _squad_side(run: Run | None) -> Side:
    if not run:
        return Side()
    if not run.result_data or not run.state:
        return Side("error", error=str(ERRORS[run.error])) if run.error else Side("waiting")
    state = run.state.at_first_arrival()
    turns = [step.id for step in state.steps]
    calls = list(
        run.steps.filter(turn_id__in=turns)
        .exclude(model_name="")
        .defer("packed", "prompt", "reply")
    )
    text = "\n\n".join(step.report.document for step in state.drafts())
    beside = [item.text for step in state.drafts() for item in step.report.uncertain]
    return Side("done", text, _audit(state, text, beside) if text else [], calls=calls)


def _solo_side(squad: Squad, test: AcceptanceTest, solo: Solo | None) -> Side:
    if not solo or solo.status == Solo.Status.CANCELLED:
        return Side()
    if not solo.finished:
        return Side("waiting")
    if solo.error:
        return Side("error", error=str(ERRORS[solo.error]))
    return Side("done", solo.text, _audit(loop.start(squad, test), solo.text), calls=[solo])


def _audit(state: State, text: str, beside: Iterable[str] = ()) -> list[str]:
    found = flaws(audit_draft(text, state, beside))
    return list(dict.fromkeys(map(observation_text, found)))
