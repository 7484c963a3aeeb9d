"""The board and the review page, as an instructor uses them."""

import re

import pytest
from playwright.sync_api import expect

from squads import starters
from squads.design import drafts
from squads.homework import entries
from squads.homework.feedback import Pin
from squads.runs.starting import rehearse_now
from squads.teaching import material
from tests.browser.checks import DESKTOP, PHONE, assert_usable
from tests.cast import make_learner
from tests.homework.work import break_controller, edit_role, hand_in, in_own_words
from tests.teaching.helpers import send_back, start, url


def test_the_board_refreshes_and_keeps_its_filters_scroll_and_focus(visit, instructor, classroom):
    for number in range(20):
        make_learner(classroom, f"学员{number}")
    make_learner(classroom, "别处的人", "绿野观鸟会")
    page = visit(instructor)
    page.goto(url("board", classroom))
    page.get_by_role("radio", name="未提交").check()
    page.get_by_label("搜索姓名或机构").fill("青澜")
    rows = page.locator("tbody tr")
    expect(rows).to_have_count(20)
    link = page.get_by_role("link", name="学员15")
    link.focus()
    scrolled = page.evaluate("scrollY")

    make_learner(classroom, "晚到的人")
    expect(rows).to_have_count(21)
    expect(link).to_be_focused()
    assert page.evaluate("scrollY") == scrolled > 0
    expect(page.locator("#count-unsubmitted")).to_have_text("22")
    expect(page.locator("#reminder")).to_contain_text("@晚到的人")
    page.reload()
    expect(rows).to_have_count(21)
    expect(page.get_by_role("radio", name="未提交")).to_be_checked()


def test_reviewing_by_keyboard_and_the_learner_finding_each_comment(visit, instructor, classroom):
    first, second = (hand_in(start(classroom, name)) for name in ("陈远山", "顾星河"))
    page = visit(instructor, permissions=["clipboard-read"])
    page.goto(url("review", second))
    page.keyboard.press("n")
    expect(page.locator("h1")).to_contain_text("陈远山")

    page.get_by_label("存为常用").fill("请写明篇幅")
    page.get_by_role("button", name="存为常用").click()
    page.get_by_title("批注：写作员 · 输出格式").click()
    pinned = page.get_by_label("写作员 · 输出格式", exact=True)
    expect(pinned).to_be_focused()
    with page.expect_response(lambda response: "x-autosave" in response.request.headers):
        page.get_by_role("button", name="请写明篇幅", exact=True).click()
    page.reload()
    expect(pinned).to_have_value("请写明篇幅")

    page.keyboard.press("a")
    page.keyboard.press("c")
    page.keyboard.type("nac")  # In a field, keys are only letters.
    page.keyboard.press("Control+Shift+Enter")
    expect(page.locator("h1")).to_contain_text("顾星河")
    page.get_by_role("button", name="复制反馈").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert re.search(
        r"已退回.*分工清晰：达到.*\nnac\n.*写作员 · 输出格式：请写明篇幅", copied, re.S
    )

    theirs = visit(first.owner, PHONE)
    theirs.goto(first.get_absolute_url())
    theirs.get_by_role("link", name="写作员 · 输出格式").click()
    expect(theirs.locator(".field:has([name=output])")).to_contain_text("请写明篇幅")
    assert_usable(theirs)


@pytest.mark.slow
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_every_page_is_usable(visit, instructor, classroom, size):
    classroom.roster.create(name="田雨禾")
    draft = start(classroom, "陈远山", in_own_words())
    break_controller(draft)
    rehearse_now(draft)
    entries.enter_path(
        draft, draft.squad.test("normal"), draft.squad.test("normal").expected, "扣子"
    )
    returned = hand_in(draft)
    send_back(returned, instructor, Pin(part="role", id="writer", field="duty", text="太宽"))
    edit_role(draft, "writer", forbidden="不写巢址")
    latest, copy = hand_in(draft), hand_in(start(classroom, "顾星河", in_own_words()))
    drafts.create(instructor, None, starters.worked("M3"))
    material.publish(classroom, starters.worked("M3"))
    material.add_test(classroom, starters.worked("M3"), "confusable")

    page = visit(instructor, size)
    for address in (
        *(url(name, classroom) for name in ("board", "lessons", "projector", "material")),
        url("in_progress", draft),
        url("side_by_side", latest, copy),
        url("review", returned),
    ):
        page.goto(address)
        assert_usable(page)
    page.goto(url("review", latest))
    expect(page.get_by_role("link", name="与顾星河的作业相近")).to_be_visible()
    record = page.locator("#record-confusable")
    record.get_by_text("任务与每一步").click()
    expect(record.locator(".reading")).to_be_visible()
    assert_usable(page)
