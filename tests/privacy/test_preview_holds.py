"""What the preview shows as hidden is hidden in what a role is sent."""

import random
import re

import pytest

from squads import starters
from squads.design.masks import preview
from squads.engine.document.reading import read
from squads.engine.document.squad import LibraryDocument, Material, Task
from squads.engine.privacy import library
from squads.engine.privacy.masking import mask_incoming, masker_for
from squads.text.passages.cutting import Cut, cut
from tests import cases

SQUAD = starters.worked("M3")
NO_TASK = read(SQUAD, Task())
VALUES = (
    "wxid_k3j9x2m1p0q722 微信greenriver88 vxriver_88 QQ315550927 13811110020@163.com 13855501234 "
    "幺三八五五五零一二三四 电话85550100 护照E12345678 110105199003071239 家住梧桐里3号楼502室 "
    "住址：A栋1203 志愿者周桂芳 周桂 队长高远 姓名：许可 姓名：夏令 王阿姨 老李"
)
PIECES = [*VALUES.split(), "姓名：白 杨", "Tom Baker said", *"ab17营证杨说，。：/ \t\n"]
FILLER = "志愿者沿着河岸清理垃圾，并做了分类记录。\n" * 500


def texts():
    chance = random.Random(1)
    tuned = [case["text"] for name in ("masks", "risks") for case in cases.load("tuning", name)]
    glued = [chance.choice("a1杨") + text + chance.choice("a1杨") for text in tuned[::4]]
    jumbled = ["".join(chance.choices(PIECES, k=chance.randint(2, 7))) for _ in range(800)]
    return [*tuned, *glued, *jumbled]


def as_material(text):
    reading = read(SQUAD.but(core_facts=()), Task(materials=(Material(text=text),)))
    return masker_for(reading, "zh-Hans").mask(text, {"personal"})


def as_document(text, part=None, reading=NO_TASK):
    document = LibraryDocument(id="guide", text=text)
    part = part or Cut(0, len(text))
    return library.masked(part.of(text), document, part, reading, "zh-Hans", ())


def as_note(text):
    return mask_incoming(text, NO_TASK, SQUAD, {"personal"})


def left_of(masked):
    return re.sub(r"\[[^\[\]]{2,9}\]|\s", "", masked)


def test_a_role_is_sent_nothing_but_what_the_preview_leaves():
    for text in texts():
        pieces = preview.of_document(SQUAD, LibraryDocument(id="guide", text=text)).pieces
        shown = left_of("".join(piece.mask or piece.text for piece in pieces))
        for send in (as_material, as_document, as_note):
            remaining = iter(shown)
            assert all(char in remaining for char in left_of(send(text))), (text, send(text))


@pytest.mark.parametrize("send", [as_material, as_document, as_note])
@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("有事加 wxid_k3j9x2m1p0q722 。", "有事加 [联系方式] 。"),
        ("请发到 13811110020@163.com 。", "请发到 [邮箱] 。"),
    ],
)
def test_a_value_is_masked_whole(send, text, shown):
    assert send(text).replace("1]", "]") == shown


def test_a_value_of_the_task_does_not_break_up_a_longer_one_in_a_document():
    reading = read(SQUAD, Task(request="电话13811110020"))
    text = "13811110020@163.com，13811110020"
    assert as_document(text, reading=reading) == "[邮箱]，[电话1]"


def test_a_passage_hides_what_only_a_distant_line_shows_to_be_personal():
    rows = "".join(f"{number} river_{number}\n" for number in range(1000, 1200))
    text = f"姓名：方舟\n{FILLER}\n序号 微信号\n{rows}\n那天方舟最晚离场。"
    sent = "".join(as_document(text, part) for part in cut(text))
    assert "river" not in sent
    assert "方舟" not in sent


@pytest.mark.parametrize("before", ["", FILLER * 10], ids=["short", "too long to preview"])
def test_each_half_of_a_value_that_a_passage_cuts_is_hidden(before):
    text = f"{before}电话 138 5550 1234，白天打。"
    middle = text.index("5550")
    assert as_document(text, Cut(len(before), middle)) == "电话 [联系方式]"
    assert as_document(text, Cut(middle, len(text), "# 值班")) == "# 值班\n[电话]，白天打。"


@pytest.mark.parametrize(
    "rest",
    [
        {"planted_draft": "姓名：方舟"},
        {"corrections": {"risks": [{"label": "name", "quote": "桂芳", "present": False}]}},
    ],
    ids=["named only in a planted draft", "part of a name called harmless"],
)
def test_a_tests_preview_promises_no_more_than_its_run_hides(rest):
    text = "那天方舟最晚离场。志愿者周桂芳和志愿者何建平也在。"
    task = Task(materials=(Material(text=text),), **rest)
    material = next(preview.of_task(SQUAD, task))
    sent = masker_for(read(SQUAD, task), "zh-Hans").mask(text, {"personal"})
    assert "何建平" not in sent
    assert left_of("".join(piece.mask or piece.text for piece in material.pieces)) == left_of(sent)
