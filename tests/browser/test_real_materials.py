"""A closing report's real inputs, on a site started as the README says."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_usable

FILES = sorted((Path(__file__).parent.parent / "cases" / "real_task").iterdir())
PATIENCE = 60_000


@pytest.mark.slow
def test_uploads_are_sorted_into_facts_targets_and_hearsay(site, migrated_demo, browser):
    server = site.serve("--demo")
    with browser.new_context(viewport=PHONE, locale="zh-CN", base_url=server.links[0]) as context:
        page = context.new_page()
        page.goto(server.links[0])
        page.get_by_role("button", name="以学员身份进入").click()
        page.goto("/squads/new/")
        page.locator("[name=how][value=worked]").check()
        page.locator(".starter[value=M1]").click()
        home = re.match(r".*/squads/[^/]+/", page.url)[0]

        page.goto(f"{home}tests/normal/")
        page.locator("[name=request]").fill("请按基金会的模板，写“清水河社区共治”项目的结项报告。")
        for _ in range(3):
            page.locator("[data-field=materials] summary").first.click()
            page.locator("[data-field=materials]").get_by_role("link", name="删除").first.click()
            page.get_by_role("button", name="删除").click()
        page.locator("#files").set_input_files(FILES)
        guesses = ["猜测：聊天或印象", "猜测：实际记录", "猜测：计划与目标", "猜测：待填的模板"]
        expect(page.locator("[data-field=materials] summary .badge")).to_have_text(guesses)
        page.get_by_role("button", name="演练这条").click()
        expect(page.locator("#test-normal .verdict")).to_contain_text("通过", timeout=PATIENCE)
        page.locator("#test-normal").get_by_role("link", name="查看每一步").click()
        expect(page.get_by_text("工作台对稿件的核查")).to_be_visible()
        assert_usable(page)
        homework = context.request.get(f"{home}export/homework.md?steps=on").text()
        page.get_by_role("link", name=re.compile("负责人")).click()

    newest = (
        "from squads.runs.models import Run; run = Run.objects.first();"
        "print(run.verdict, run.state.steps[1].report.model_dump_json())"
    )
    verdict, stored = site.run("shell", "-v0", "-c", newest, WORKBENCH_DEMO="true").stdout.split(
        " ", 1
    )
    report = json.loads(stored)
    facts = [fact["text"] for fact in report["facts"]]
    doubts = "\n".join(item["text"] for item in report["uncertain"])
    assert verdict == "pass"
    assert not re.search("两千|三四个|吃啥|300|白沙河|13912345678|王秀英", "\n".join(facts))
    assert "两千" in doubts and "三四个" in doubts
    assert ["计划" in fact for fact in facts if "20次" in fact] == [True]
    assert sum("河段" in fact for fact in facts) == 6
    assert "去重48人" in homework and "王秀英" not in homework
