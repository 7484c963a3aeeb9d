"""What the pages and exports say of model runs: errors, repeats, and who played them."""

import re

import pytest
from django.db.models import F

from squads.engine.document.terms import TEST_KINDS
from squads.homework import loading
from squads.homework.models import RecordEntry
from squads.runs import starting
from squads.runs.execution import leases
from squads.runs.models import Run
from tests.exports.reading import text_of
from tests.homework.work import break_controller, hand_in, learner_url
from tests.locating.helpers import locate_all
from tests.model_server import error, well
from tests.runs.helpers import change, fresh, url
from tests.runs.model.helpers import configure, post, settle, start
from tests.teaching.helpers import url as teaching_url

MODERATED = error(400, "Content Exists Risk")


def guesses(request):
    return well(request, action="proceed")


def record_the_model(draft):
    for kind in TEST_KINDS:
        RecordEntry.objects.create(draft=draft, kind=kind, actor="model")


@pytest.fixture
def lucky(live, draft):
    """Three tries at the confusable test, of which the latest alone passes."""
    configure(cap=1)
    live.default = guesses
    *_, latest = start(draft, "confusable", times=3)
    settle()
    live.default = well
    latest.delete()
    Run.objects.update(created=latest.created - starting.DOUBLE_CLICK)
    start(draft, "confusable")
    settle()
    record_the_model(draft)
    return draft


def test_runs_that_all_end_in_errors_have_no_score(live, draft, owner):
    live.default = MODERATED
    start(draft)
    settle()
    record_the_model(draft)
    results = owner.get(url("results", draft)).text
    assert "No test has a result yet" in results and "5 could not run" in results
    assert "</b> of" not in results
    assert "ended in an error" in owner.get(learner_url("records", draft)).text
    for text in (owner.get(learner_url("submit", draft)).text, text_of(loading.of_draft(draft))):
        assert "Could not run" in text and not re.search("<strong>0/5|0/5 passed", text)


@pytest.mark.usefixtures("agreed")
def test_cancelled_runs_are_named_and_left_out_of_the_score(draft, owner):
    starting.rehearse_now(draft, ["normal", "missing"])
    start(draft, "confusable", "compliance")
    leases.cancel(draft.runs.all())
    page = owner.get(url("results", draft)).text
    assert "<b>2</b> of 2 passed" in page and "2 cancelled, 1 not run yet" in page


def test_a_test_is_still_running_while_any_of_its_tries_is(model_site, draft, owner):
    configure(allowance=2)
    first, second, refused = start(draft, "normal", times=3)
    assert fresh(refused).error == "allowance"
    second.row.update(status="running")
    page = owner.get(url("results", draft)).text
    assert "1 test is still running" in page and url("cancel_all", draft) in page
    assert "The model is at work" in page and "A rehearsal uses no model" not in page
    leases.cancel(second.row)
    assert first.get_absolute_url() in owner.get(url("results", draft)).text


def test_runs_on_an_earlier_design_can_be_cancelled(model_site, draft, owner):
    start(draft, "normal")
    break_controller(draft)
    page = owner.get(url("results", draft)).text
    assert url("cancel_all", draft) in page and "Rehearse all tests" in page


def test_cancelling_another_try_hides_no_result(lucky, owner, live):
    Run.objects.update(created=F("created") - starting.DOUBLE_CLICK)
    live.is_open.clear()
    start(lucky, "confusable")
    owner.post(url("cancel_all", lucky))
    page = owner.get(url("results", lucky)).text
    assert "<b>1</b> of 3 tries passed" in page and "cancelled" not in page
    assert "This is the latest try, which passed." in page


def test_a_lucky_last_try_does_not_hide_the_others_from_the_learner(lucky, owner):
    results = owner.get(url("results", lucky)).text
    assert "<b>1</b> of 3 tries passed" in results and "Before and after" not in results
    assert lucky.runs.filter(verdict="fail").first().get_absolute_url() in results
    pages = [learner_url(name, lucky) for name in ("home", "records", "submit")]
    for page in (url("results", lucky), *pages):
        assert "1 of 3 model runs passed" in owner.get(page).text, page


def test_nor_from_the_instructor_or_an_export(lucky, owner, client_for, instructor, classroom):
    teacher, board = client_for(instructor), teaching_url("board", classroom)
    assert "<small>1/3</small>" in teacher.get(board).text
    submission = hand_in(lucky)
    break_controller(lucky)
    assert "<small>1/3</small>" in teacher.get(board).text
    for text in (
        owner.get(learner_url("receipt", submission)).text,
        owner.get(submission.get_absolute_url()).text,
        teacher.get(teaching_url("review", submission)).text,
        text_of(loading.of_submission(submission)),
    ):
        assert "1 of 3 model runs passed" in text
    assert submission.outcomes[2] == "pass"  # The tier still goes by the latest.


def test_an_error_among_the_tries_is_neither_a_pass_nor_a_failure(live, draft, owner):
    live.script(MODERATED)
    start(draft, "confusable", times=3)
    settle()
    assert "2 of 2 model runs passed" in owner.get(url("results", draft)).text
    run = draft.runs.filter(verdict="pass").first()
    assert "1 more could not run" in owner.get(run.get_absolute_url()).text


def test_a_failure_is_told_from_its_own_run_everywhere(live, draft, owner, client_for, instructor):
    live.default = lambda r: well(r, action="ask") if r.is_for("主控") else well(r)
    change(draft, "roles", "evidence", rules=())  # This would fail a rehearsal, further on.
    (run,) = start(draft, "normal")
    settle()
    record_the_model(draft)
    assert "did not pass it on" not in owner.get(run.get_absolute_url()).text
    locate_all(draft)
    submission = hand_in(draft)
    for text in (
        owner.get(url("results", draft)).text,
        owner.get(run.get_absolute_url()).text,
        owner.get(learner_url("records", draft)).text,
        client_for(instructor).get(teaching_url("review", submission)).text,
        text_of(loading.of_submission(submission)),
    ):
        assert "but 主控 did not pass it on" in text and "the largest was passed on" not in text


@pytest.mark.parametrize(("steps", "named"), [(0, "newer"), (2, "scripted, newer")])
def test_a_resumed_run_names_the_models_that_played_it(live, draft, owner, steps, named):
    live.script(*[well] * steps, MODERATED)
    (run,) = start(draft, "normal")
    settle()
    configure(model_name="newer")
    owner.post(url("retry", draft, run))
    settle()
    assert f"Model run · {named}<" in owner.get(run.get_absolute_url()).text


def test_a_run_with_no_answer_names_the_model_that_was_last_asked(live, draft, owner):
    live.default = MODERATED
    (run,) = start(draft, "normal")
    settle()
    configure(model_name="newer")
    owner.post(url("retry", draft, run))
    settle()
    assert (fresh(run).verdict, fresh(run).model_name) == ("error", "newer")


def test_a_run_on_two_models_names_both_and_serves_a_comparison(live, draft, owner):
    configure(kind_models={"reviewer": "stricter"})
    (run,) = start(draft, "normal")
    settle()
    assert fresh(run).model_name == "scripted, stricter"
    Run.objects.update(created=run.created - starting.DOUBLE_CLICK)
    post(owner, "start_splitting", draft, test="normal")
    settle()
    assert draft.runs.count() == 1
