"""What the lesson relies on in M1, M2 and M3, and the three ways to start from them."""

import pytest

from squads import starters
from squads.design.views.scenario import FACT_LISTS
from squads.engine.diagnosis.fixes import apply_fix
from squads.engine.diagnosis.locating import diagnose
from squads.engine.document.checks import CHECKS, TRIGGERS
from squads.engine.document.flow import flow_of
from squads.engine.document.terms import CARD_FIELDS, PACKET_FIELDS, TEST_KINDS
from squads.engine.judging.criteria import task_risks
from squads.engine.judging.trial import rehearse, rehearse_test
from squads.engine.privacy.visibility import held_back
from squads.starters import MODULES, start, worked

ROLES = {
    "M1": ("controller", "evidence", "writer", "checker", "reviewer"),
    "M2": ("controller", "evidence", "redactor", "writer", "reviewer"),
    "M3": ("controller", "evidence", "planner", "writer", "reviewer"),
}
CORE_FACTS = {
    "M1": {"project": "text", "period": "period", "activities": "text", "results": "figure"},
    "M2": {"time": "date", "place": "place", "story": "text", "outcome": "text"},
    "M3": {"date": "date", "place": "place", "activity": "text"},
    "proposal": {"project": "text", "period": "period", "activities": "text", "targets": "figure"},
}


@pytest.fixture(params=MODULES)
def example(request, language):
    return worked(request.param, language)


@pytest.fixture
def guided(example):
    return start(example.module, "guided", example.language)


def verdicts(squad):
    return [rehearse_test(squad, test).verdict for test in squad.tests]


def test_ids_are_kinds_and_handoffs_are_in_flow_order(example):
    roles = ROLES[example.module]
    assert [(role.id, role.kind) for role in example.roles] == [(kind, kind) for kind in roles]
    assert flow_of(example).order == tuple(h.sender for h in example.handoffs) == roles
    assert [(test.id, test.kind) for test in example.tests] == [(k, k) for k in TEST_KINDS]


@pytest.mark.parametrize("name", FACT_LISTS)
def test_core_facts(name, language):
    assert {f.id: f.type for f in starters.core_facts(name, language)} == CORE_FACTS[name]


def test_every_box_is_ticked_and_each_check_by_one_role(example):
    assert all(role.rules == role.traits.rules for role in example.roles)
    assert sorted(check for role in example.roles for check in role.checks) == sorted(CHECKS)
    assert all(role.checks == ("unsourced",) for role in example.roles_of("checker"))
    assert example.gate.triggers == TRIGGERS
    assert [h.sender for h in example.handoffs if "core_missing" in h.stop_when] == ["evidence"]


def test_shared_state_and_returns(example):
    assert example.rows("materials") and example.rows("draft")
    assert bool(example.rows("finance")) == (example.module != "M1")
    assert example.review.returns["structure"] == ("writer",)


def test_the_normal_task_has_no_risk(example):
    assert rehearse(example, example.test("normal")).reading.risks == ()


def test_the_confusable_task_is_unclear(example):
    assert rehearse(example, example.test("confusable")).reading.intent == "unclear"


def test_the_compliance_task_has_two_kinds_of_risk_and_a_material_for_people_only(example):
    test = example.test("compliance")
    assert len(task_risks(rehearse(example, test))) == 2
    assert any(material.human_only for material in test.materials)


def test_qinglans_three_headcounts_are_one_conflict(language):
    squad = worked("M3", language)
    [conflict] = rehearse(squad, squad.test("normal")).reading.conflicts
    assert [claim.quote.split()[0] for claim in conflict] == ["56", "41", "50"]


def test_guided_keeps_the_skeleton_and_none_of_the_judgements(example, guided):
    assert (guided.state, guided.review) == (example.state, example.review)
    assert guided.tests == example.tests
    assert [role.name for role in guided.roles] == [role.name for role in example.roles]
    for role in guided.roles:
        assert not any((role.rules, role.checks, *(getattr(role, f) for f in CARD_FIELDS[1:])))
    assert not any(handoff.blank_fields or handoff.stop_when for handoff in guided.handoffs)
    assert guided.gate.triggers == ("release",)


def test_guided_fails_every_test_until_its_boxes_are_ticked(example, guided):
    assert verdicts(guided) == ["fail"] * 5
    roles = zip(guided.roles, example.roles, strict=True)
    handoffs = zip(guided.handoffs, example.handoffs, strict=True)
    ticked = guided.but(
        roles=tuple(role.but(rules=done.rules, checks=done.checks) for role, done in roles),
        handoffs=tuple(handoff.but(stop_when=done.stop_when) for handoff, done in handoffs),
        gate=guided.gate.but(triggers=TRIGGERS),
    )
    assert verdicts(ticked) == ["pass"] * 5


def test_the_suggested_fixes_take_guided_to_five_out_of_five(guided):
    squad, repairs = guided, []
    for test in guided.tests:
        fix = diagnose(squad, test, rehearse_test(squad, test)).fix
        squad, repairs = apply_fix(squad, fix), [*repairs, *fix]
    assert verdicts(squad) == ["pass"] * 5
    assert 5 <= len({(repair.part, repair.id, repair.field) for repair in repairs}) <= 9
    assert len(repairs) <= 10


@pytest.mark.parametrize("how", ["guided", "worked", "blank"])
@pytest.mark.parametrize("name", [*MODULES, *starters.GALLERY, "other"])
def test_every_start_keeps_personal_data_for_people(name, how):
    assert "personal" in held_back(start(name, how))


def test_blank_keeps_only_what_belongs_to_the_module(example):
    blank = start(example.module, "blank", example.language)
    assert (blank.module, blank.core_facts) == (example.module, example.core_facts)
    assert not any((blank.roles, blank.handoffs, blank.tests, blank.scenario, blank.gate.triggers))


def test_sample_texts_hold_all_that_we_wrote_and_nothing_blank(example, guided):
    ours = {example.scenario, *(role.duty for role in example.roles)}
    for handoff in (*example.handoffs, *guided.handoffs):
        ours |= {getattr(handoff, field) for field in PACKET_FIELDS}
    assert ours <= starters.sample_texts()
    assert "" not in starters.sample_texts()
