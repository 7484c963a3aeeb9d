import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_usable


@pytest.mark.slow
def test_the_demo_is_seeded_once_and_lets_both_people_in(site, migrated_demo, browser):
    first = site.serve("--demo")
    first.process.kill()
    first.process.wait()
    server = site.serve("--demo")
    assert "Setting up" in first.output
    assert "Setting up" not in server.output

    with browser.new_context(viewport=PHONE, locale="zh-CN") as context:
        page = context.new_page()
        page.goto(server.links[0])
        assert_usable(page)
        page.get_by_role("button", name="以学员身份进入").click()
        expect(page.get_by_text("班级和人物均为虚构")).to_be_visible()
        expect(page.get_by_text("通过 3/5")).to_be_visible()
        assert_usable(page)

        page.get_by_role("link", name="切换学员 / 讲师").click()
        page.get_by_role("button", name="以讲师身份进入").click()
        expect(page.get_by_role("heading", name="秋季示范班（虚构）")).to_be_visible()
        expect(page.get_by_text("陈远山").first).to_be_visible()
