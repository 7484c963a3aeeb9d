"""A draft's personal data goes back, even where the reviewer was shown only a mask."""

import pytest

from squads import starters
from squads.engine.diagnosis.departure import departures
from squads.engine.document.base import texts_in
from squads.engine.document.squad import MaskedWord, Masks
from squads.engine.judging.trial import rehearsal_actor, rehearse
from squads.engine.runner import loop
from squads.engine.runner.messages import Report
from tests.engine.builders import RECORD, changed, judge_as, task

M3 = starters.worked("M3")
NAME = "张桂兰"
JOB = task("写一篇公众号推文", RECORD, f"居民{NAME}说活动很好。")
NAMED = JOB.but(planted_draft=f"称重合计86公斤。居民{NAME}参加了活动。")
HIDING = {
    "personal data is local": changed(M3, "state", "personal", tier="local", readers=("writer",)),
    "sums are local": changed(M3, "state", "finance", tier="local", readers=("evidence",)),
    "another word is masked": M3.but(masks=Masks(added=[MaskedWord(text="阿毛")])),
}
each_squad = pytest.mark.parametrize("squad", HIDING.values(), ids=HIDING)


def reviews(state):
    return [step for step in state.steps if step.role == "reviewer"]


@each_squad
def test_the_name_is_returned_and_mended_and_the_reviewer_never_sees_it(squad):
    state = rehearse(squad, NAMED)
    assert [flaw.quote for flaw in state.rounds[0].targets["writer"]] == [NAME]
    assert NAME not in state.drafts()[0].report.document
    assert NAME not in "".join(texts_in([step.view for step in reviews(state)]))
    assert judge_as("rework", state).verdict == "pass"


@each_squad
def test_it_is_found_whoever_plays_the_reviewer_and_only_once_on_a_replay(squad):
    start = loop.start(squad, NAMED)
    rehearsal = rehearsal_actor(start)
    approves = Report(document="全部通过")
    state = loop.play(start, lambda turn: approves if turn.role == "reviewer" else rehearsal(turn))
    assert [len(step.report.flaws) for step in reviews(state)] == [1, 0]
    blamed = [each.problem.code for each in departures(state, judge_as("rework", state))]
    assert "false_alarm" not in blamed

    stored = {step.id: step.report for step in state.steps}
    assert reviews(loop.play(start, lambda turn: stored[turn.id])) == reviews(state)


@each_squad
def test_the_sheet_says_who_found_it_and_keeps_the_mask(squad):
    first, second = (step.report.document for step in reviews(rehearse(squad, NAMED)))
    assert "“[姓名1]”：能据此找到具体的人" in first.partition("工作台补充")[2]
    assert NAME not in first and "工作台补充" not in second


@each_squad
def test_a_name_is_returned_though_its_letters_are_also_in_another_word(squad):
    job = task("写一篇公众号推文", RECORD, "Volunteer Li Na came.")
    job = job.but(planted_draft="Thanks to volunteer Li Na, at Li Nature Park.")
    assert [flaw.quote for flaw in rehearse(squad, job).rounds[0].targets["writer"]] == ["Li Na"]


@pytest.mark.parametrize(
    ("holds", "record", "claim"),
    [
        ("finance", "活动预算5000元，实际支出3480元。", "活动实际支出5000元"),
        ("personal", f"居民{NAME}捡了12公斤。", f"居民{NAME}捡了21公斤"),
    ],
)
def test_a_writer_mends_at_once_a_claim_that_the_reviewer_quoted_with_a_mask(holds, record, claim):
    squad = changed(M3, "state", holds, tier="local", readers=("evidence", "writer"))
    job = task("写一篇公众号推文", RECORD, record).but(planted_draft=f"称重合计86公斤。{claim}。")
    state = rehearse(squad, job)
    assert len(state.rounds) == 1 and state.drafts()[0].report.document == "称重合计86公斤。"
    assert judge_as("rework", state).verdict == "pass"


@each_squad
def test_a_reviewer_without_the_check_misses_it(squad):
    assert not rehearse(changed(squad, "role", "reviewer", checks=("tone",)), NAMED).rounds


@each_squad
def test_a_mask_that_the_draft_itself_has_is_not_returned(squad):
    masked = JOB.but(planted_draft="称重合计86公斤。居民[姓名1]参加了活动。")
    assert not rehearse(squad, masked).rounds
