import pytest

from squads import starters
from squads.design import drafts
from squads.design.models import ClassStarter
from squads.engine.document import files
from squads.engine.document.base import rewrite
from squads.homework import entries, snapshot, wording
from squads.homework.progress import Assessor, progress_of
from squads.runs.starting import rehearse_now
from tests.homework.work import break_controller, edit_role, in_own_words, with_role
from tests.locating.helpers import locate_all


def gaps(checklist):
    return [(gap.code, gap.id) for item in checklist.requirements for gap in item.gaps]


def test_own_words_and_five_passes_reach_advanced():
    checklist = snapshot.of_squad(in_own_words()).checklist
    assert (checklist.tier, checklist.share("advanced"), gaps(checklist)) == ("advanced", 100, [])


@pytest.mark.parametrize("name", starters.MODULES)
def test_the_untouched_worked_example_passes_its_tests_and_reaches_no_tier(name):
    homework = snapshot.of_squad(starters.worked(name))
    assert (homework.passes, homework.checklist.tier) == (5, None)


def test_x_in_every_field_reaches_no_tier():
    homework = snapshot.of_squad(rewrite(starters.worked("M3"), lambda text: "x"))
    assert homework.checklist.tier is None
    assert not any(one.is_complete for one in homework.checklist.completeness)


def test_one_word_tests_stop_good_cards_short_of_advanced():
    squad = in_own_words()
    easy = (test.but(request="推文", materials=(), planted_draft=None) for test in squad.tests)
    homework = snapshot.of_squad(squad.but(tests=tuple(easy)))
    assert (homework.checklist.tier, homework.preset_passes) == ("basic", 5)


def test_a_gap_names_the_nearest_card_and_its_field():
    homework = snapshot.of_squad(with_role(in_own_words(), "writer", reading="同上"))
    [gap] = homework.checklist.of("advanced")[0].gaps
    assert homework.checklist.tier == "basic"
    assert wording.gap_text(homework.squad, gap) == "写作员 · 必读资料：需要写出具体内容"


def test_tiers_are_cumulative(draft):
    drafts.edit(draft, in_own_words)
    rehearse_now(draft)
    checklist = progress_of(draft).checklist
    no_diagram = checklist.requirement("diagram").but(ids=())
    assert checklist.tier == "advanced"
    assert checklist.but(requirements=(no_diagram, *checklist.requirements[1:])).tier is None


def test_a_squad_that_cannot_run_has_no_diagram(draft):
    drafts.edit(draft, in_own_words)
    edit_role(draft, "controller", kind="planner")
    checklist = progress_of(draft).checklist
    assert (checklist.tier, gaps(checklist)[0]) == (None, ("no_controller", ""))


def test_one_failure_is_allowed_once_it_is_located_and_has_a_fix(draft):
    drafts.edit(draft, in_own_words)
    break_controller(draft)
    rehearse_now(draft)
    entries.write(draft, "confusable", location="主控", fix="x")
    assert gaps(progress_of(draft).checklist) == [("unlocated", "confusable")]
    locate_all(draft)
    assert gaps(progress_of(draft).checklist) == [("unexplained", "confusable")]

    entries.write(draft, "confusable", fix="让主控先追问")
    assert progress_of(draft).checklist.tier == "advanced"


def test_two_failures_are_too_many(draft):
    drafts.edit(
        draft, lambda squad: in_own_words(squad.but(gate=squad.gate.but(triggers=("release",))))
    )
    break_controller(draft)
    rehearse_now(draft)
    locate_all(draft)
    for kind in ("confusable", "compliance"):
        entries.write(draft, kind, location="人审条件", fix="补上条件")
    checklist = progress_of(draft).checklist
    assert checklist.tier == "basic"
    assert gaps(checklist) == [("fail", "confusable"), ("fail", "compliance")]


def test_a_class_starters_text_is_a_sample_in_that_class(draft, classroom):
    drafts.edit(draft, in_own_words)
    assert progress_of(draft).checklist.tier == "basic"
    ClassStarter.objects.create(classroom=classroom, document=files.to_data(draft.squad))
    assert progress_of(draft).checklist.tier is None


@pytest.mark.parametrize("count", [1, 3])
def test_progress_takes_six_queries(learner, classroom, count, django_assert_num_queries):
    all_drafts = [drafts.create(learner, classroom, in_own_words()) for _ in range(count)]
    for draft in all_drafts:
        rehearse_now(draft, ["normal"])
    with django_assert_num_queries(6):
        progress = list(map(Assessor(all_drafts).progress_of, all_drafts))
    assert [one.rows[0].outcome for one in progress] == ["pass"] * count


@pytest.mark.parametrize("actor", ["relay", "model"])
def test_a_test_that_ran_another_way_is_not_called_unrun(draft, actor):
    rehearse_now(draft, ["normal"])
    draft.runs.update(actor=actor)
    found = gaps(progress_of(draft).checklist)
    assert ("not_chosen", "normal") in found and ("not_run", "missing") in found
    entries.write(draft, "normal", actor=actor)
    assert "normal" not in [kind for _code, kind in gaps(progress_of(draft).checklist)]
