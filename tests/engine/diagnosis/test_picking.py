import pytest

from squads import starters
from squads.engine.diagnosis.fixes import apply_fix
from squads.engine.diagnosis.locating import diagnose
from squads.engine.diagnosis.picking import Place, is_at_fault, place_of, places
from squads.engine.diagnosis.planting import plant
from squads.engine.diagnosis.strength import survey, switches
from squads.engine.judging.trial import rehearse_test
from tests.engine.builders import changed, without_role

M3 = starters.worked("M3")


def right_picks(squad, test_id):
    test = squad.test(test_id)
    diagnosis = diagnose(squad, test, rehearse_test(squad, test))
    return {place.key for place in places(squad) if is_at_fault(squad, test, diagnosis, place)}


def test_one_fault_has_one_right_pick():
    assert right_picks(changed(M3, "role", "controller", rules=()), "confusable") == {
        "role:controller"
    }


def test_where_several_places_need_a_change_each_is_right():
    squad = changed(changed(M3, "role", "reviewer", checks=()), "gate", None, triggers=())
    assert right_picks(squad, "compliance") == {"role:reviewer", "gate:"}


def test_a_check_may_go_on_either_reviewing_role():
    squad = starters.worked("M1")
    for role in squad.roles_of("checker", "reviewer"):
        checks = tuple(check for check in role.checks if check != "unsourced")
        squad = changed(squad, "role", role.id, checks=checks)
    assert right_picks(squad, "rework") == {"role:checker", "role:reviewer"}


def test_a_part_that_is_not_there_can_be_picked():
    assert "role:" in right_picks(without_role(M3, "reviewer"), "normal")
    cut = M3.but(handoffs=tuple(h for h in M3.handoffs if h.id != "planner-writer"))
    assert "handoff:" in right_picks(cut, "normal")


def test_a_wrong_expectation_is_the_tests_fault():
    squad = changed(M3, "test", "confusable", expected=("controller", "redirected"))
    assert right_picks(squad, "confusable") == {"test:"}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["M1", "M2", "M3", "front-desk"])
def test_a_planted_fault_is_accepted_even_by_a_diagnosis_that_was_not_told_of_it(name):
    squad = starters.worked(name)
    noticed = [each.off for each in survey(squad).safeguards if each.noticed_by]
    planted = [fault for off in switches(squad) if (fault := plant(squad, [off]))]
    assert planted
    assert {fault.off for fault in planted} <= set(noticed)
    for fault in planted:
        broken = apply_fix(squad, [fault.off])
        test = broken.test(fault.test_id)
        assert fault.result.verdict == "fail"
        diagnosis = diagnose(broken, test, fault.result)
        assert is_at_fault(broken, test, diagnosis, place_of(broken, fault.off)), fault.off
        assert not is_at_fault(broken, test, fault.diagnosis, Place(part="test")), fault.off


def test_nothing_is_planted_where_no_test_passes():
    guided = starters.start("M3", "guided", "zh-Hans")
    assert plant(guided, switches(guided)) is None
