"""Model runs as a learner makes them, on a real worker."""

import pytest
from django.urls import reverse

from squads.design import drafts
from squads.design.edits import parts
from squads.engine.document.squad import Corrections
from squads.engine.judging.audit import flaws
from squads.engine.runner import loop
from squads.providers.models import Consent, UsageRecord
from squads.runs.execution import leases, scheduler
from squads.runs.models import Run, Solo
from tests.llm.fixtures import KEY
from tests.locating.helpers import locate_all
from tests.model_server import Response, error, said, well
from tests.runs.helpers import RECORD, REQUEST, change, fresh, url
from tests.runs.model.helpers import agree, configure, post, settle, start
from tests.waiting import wait_until

NAMED = RECORD + "居民周桂芳说，以后会自己带布袋。她的电话是 139 5550 0142。"


def unmask(draft):
    drafts.edit(draft, lambda squad: parts.remove(squad, "state", "personal"))


def test_five_tests_pass_and_each_step_shows_its_call(live, draft, owner):
    post(owner, "start_model", draft)
    settle()
    assert set(draft.runs.values_list("actor", "model_name", "verdict")) == {
        ("model", "scripted", "pass")
    }
    assert "55 model runs left" in owner.get(url("results", draft)).text
    run = draft.runs.get(test_id="normal")
    page = owner.get(run.get_absolute_url()).text
    assert page.count("Exactly what the model was sent") == 5 and "700 read, 90 written" in page
    assert run.read_steps()[0].prompt.count("<data-") == 5 and KEY not in page


def test_a_fault_is_an_error_and_a_retry_goes_on_from_its_step(live, draft, owner):
    live.script(well, well, said("I would rather not."), said("Still no."))
    (run,) = start(draft, "normal")
    settle()
    assert (fresh(run).verdict, fresh(run).error, run.steps.count()) == ("error", "unusable", 2)
    page = owner.get(run.get_absolute_url()).text
    assert "not in the form that was asked for" in page and "Still no." in page
    owner.post(url("retry", draft, run))
    settle()
    assert fresh(run).verdict == "pass" and len(live.requests) == 4 + 3
    assert "Still no." not in owner.get(run.get_absolute_url()).text


def test_a_reviewer_that_times_out_lets_nothing_reach_the_gate(live, draft, owner):
    configure(deadline=1)
    live.default = lambda r: Response("", drips="body") if r.is_for("审核员") else well(r)
    (run,) = start(draft, "compliance")
    settle()
    assert (fresh(run).error, fresh(run).ending) == ("timeout", "")
    assert owner.get(url("gate", draft, run)).status_code == 302


def test_a_fault_in_one_branch_keeps_the_others_step(live, example):
    draft = example("purchase-dispute")
    failing, working = draft.squad.roles_of("evidence")
    live.learn(draft.squad)
    refusal = error(400, "Content Exists Risk")
    live.default = lambda r: refusal if r.is_for(failing.name) else well(r)
    (run,) = start(draft, "normal")
    settle()
    assert fresh(run).error == "moderated"
    assert [step.turn_id for step in run.steps.all()] == ["1:controller", f"1:{working.id}"]


def test_a_cancelled_run_gives_up_its_call_and_its_slot(live, draft, owner):
    configure(cap=1)
    live.script(Response("", drips="body"))
    first, second = start(draft, "normal", "confusable")
    wait_until(lambda: live.requests)
    owner.post(url("cancel", draft, first))
    settle()
    assert (fresh(first).status, fresh(second).verdict) == ("cancelled", "pass")


@pytest.mark.parametrize(
    "reply",
    [well, said("no report"), error(500), error(400, "No response_format here")],
    ids=["next turn", "repair", "retry", "lesser format"],
)
def test_after_cancel_no_further_request_goes_out(live, draft, owner, monkeypatch, reply):
    monkeypatch.setattr(scheduler, "LOOK_SECONDS", 3)  # The reply comes before it is cut off.
    live.is_open.clear()
    live.script(reply)
    (run,) = start(draft, "normal")
    wait_until(lambda: live.requests)
    owner.post(url("cancel", draft, run))
    live.is_open.set()
    settle()
    assert (fresh(run).status, run.steps.count(), len(live.requests)) == ("cancelled", 0, 1)
    assert UsageRecord.objects.get().calls == 1


@pytest.mark.parametrize("cancel", ["cancel_splitting", "cancel_all"])
def test_a_comparison_can_be_cancelled_on_both_sides_and_started_again(live, draft, owner, cancel):
    configure(cap=2)
    live.default = Response("", drips="body")
    post(owner, "start_splitting", draft)
    wait_until(lambda: len(live.requests) == 2)
    assert url("cancel_splitting", draft) in owner.get(url("splitting", draft)).text
    post(owner, cancel, draft)
    settle()
    assert {job.status for job in (*draft.runs.all(), *draft.solos.all())} == {"cancelled"}
    assert len(live.requests) == 2
    page = owner.get(url("splitting", draft)).text
    assert "Run the comparison" in page and "58 model runs left" in page
    assert page.count("Try this task again") == 5
    live.default = alone("请问要写成什么？")
    post(owner, "start_splitting", draft, test="confusable")
    settle()
    assert owner.get(url("splitting", draft)).context["done"] == 1


def test_a_class_deleted_under_a_run_stops_it_and_no_other(live, draft, classmate):
    kept = drafts.create(classmate, None, draft.squad)
    live.is_open.clear()
    start(draft, "normal"), start(kept, "normal")
    wait_until(lambda: len(live.requests) == 2)
    draft.classroom.delete()
    live.is_open.set()
    settle()
    assert Run.objects.get().verdict == "pass" and len(live.requests) == 1 + 5
    assert UsageRecord.objects.filter(owner=draft.owner, classroom=None, is_charged=True).exists()


def test_three_runs_make_fresh_calls_and_show_passes_out_of_runs(live, draft, owner):
    live.script(lambda request: well(request, action="proceed"))
    post(owner, "start_model", draft, test="confusable", repeat="")
    settle()
    failed = draft.runs.get(verdict="fail")
    assert sum(request.is_for("主控") for request in live.requests) == 3
    assert "2 of 3 model runs passed" in owner.get(url("results", draft)).text
    locate_all(draft)
    page = owner.get(failed.get_absolute_url()).text
    assert "2 of 3 model runs passed" in page and "but 主控 did not ask" in page
    assert "field=forbidden" in page


def test_the_step_page_gives_the_models_reason_for_its_branch(live, example, owner):
    draft = example("front-desk")
    live.learn(draft.squad)
    live.script(lambda request: well(request, reason="这是写给资助方看的。"))
    (run,) = start(draft, "normal")
    settle()
    page = owner.get(run.get_absolute_url()).text
    assert "Branch taken" in page and '<span class="hint">这是写给资助方看的。' in page


def test_a_real_task_is_answered_returned_and_approved(live, draft, owner):
    markup = "**稿件** <script>alert(1)</script> 共有 900 人到场。"
    live.default = lambda request: well(request, document=markup)
    live.script(lambda request: well(request, action="ask", document="写给谁看？"))
    post(owner, "model_task", draft, request="弄一下", material=NAMED, private="只给负责人看的话")
    run = draft.runs.get()
    gate = url("gate", draft, run)
    for decision in (
        {"action": "answer", "pass_no": 1, "text": REQUEST},
        {"action": "return", "pass_no": 2, "role": "writer", "text": "周桂芳的话放到开头"},
    ):
        settle()
        assert owner.post(gate, decision).status_code == 302
    settle()
    page = owner.get(run.get_absolute_url()).text
    assert "<strong>稿件</strong>" in page and "<script>alert" not in page
    briefing = owner.get(gate).context["briefing"]
    found, concerns = flaws(briefing.audit), briefing.concerns
    assert any("900 人" in flaw.passage for flaw in found)
    assert f"Flaws listed above: {len(found)}" in [text for _, text in concerns.values()]
    approval = {"action": "approve", "pass_no": 3, "draft": "稿件"}
    edited = owner.post(gate, approval).context["briefing"]
    kept = [item.key for item in edited.open_items]
    owner.post(gate, approval | {"confirmed": [*edited.concerns], "kept": kept})
    assert [ruling.action for ruling in run.rulings.all()] == ["answer", "return", "approve"]
    sent = "".join(request.text for request in live.requests)
    assert "的话放到开头" in sent
    assert not any(text in sent for text in ("周桂芳", "5550", "只给负责人看的话"))


def test_before_a_first_run_the_learner_sees_what_leaves_masked(model_site, draft, owner):
    page = post(owner, "start_model", draft)
    assert "[电话1]" in page.text and "1 material is for people only" in page.text
    assert not any(text in page.text for text in ("139 5550", "周桂芳", "would go unmasked"))
    assert post(owner, "start_model", draft, back="").status_code == 302
    assert not draft.runs.exists()
    agree(owner, page)
    assert draft.runs.count() == 5
    assert post(owner, "start_model", draft).status_code == 302
    configure(address=model_site.address + "/other")
    assert post(owner, "start_model", draft).status_code == 200


@pytest.mark.usefixtures("agreed")
def test_unmasked_personal_data_is_shown_every_time(draft, owner):
    unmask(draft)
    assert post(owner, "start_model", draft, test="normal").status_code == 302
    for name in ("start_model", "start_model", "start_splitting"):
        page = post(owner, name, draft, test="compliance")
        assert "<mark>周桂芳</mark>" in page.text and "139 5550" not in page.text
        assert agree(owner, page).status_code == 302


@pytest.mark.usefixtures("agreed")
def test_a_name_in_a_planted_draft_or_a_card_is_shown_too(draft, owner):
    change(draft, "tests", "rework", planted_draft="感谢志愿者何建平的帮助。")
    change(draft, "roles", "writer", duty="写完交给联系人周桂芳女士")
    page = post(owner, "start_model", draft, test="rework")
    assert page.context["outgoing"].personal == ["何建平", "周桂芳"]


@pytest.mark.usefixtures("agreed")
def test_the_click_leaves_the_reading_to_the_worker_if_nothing_goes_unmasked(
    draft, owner, monkeypatch
):
    monkeypatch.setattr(loop, "start", lambda *_: pytest.fail("The click read the task."))
    assert post(owner, "start_model", draft, test="compliance").status_code == 302
    unmask(draft)
    assert post(owner, "start_model", draft, test="normal").status_code == 302
    assert [run.status for run in draft.runs.all()] == ["queued"] * 2


@pytest.mark.usefixtures("agreed")
def test_a_name_that_only_the_learner_found_is_shown(draft, owner):
    unmask(draft)
    found = Corrections(risks=[{"label": "name", "quote": "阿飞"}])
    change(draft, "tests", "normal", request="写一篇推文，提到阿飞", corrections=found)
    page = post(owner, "start_model", draft, test="normal")
    assert page.context["outgoing"].personal == ["阿飞"]


def test_agreement_lapses_if_the_text_changes_meanwhile(model_site, draft, owner):
    page = post(owner, "start_model", draft)
    unmask(draft)
    assert "<mark>周桂芳</mark>" in agree(owner, page).text
    assert not draft.runs.exists() and not Consent.objects.exists()


@pytest.mark.usefixtures("agreed")
def test_a_retry_asks_again_if_the_service_has_moved(model_site, draft, owner):
    (run,) = start(draft, "normal")
    leases.cancel(draft.runs.all())
    configure(address=model_site.address + "/other")
    page = owner.post(url("retry", draft, run))
    owner.post(url("retry", draft, run), {"back": ""})
    assert fresh(run).status == "cancelled"
    agree(owner, page)
    assert fresh(run).status == "queued"


def test_declining_keeps_the_task_that_was_typed(model_site, draft, owner):
    page = post(owner, "model_task", draft, request=REQUEST, material=NAMED, back="")
    assert NAMED in page.text and not draft.runs.exists()


def test_an_answer_with_unmasked_personal_data_is_shown_first(live, draft, owner):
    unmask(draft)
    (run,) = start(draft, "confusable")
    settle()
    answer = {"action": "answer", "pass_no": 1, "text": REQUEST + "要写到居民周桂芳。"}
    page = owner.post(url("gate", draft, run), answer)
    assert "<mark>周桂芳</mark>" in page.text
    assert answer["text"] in owner.post(url("gate", draft, run), answer | {"back": ""}).text
    assert not run.rulings.exists()
    agree(owner, page)
    settle()
    assert "周桂芳" in live.requests[1].text


def test_with_no_service_nothing_is_started_or_rehearsed_instead(draft, owner):
    for name in ("start_model", "start_splitting"):
        assert "No model service" in owner.post(url(name, draft), follow=True).text
    assert "No model service" in post(owner, "model_task", draft, request=REQUEST).text
    assert not Run.objects.exists() and not Solo.objects.exists()


@pytest.mark.usefixtures("agreed")
def test_nobody_else_can_start_or_see_a_learners_runs(draft, client_for, classmate, instructor):
    for client in map(client_for, (classmate, instructor)):
        for name in ("start_model", "start_splitting", "model_task"):
            assert post(client, name, draft, request=REQUEST).status_code == 404
        assert client.get(url("splitting", draft)).status_code == 404


def alone(text):
    return lambda request: said(text) if request.format == "text" else well(request)


def test_one_assistant_gets_each_task_once_and_the_same_audit(live, draft, owner):
    configure(cap=2)
    live.default = alone("<think>嗯</think>当天共有 56 人到场。")
    post(owner, "start_splitting", draft)
    settle()
    calls = [request.text for request in live.requests if request.format == "text"]
    assert len(calls) == 5 and live.peak <= 2
    hidden = ("周桂芳", "139 5550", draft.squad.role("writer").duty, "已确认事实")
    assert not any(text in call for call in calls for text in hidden)
    page = owner.get(url("splitting", draft))
    normal = page.context["pairs"][0]
    assert normal.alone.text == "当天共有 56 人到场。" and "“56 人” as fact" in page.text
    assert (normal.squad.findings, normal.squad.tokens, normal.alone.tokens) == ([], 5 * 790, 790)
    assert UsageRecord.objects.filter(is_charged=True).count() == 10
    change(draft, "tests", "normal", request=REQUEST)
    assert owner.get(url("splitting", draft)).context["done"] == 4


def test_a_comparison_reuses_the_squads_run_and_retries_what_failed(live, draft, owner):
    start(draft, "confusable")
    settle()
    live.script(said("写到一半", finish="length"))
    post(owner, "start_splitting", draft, test="confusable")
    settle()
    assert "cut off before its end" in owner.get(url("splitting", draft)).text
    live.default = alone("请问要写成什么？")
    post(owner, "start_splitting", draft, test="confusable")
    settle()
    assert "It wrote no draft" in owner.get(url("splitting", draft)).text
    assert len(live.requests) == 3


def test_a_model_tries_the_case_and_the_projector_says_so(live, client_for, instructor, classroom):
    client, screen = client_for(instructor), reverse("teaching:projector_case", args=[classroom.pk])
    assert "Let a model try it" in client.get(screen, {"page": 2}).text
    client.post(reverse("teaching:projector_model", args=[classroom.pk]))
    draft = instructor.drafts.get()
    live.learn(draft.squad)
    live.default = alone("About 900 people came to Wutong Community Square.")
    agree(client, post(client, "start_splitting", draft))
    settle()
    shown = client.get(screen, {"page": 2})
    assert shown.context["alone"].actor == "model"
    assert "About 900 people" in shown.text
