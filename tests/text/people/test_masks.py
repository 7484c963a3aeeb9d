"""Exactly which characters are masked, and how sure the reader is of them."""

import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from squads.engine.document.squad import Masks
from squads.engine.privacy.masking import Masker, Redactor, mask_numbered, without_values
from squads.text.people.masks import find_numbers, mask_numbers
from squads.text.people.personal import find_personal
from squads.text.people.picking import word_at
from squads.text.tasks.risks import find_risks
from tests import cases
from tests.cases import masked

CASES = cases.load("tuning", "masks")
TYPINGS = {
    "as written": str,
    "Windows line ends": lambda text: re.sub(r"\r?\n", "\r\n", text),
    "ASCII punctuation": lambda text: text.translate(str.maketrans("：，（）；", ":,();")),
    "inside a longer text": lambda text: f"活动记录。\n\n{text}\n\n以上。",
}


@pytest.mark.parametrize("typing", TYPINGS)
@pytest.mark.parametrize("kind", sorted({case["kind"] for case in CASES}))
def test_each_case_is_masked_exactly(kind, typing):
    retype = TYPINGS[typing]
    for case in CASES:
        if case["kind"] == kind:
            assert masked(retype(case["text"])) == retype(case["masked"])


def test_a_masked_text_has_nothing_more_to_mask():
    for case in CASES:
        assert masked(case["masked"]) == case["masked"]


def test_a_value_keeps_one_mask_however_it_is_broken_or_padded():
    text = "姓名\t签到\n白 杨\t是\n\n居民周桂\n芳说，白杨来过。周桂芳还留了电话13855501234。"
    shown = "姓名\t签到\n[姓名1]\t是\n\n居民[姓名2]说，[姓名1]来过。[姓名2]还留了电话[电话1]。"
    assert mask_numbered(text, "zh-Hans") == shown
    assert Masker([("name", "周桂\n芳")], "zh-Hans").values == {"[姓名1]": "周桂芳"}


@pytest.mark.parametrize(
    ("text", "sure"),
    [
        ("志愿者周桂芳说水清了", True),
        ("姓名：孙骐珩", True),
        ("队长江海燕负责记录", True),
        ("志愿者李强说水清了", True),
        ("队长高远负责记录", False),  # an ordinary word too
        ("摄影：白雪", False),
        ("李时珍在书里写过这种草药", False),  # in the dictionary, and not introduced
        ("那天周桂芳最晚离场", False),  # a name by its shape alone
    ],
)
def test_a_name_is_sure_only_if_its_shape_and_its_surroundings_agree(text, sure):
    assert [(each.label, each.sure) for each in find_personal(text)] == [("name", sure)]


@pytest.mark.parametrize(
    "text", ["办公室电话0571-85550100", "水样编号13820250612", "传真：(010) 6555 0100"]
)
def test_an_office_line_or_a_serial_number_shaped_as_a_phone_is_masked_but_no_risk(text):
    assert not re.search(r"\d", mask_numbers(text, "zh-Hans"))
    assert find_risks(text) == ()


@pytest.mark.parametrize(
    ("name", "text", "shown"),
    [
        ("夏令", "夏令报名了夏令营", "[姓名]报名了夏令营"),
        ("陈情", "陈情递交了陈情书", "[姓名]递交了陈情书"),
        (
            "许可",
            "许可说，未经许可不得转载，要先取得许可",
            "[姓名]说，未经许可不得转载，要先取得许可",
        ),
        ("丁香", "丁香在河边种了丁香", "[姓名]在河边种了丁香"),
        ("高远", "经高远同意，三班的高远花了一天", "经[姓名]同意，三班的[姓名]花了一天"),
        ("Lin", "Lin planted a Linden", "[姓名] planted a Linden"),
    ],
)
def test_a_known_name_is_masked_where_it_stands_as_itself(name, text, shown):
    assert without_values(text, [("name", name)], "zh-Hans") == shown


WORDS = (
    "姓名 住址 地址 电话 摄影 文 队长 居民 家住 周桂 芳 白 杨 高远 许可 村 3 号 楼 0571 85550100"
)
PIECES = [*WORDS.split(), "13855501234", "[姓名1]", "Tom", *'-|,;"：、。（）/ \u3000\t\n\r']


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
@example("---")
def test_any_jumble_of_a_form_is_read_and_leaves_no_number(text):
    for found in find_personal(text):
        assert found.quote and found.quote == text[found.start : found.end]
    for shown in (mask_numbered(text, "zh-Hans"), Redactor((), Masks(), "zh-Hans").mask(text)):
        assert find_numbers(shown) == ()
    assert all(word_at(text, at) in text for at in range(len(text) + 1))


def test_a_label_in_square_brackets_still_governs_a_name():
    assert masked("[姓名]孙骐珩") == "[姓名][姓名]"
