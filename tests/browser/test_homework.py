import pytest
from playwright.sync_api import expect

from squads.homework import entries
from squads.runs.starting import rehearse_now
from tests.browser.checks import DESKTOP, PHONE, assert_usable
from tests.homework.work import break_controller, edit_role, hand_in, mend_controller


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_page_is_usable_with_awkward_text(visit, learner, draft, size):
    awkward = "<img src=x onerror=alert(1)>" + "W" * 70
    edit_role(draft, "controller", name=awkward, duty=awkward, rules=())
    rehearse_now(draft)
    entries.enter_path(draft, draft.squad.test("missing"), ["controller", "asked"], awkward)
    entries.write(draft, "confusable", location=awkward, fix=awkward)
    submission = hand_in(draft).get_absolute_url()

    page = visit(learner, size)
    own = [
        f"/squads/{draft.pk}/{end}" for end in ("", "records/", "records/missing/path/", "submit/")
    ]
    for url in (*own, "/submissions/", submission, f"{submission}receipt/"):
        page.goto(url)
        page.locator("main details").evaluate_all("all => all.forEach(one => one.open = true)")
        expect(page.locator("main img")).to_have_count(0)
        assert_usable(page)


def test_writing_up_a_failure_and_choosing_a_record(visit, learner, draft):
    break_controller(draft)
    rehearse_now(draft)
    mend_controller(draft)
    page = visit(learner, PHONE)
    page.goto(f"/squads/{draft.pk}/records/?field=location.confusable")
    row = page.locator("#record-confusable")

    expect(page.get_by_label("失败位置")).to_be_focused()
    page.keyboard.insert_text("主控没有追问")
    expect(row).to_contain_text("主控没有追问")
    page.get_by_role("button", name="填入修改动作").click()
    expect(row).to_contain_text("勾选了“意图不清就追问”")

    page.get_by_text("更换记录").click()
    page.locator("[name='actor.confusable']").select_option("hand")
    row.get_by_role("link", name="还没有填写实际路径").click()
    page.get_by_label("第 1 步").select_option(label="主控")
    page.get_by_label("追问").check()
    page.get_by_label("在哪里运行的").fill("自己的平台")
    page.keyboard.press("Enter")
    expect(row).to_contain_text("待讲师认可")
    expect(row).to_contain_text("主控没有追问")
