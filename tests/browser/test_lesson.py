"""The whole lesson, as its two people do it, through a real worker."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from squads.demo.script import script
from squads.engine.diagnosis.picking import place_of
from squads.engine.document.terms import CARD_FIELDS, PACKET_FIELDS
from squads.runs.models import Run
from tests.browser.checks import PHONE
from tests.cast import PASSWORD

PATIENCE = 30_000  # milliseconds for five rehearsals and their diagnoses on a busy machine
SCORE = ".score h2 b"


def locate(page, link):
    """Follow the link, and tap the place at fault."""
    link.click()
    page.wait_for_url("**/locate/**")
    run = Run.objects.get(pk=parse_qs(urlsplit(page.url).query)["run"][0])
    answer = place_of(run.revision.squad, run.diagnosis.location)
    page.locator(f"[value='{answer.key}']").click()


@pytest.mark.slow
def test_from_joining_to_the_instructors_pass(visit, classroom, instructor):
    phone = visit(size=PHONE)
    join_and_start(phone, classroom.join_code)
    phone.get_by_role("button", name="演练全部测试").click()
    assert passes(phone) == 0

    write_cards_and_packets(phone)
    go_to(phone, "做测试")
    phone.get_by_role("button", name="演练全部测试").click()
    while (before := passes(phone)) < 4:
        locate(phone, phone.get_by_role("link", name="找出失败位置").first)
        phone.get_by_role("button", name="应用并重新演练").first.click()
        expect(phone.locator(SCORE)).to_have_text(re.compile(f"[{before + 1}-5]"), timeout=PATIENCE)

    go_to(phone, "交作业")
    expect(phone.get_by_text("你的作业已达到入门")).to_be_visible()
    locate(phone, phone.locator(".gaps").get_by_role("link", name="请点出"))
    expect(phone.locator("[name='location.rework']")).to_be_focused()
    phone.keyboard.insert_text("审核员没有查数字的来源")
    phone.locator("[name='fix.rework']").fill("给审核员加上无来源数字")
    go_to(phone, "交作业")
    expect(phone.get_by_text("你的作业已达到进阶")).to_be_visible()
    phone.get_by_role("button", name="提交作业").dblclick()
    expect(phone.locator(".receipt")).to_contain_text("第 1 版")

    desk = visit(instructor)
    desk.goto(f"/classes/{classroom.pk}/joining/")
    desk.get_by_role("link", name="看板").click()
    desk.get_by_role("link", name="开始批阅").click()
    expect(desk.get_by_text("审核员没有查数字的来源").first).to_be_visible()
    desk.get_by_label("给学员的评语").fill("失败定位得很准。")
    desk.get_by_role("button", name="通过", exact=True).click()
    expect(desk).to_have_url(re.compile(str(classroom.pk)), timeout=PATIENCE)

    phone.get_by_role("link", name="回到小队").click()
    expect(phone.get_by_role("heading", name="作业已通过")).to_be_visible()
    phone.get_by_role("link", name="查看已交的作业").click()
    expect(phone.get_by_text("失败定位得很准。")).to_be_visible()
    assert [(one.version, one.tier) for one in classroom.submissions.all()] == [(1, "advanced")]


def join_and_start(page, code):
    page.goto("/join/")
    answers = {"code": code, "name": "陈远山", "organisation": "绿野观鸟会", "password": PASSWORD}
    fill(page, answers)
    page.get_by_role("button", name="加入班级").click()
    page.get_by_role("button", name="M3 传播").click()


def write_cards_and_packets(page):
    words = next(learner for learner in script().learners if learner.name == "陈远山")
    parts = [
        *(("role", id, CARD_FIELDS[1:], texts) for id, texts in words.cards.items()),
        *(("handoff", id, PACKET_FIELDS, texts) for id, texts in words.packets.items()),
    ]
    for part, part_id, fields, texts in parts:
        go_to(page, "搭小队")
        page.locator(f"#spot-{part}-{part_id}").click()
        expect(page.locator("#completeness")).to_contain_text("还不能计入作业")
        fill(page, dict(zip(fields, texts, strict=True)))
        expect(page.locator("#completeness")).to_contain_text("已写完整", timeout=PATIENCE)


def passes(page):
    """The score, once every run has ended."""
    score = page.locator(SCORE)
    expect(score).to_be_visible(timeout=PATIENCE)
    return int(score.inner_text())


def go_to(page, stage):
    tab = page.locator(".squad-bar").get_by_role("link", name=stage, exact=True)
    address = tab.get_attribute("href")
    tab.click()
    expect(page).to_have_url(re.compile(f"{address}$"), timeout=PATIENCE)


def fill(page, answers):
    for name, text in answers.items():
        page.locator(f"main [name='{name}']").fill(text)
