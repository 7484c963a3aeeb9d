"""The order in which jobs start, and the limits on the model service.

The queue is the rows whose status is `queued`. Rehearsals start in the order that they came, a few
for each squad at a time. For the model, learners take turns: a job joins the first round that is
still to be served and in which its owner has none. It starts with as many slots as it can use at
once, so workers share the cap on calls with no bookkeeping for each call. The lock on the one
`Setup` row makes the cap and the allowances hold across processes. Jobs on a person's own key are
outside all this: `own_keys.py`.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet, Sum
from django.utils import timezone

from squads.design.models import Draft
from squads.engine.document import limits
from squads.engine.document.squad import Design
from squads.engine.document.terms import HUMAN
from squads.engine.runner.routing import MAX_PARALLEL
from squads.providers import supply, usage
from squads.providers.models import Consent, Setup
from squads.runs.execution import leases
from squads.runs.models import JOB_KINDS, Job, Run
from workbench.prepared import counting, prepared

ORDER = ("round", "queued")
# Twenty long tests take a minute, and must leave a worker room for other people's.
REHEARSALS_A_SQUAD = 5


class _Place(NamedTuple):
    """A job in the queue for the model."""

    kind: type[Job]
    round: int
    queued: datetime
    pk: UUID
    slots: int


@transaction.atomic(savepoint=False)
def add(draft: Draft, jobs: Sequence[Job]) -> None:
    """Store new jobs of one kind. Those that the model service cannot take end as errors."""
    if jobs:
        refusals = _give_places(draft, jobs)
        for job in jobs:
            job.status = job.status_when_started
        type(jobs[0])._default_manager.bulk_create(jobs)
        _turn_away(refusals)


@transaction.atomic(savepoint=False)
def put_back(run: Run) -> None:
    """Queue a run that is not under way. The caller holds the lock on its row."""
    was_on_own_key = run.on_own_key
    refusals = _give_places(run.draft, [run])
    if not refusals and (was_on_own_key or run.on_own_key) and not has_agreed(run.draft.owner_id):
        # An approver can set a run going, after its owner has changed whose key it would use.
        refusals = {run: "not_agreed"}
    Run.objects.filter(pk=run.pk).update(
        status=run.status_when_started,
        queued=timezone.now(),
        round=run.round,
        slots=run.slots,
        on_own_key=run.on_own_key,
        verdict="" if run.verdict == "error" else run.verdict,
        error="",
        finished=None,
        claims=0,
    )
    _turn_away(refusals)


def has_waiting() -> bool:
    return any(map(_any_waiting, JOB_KINDS))


def take_rehearsals(most: int, playing: Sequence[Job]) -> list[Job]:
    """The next ones, passing over a squad that has its share of them under way."""
    under_way = Counter(job.draft_id for job in playing)
    busy = [draft_id for draft_id, number in under_way.items() if number >= REHEARSALS_A_SQUAD]
    waiting = Run.objects.filter(status=Job.Status.QUEUED, actor=Run.Actor.REHEARSAL)
    first = waiting.exclude(draft__in=busy).order_by(*ORDER).select_for_update(skip_locked=True)
    chosen = []
    for run_id, draft_id in first.values_list("pk", "draft")[: most and most + limits.TESTS]:
        under_way[draft_id] += 1
        if under_way[draft_id] <= REHEARSALS_A_SQUAD:
            chosen.append(run_id)
    return leases.claim_all(Run, chosen[:most], playing)


def take_for_model(
    setup: Setup, most: int, playing: Sequence[Job] = (), spare: int = 0
) -> list[Job]:
    """Claim the next jobs that fit under the cap, beside those that this worker is `playing`.

    A worker that has the service to itself can count its own calls, so it may take `spare` slots
    over the cap. `setup` must be locked.
    """
    if code := setup.refusal:
        for kind in JOB_KINDS:
            leases.fail_all(_for_model(kind, status=Job.Status.QUEUED), code)
        return []
    cap, own = setup.calls_at_once, {job.lease_token for job in playing}
    held = [row for kind in JOB_KINDS for row in _slots_held(kind)]
    elsewhere = sum(slots for token, slots in held if token not in own)
    free = cap - elsewhere if elsewhere else cap + spare
    free -= sum(job.slots for job in playing)
    chosen = defaultdict(list)
    for place in _first_waiting(max(0, min(most, free))):
        free -= min(place.slots, cap)
        if free < 0:  # A wide run waits for room and is not overtaken, or it might wait for ever.
            break
        chosen[place.kind].append(place.pk)
    return [job for kind, ids in chosen.items() for job in leases.claim_all(kind, ids, playing)]


def position(job: Job) -> int | None:
    """Its place in the queue for the model, from 1, if it is waiting there."""
    if job.status != Job.Status.QUEUED or not job.needs_model or job.on_own_key:
        return None
    return sum(sum(_count_ahead(kind, job.round, job.queued)) for kind in JOB_KINDS)


def load() -> dict[str, int]:
    """How many jobs for the model are `running`, and how many are `queued`."""
    return {
        str(status): sum(_for_model(kind, status=status).count() for kind in JOB_KINDS)
        for status in Job.ACTIVE
    }


def allowance_left(setup: Setup, owner_id: UUID) -> int:
    """A job counts from the moment it is queued. Its end decides whether it is charged."""
    return _left(setup, owner_id, len(_rounds_of(owner_id)))


def width(design: Design) -> int:
    """No more of its roles than this can be due at once. Of alternatives, only one is taken."""
    onward = [handoff for handoff in design.handoffs if handoff.receiver != HUMAN]
    taken = {(handoff.sender, "" if handoff.when else handoff.id) for handoff in onward}
    return min(MAX_PARALLEL, 1 + len(taken) - len({sender for sender, _ in taken}))


def _give_places(draft: Draft, jobs: Sequence[Job]) -> dict[Job, str]:
    """Set each job's round and slots. Returns why any of them cannot be served."""
    if not jobs[0].needs_model:
        return {}
    setup = Setup.locked()
    source = supply.for_person(draft.owner_id, setup)
    for job in jobs:
        job.on_own_key = source.is_own
        job.slots = width(job.revision.squad) if isinstance(job, Run) else 1
    if source.refusal:
        return dict.fromkeys(jobs, source.refusal)
    if source.is_own:
        return {}
    rounds = _rounds_of(draft.owner_id)
    first = max(_current_round(), max(rounds, default=-1) + 1)
    for number, job in enumerate(jobs, start=first):
        job.round = number
    return dict.fromkeys(jobs[_left(setup, draft.owner_id, len(rounds)) :], "allowance")


def has_agreed(owner_id: UUID) -> bool:
    return Consent.is_given(owner_id, supply.for_person(owner_id).service.address)


def _turn_away(refusals: dict[Job, str]) -> None:
    for job, code in refusals.items():
        job.error = code
        leases.fail_all(job.row, code)


def _left(setup: Setup, owner_id: UUID, under_way: int) -> int:
    return max(0, setup.allowance - usage.charged_today_to(owner_id) - under_way)


def _rounds_of(owner_id: UUID) -> list[int]:
    """The round of each job that this person has under way."""
    return [number for kind in JOB_KINDS for number in _own_rounds(kind, owner_id)]


def _current_round() -> int:
    """The first that is still to be served or, if none is, the last that is being served."""
    if waiting := [number for kind in JOB_KINDS for number in _next_round(kind)]:
        return min(waiting)
    return max((number for kind in JOB_KINDS for number in _last_round(kind)), default=0)


def _first_waiting(most: int) -> list[_Place]:
    first = [
        _Place(kind, *row)
        for kind in filter(_next_round, JOB_KINDS)
        for row in _in_order(kind).values_list(*ORDER, "pk", "slots")[:most]
    ]
    return sorted(first, key=attrgetter(*ORDER))[:most]


def _for_model(kind: type[Job], *conditions: Q, **values: str) -> QuerySet[Any]:
    """The jobs that call the site's model service."""
    jobs: QuerySet[Any] = kind._default_manager.filter(*conditions, **values, on_own_key=False)
    return (jobs.filter(actor=Run.Actor.MODEL) if kind is Run else jobs).order_by()


def _in_order(kind: type[Job]) -> QuerySet[Any]:
    return _for_model(kind, status=Job.Status.QUEUED).order_by(*ORDER)


@prepared
def _any_waiting(kind: type[Job]) -> QuerySet[Any, UUID]:
    waiting = kind._default_manager.filter(status=Job.Status.QUEUED)
    return waiting.order_by().values_list("pk", flat=True)[:1]


@prepared
def _next_round(kind: type[Job]) -> QuerySet[Any, int]:
    return _in_order(kind).values_list("round", flat=True)[:1]


@prepared
def _last_round(kind: type[Job]) -> QuerySet[Any, int]:
    running = _for_model(kind, status=Job.Status.RUNNING)
    return running.order_by("-round").values_list("round", flat=True)[:1]


@prepared
def _own_rounds(kind: type[Job], owner_id: UUID) -> QuerySet[Any, int]:
    own = _for_model(kind, Job.IS_UNSETTLED).filter(draft__owner=owner_id)
    return own.values_list("round", flat=True)


@prepared
def _count_ahead(kind: type[Job], its_round: int, queued: datetime) -> QuerySet[Any, int]:
    ahead = Q(round__lt=its_round) | Q(round=its_round, queued__lte=queued)
    return counting(_in_order(kind).filter(ahead))


@prepared
def _slots_held(kind: type[Job]) -> QuerySet[Any]:
    """Each claim's token, with the slots of its jobs."""
    by_token = _for_model(kind, Job.IS_HELD).values_list("lease_token")
    with_slots: QuerySet[Any] = by_token.annotate(Sum("slots"))
    return with_slots
