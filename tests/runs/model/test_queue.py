from datetime import timedelta
from threading import Event

import pytest
from django.db import transaction
from django.db.models import Max, Min
from django.utils import timezone

from squads import starters
from squads.design import drafts
from squads.providers.models import Setup, UsageRecord
from squads.runs import starting, tasks
from squads.runs.execution import leases, queue, scheduler
from squads.runs.models import Run, Step
from tests.model_server import ModelServer, well
from tests.runs.helpers import consent, fresh, url
from tests.runs.model.helpers import configure, post, settle, start
from tests.runs.model.stand_in import errors, finish_next, left, take
from tests.waiting import wait_until

pytestmark = pytest.mark.usefixtures("model_site")


def test_a_latecomer_takes_turns_with_a_learner_who_queued_many(draft, other_draft):
    configure(cap=1)
    start(draft, times=3)
    finish_next(), finish_next()
    take()
    late = start(other_draft, "normal", "missing", "rework")
    assert [queue.position(run) for run in late] == [2, 4, 6]
    leases.release(Run.objects.get(status="running"))
    served = [finish_next().owner == other_draft.owner for _ in range(8)]
    assert served == [False, False, True, False, True, False, True, False]


def test_runs_of_one_revision_share_it_and_an_edited_squad_gets_its_own(draft):
    start(draft, "normal", "missing")
    (first,) = take(1)
    drafts.edit(draft, lambda squad: squad.but(scenario="Edited meanwhile."))
    start(draft, "rework")
    second, third = take(playing=[first])
    assert second.revision is first.revision
    assert third.revision.squad.scenario == "Edited meanwhile." != first.revision.squad.scenario


def test_raising_the_cap_starts_those_who_wait(live, draft, administrator, client_for):
    configure(cap=1)
    live.is_open.clear()
    start(draft)
    wait_until(lambda: live.under_way == 1)
    typed = {"preset": "custom", "address": live.address, "model_name": "scripted"}
    typed |= {"cap": 3, "allowance": 60, "deadline": 20, "action": "save"}
    client = client_for(administrator)
    client.post("/model-service/", typed)
    wait_until(lambda: live.under_way == 3)
    page = client.get("/model-service/").text
    assert "Running</dt><dd>3</dd>" in page and "Waiting to start</dt><dd>2</dd>" in page


def test_a_queued_run_shows_its_place(draft, owner):
    configure(cap=1)
    runs = start(draft)
    leases.claim(runs[0].pk)
    assert "Number 1 in the queue" in owner.get(url("results", draft)).text
    assert "Number 2 in the queue" in owner.get(runs[2].get_absolute_url()).text


@pytest.mark.parametrize(
    ("name", "width"), [("M3", 1), ("front-desk", 1), ("purchase-dispute", 2), ("news-bulletin", 2)]
)
def test_a_run_holds_a_slot_for_each_turn_it_can_play_at_once(name, width):
    assert queue.width(starters.worked(name, "zh-Hans")) == width


@pytest.mark.parametrize("cap", [1, 3, 4])
def test_the_cap_counts_parallel_turns(live, draft, example, cap):
    configure(cap=cap)
    parallel = example("purchase-dispute")
    live.learn(parallel.squad)
    live.latency = 0.02
    start(parallel, "normal", "rework"), start(draft, "normal", "rework")
    settle()
    assert live.peak <= cap
    assert [run.verdict for run in Run.objects.all()] == ["pass"] * 4


def test_as_many_calls_as_the_cap_allows_are_under_way_together(live, draft):
    configure(cap=4)
    live.is_open.clear()
    start(draft, times=2)
    wait_until(lambda: live.under_way == 4)
    assert queue.load() == {"running": 4, "queued": 6}
    live.is_open.set()
    settle()
    assert live.peak == 4 and {run.verdict for run in Run.objects.all()} == {"pass"}


def test_only_a_worker_that_is_alone_takes_spare_jobs(draft):
    configure(cap=8)
    start(draft, times=3)
    one = take(spare=2)
    assert len(one) == 10 and take(playing=one, spare=2) == [] and take(spare=2) == []
    for job in one[:4]:
        leases.finish(job)
    other = take(spare=2)
    assert len(other) == 2
    assert take(playing=one[4:], spare=2) == [] and take(playing=other, spare=2) == []


@pytest.mark.parametrize(("seconds", "overlap"), [(0, False), (3600, True)])
def test_spare_jobs_are_started_only_while_answers_come_quickly(
    live, draft, monkeypatch, seconds, overlap
):
    monkeypatch.setattr(scheduler, "SPARE_SECONDS", seconds)
    configure(cap=1)
    start(draft, "normal", times=4)
    settle()
    runs = Run.objects.annotate(began=Min("steps__pk"), ended=Max("steps__pk"))
    assert any(run.ended - run.began > 4 for run in runs) == overlap
    assert live.peak == 1 and len(live.requests) == 4 * 5


@pytest.mark.parametrize("change", ["cancel", "withdraw"])
def test_a_spare_job_sends_nothing_that_was_called_off_while_it_stood_ready(
    live, draft, other_draft, change, monkeypatch
):
    monkeypatch.setattr(scheduler.Scheduler, "_spare_slots", lambda self: 1)
    configure(cap=4)
    live.is_open.clear()
    start(other_draft, "normal", times=4)
    wait_until(lambda: live.under_way == 4)
    (spare,) = start(draft, "normal")
    wait_until(lambda: fresh(spare).status == "running")
    if change == "cancel":
        leases.cancel(spare.row)
    else:
        test = draft.squad.test("normal")
        kept = test.but(materials=tuple(each.but(human_only=True) for each in test.materials))
        drafts.edit(draft, lambda squad: squad.but(tests=(kept,)))
    live.is_open.set()
    settle()
    assert len(live.requests) == Step.objects.count() == 4 * 5
    assert fresh(spare).status == {"cancel": "cancelled", "withdraw": "error"}[change]


def test_a_waiting_job_goes_to_no_address_that_its_owner_has_not_agreed_to(
    live, draft, other_draft, owner
):
    configure(cap=1)
    live.is_open.clear()
    (under_way,) = start(draft, "normal")
    wait_until(lambda: live.under_way == 1)
    post(owner, "start_splitting", draft, test="missing")
    with ModelServer() as elsewhere:
        configure(address=elsewhere.address)
        (agreed,) = start(other_draft, "normal")
        live.is_open.set()
        settle()
    assert fresh(under_way).verdict == "pass"
    assert draft.runs.get(test_id="missing").error == draft.solos.get().error == "not_agreed"
    assert len(elsewhere.requests) == agreed.steps.count() > 0
    assert UsageRecord.objects.filter(owner=draft.owner).count() == 1


def test_a_lower_cap_holds_for_the_runs_that_are_under_way(live, draft, monkeypatch):
    configure(cap=3)
    live.is_open.clear()
    start(draft, "normal", times=3)
    wait_until(lambda: live.under_way == 3)
    looked, current = Event(), Setup.current
    monkeypatch.setattr(Setup, "current", lambda: (current(), looked.set())[0])
    configure(cap=1)
    tasks.wake()
    assert looked.wait(30)
    peaks = []
    live.latency, live.default = 0.02, lambda request: peaks.append(live.under_way) or well(request)
    live.is_open.set()
    settle()
    assert len(live.requests) == 15 and max(peaks[3:]) == 1


def test_a_dead_worker_holds_no_slot_for_a_cancelled_run(draft):
    configure(cap=1)
    cancelled, waiting = start(draft, "normal", "missing")
    take()
    leases.cancel(cancelled.row)
    leases.revoke(lease_expires__lt=timezone.now() + 2 * leases.LEASE)
    assert take() == [waiting] and fresh(cancelled).status == "cancelled"


def test_the_place_shown_is_that_of_the_learners_next_run(draft, owner):
    configure(cap=1)
    start(draft, times=3)
    finish_next(), finish_next(), take()
    assert "Number 1 in the queue" in owner.get(url("results", draft)).text


def test_a_rehearsal_does_not_hide_that_model_runs_are_under_way(draft, owner):
    start(draft)
    starting.rehearse_now(draft)
    page = owner.get(url("results", draft)).text
    assert "5 model runs are still under way" in page and "Number 1 in the queue" in page


def test_a_job_is_taken_once(draft):
    assert take() == [] and start(draft, "normal") == take() and take() == []


def test_a_wide_run_is_not_overtaken(draft, example):
    configure(cap=2)
    first, wide = start(draft, "normal"), start(example("purchase-dispute"), "normal")
    start(draft, "missing")
    taken = take()
    assert taken == first and take() == []
    leases.finish(taken[0])
    assert take() == wide


def test_a_dead_workers_slot_is_freed_and_a_live_ones_is_not(draft):
    configure(cap=2)
    alive, dead, _waiting = start(draft, "normal", "missing", "rework")
    assert take() == [alive, dead]
    dead.row.update(lease_expires=timezone.now() - timedelta(minutes=1))
    leases.revoke(lease_expires__lt=timezone.now())
    assert take() == [dead]
    assert left(draft) == 57


def test_a_run_retried_before_its_worker_has_noticed_the_cancel_is_played_once(live, draft):
    live.is_open.clear()
    (run,) = start(draft, "normal")
    wait_until(lambda: live.requests)
    with transaction.atomic():
        leases.cancel(run.row)
        starting.retry(run)
    wait_until(lambda: len(live.requests) == 2)
    live.is_open.set()
    settle()
    assert (fresh(run).verdict, run.steps.count(), len(live.requests)) == ("pass", 5, 1 + 5)


def test_the_cap_and_the_allowance_hold_across_processes(
    scaled_site, model_site, draft, other_draft
):
    configure(cap=3, allowance=8)
    consent(draft), consent(other_draft)
    model_site.learn(draft.squad)
    model_site.latency = 0.05
    workers = [scaled_site.celery("worker") for _ in range(2)]
    script = (
        "from squads.design.models import Draft; from squads.runs import starting;"
        "starting.start_tests(Draft.objects.get(pk='{}'), ['{}'], 'model', times=5)"
    )
    clicks = [
        scaled_site.start(*scaled_site.manage, "shell", "-c", script.format(each.pk, test))
        for each in (draft, other_draft)
        for test in ("normal", "missing")
    ]
    assert [click.wait(120) for click in clicks] == [0] * 4
    settle()
    assert all(worker.poll() is None for worker in workers) and 1 < model_site.peak <= 3
    assert errors(draft) == errors(other_draft) == [""] * 8 + ["allowance"] * 2
    assert Step.objects.count() == len(model_site.requests)
