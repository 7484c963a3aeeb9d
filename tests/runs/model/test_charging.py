"""What a run costs its owner, and when a failing service is paused."""

from datetime import timedelta

import pytest
from django.utils import timezone

from squads.providers import usage
from squads.providers.models import Setup, UsageRecord
from squads.runs import starting
from squads.runs.execution import leases, queue
from squads.runs.execution.playing import Play
from squads.runs.models import Run, Step
from tests.model_server import error, limited
from tests.runs.helpers import consent, fresh, url
from tests.runs.model.helpers import configure, post, settle, start
from tests.runs.model.stand_in import end, errors, finish_next, left, take

pytestmark = pytest.mark.usefixtures("model_site")


def test_the_allowance_is_per_person_and_per_day(draft, other_draft):
    configure(allowance=3)
    runs = start(draft)
    start(other_draft, "normal")
    assert errors(draft) == ["", "", "", "allowance", "allowance"] and errors(other_draft) == [""]
    assert fresh(runs[-1]).verdict == "error"
    finish_next()
    starting.retry(runs[-1])
    assert fresh(runs[-1]).error == "allowance"
    UsageRecord.objects.update(created=timezone.now() - timedelta(days=1))
    starting.retry(runs[-1])
    assert fresh(runs[-1]).status == "queued"


def test_deleting_a_squad_gives_back_no_allowance(draft, example):
    configure(allowance=1)
    start(draft, "normal")
    finish_next()
    draft.delete()
    assert fresh(start(example("M1"), "normal")[0]).error == "allowance"


def test_neither_a_failing_service_nor_a_cancelled_wait_is_charged(draft, classroom):
    configure(cap=1)
    start(draft)
    finish_next("unavailable"), finish_next("unusable", 2), finish_next(calls=5)
    leases.cancel(draft.runs.all())
    assert left(draft) == 58
    assert usage.of_class(classroom) == {draft.owner_id: usage.Usage(2, 2, 8, 8 * 790)}


@pytest.mark.parametrize("calls", [0, 1])
def test_a_cancelled_run_counts_until_its_worker_has_let_go(draft, other_draft, owner, calls):
    configure(cap=1)
    start(draft, "normal")
    (job,), waiting = take(), start(other_draft, "normal")
    leases.cancel(job.row)
    assert (take(), left(draft)) == ([], 59)
    page = owner.get(url("results", draft)).text
    assert 'id="poll"' in page and url("cancel_all", draft) not in page

    end(Play(job), calls)
    assert (take(), left(draft)) == (waiting, 60 - calls)
    page = owner.get(url("results", draft)).text
    assert 'id="poll"' not in page and f"{60 - calls} model runs left" in page


def test_a_run_that_another_worker_took_over_is_charged_once(draft, classroom):
    start(draft, "normal")
    (frozen,) = take()
    leases.revoke()
    finish_next()
    end(Play(frozen, outcome={}))
    assert usage.of_class(classroom) == {draft.owner_id: usage.Usage(1, 1, 2, 2 * 790)}


def test_a_run_whose_squad_is_deleted_under_it_is_charged(draft):
    start(draft, "normal")
    (job,) = take()
    draft.delete()
    end(Play(job))
    assert left(draft) == 59


def test_a_cancelled_run_says_nothing_of_whether_the_service_is_back(draft):
    start(draft)
    finish_next("timeout"), finish_next("timeout")
    (job,) = take(1)
    leases.cancel(job.row)
    end(Play(job))
    finish_next("timeout")
    assert Setup.current().is_paused


@pytest.mark.parametrize(
    ("button", "data", "needed"),
    [("start_model", {"repeat": ""}, 15), ("start_splitting", {}, 10)],
)
def test_no_test_is_given_only_some_of_the_runs_that_it_needs(draft, owner, button, data, needed):
    consent(draft)
    configure(allowance=needed - 1)
    page = owner.get(post(owner, button, draft, **data).url).text
    assert f"this takes {needed} model runs, and you have {needed - 1} left" in page
    assert not draft.runs.exists() and not draft.solos.exists()
    configure(allowance=needed)
    post(owner, button, draft, **data)
    assert queue.load()["queued"] == needed


def test_what_is_left_goes_to_the_first_tests_and_then_nothing_is_stored(draft, owner):
    consent(draft)
    configure(allowance=3)
    for _ in range(2):
        post(owner, "start_model", draft)
        assert errors(draft) == ["", "", "", "allowance", "allowance"]


def test_three_failures_in_a_row_pause_the_service(draft, other_draft, owner, client_for):
    configure(cap=1)
    start(draft, times=2)
    for fault in ("timeout", "timeout", "moderated", "timeout", "unavailable"):
        finish_next(fault)
    assert not Setup.current().is_paused
    finish_next("timeout")
    assert take() == []
    assert errors(draft).count("paused") == 4
    assert fresh(start(other_draft, "normal")[0]).error == "paused"
    assert "paused for a few minutes" in owner.get(url("results", draft)).text


def test_after_a_pause_one_run_decides_whether_the_service_is_back(draft):
    for test, fault, paused in [
        ("normal", "no_credit", 1),
        ("missing", "timeout", 1),
        ("rework", "", 0),
    ]:
        configure(paused_until=None)
        start(draft, test)
        finish_next(fault)
        assert (Setup.current().is_paused, Setup.current().fault) == (paused, fault)


def test_a_rate_limit_slows_a_class_and_pauses_nobody(live, draft, other_draft):
    live.default = limited(8, seconds=0.5)
    start(draft), start(other_draft)
    settle()
    assert [run.verdict for run in Run.objects.all()] == ["pass"] * 10
    assert len(live.requests) > Step.objects.count() and not Setup.current().failures


def test_a_rate_limit_that_never_lifts_is_neither_charged_nor_a_reason_to_pause(draft):
    start(draft)
    for _ in range(5):
        finish_next("rate_limited")
    assert not Setup.current().is_paused
    assert left(draft) == 60


def test_a_bad_key_stops_a_whole_class_after_one_call(live, draft, other_draft):
    configure(cap=1)
    live.default = error(401)
    live.is_open.clear()
    start(draft), start(other_draft)
    live.is_open.set()
    settle()
    assert len(live.requests) == 1 and not Step.objects.exists()
    assert errors(draft) + errors(other_draft) == ["bad_key"] + ["paused"] * 9
