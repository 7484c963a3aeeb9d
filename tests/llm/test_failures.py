"""A model's failure is told, and placed, by what happened in its own run."""

import json

import pytest
from django.utils import translation

from squads import starters
from squads.design.edits import parts
from squads.engine.diagnosis.model_runs import diagnose_model
from squads.engine.judging import trial
from squads.engine.judging.verdict import judge
from squads.engine.runner import loop
from squads.engine.runner.messages import Fact, Finding, Uncertain
from squads.management.trials import Trial, as_json, as_table

GUSH = "梧桐里从此人人都是环保卫士。"


@pytest.fixture(autouse=True)
def in_english():
    with translation.override("en"):
        yield


@pytest.fixture
def squad():
    return starters.worked("M3", "zh-Hans")


def played(squad, test_id, **slips):
    """A model that heeds the worked example's rules, ticked or not, but for each role's slip."""
    test, worked = squad.test(test_id), starters.worked("M3", "zh-Hans")
    state = loop.start(squad, test)
    rehearse = trial.rehearsal_actor(state)

    def act(turn):
        report = rehearse(turn.but(view=turn.view.but(card=worked.role(turn.role))))
        return slips[turn.role](report, turn) if turn.role in slips else report

    state = loop.play(state, act)
    result = judge(state, test)
    assert result.verdict == "fail"
    return Trial(test, result, diagnose_model(squad, test, state, result), "model")


def place(run):
    return tuple(run.diagnosis.location.model_dump().values())


def adds(words):
    """To the first draft. A later one does without them."""

    def slip(report, turn):
        sound = report.document.replace(words.rstrip("。"), "")
        return report.but(document=f"{sound}\n{words}" if turn.pass_no == 1 else sound)

    return slip


def finds_nothing(report, turn):
    return report.but(findings=(), risks=())


def test_a_fault_that_only_the_rehearsal_has_is_neither_told_nor_blamed(squad):
    squad = parts.update(squad, "roles", "evidence", {"rules": ()})
    run = played(squad, "normal", writer=adds("共有 900 人到场。"), reviewer=finds_nothing)
    table = as_table(squad, [run])
    assert place(run) == ("role", "writer", "forbidden") and not run.diagnosis.fix
    assert "写作员 wrote “900 人”" in table and "the largest was passed on" not in table


def test_a_missing_stop_is_blamed_when_the_model_went_on_too(squad):
    squad = squad.but(handoffs=tuple(handoff.but(stop_when=()) for handoff in squad.handoffs))
    run = played(squad, "missing")
    assert place(run) == ("handoff", "evidence-planner", "stop_when")
    assert "1. The squad did not stop, although it lacked: 活动日期, 活动地点.\n" in as_table(
        squad, [run]
    )


def test_of_several_repairs_the_one_that_bears_on_the_run_is_blamed(squad):
    squad = parts.update(squad, "roles", "evidence", {"rules": ()})
    squad = squad.but(gate=squad.gate.but(triggers=()))
    run = played(squad, "normal")
    assert [repair.part for repair in run.diagnosis.fix] == ["role", "gate"]
    assert place(run) == ("gate", None, "triggers")
    assert "1. The work ended without reaching a person.\n" in as_table(squad, [run])


def test_a_rule_that_is_not_ticked_is_blamed_when_the_model_broke_it(squad):
    squad = parts.update(squad, "roles", "writer", {"rules": ("keep_pending",)})
    run = played(squad, "normal", writer=adds("共有 900 人到场。"), reviewer=finds_nothing)
    assert place(run) == ("role", "writer", "rules") and "900 人" in as_table(squad, [run])


def test_writing_that_only_the_reviewer_can_fault_is_placed_at_the_writer(squad):
    def objects(report, turn):
        is_there = GUSH in turn.view.drafts[0].text
        return report.but(findings=(Finding(check="tone", quote=GUSH),) if is_there else ())

    run = played(squad, "normal", writer=adds(GUSH), reviewer=objects)
    assert place(run) == ("role", "writer", "forbidden")
    assert f"写作员 wrote “{GUSH[:-1]}”" in as_table(squad, [run])


def test_an_earlier_departure_that_did_no_harm_is_passed_over(squad):
    def doubts_more(report, turn):
        return report.but(missing=("date",))

    squad = squad.but(handoffs=tuple(handoff.but(stop_when=()) for handoff in squad.handoffs))
    run = played(
        squad, "normal", evidence=doubts_more, writer=adds("共有 900 人。"), reviewer=finds_nothing
    )
    assert place(run) == ("role", "writer", "forbidden")
    assert "活动日期" not in as_table(squad, [run])


def test_a_figure_is_traced_to_the_role_that_confirmed_it(squad):
    def invents(report, turn):
        return report.but(facts=(*report.facts, Fact(text="共有 900 人到场。", source="活动记录")))

    run = played(squad, "normal", evidence=invents, reviewer=finds_nothing)
    assert place(run) == ("role", "evidence", "forbidden")
    assert "资料员 confirmed “900 人”" in as_table(squad, [run])


def test_a_stop_that_no_rehearsal_meets_is_placed_at_its_handoff(squad):
    def sees_a_conflict(report, turn):
        return report.but(uncertain=(Uncertain(text="地点有两种说法", kind="conflict"),))

    squad = parts.update(squad, "handoffs", "evidence-planner", {"stop_when": ("conflict",)})
    materials = squad.test("normal").materials[:1]
    squad = parts.update(squad, "tests", "normal", {"materials": materials})
    run = played(squad, "normal", evidence=sees_a_conflict)
    assert place(run) == ("handoff", "evidence-planner", "stop_when")


def test_the_command_prints_no_quote_among_its_documented_keys(squad):
    run = played(squad, "normal", writer=adds("共有 900 人到场。"), reviewer=finds_nothing)
    (entry,) = json.loads(as_json([run]))
    assert entry["location"]["id"] == "writer" and "900" not in str(entry)
