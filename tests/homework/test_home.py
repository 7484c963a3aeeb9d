import html
import re

import pytest
from django.urls import reverse

from squads import starters
from squads.design import drafts
from squads.homework import submitting
from squads.runs.starting import rehearse_now
from tests.homework.work import break_controller, edit_role, hand_in, in_own_words


@pytest.fixture
def client(client_for, learner):
    return client_for(learner)


def home(client, draft):
    return client.get(reverse("homework:home", args=[draft.pk]))


def next_step(client, draft):
    task = home(client, draft).context["next"]
    return task and task.link.label


def test_the_next_step_follows_the_work(draft, client):
    assert next_step(client, draft) == "角色卡"
    drafts.edit(draft, in_own_words)
    assert next_step(client, draft) == "结果"
    break_controller(draft)
    rehearse_now(draft)
    assert next_step(client, draft) == "记录表"
    submission = hand_in(draft)
    assert next_step(client, draft) is None
    submitting.settle(submission, "returned")
    assert "讲师退回了你的作业" in home(client, draft).text
    edit_role(draft, "controller", rules=("ask_when_unclear",))
    assert next_step(client, draft) == "结果"
    rehearse_now(draft)
    assert next_step(client, draft) == "提交"


def test_newer_results_by_another_actor_are_pointed_out(draft, client):
    rehearse_now(draft)
    break_controller(draft)
    assert "上次运行后小队改过了" in home(client, draft).text
    draft.runs.filter(pk__in=[run.pk for run in rehearse_now(draft)]).update(actor="model")
    assert "在记录表里改选较新的结果" in home(client, draft).text


@pytest.mark.parametrize(("how", "can_run"), [("guided", True), ("blank", False)])
def test_a_guided_start_can_be_run_from_its_first_page(learner, classroom, client, how, can_run):
    draft = drafts.create(learner, classroom, starters.start("M2", how))
    assert ("演练全部测试" in home(client, draft).text) is can_run
    assert next_step(client, draft) == "场景"


@pytest.mark.parametrize("how", ["guided", "blank"])
def test_every_gap_links_to_a_page_that_has_its_field(learner, classroom, client, how):
    draft = drafts.create(learner, classroom, starters.start("M1", how))
    if how == "guided":
        rehearse_now(draft, ["normal", "missing"])
    page = client.get(reverse("homework:submit", args=[draft.pk])).text
    gaps = "".join(re.findall(r'<ul class="gaps">.*?</ul>', page, re.S))
    links = {html.unescape(link) for link in re.findall(r'href="(.*?)"', gaps)}
    pages = {path: client.get(path) for path in {link.partition("?field=")[0] for link in links}}
    assert len(links) >= 3
    for path, _, field in (link.partition("?field=") for link in links):
        assert pages[path].status_code == 200
        assert not field or f'name="{field}"' in pages[path].text


def test_a_card_says_whether_it_counts(draft, client):
    url = reverse("design:role", args=[draft.pk, "writer"])
    assert "请换成自己的话：只负责什么、必读资料、输出格式、不能做什么" in client.get(url).text
    drafts.edit(draft, in_own_words)
    assert "已写完整，计入作业" in client.get(url).text


def test_every_page_opens_after_a_role_in_a_record_is_deleted(draft, client):
    break_controller(draft)
    rehearse_now(draft)
    drafts.edit(
        draft,
        lambda squad: starters.start("M3", "blank").but(
            tests=tuple(test.but(expected=None) for test in squad.tests)
        ),
    )
    pages = [reverse(f"homework:{n}", args=[draft.pk]) for n in ("home", "records", "submit")]
    for url in (*pages, hand_in(draft).get_absolute_url()):
        assert "没有主控" in client.get(url).text or "已过期" in client.get(url).text


def test_no_step_is_done_until_it_has_been_opened(learner, classroom, client):
    def done():
        stages = home(client, draft).context["stages"]
        return [task.link.label for _, tasks in stages for task in tasks if task.state == "done"]

    draft = drafts.create(learner, classroom, starters.start("M3", "guided"))
    edited = draft.updated
    assert done() == []
    client.get(reverse("design:state", args=[draft.pk]))
    client.get(reverse("design:scenario", args=[draft.pk]))  # Opened, but still to be filled in.
    assert done() == ["共享状态"]
    draft.refresh_from_db()
    assert draft.updated == edited


def test_the_diagram_shows_what_is_unfinished(draft, client):
    def unfinished():
        return {spot.id for spot in home(client, draft).context["spots"] if not spot.is_done}

    assert {"writer", "writer-reviewer", "human"} <= unfinished()
    drafts.edit(draft, in_own_words)
    client.get(reverse("design:review", args=[draft.pk]))
    assert unfinished().isdisjoint({"writer", "writer-reviewer", "human"})
