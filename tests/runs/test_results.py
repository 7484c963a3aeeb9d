import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from squads.design import drafts
from squads.design.edits import parts
from squads.design.links import field_url
from squads.engine.document.squad import Handoff
from squads.runs import starting
from squads.runs.display import polling
from squads.runs.execution import leases
from squads.runs.models import Run
from tests.crowd import POLL
from tests.runs.helpers import change, fresh, play_queued, queue, rehearse, url

HTMX = {"HX-Request": "true"}


def poll_url(response):
    found = re.search(r'hx-get="([^"]+\?seen=\w+)"', response.text)
    return found and found[1]


def test_start_takes_one_test_or_all(owner, draft):
    one = owner.post(url("start", draft), {"test": "missing"})
    assert one.url.endswith("#test-missing")
    assert [run.test_id for run in Run.objects.all()] == ["missing"]

    owner.post(url("start", draft))
    assert Run.objects.count() == 5


def test_a_cycle_is_refused_with_a_link_to_the_handoff_that_closes_it(owner, draft):
    back = Handoff(id="back", sender="reviewer", receiver="writer")
    drafts.edit(draft, lambda squad: parts.add(squad, "handoffs", back))

    page = owner.post(url("start", draft), follow=True).text
    assert "写作员 → 审核员 → 写作员" in page
    assert field_url(draft.pk, "handoff", "back", "to") in page
    assert not Run.objects.exists()


def test_polling_only_reads_and_stops_when_the_runs_are_done(owner, draft):
    poll = poll_url(owner.post(url("start", draft), follow=True))

    with CaptureQueriesContext(connection) as waiting:
        assert owner.get(poll, headers=HTMX).status_code == 204
    play_queued()
    with CaptureQueriesContext(connection) as finished:
        page = owner.get(poll, headers=HTMX)

    assert "<b>5</b> / 5 条通过" in page.text
    assert poll_url(page) is None
    assert len(waiting) <= 3
    for query in (*waiting, *finished):
        assert query["sql"].startswith("SELECT")
        assert "packed_state" not in query["sql"]


def test_a_poll_with_news_draws_only_the_rows_that_changed(owner, draft):
    poll = poll_url(owner.post(url("start", draft), follow=True))
    starting.rehearse_queued(draft.runs.get(test_id="missing").pk)

    news = owner.get(poll, headers=HTMX)
    assert re.findall(r'id="([\w-]+)" hx-swap-oob', news.text) == ["score", "test-missing", "poll"]
    assert "还有 4 条测试在进行" in news.text and news["HX-Reswap"] == "none"
    assert owner.get(poll_url(news), headers=HTMX).status_code == 204

    drafts.edit(draft, lambda squad: parts.remove(squad, "tests", "missing"))
    starting.rehearse_queued(draft.runs.get(test_id="rework").pk)
    assert 'id="live"' in owner.get(poll_url(news), headers=HTMX).text


def test_pages_poll_less_often_when_many_squads_have_runs_under_way(owner, draft, monkeypatch):
    assert "every 300ms" in owner.post(url("start", draft), follow=True).text
    monkeypatch.setattr(polling, "MS_A_SQUAD", 3000)
    assert 1500 <= int(POLL.search(owner.get(url("results", draft)).text)["every"]) <= 4500


def test_queries_do_not_grow_with_the_attempts(owner, draft):
    def count():
        change(draft, "roles", "writer", duty=f"写第 {Run.objects.count()} 稿")
        with CaptureQueriesContext(connection) as queries:
            owner.get(url("results", draft), headers=HTMX)
        return len(queries)

    rehearse(draft, "normal")
    few = count()
    for test in draft.squad.tests:
        rehearse(draft, test.id)
        many = count()
    assert many == few


def test_a_stale_result_is_marked_and_keeps_the_names_it_ran_with(owner, draft):
    run = rehearse(draft, "normal")
    drafts.edit(draft, lambda squad: parts.remove(squad, "roles", "planner"))

    row = owner.get(url("results", draft)).text.split('id="test-')[1]
    assert "已过期" in row
    assert "结构员" in row
    assert "这里显示的是当时的样子" in owner.get(url("run", draft, run)).text


def test_a_finished_run_is_shown_without_reading_its_task_again(owner, draft, monkeypatch):
    run = rehearse(draft, "rework")
    monkeypatch.setattr("squads.engine.runner.state.read", lambda *_: pytest.fail("Read again."))

    assert "审核退回" in owner.get(url("run", draft, run)).text


def test_cancel_leaves_finished_runs_alone_and_retry_undoes_it(owner, draft):
    done, waiting = rehearse(draft, "missing"), queue(draft)
    owner.post(url("cancel_all", draft))
    play_queued()
    assert (fresh(done).status, fresh(waiting).status) == ("done", "cancelled")
    assert "这次运行已取消" in owner.get(url("run", draft, waiting)).text

    owner.post(url("retry", draft, waiting))
    play_queued()
    assert fresh(waiting).verdict == "pass"


def test_an_error_says_why_and_offers_to_go_on(owner, draft):
    run = queue(draft)
    leases.fail(leases.claim(run.pk), "crashed")

    for page in (url("results", draft), url("run", draft, run)):
        text = owner.get(page).text
        assert "没能把这次运行做完" in text
        assert url("retry", draft, run) in text


@pytest.mark.parametrize("stranger", ["classmate", "instructor"])
def test_nobody_else_can_see_or_touch_a_run(request, client_for, owner, draft, stranger):
    run, waiting = rehearse(draft, "normal"), queue(draft, "missing")
    pages = [url(name, draft) for name in ("results", "strength", "task")]
    pages += [url("run", draft, run), url("gate", draft, run), url("compare", draft, run, run)]
    actions = [url(name, draft) for name in ("start", "add_extra_test", "cancel_all")]
    actions += [url(name, draft, waiting) for name in ("cancel", "retry", "fix", "save_as_test")]
    pages.append(poll_url(owner.get(pages[0])))
    other = client_for(request.getfixturevalue(stranger))

    assert {other.get(page, headers=HTMX).status_code for page in pages} == {404}
    assert {other.post(action).status_code for action in actions} == {404}
    assert sorted(run.status for run in Run.objects.all()) == ["done", "queued"]
    assert {owner.get(page).status_code for page in pages} == {200}
    assert {owner.post(action).status_code for action in actions} == {302}


def test_markup_in_a_squad_stays_text_on_every_page(owner, draft):
    tag = "<img src=x>"
    change(draft, "roles", "evidence", name=tag, duty=tag, rules=())
    change(draft, "tests", "rework", title=tag, planted_draft=f"{tag}当天共有 56 人到场。")
    change(draft, "handoffs", "writer-reviewer", goal=tag)
    run = starting.rehearse_now(draft)[-1]

    pages = [url("results", draft), url("compare", draft, run, run)]
    for page in (*pages, url("run", draft, run), url("gate", draft, run)):
        text = owner.get(page).text
        assert "&lt;img src=x&gt;" in text
        assert tag not in text
