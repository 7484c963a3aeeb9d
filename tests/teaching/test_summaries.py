from datetime import timedelta

from django.utils import timezone

from squads import starters
from squads.runs.starting import rehearse_now, start_tests
from squads.teaching import memo, summaries, tasks
from squads.teaching.board import seats_of
from squads.teaching.models import StoredSummary
from tests.homework.work import break_controller
from tests.teaching.helpers import start


def seat_of(draft):
    [seat] = (seat for seat in seats_of(draft.classroom) if seat.draft_id == draft.pk)
    return seat


def test_the_first_view_uses_what_the_worker_stored(classroom, monkeypatch):
    draft = start(classroom, "宋雁归")
    break_controller(draft)
    rehearse_now(draft)
    assert seat_of(draft).summary.failing_at
    fresh = [seat.summary for seat in seats_of(classroom)]
    classroom.memberships.update(last_active=timezone.now() - timedelta(hours=1))
    tasks.store_summaries()
    assert not StoredSummary.objects.exists()

    classroom.memberships.update(last_active=timezone.now())
    tasks.store_summaries()
    memo.store.clear()
    monkeypatch.setattr(summaries, "_summary", None)
    assert [seat.summary for seat in seats_of(classroom)] == fresh


def test_all_are_stored_a_few_at_a_time_but_for_a_squad_that_is_running(classroom, monkeypatch):
    monkeypatch.setattr(summaries, "AT_ONCE", 2)
    running, *others = (start(classroom, f"学员{n}", starters.worked("M1")) for n in range(4))
    rehearse_now(running, ["missing"]), rehearse_now(others[0], ["normal"])
    start_tests(running, ["normal"])
    summaries.store(classroom)
    assert {stored.pk for stored in StoredSummary.objects.all()} == {each.pk for each in others}


def test_a_stored_summary_is_outdated_by_a_run_an_edit_or_an_upgrade(classroom, monkeypatch):
    draft = start(classroom, "陈远山", starters.worked("M1"))
    summaries.store(classroom)
    rehearse_now(draft)
    assert seat_of(draft).passes == 5

    summaries.store(classroom)
    break_controller(draft)
    assert seat_of(draft).passes == 0

    summaries.store(classroom)
    stored = StoredSummary.objects.get()
    StoredSummary.objects.update(summary=["M2", *stored.summary[1:]])
    memo.store.clear()
    assert seat_of(draft).module == "M2"
    monkeypatch.setattr(summaries, "version_of", lambda package: "newer")
    assert seat_of(draft).module == "M1"
