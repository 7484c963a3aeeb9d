"""Each kind of contact has a mask of its own, and those in older runs are still restored."""

import pytest

from squads.engine.document.squad import Masks, Material
from squads.engine.privacy.masking import Redactor, mask_numbered, without_values
from squads.text.people.masks import find_masks
from tests.cases import closing_report
from tests.runs.gate.helpers import Tab, at_the_gate, text_of

CONTACTS = [
    ("zh-Hans", "请发到 {}，谢谢。", "lin.he@example.org", "邮箱"),
    ("zh-Hans", "请发到{}，谢谢。", "13955500142@example.com", "邮箱"),
    ("zh-Hans", "请发到{}，谢谢。", "ＬＩＮ＠ｅｘａｍｐｌｅ．ｏｒｇ", "邮箱"),
    ("zh-Hans", "微信号：{}，谢谢。", "linhe_2024", "联系方式"),
    ("zh-Hans", "QQ：{}，谢谢。", "305550142", "联系方式"),
    ("zh-Hans", "电话：{}，谢谢。", "139 5550 0142", "电话"),
    ("zh-Hans", "电话：{}，谢谢。", "85550142", "电话"),
    ("en", "Write to {} today.", "lin at example dot org", "email"),
    ("en", "WeChat ID: {}, thanks.", "linhe_2024", "contact"),
    ("en", "Call {} today.", "+44 7700 900142", "phone"),
]


@pytest.mark.parametrize(("language", "frame", "value", "word"), CONTACTS)
def test_a_mask_says_what_kind_of_contact_it_hides(language, frame, value, word):
    text, shown = frame.format(value), frame.format(f"[{word}]")
    assert Redactor((), Masks(), language).mask(text) == shown
    assert without_values(text, [("contact", value)], language) == shown
    numbered = mask_numbered(text, language)
    assert numbered == frame.format(f"[{word} 1]" if language == "en" else f"[{word}1]")
    assert [mask.label for mask in find_masks(numbered)] == ["contact"]


@pytest.mark.parametrize(
    "masks", ["[邮箱2]，[电话3]，[联系方式4]", "[电话2]，[电话3]，[电话4]"], ids=["now", "stored"]
)
def test_the_gate_restores_each_contact(owner, example, masks):
    task = closing_report.task()  # Its own phone number is the first contact.
    card = Material(title="名片", text="邮箱 lin@example.org，电话 13955500142，微信 linhe_2024")
    task = task.but(materials=(*task.materials, card))
    run = at_the_gate(example("M1"), f"联系：{masks}", task)
    Tab(owner, run).press("restore")
    assert text_of(run).splitlines()[-1] == "联系：lin@example.org，13955500142，linhe_2024"
