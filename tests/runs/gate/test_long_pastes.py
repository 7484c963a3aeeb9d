"""A paste that is too long for its box comes back whole, with an error. Nothing cuts it."""

from pathlib import Path

from django.conf import settings
from django.urls import reverse

from squads.engine.document import limits
from squads.homework.recording import paper
from tests.cases.closing_report import SOUND
from tests.runs.gate.helpers import Tab, at_the_gate, text_of


def too_long(length, limit):
    return f"现在有 {length} 字，上限是 {limit} 字"


def test_no_template_limits_a_box():
    templates = Path(settings.TEMPLATES[0]["DIRS"][0]).rglob("*.html")
    assert [path.name for path in templates if "maxlength" in path.read_text("utf-8")] == []


def test_an_open_items_answer_stays_in_its_box_with_the_others(owner, example):
    run = at_the_gate(example("M1"))
    tab, pasted = Tab(owner, run), "长" * limits.FIELD + "尾"
    boxes = {f"fill-{tab.item('三四个')}": pasted, f"fill-{tab.item('两千')}": "一千九百人"}
    page = tab.press("save", **boxes).text

    assert too_long(2001, 2000) in page
    assert all(f'value="{words}"' in page for words in boxes.values())
    assert "maxlength" not in page
    assert text_of(run) == SOUND
    tab.press("save", **{f"fill-{tab.item('三四个')}": pasted[1:]})
    assert pasted[1:] in text_of(run)


def test_a_new_checks_name_stays_in_its_box(owner, example):
    draft, pasted = example("M1"), "长" * limits.NAME + "尾"
    page = owner.post(reverse("design:review", args=[draft.pk]), {"new_check": pasted}).text

    assert too_long(101, 100) in page
    assert f'value="{pasted}"' in page
    draft.refresh_from_db()
    assert draft.squad.checks == ()


def test_a_form_made_from_a_model_keeps_the_text_too(owner):
    pasted = "长" * 300
    page = owner.post(reverse("classroom:account"), {"name": "林禾", "organisation": pasted}).text

    assert "现在有 300 字" in page
    assert f'value="{pasted}"' in page
    assert "maxlength" not in page


def test_the_end_of_a_long_cell_in_a_pasted_homework_is_shown_as_left_over(example):
    row = {"kind": "normal", "task": "", "expected": "", "others": ""}
    row |= {"location": "位" * limits.FIELD + "甲", "fix": "改" * limits.FIELD + "乙"}
    [record] = paper.read_records(example("M1").squad, [row])
    assert record.unplaced == ("甲", "乙")
