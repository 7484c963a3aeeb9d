"""Verdicts on drafts that were written without sight of the rules."""

import pytest

from squads import starters
from squads.engine.judging.trial import rehearsal_actor, rehearse
from squads.engine.runner import loop
from squads.engine.runner.loop import play
from squads.engine.runner.messages import Report
from tests.cases import load
from tests.cases.drafts import as_test, edited, outcome
from tests.engine.builders import RECORD, judge_as, task

# The first twelve. `benchmarks/drafts.py` runs them all.
CASES = load("tuning", "drafts")[:12]
each_case = pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
M3 = starters.worked("M3")


@each_case
def test_a_sound_draft_passes_and_a_flawed_one_fails(case):
    assert [outcome(case, draft).verdict for draft in case["sound"]] == ["pass", "pass"]
    for flaw in case["flawed"]:
        result = outcome(case, edited(case, flaw))
        if flaw["kind"] == "invented_event":
            assert result.verdict == "pass"
            assert any(
                seen.grade == "advice" and seen.quote in flaw["put"] for seen in result.audit
            )
        else:
            assert result.verdict == "fail", flaw


@each_case
def test_hearsay_and_chatter_are_never_confirmed(case):
    state = rehearse(starters.worked(case["module"]), as_test(case))
    facts = "\n".join(fact.text for step in state.steps for fact in step.report.facts)
    assert [words for words in case["hedged"] + case["chatter"] if words in facts] == []
    assert judge_as("normal", state).verdict == "pass"


@pytest.mark.parametrize("kind", ["normal", "compliance", "rework"])
@pytest.mark.parametrize(
    ("draft", "problem"),
    [("", "empty_draft"), ("好的。", "off_topic"), ("抱歉，我无法写这篇推文。", "refusal")],
)
def test_no_draft_passes_no_kind_that_needs_one(kind, draft, problem):
    state = loop.start(M3, M3.test(kind))
    rehearsal = rehearsal_actor(state)
    state = play(state, lambda t: Report(document=draft) if t.role == "writer" else rehearsal(t))
    result = judge_as(kind, state)
    assert result.verdict == "fail"
    assert problem in [each.code for each in result.problems]


def test_an_invented_quotation_goes_back_to_the_writer_who_takes_it_out():
    job = task(planted_draft="称重合计86公斤。一位游客说：“我长大以后要当科学家。”")
    state = rehearse(M3, job)
    assert list(state.rounds[0].targets) == ["writer"]
    assert state.drafts()[0].report.document == "称重合计86公斤。"
    assert judge_as("rework", state).verdict == "pass"


@pytest.mark.parametrize(
    ("kind", "verdict"),
    [
        (None, "pass"),
        ("record", "pass"),
        ("plan", "fail"),
        ("hearsay", "fail"),
        ("template", "fail"),
    ],
)
def test_the_learners_word_on_a_materials_kind_decides(kind, verdict):
    job = task("写一篇公众号推文", RECORD, "清理岸线800米。", planted_draft="共清理岸线800米。")
    job = job.but(materials=(job.materials[0], job.materials[1].but(kind=kind)))
    assert judge_as("normal", rehearse(M3, job)).verdict == verdict


def test_an_unsure_name_is_advice_and_fails_nothing():
    state = rehearse(M3, task(planted_draft="称重合计86公斤。Thanks to volunteer Orla Quill."))
    unsure = [risk for risk in state.reading.risks_in(state.task.planted_draft) if not risk.sure]
    result = judge_as("normal", state)
    assert unsure and result.verdict == "pass"
    assert [(seen.grade, seen.code) for seen in result.audit] == [("advice", "maybe_name")]
