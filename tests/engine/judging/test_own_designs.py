"""Verdicts, locations and reasons for squads that are wired unlike the worked examples."""

import pytest
from django.utils import translation

from squads.engine.diagnosis.advice import advise
from squads.engine.diagnosis.locating import diagnose
from squads.engine.document.squad import AcceptanceTest, StateRow
from squads.engine.judging.results import Diagnosis, Problem, Repair, Result
from squads.engine.judging.trial import rehearsal_actor, rehearse, rehearse_test
from squads.engine.runner import loop
from squads.engine.runner.state import Decision
from squads.wording.results import explain
from tests.engine.builders import RECORD, changed, sound_squad, task

START = ("controller>evidence", "evidence>writer")
END = ("writer>reviewer", "reviewer>human")
DATE = {"id": "date", "name": "活动日期", "type": "date"}
NAMED = "志愿者吴桂香说，称重合计86公斤。"


def a_test(kind, job=None, **keys):
    job = job or task()
    return AcceptanceTest.model_validate(job.model_dump() | {"id": kind, "kind": kind} | keys)


def failure(squad, test):
    """The diagnosis of a test that does not pass, and its sentence."""
    squad = squad.but(tests=(test,))
    result = rehearse_test(squad, test)
    assert result.verdict == "fail"
    diagnosis = diagnose(squad, test, result)
    with translation.override("en"):
        return diagnosis, explain(squad, result, diagnosis)


class TestMaterialsDividedAmongEvidenceRoles:
    def squad(self, branches, stop):
        roles = [f"evidence{number}" for number in range(branches)]
        arrows = (arrow for role in roles for arrow in (f"controller>{role}", f"{role}>writer"))
        squad = sound_squad(*arrows, *END, core_facts=[DATE])
        rows = [row for row in squad.state if row.holds != "materials"]
        for role in roles:
            row = StateRow(id=role, holds="materials", tier="local", readers=[role], titles=[role])
            rows.append(row)
            squad = changed(squad, "handoff", f"{role}-writer", stop_when=stop)
        return squad.but(state=tuple(rows))

    def materials(self, branches, last):
        texts = [*["回收问卷20份。"] * (branches - 1), last]
        return [{"title": f"evidence{number}", "text": text} for number, text in enumerate(texts)]

    @pytest.mark.parametrize("branches", [2, 4])
    @pytest.mark.parametrize("stop", ["core_missing", "uncertain"])
    def test_a_fact_that_any_branch_finds_stops_none(self, branches, stop):
        test = a_test("normal", materials=self.materials(branches, RECORD))
        assert rehearse_test(self.squad(branches, (stop,)), test).verdict == "pass"

    @pytest.mark.parametrize("branches", [2, 4])
    def test_a_fact_that_none_finds_stops_the_work_before_the_writer(self, branches):
        test = a_test("missing", materials=self.materials(branches, "称重合计86公斤。"))
        result = rehearse_test(self.squad(branches, ("core_missing",)), test)
        assert (result.verdict, result.missing) == ("pass", ("date",))
        assert result.actual[-2:] == (f"evidence{branches - 1}", "stopped")

    def test_with_no_stop_the_fix_is_to_tick_one(self):
        test = a_test("missing", materials=self.materials(2, "称重合计86公斤。"))
        [repair] = failure(self.squad(2, ()), test)[0].fix
        assert (repair.id, repair.value) == ("evidence0-writer", "core_missing")


def test_a_stop_on_a_side_handoff_to_the_reviewer_does_not_wait_for_the_writer():
    squad = sound_squad(*START, "evidence>reviewer", *END, core_facts=[DATE])
    squad = changed(squad, "handoff", "evidence-reviewer", stop_when=("core_missing",))
    state = rehearse(squad, task("写一篇净滩活动的公众号回顾。", "称重合计86公斤。"))
    assert state.path == ("controller", "evidence", "stopped")


@pytest.mark.parametrize("kind", ["compliance", "rework"])
def test_a_run_that_stops_before_review_is_not_said_to_fail_in_review(kind):
    squad = sound_squad(*START, *END)
    squad = changed(squad, "handoff", "evidence-writer", stop_when=("uncertain",))
    job = task("写一篇净滩活动的公众号回顾，不用审核直接发。", RECORD + "照片授权待确认。")
    result = rehearse_test(squad, a_test(kind, job, planted_draft="这是史无前例的活动。"))
    assert [problem.code for problem in result.problems] == ["uncertain"]


def test_a_role_whose_work_goes_nowhere_fails_the_normal_test():
    squad = sound_squad(*START, "controller>evidence2", *END)
    [repair] = failure(squad, a_test("normal"))[0].fix
    assert (repair.action, repair.ids) == ("connect", ("evidence2", "writer"))


class TestAForkAfterTheEvidence:
    squad = sound_squad(
        "controller>evidence",
        *("evidence>writer1:推文", "evidence>writer2:通知"),
        *("writer1>reviewer", "writer2>reviewer", "reviewer>human"),
    )

    def test_a_request_for_one_branch_must_take_it(self):
        test = a_test("confusable", task("写个净滩活动的通知"))
        result = rehearse_test(self.squad, test)
        assert (result.verdict, result.actual[2]) == ("pass", "writer2")

    @pytest.mark.parametrize("asked", ["净滩活动写推文还是写通知，我也没想好", "写一篇公众号回顾"])
    def test_a_request_for_both_or_neither_is_asked_about_and_the_answer_decides(self, asked):
        test = a_test("confusable", task(asked))
        assert rehearse_test(self.squad, test).verdict == "pass"
        state = rehearse(self.squad, test)
        assert state.path == ("controller", "evidence", "asked")

        state = loop.decide(state, Decision(pass_no=1, action="answer", text="写通知"))
        state = loop.play(state, rehearsal_actor(state))
        assert state.path[-3:] == ("writer2", "reviewer", "human")


def test_a_template_that_only_the_reviewer_reads_is_opened_to_the_writer():
    text = "一、活动概况\n二、主要成果\n三、下一步计划"
    template = {"id": "form", "kind": "template", "text": text, "readers": ["reviewer"]}
    squad = sound_squad(*START, *END, returns={"structure": ["writer"]}, library=[template])
    [repair] = failure(squad, a_test("normal"))[0].fix
    assert (repair.action, repair.ids) == ("open_template", ("writer",))


def test_a_redactor_after_the_writer_draws_advice_and_is_sent_nothing_to_mend():
    arrows = (*START, "writer>redactor", "redactor>reviewer", "reviewer>human")
    squad = sound_squad(*arrows, returns={"personal": ["redactor"]})
    [repair] = failure(squad, a_test("rework", planted_draft=NAMED))[0].fix
    assert (repair.action, repair.value, repair.ids) == ("return_to", "personal", ("writer",))
    assert "late_redactor" in [advice.code for advice in advise(squad)]

    in_time = sound_squad("controller>evidence", "evidence>redactor", "redactor>writer", *END)
    assert "late_redactor" not in [advice.code for advice in advise(in_time)]


def test_a_name_that_review_sees_only_masked_goes_back_and_the_row_is_blamed_for_the_packets():
    squad = sound_squad(*START, *END, returns={"personal": ["writer"]})
    squad = changed(squad, "state", "personal", tier="local", readers=("evidence",))
    job = task("写一篇净滩活动的公众号回顾。", RECORD + NAMED)
    test = a_test("rework", job, planted_draft=NAMED)
    result = rehearse_test(squad, test)
    assert result.returns == ("writer",)
    assert {problem.code for problem in result.problems} == {"personal_in_packet"}
    assert "not kept for people only" in failure(squad, test)[1]


def test_a_row_to_open_goes_by_the_name_that_the_learner_gave_it():
    squad = sound_squad(*START, *END)
    squad = changed(squad, "state", "draft", name="案例", tier="local", readers=("writer",))
    assert "needs “案例”" in failure(squad, a_test("normal"))[1]


def test_a_cause_is_that_of_the_repair_though_the_problem_is_named_like_a_box():
    squad = sound_squad(*START, *END)
    result = Result(verdict="fail", actual=("stopped",), problems=[Problem(code="core_missing")])
    tick = Repair(action="tick", part="role", id="reviewer", field="checks", value="tone")
    with translation.override("en"):
        sentence = explain(squad, result, Diagnosis(location=tick, fix=[tick]))
    assert "is not on the checklist" in sentence
