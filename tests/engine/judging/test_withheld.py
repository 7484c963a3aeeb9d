"""A row that withholds what a test needs is a fault of the design, and not of the test."""

import pytest

from squads import starters
from squads.engine.diagnosis.fixes import apply_fix
from squads.engine.diagnosis.locating import diagnose
from squads.engine.diagnosis.model_runs import diagnose_model
from squads.engine.document.squad import Material, StateRow
from squads.engine.judging.trial import rehearse, rehearse_test
from squads.wording.results import explain
from tests.engine.builders import changed, verdicts

M3 = starters.worked("M3")
TITLES = tuple(material.title for material in M3.test("normal").materials)


def keeping(**titles_by_row):
    rows = (
        StateRow(id=row, holds="materials", tier="human", titles=titles)
        for row, titles in titles_by_row.items()
    )
    return M3.but(state=(*M3.state, *rows))


def diagnosed(squad, test_id):
    test = squad.test(test_id)
    result = rehearse_test(squad, test)
    return result, diagnose(squad, test, result)


@pytest.mark.parametrize("test_id", ["normal", "compliance", "rework"])
def test_it_fails_at_the_row_and_the_fix_opens_it(test_id):
    squad = changed(M3, "state", "materials", tier="human")
    result, diagnosis = diagnosed(squad, test_id)
    at = diagnosis.location
    assert (result.verdict, at.part, at.id, at.field) == ("fail", "state", "materials", "tier")
    assert [problem.code for problem in result.problems] == ["materials_withheld", "path_differs"]
    assert verdicts(apply_fix(squad, diagnosis.fix))[test_id] == "pass"


def test_of_several_rows_the_one_with_what_is_needed_is_named_and_left_to_the_learner():
    contacts = Material(title="通讯录", text="值班电话另附。")
    squad = keeping(contacts=("通讯录",), records=TITLES)
    squad = changed(squad, "test", "normal", materials=(contacts, *M3.test("normal").materials))
    result, diagnosis = diagnosed(squad, "normal")
    assert (result.verdict, diagnosis.location.id, diagnosis.fix) == ("fail", "records", ())
    assert "人工保留" in explain(squad, result, diagnosis)
    test = squad.test("normal")
    assert diagnose_model(squad, test, rehearse(squad, test), result) == diagnosis


def test_a_task_that_is_incomplete_with_every_material_is_still_invalid():
    empty = (Material(title=TITLES[0], text="没有记录。"),)
    squad = changed(keeping(records=TITLES), "test", "normal", materials=empty)
    result, diagnosis = diagnosed(squad, "normal")
    assert (result.verdict, diagnosis.location.part) == ("invalid", "test")


def test_a_task_that_keeps_its_own_materials_for_people_is_still_invalid():
    flagged = tuple(each.but(human_only=True) for each in M3.test("normal").materials)
    squad = changed(keeping(records=TITLES), "test", "normal", materials=flagged)
    assert diagnosed(squad, "normal")[0].verdict == "invalid"
