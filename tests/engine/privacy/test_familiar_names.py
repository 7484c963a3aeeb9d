"""A name such as 老李 is masked wherever a full name is, though it is no risk."""

import pytest

from squads import starters
from squads.engine.document.reading import read
from squads.engine.document.squad import LibraryDocument, MaskedWord, Masks, Material
from squads.engine.privacy.library import masked
from squads.engine.privacy.masking import masker_for
from squads.engine.privacy.projection import Projection
from squads.text.passages.cutting import Cut

SQUAD = starters.worked("M3")
RECORD = "老李说水清了，王阿姨和志愿者周桂芳也来了。小马负责修小马达。"
TASK = SQUAD.tests[0].but(materials=(Material(title="记录", text=RECORD),), corrections=None)


def shown(squad, classes):
    return masker_for(read(squad, TASK), "zh-Hans").mask(RECORD, classes)


def test_a_role_gets_it_masked_only_where_personal_data_is_held_back():
    masked_record = "[姓名2]说水清了，[姓名3]和志愿者[姓名1]也来了。[姓名4]负责修小马达。"
    assert shown(SQUAD, {"personal"}) == masked_record
    assert shown(SQUAD, ()) == RECORD


def test_it_is_no_risk():
    assert [risk.quote for risk in read(SQUAD, TASK).risks] == ["周桂芳"]


def test_the_owner_can_free_it_or_mask_it_for_everyone():
    masks = Masks(freed=("老李",), added=(MaskedWord(text="王阿姨"),))
    assert shown(SQUAD.but(masks=masks), {"personal"}).startswith("老李说水清了，[姓名1]和")
    assert shown(SQUAD.but(masks=masks), ()).startswith("老李说水清了，[姓名1]和")


def test_a_library_passage_has_it_masked():
    document = LibraryDocument(id="guide", text="这一段归孙师傅管。")
    text = masked(document.text, document, Cut(0, 9), read(SQUAD, TASK), "zh-Hans", ())
    assert text == "这一段归[姓名]管。"


@pytest.mark.parametrize(("name", "seen"), [("小周", "小周"), ("老李", "[姓名]")])
def test_others_see_it_masked_unless_it_is_only_what_a_role_is_called(name, seen):
    first, *others = SQUAD.roles
    squad = SQUAD.but(roles=(first.but(name=name), *others), tests=(TASK,))
    projected = Projection(squad).squad(squad)
    assert projected.roles[0].name == seen
    assert projected.tests[0].materials[0].text.startswith("[姓名]说水清了，[姓名]和")


@pytest.mark.parametrize(
    ("title", "seen"), [("小周的小队", "小周的小队"), ("老李的故事", "[姓名]的故事")]
)
def test_a_squads_title_keeps_it_unless_it_is_somebody_in_the_materials(title, seen):
    squad = SQUAD.but(title=title, tests=(TASK,))
    assert Projection(squad).squad(squad).title == seen
