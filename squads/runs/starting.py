"""Starting runs. Each function raises `CannotRun`, having stored nothing, if the design cannot.

`start_task` also raises `NoRoom`.
"""

from collections.abc import Collection
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from squads.design import drafts
from squads.design.models import Draft, Revision
from squads.engine.document.fingerprint import fingerprint
from squads.engine.document.flow import flow_of
from squads.engine.document.squad import Task
from squads.runs import room, tasks
from squads.runs.execution import leases, playing, queue, storing
from squads.runs.models import Run
from workbench.prepared import prepared

DOUBLE_CLICK = timedelta(seconds=2)


@transaction.atomic
def start_tests(
    draft: Draft,
    test_ids: Collection[str] | None = None,
    actor: str = Run.Actor.REHEARSAL,
    model_name: str = "",
    times: int = 1,
) -> list[Run]:
    """Queue these tests, or all of them, except any that is already under way as it stands."""
    revision = _freeze(draft)
    under_way = {(run.test_id, run.fingerprint) for run in _under_way(draft, actor)}
    return _queue(
        draft,
        [
            run
            for _ in range(times)
            for run in _test_runs(revision, test_ids, actor=actor, model_name=model_name)
            if (run.test_id, run.fingerprint) not in under_way
        ],
    )


@transaction.atomic
def start_task(
    draft: Draft, task: Task, actor: str = Run.Actor.REHEARSAL, model_name: str = ""
) -> Run:
    """Queue a real task, or return the run that is already under way on it."""
    room.ensure_room(draft)
    revision = _freeze(draft)
    digest = fingerprint(revision.squad, task)
    run = Run(draft=draft, revision=revision, actor=actor, model_name=model_name)
    run.fingerprint, run.task_data = digest, task.model_dump(mode="json")
    twins = (other for other in _under_way(draft, actor) if other.fingerprint == digest)
    return next(twins, None) or _queue(draft, [run])[0]


@transaction.atomic
def rehearse_now(draft: Draft, test_ids: Collection[str] | None = None) -> list[Run]:
    """Rehearse these tests, or all of them, with no worker. Returns the finished runs in order."""
    runs = Run.objects.bulk_create(_test_runs(_freeze(draft), test_ids))
    for run in runs:
        rehearse_queued(run.pk)
    return [Run.objects.get(pk=run.pk) for run in runs]


@transaction.atomic
def rehearse_queued(run_id: UUID) -> None:
    if run := leases.claim(run_id):
        steps, outcome = playing.rehearse(run, list(run.steps.all()))
        storing.store([playing.Play(run, steps=steps, outcome=outcome)])


@transaction.atomic
def retry(run: Run) -> None:
    """Set a run that was cancelled, or ended in an error, going again from its last step."""
    stopped = run.row.filter(status__in=(Run.Status.ERROR, Run.Status.CANCELLED))
    if not run.is_withdrawn and (locked := stopped.select_for_update().first()):
        queue.put_back(locked)
        tasks.wake()


def _freeze(draft: Draft) -> Revision:
    """Also locks the draft, so that of two clicks the second sees the runs of the first."""
    revision = drafts.freeze(draft, Revision.Reason.RUN)
    flow_of(revision.squad)
    return revision


def _under_way(draft: Draft, actor: str) -> list[Run]:
    return _unfinished_or_new(draft.pk, actor, timezone.now() - DOUBLE_CLICK)


@prepared
def _unfinished_or_new(draft_id: UUID, actor: str, since: datetime) -> QuerySet[Run]:
    just_done = Q(status=Run.Status.DONE, created__gt=since)
    return Run.objects.filter(Q(status__in=Run.UNFINISHED) | just_done, draft=draft_id, actor=actor)


def _test_runs(revision: Revision, test_ids: Collection[str] | None, **how: str) -> list[Run]:
    return [
        Run(
            draft_id=revision.draft_id,
            revision=revision,
            test_id=test.id,
            kind=test.kind,
            expected=list(test.expected or ()),
            fingerprint=fingerprint(revision.squad, test),
            **how,
        )
        for test in revision.squad.tests
        if test_ids is None or test.id in test_ids
    ]


def _queue(draft: Draft, runs: list[Run]) -> list[Run]:
    queue.add(draft, runs)
    tasks.wake()
    return runs
