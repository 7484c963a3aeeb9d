import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_usable
from tests.browser.test_lesson import locate
from tests.llm.fixtures import KEY
from tests.model_server import error, said, well
from tests.runs.helpers import RECORD, REQUEST, change, url
from tests.runs.model.helpers import configure

pytestmark = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])

MARKUP = "<img src=x onerror=alert(1)> **当天**共有 56 人到场。"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def inventing_a_figure(request):
    return well(request, document=MARKUP) if request.is_for("写作员") else well(request)


def test_an_administrator_connects_a_service(visit, administrator, model_server, size):
    page = visit(administrator, size)
    page.goto("/model-service/")
    assert_usable(page)
    page.get_by_label("其他地址").check()
    page.get_by_label("密钥（API Key）").fill(KEY)
    page.get_by_label("模型名称").fill("scripted")
    page.get_by_label("服务地址").fill(model_server.address)
    model_server.script(error(402))
    press(page, "保存并测试连接")
    expect(page.get_by_text("账户余额不足")).to_be_visible()
    press(page, "测试连接")
    expect(page.get_by_text("连接成功")).to_be_visible()
    assert KEY not in page.content()
    assert_usable(page)


def test_a_learner_runs_the_tests_on_the_model(visit, learner, draft, model_site, size):
    configure(cap=1)
    change(draft, "tests", "rework", planted_draft="感谢志愿者何建平的帮助。")
    model_site.learn(draft.squad)
    model_site.default = inventing_a_figure
    model_site.is_open.clear()
    page = visit(learner, size)
    page.goto(url("results", draft))
    press(page, "全部实测")
    expect(page.locator("mark")).to_have_text("何建平")
    assert_usable(page)
    press(page, "已看过，发送")
    expect(page.get_by_text("排在第 1 位")).to_be_visible()
    assert_usable(page)
    model_site.is_open.set()
    expect(page.get_by_text("还可以实测 55 次")).to_be_visible()
    expect(page.get_by_role("button", name="全部实测")).to_be_visible()
    assert_usable(page)
    page.locator("#test-normal").get_by_role("link").filter(has_text="每一步").click()
    locate(page, page.get_by_role("link", name="找出失败位置"))
    expect(page.get_by_text("写作员却把它写成了事实")).to_be_visible()
    step = page.locator("#step-1-writer")
    step.locator("summary").first.click()
    step.get_by_text("发给模型的原文").click()
    step.get_by_text("模型回复的原文").click()
    expect(step.locator("pre").last).to_contain_text(MARKUP)
    assert_usable(page)
    model_site.default = well
    press(page, "连测三次")
    expect(page.locator("#test-normal").get_by_text("实测 4 次，通过 3 次")).to_be_visible()
    assert_usable(page)


def test_a_learner_compares_the_squad_with_one_assistant(
    visit, learner, draft, model_site, agreed, size
):
    model_site.learn(draft.squad)
    model_site.default = lambda request: said(MARKUP) if request.format == "text" else well(request)
    page = visit(learner, size)
    page.goto(url("results", draft))
    page.get_by_role("link", name="拆分值不值？").click()
    press(page, "开始对比")
    expect(page.get_by_text("双方都完成的 5 项任务合计")).to_be_visible()
    expect(page.locator("#test-normal")).to_contain_text("未查出问题")
    expect(page.locator("#test-normal")).to_contain_text("查出 2 个问题")
    assert_usable(page)


def test_a_learner_gives_the_model_a_real_task(visit, learner, draft, model_site, size):
    model_site.script(well, said("好的。"), said("马上就好。"))
    page = visit(learner, size)
    page.goto(url("task", draft))
    page.locator("[name=request]").fill(REQUEST)
    page.locator("[name=material]").fill(f"{RECORD}\n联系电话 139 5550 0142")
    assert_usable(page)
    press(page, "用模型实测这项任务")
    expect(page.get_by_text("联系电话 [电话1]")).to_be_visible()
    press(page, "已看过，发送")
    expect(page.get_by_text("没有得到可用回复的一步：资料员")).to_be_visible()
    assert_usable(page)
    press(page, "从中断处继续")
    expect(page.locator("a[href$='/gate/']")).to_be_visible()
    assert_usable(page)
