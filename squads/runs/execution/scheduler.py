"""The one scheduler. A worker runs it, in one thread, for as long as there are jobs to play.

It does three things in turn:

1. It keeps the books, if they are due. One transaction stores what every job has made since the
   last, and claims more jobs.
2. It gives leave for its next request to each job that is stored and still wanted.
3. It lets the jobs, which are coroutines, go on until one of them has news.

So a step is on the disk before the next is asked for, many steps share one commit, and nothing
is sent for a job that has been cancelled or has had its text withdrawn.
"""

import asyncio
import logging
import threading
from collections import defaultdict, deque
from collections.abc import Sequence
from datetime import datetime
from time import monotonic
from uuid import UUID

from anyio import CapacityLimiter
from django.conf import settings
from django.db import InterfaceError, OperationalError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from squads.design import drafts
from squads.llm import transport
from squads.providers.models import Consent, Setup
from squads.runs.execution import leases, own_keys, queue, storing, web_search
from squads.runs.execution.playing import Play, Withdrawn
from squads.runs.models import Job, Step
from workbench import stack
from workbench.celery import stopping
from workbench.prepared import prepared

logger = logging.getLogger(__name__)

SECONDS_A_JOB = 0.00125  # between two commits: the more jobs there are, the more share each
LOOK_SECONDS = 0.25  # the most that it takes to notice a cancellation or a new job
RETRY_SECONDS = 1  # after the database has failed
REHEARSALS_AT_ONCE = 10
SPARE_SECONDS = 1  # for which a call may wait its turn, so that the service is kept busy

_woken = threading.Event()
_at_work = threading.Lock()


@stack.reserve
def work() -> None:
    """Play jobs until none can be started. If another thread is doing so, only tell it."""
    _woken.set()
    while _woken.is_set() and not stopping.is_set() and _at_work.acquire(blocking=False):
        try:
            with asyncio.Runner() as runner:
                Scheduler(runner.get_loop()).run()
        finally:
            _at_work.release()


class Scheduler:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.plays: list[Play] = []
        self.pause = self.loop.create_future()  # settled to take the thread back from the jobs
        self.processor = asyncio.Lock()
        self.calls = CapacityLimiter(1)  # to the site's model service. The books set its size.
        #: When each of that service's latest steps was stored.
        self.recent_steps: deque[float] = deque(maxlen=settings.WORKBENCH_MODEL_RUNS)
        self.may_find_jobs = True
        self.looked = self.leases_due = self.books_due = monotonic()

    def run(self) -> None:
        try:
            while (self.plays or self.may_find_jobs) and not stopping.is_set():
                try:
                    self._tend_leases()
                    if monotonic() >= self.books_due:
                        self._keep_books()
                    self._give_leave()
                except (OperationalError, InterfaceError):
                    logger.exception("The database does not answer, so runs have to wait.")
                    connection.close()
                    self.loop.run_until_complete(asyncio.sleep(RETRY_SECONDS))
                self._let_jobs_go_on()
            self._hand_back()
        finally:
            self.loop.run_until_complete(transport.close())

    def _tend_leases(self) -> None:
        """Its own come first, so that a worker that has only been slow never loses to itself."""
        if monotonic() >= self.leases_due:
            now = timezone.now()
            leases.renew([play.job for play in self.plays])
            leases.revoke(lease_expires__lt=now)
            self.may_find_jobs = True
            self.leases_due = monotonic() + leases.LEASE.total_seconds() / 6

    def _keep_books(self) -> None:
        """Nothing is forgotten until it is committed, so a failed attempt can be repeated."""
        ended = [play for play in self.plays if play.is_over]
        going = [play for play in self.plays if not play.is_over]
        has_news = ended or any(play.steps for play in going)
        if _woken.is_set():
            _woken.clear()
            self.may_find_jobs = True
        if not (has_news or self.may_find_jobs):
            return

        claimed, setup = [], Setup.current()
        if (has_waiting := queue.has_waiting()) or has_news:
            with transaction.atomic():
                _let_go_if_frozen()
                if has_waiting or ended:
                    setup = Setup.locked()
                storing.store(self.plays)
                storing.charge(setup, ended)
                claimed = self._claim(setup, going) if has_waiting else []
        self.calls.total_tokens = setup.calls_at_once
        for play in going:
            if not play.job.on_own_key:
                self.recent_steps += [monotonic()] * len(play.steps)
            play.steps.clear()
        for play in claimed:
            play.task = self.loop.create_task(play.run())
        self.plays, self.may_find_jobs = going + claimed, False
        self.books_due = monotonic() + SECONDS_A_JOB * len(self.plays)

    def _claim(self, setup: Setup, going: Sequence[Play]) -> list[Play]:
        rehearsing = [play.job for play in going if not play.job.needs_model]
        rehearsals = queue.take_rehearsals(REHEARSALS_AT_ONCE - len(rehearsing), rehearsing)
        on_own_keys = sum(play.job.on_own_key for play in going)
        on_site = [play.job for play in going if play.job.needs_model and not play.job.on_own_key]
        room = settings.WORKBENCH_MODEL_RUNS - len(on_site)
        jobs = queue.take_for_model(setup, room, on_site, self._spare_slots())
        own = own_keys.take(setup, settings.WORKBENCH_MODEL_RUNS - on_own_keys)

        earlier = defaultdict(list)
        for step in _steps_of([job.pk for job in (*jobs, *own, *rehearsals)]):
            earlier[step.run_id].append(step)

        def play_of(job: Job) -> Play:
            return Play(job, earlier[job.pk], self._pause_jobs, self.processor)

        plays = [play_of(job) for job in jobs]
        if plays:
            service = setup.service
            storing.name_model(plays, service.model)
            for play in plays:
                play.use_model(service, self.calls)
        for job, service in own.items():
            plays.append(play := play_of(job))
            storing.name_model([play], service.model)
            play.use_model(service)
        if plays:
            _refuse_unagreed(plays)
            web_search.grant(setup, plays, going)
        # Rehearsals wait for nobody, so they need take no turns, and end in time for one commit.
        return plays + [Play(run, earlier[run.pk], self._pause_jobs) for run in rehearsals]

    def _spare_slots(self) -> int:
        """Spare jobs make their calls while others' steps are being stored.

        A quick service needs many. With a slow one they would only delay the runs under way.
        """
        since = monotonic() - SPARE_SECONDS
        return sum(stored > since for stored in self.recent_steps)

    def _give_leave(self) -> None:
        """Answer the jobs that wait to make a request. Now and then, look at the others too."""
        plays = [play for play in self.plays if play.asking and not play.steps]
        if monotonic() - self.looked >= LOOK_SECONDS:
            plays, self.looked = self.plays, monotonic()
        held = leases.still_held([play.job for play in plays])
        for play in plays:
            edited = held.get((play.job.pk, play.job.lease_token))
            if not edited:  # It has been cancelled, deleted or given to another worker.
                play.cut_off()
            elif play.asking and not play.steps:
                play.answer(_refusal(play, edited))

    def _let_jobs_go_on(self) -> None:
        if self.plays or self.may_find_jobs:
            self.pause = self.loop.create_future()
            has_books_to_keep = any(play.steps or play.is_over for play in self.plays)
            seconds = self.books_due - monotonic() if has_books_to_keep else LOOK_SECONDS
            timer = self.loop.call_later(seconds, self._pause_jobs)
            self.loop.run_until_complete(self.pause)
            timer.cancel()

    def _pause_jobs(self) -> None:
        """With no delay, for a job that waits for leave holds a slot that makes no call."""
        if not self.pause.done():
            self.pause.set_result(None)

    def _hand_back(self) -> None:
        """The process is stopping. Its unfinished jobs go on later, at no cost to their owners."""
        if not self.plays:
            return
        with transaction.atomic():
            setup = Setup.locked()
            storing.store(self.plays)
            for play in self.plays:
                play.cut_off()
                leases.release(play.job)
            storing.charge(setup, self.plays)


@prepared
def _steps_of(run_ids: list[UUID]) -> QuerySet[Step]:
    return Step.objects.filter(run__in=run_ids)


def _refuse_unagreed(plays: Sequence[Play]) -> None:
    """The service's address may have changed while a job waited."""
    agreed = Consent.given_by([play.job.draft.owner_id for play in plays])
    for play in plays:
        if play.actor and (play.job.draft.owner_id, play.actor.service.address) not in agreed:
            play.fault = "not_agreed"


def _refusal(play: Play, draft_edited: datetime) -> Exception | None:
    """An owner may keep a material for people while a job waits, or between two requests."""
    if play.cleared == draft_edited:
        return None
    try:
        if (draft := play.job.draft).updated != draft_edited:
            draft.refresh_from_db()
        if play.job.is_forbidden_by(drafts.withdrawn_in(draft)):
            return Withdrawn()
    except (OperationalError, InterfaceError):
        raise
    except Exception as error:  # A deleted or damaged draft ends its own job, and no other.
        return error
    play.cleared = draft_edited
    return None


def _let_go_if_frozen() -> None:
    """Have PostgreSQL drop this transaction's locks if the process stops in the middle of it."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT set_config('idle_in_transaction_session_timeout', %s, true)",
                [f"{settings.WORKBENCH_LEASE_SECONDS}s"],
            )
