import pytest

from squads import starters
from squads.engine.diagnosis.fixes import apply_fix
from squads.engine.diagnosis.locating import diagnose
from squads.engine.judging.trial import rehearse_test
from squads.wording.results import explain, fix_lines, fix_texts
from tests.engine.builders import changed, sound_squad, task, verdicts, without_role
from tests.engine.diagnosis.faults import single_faults

M3 = starters.worked("M3")


def diagnosed(squad, test_id):
    test = squad.test(test_id)
    return diagnose(squad, test, rehearse_test(squad, test))


def place(diagnosis):
    return diagnosis.location.part, diagnosis.location.id, diagnosis.location.field


@pytest.mark.slow
@pytest.mark.parametrize("fault", list(single_faults(M3))[::4], ids=repr)
def test_a_single_fault_is_found_where_it_was_put_and_its_fix_breaks_nothing(fault):
    squad = fault.put_in(M3)
    before = verdicts(squad)
    passing = {test for test in before if before[test] == "pass"}
    for test in sorted(set(before) - passing):
        diagnosis = diagnosed(squad, test)
        after = verdicts(apply_fix(squad, diagnosis.fix))
        assert place(diagnosis)[:2] == (fault.part, fault.id)
        assert {after[other] for other in passing | {test}} == {"pass"}


def test_a_lost_headcount_is_traced_to_the_blank_field_in_one_sentence():
    squad = changed(M3, "handoff", "evidence-planner", uncertain="")
    result = rehearse_test(squad, squad.test("normal"))
    diagnosis = diagnosed(squad, "normal")
    assert place(diagnosis) == ("handoff", "evidence-planner", "uncertain")
    assert [repair.needs_wording for repair in diagnosis.fix] == [True]
    sentence = explain(squad, result, diagnosis)
    assert all(words in sentence for words in ("56", "资料员 → 结构员", "不确定项"))


def test_a_fix_holds_only_what_its_test_needs_in_flow_order():
    diagnosis = diagnosed(starters.start("M3", "guided", "zh-Hans"), "normal")
    assert [repair.value for repair in diagnosis.fix] == [
        "keep_conflicts",
        "sourced_only",
        "keep_pending",
    ]
    assert place(diagnosis) == ("role", "evidence", "rules")


def test_the_reviewer_is_preferred_to_a_checker():
    squad = changed(starters.worked("M1"), "role", "checker", checks=())
    assert place(diagnosed(squad, "rework")) == ("role", "reviewer", "checks")


def test_when_the_design_is_right_the_expected_path_is_blamed():
    squad = changed(M3, "test", "missing", expected=("controller", "asked"))
    diagnosis = diagnosed(squad, "missing")
    assert place(diagnosis) == ("test", "missing", "expected")
    assert fix_texts(squad, diagnosis.fix) == ["把期望路径改成：主控 → 资料员 → 停止。"]


def test_when_both_are_wrong_the_design_comes_first():
    squad = changed(
        changed(M3, "role", "controller", rules=()),
        "test",
        "confusable",
        expected=("controller", "stopped"),
    )
    assert [repair.action for repair in diagnosed(squad, "confusable").fix] == ["tick", "expect"]


def test_an_expectation_that_a_repair_can_meet_is_left_alone():
    squad = changed(M3, "role", "controller", rules=("ask_when_unclear",))
    squad = changed(
        squad, "test", "confusable", request="写一份结项报告", expected=("controller", "redirected")
    )
    assert [repair.value for repair in diagnosed(squad, "confusable").fix] == [
        "redirect_other_work"
    ]


def test_a_missing_role_is_added_to_the_flow_and_the_expected_paths():
    squad = without_role(M3, "reviewer")
    fixed = apply_fix(squad, diagnosed(squad, "normal").fix)
    assert fixed.test("normal").expected == M3.test("normal").expected
    assert rehearse_test(fixed, fixed.test("normal")).verdict == "pass"


@pytest.mark.parametrize("role", ["post_facts", "post_writer"])
def test_a_role_that_one_branch_lacks_is_added_to_that_branch_alone(role):
    desk = starters.worked("front-desk")
    squad = without_role(desk, role)
    diagnosis = diagnosed(squad, "normal")
    fixed = apply_fix(squad, diagnosis.fix)
    assert place(diagnosis) == ("role", desk.role(role).kind, "kind")
    assert "这条分支上没有" in explain(squad, rehearse_test(squad, squad.test("normal")), diagnosis)
    assert verdicts(fixed)["normal"] == verdicts(fixed)["compliance"] == "pass"
    assert fixed.test("compliance").expected == desk.test("compliance").expected


def test_a_branch_that_skips_review_is_led_to_the_reviewer_of_the_others():
    squad = changed(
        starters.worked("front-desk"), "handoff", "post_writer-reviewer", receiver="human"
    )
    fix = diagnosed(squad, "normal").fix
    assert [(repair.action, *repair.ids) for repair in fix] == [
        ("connect", "post_writer", "reviewer")
    ]


def test_an_invalid_test_is_blamed_on_what_its_task_lacks():
    diagnosis = diagnosed(changed(M3, "test", "rework", planted_draft=None), "rework")
    assert (place(diagnosis), diagnosis.fix) == (("test", "rework", "planted_draft"), ())


def test_with_no_standard_repair_the_place_is_where_the_paths_part():
    detour = changed(M3, "handoff", "evidence-planner", receiver="human")
    detour = detour.but(handoffs=(*detour.handoffs, M3.handoffs[1].but(id="loop", when=("从不",))))
    diagnosis = diagnosed(detour, "normal")
    assert (place(diagnosis), diagnosis.fix) == (("handoff", "loop", "when"), ())


@pytest.mark.parametrize("words", [("问答",), ("海报",), ()])
def test_wrong_dispatch_words_are_not_blamed_on_the_test(words):
    path = ["controller", "evidence1", "writer", "reviewer", "human"]
    squad = sound_squad(
        *("controller>evidence1:回顾", "controller>evidence2:问答", "evidence1>writer"),
        *("evidence2>writer", "writer>reviewer", "reviewer>human"),
        tests=[{"id": "t", "kind": "normal", "expected": path, **task().model_dump()}],
    )
    assert verdicts(squad) == {"t": "pass"}
    squad = changed(squad, "handoff", "controller-evidence1", when=words)
    squad = changed(
        squad, "handoff", "controller-evidence2", when=() if words == ("海报",) else ("回顾",)
    )
    diagnosis = diagnosed(squad, "t")
    assert verdicts(squad) == {"t": "fail"}
    assert (place(diagnosis)[::2], diagnosis.fix) == (("handoff", "when"), ())


@pytest.mark.parametrize("language", starters.LANGUAGES)
@pytest.mark.parametrize(
    ("role", "test_id"), [("post_facts", "normal"), ("case_facts", "confusable")]
)
def test_a_branch_that_nothing_leads_to_is_not_blamed_on_the_test(language, role, test_id):
    squad, lost = starters.worked("front-desk", language), f"controller-{role}"
    squad = squad.but(handoffs=tuple(h for h in squad.handoffs if h.id != lost))
    diagnosis = diagnosed(squad, test_id)
    assert place(diagnosis) == ("handoff", lost, "to")
    assert [(r.field, r.needs_wording) for r in diagnosis.fix] == [("to", False), ("when", True)]
    assert verdicts(squad)[test_id] != "pass"
    assert verdicts(apply_fix(squad, diagnosis.fix))[test_id] == "pass"


def test_a_person_who_gets_only_an_earlier_stage_is_no_gate():
    squad = changed(M3, "handoff", "reviewer-human", sender="evidence")
    assert rehearse_test(squad, squad.test("normal")).actual[-1] == "unreviewed"
    assert [repair.ids for repair in diagnosed(squad, "normal").fix] == [("reviewer", "human")]


def test_a_flawed_draft_in_a_normal_test_is_blamed_on_the_draft():
    squad = changed(M3, "test", "normal", planted_draft=M3.test("rework").planted_draft)
    assert place(diagnosed(squad, "normal")) == ("test", "normal", "planted_draft")


def test_a_fix_for_a_part_since_deleted_changes_nothing():
    fix = diagnosed(changed(M3, "role", "writer", rules=()), "normal").fix
    smaller = without_role(M3, "writer")
    assert fix and apply_fix(smaller, fix) == smaller


def test_ticks_in_one_field_are_worded_as_one_line():
    squad = starters.start("M3", "guided", "zh-Hans")
    test = squad.test("normal")
    fix = diagnose(squad, test, rehearse_test(squad, test)).fix
    assert fix_lines(squad, fix) == [
        "在角色卡“资料员”里勾选“数字冲突时并列保留”。",
        "在角色卡“写作员”里勾选“只写已确认的事实”、“保留待确认标记”。",
    ]
