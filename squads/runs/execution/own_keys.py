"""Jobs on their owner's own key. They wait for nobody else's, and hold up nobody else's."""

from collections import Counter, defaultdict
from datetime import datetime
from operator import itemgetter
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from squads.design.models import Draft
from squads.llm.service import Service
from squads.providers import supply
from squads.providers.models import Setup
from squads.runs.execution import leases
from squads.runs.models import JOB_KINDS, Job
from workbench.prepared import prepared

AT_ONCE = 5  # for each person: all five tests


def take(setup: Setup, most: int) -> dict[Job, Service]:
    """Claim the next jobs, each with its owner's service. `setup` must be locked."""
    running: Counter[UUID] = Counter()
    waiting = defaultdict(list)
    for kind in JOB_KINDS:
        for job_id, status, queued, owner_id in _standings(kind):
            if status == Job.Status.RUNNING:
                running[owner_id] += 1
            else:
                waiting[owner_id].append((queued, kind, job_id))

    taken: dict[Job, Service] = {}
    for owner_id in sorted(waiting, key=lambda owner_id: running[owner_id]):
        if (room := min(AT_ONCE - running[owner_id], most - len(taken))) <= 0:
            continue
        # Such a job never moves to the site's service, which its owner may not have agreed to.
        own = supply.own(owner_id, setup)
        if not own or own.refusal:
            for kind in JOB_KINDS:
                theirs = _active(kind).filter(draft__owner=owner_id, status=Job.Status.QUEUED)
                leases.fail_all(theirs, own.refusal if own else "own_key_off")
            continue
        for _queued, kind, job_id in sorted(waiting[owner_id], key=itemgetter(0))[:room]:
            taken |= dict.fromkeys(leases.claim_all(kind, [job_id]), own.service)
    return taken


def cancel(owner_id: UUID) -> None:
    for kind in JOB_KINDS:
        leases.cancel(_active(kind).filter(draft__in=Draft.objects.filter(owner=owner_id)))


@prepared
def _standings(kind: type[Job]) -> QuerySet[Any, tuple[UUID, str, datetime, UUID]]:
    return _active(kind).values_list("pk", "status", "queued", "draft__owner")


def _active(kind: type[Job]) -> QuerySet[Any]:
    return kind._default_manager.filter(status__in=Job.ACTIVE, on_own_key=True).order_by()
