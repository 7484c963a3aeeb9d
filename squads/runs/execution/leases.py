"""Who may work on a job. A worker claims it, and its writes count only while it holds the token.

A cancelled job keeps its token until the worker lets go of it. Till then a call may be under way,
so it still counts against the cap and its owner's allowance.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.db import transaction
from django.db.models import Case, F, QuerySet, Value, When, prefetch_related_objects
from django.utils import timezone

from squads.runs.models import JOB_KINDS, Job, Run, Solo
from workbench.prepared import prepared

LEASE = timedelta(seconds=settings.WORKBENCH_LEASE_SECONDS)
MAX_CLAIMS = 4  # in a row without a step to show for them

_FREE = {"lease_token": None, "lease_expires": None}


def claim_all(kind: type[Job], ids: list[UUID], playing: Sequence[Job] = ()) -> list[Job]:
    """Take those of these jobs that are queued, and load all that playing them needs.

    What has been loaded for a job that this worker is `playing` is shared.
    """
    if not ids:
        return []
    token = uuid4()
    kind._default_manager.filter(pk__in=ids, status=Job.Status.QUEUED).update(
        status=Job.Status.RUNNING,
        lease_token=token,
        lease_expires=timezone.now() + LEASE,
        claims=F("claims") + 1,
    )
    claimed = _claimed(kind, ids, token)
    fellows = {job.revision_id: job for job in playing}
    for job in claimed:
        if fellow := fellows.get(job.revision_id):
            job.revision, job.draft = fellow.revision, fellow.draft
    prefetch_related_objects(claimed, "revision", "draft")
    for job in claimed:
        if job.revision.document.get("library"):
            _ = job.revision.texts  # A job cannot query for them while it plays.
    return claimed


def claim(run_id: UUID) -> Run | None:
    """Take one run, out of its turn. None if it is not queued."""
    return next((job for job in claim_all(Run, [run_id]) if isinstance(job, Run)), None)


def still_held(jobs: Sequence[Job]) -> dict[tuple[UUID, UUID | None], datetime]:
    """When each job's draft last changed, by the job's id and the token that now holds it."""
    return {
        (job_id, token): edited
        for kind, ids in _ids_of(jobs)
        for job_id, token, edited in _holders(kind, ids)
    }


def renew(jobs: Sequence[Job]) -> None:
    for rows in _rows_of(jobs):
        held = rows.filter(lease_token__in={job.lease_token for job in jobs})
        _update_in_order(held, lease_expires=timezone.now() + LEASE)


def lock_held(jobs: Sequence[Job]) -> set[tuple[UUID, UUID | None]]:
    """Keep these jobs from being cancelled or revoked until the commit. Returns ids and tokens."""
    return {row for kind, ids in _ids_of(jobs) for row in _locked_holders(kind, ids)}


def note_progress(locked: Sequence[Job], model_name: str) -> None:
    """These jobs, which `lock_held` has found to be held, each have another step."""
    for rows in _rows_of(
        [job for job in locked if (job.claims, job.model_name) != (1, model_name)]
    ):
        rows.update(claims=1, model_name=model_name)


def finish(job: Job, **outcome: object) -> bool:
    """Like `fail` and `release`, it returns whether the job was still held."""
    done = {"status": Job.Status.DONE, "finished": timezone.now(), **_FREE}
    return bool(_held(job).update(**done, **outcome))


def fail(job: Job, code: str, **details: object) -> bool:
    return bool(fail_all(_held(job), code, **details))


def release(job: Job) -> bool:
    """Put the job back in its place in the queue, through no fault of its own."""
    return bool(_held(job).update(status=Job.Status.QUEUED, claims=F("claims") - 1, **_FREE))


def fail_all(jobs: QuerySet[Any], code: str, **details: object) -> int:
    if jobs.model is Run:
        unjudged = When(verdict="", test_id__gt="", then=Value("error"))
        details["verdict"] = Case(unjudged, default=F("verdict"))
    failed = {"status": Job.Status.ERROR, "error": code, "finished": timezone.now(), **_FREE}
    return jobs.update(**failed, **details)


def cancel(jobs: QuerySet[Any]) -> None:
    """No further request goes out for these, and the worker cuts off any that is under way."""
    active = jobs.filter(status__in=Job.UNFINISHED)
    _update_in_order(active, status=Job.Status.CANCELLED, finished=timezone.now())


def let_go(jobs: Sequence[Job]) -> set[UUID]:
    """Give up jobs that ended with no outcome stored. Returns those that are someone else's now."""
    lost = set()
    for job in jobs:
        if not job.row.filter(lease_token=job.lease_token).update(**_FREE) and job.row.exists():
            lost.add(job.pk)
    return lost


def revoke(**which: object) -> None:
    """Take jobs away from workers that have died, and give up on those that keep killing them."""
    for kind in JOB_KINDS:
        running = kind.objects.filter(status=Job.Status.RUNNING, **which)
        if running.exists():  # Reading first spares SQLite's single write lock.
            fail_all(running.filter(claims__gte=MAX_CLAIMS), "crashed")
            running.update(status=Job.Status.QUEUED, **_FREE)
        stopped = kind.objects.filter(Job.IS_HELD, **which).exclude(status=Job.Status.RUNNING)
        if stopped.exists():
            stopped.update(**_FREE)


@prepared
def _claimed(kind: type[Job], ids: list[UUID], token: UUID) -> QuerySet[Any]:
    whole = kind._default_manager.defer(None)
    return whole.filter(pk__in=ids, lease_token=token).order_by("round", "queued")


@prepared
def _holders(kind: type[Job], ids: list[UUID]) -> QuerySet[Any, tuple[UUID, UUID | None, datetime]]:
    jobs = kind._default_manager.filter(pk__in=ids, status=Job.Status.RUNNING).order_by()
    return jobs.values_list("pk", "lease_token", "draft__updated")


@prepared
def _locked_holders(kind: type[Job], ids: list[UUID]) -> QuerySet[Any, tuple[UUID, UUID | None]]:
    jobs = kind._default_manager.filter(pk__in=ids, status=Job.Status.RUNNING).order_by("pk")
    return jobs.select_for_update().values_list("pk", "lease_token")


def _held(job: Job) -> QuerySet[Any]:
    return job.row.filter(lease_token=job.lease_token, status=Job.Status.RUNNING)


def _rows_of(jobs: Sequence[Job]) -> list[QuerySet[Any]]:
    return [kind.objects.filter(pk__in=ids).order_by() for kind, ids in _ids_of(jobs)]


def _ids_of(jobs: Sequence[Job]) -> Iterator[tuple[type[Run | Solo], list[UUID]]]:
    for kind in JOB_KINDS:
        if ids := [job.pk for job in jobs if isinstance(job, kind)]:
            yield kind, ids


@transaction.atomic(savepoint=False)
def _update_in_order(jobs: QuerySet[Any], **changes: object) -> None:
    """Rows are locked in the order of their ids, as a worker's batch is, or the two could jam."""
    ids = list(jobs.order_by("pk").select_for_update().values_list("pk", flat=True))
    jobs.filter(pk__in=ids).update(**changes)
