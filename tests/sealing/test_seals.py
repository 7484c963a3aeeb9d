"""What a sealed browser can and cannot get at."""

import json
from copy import copy
from io import BytesIO
from zipfile import ZipFile, is_zipfile

import pytest
from django.core import serializers
from django.db import transaction
from django.urls import reverse

from squads import starters
from squads.design import drafts
from squads.design.edits import parts
from squads.design.models import Draft, Revision
from squads.engine.document.squad import Material, StateRow, Task
from squads.homework.models import ClosingWords
from squads.runs import starting
from squads.runs.models import Run
from tests.homework.work import edit_role, hand_in, in_own_words
from tests.runs.helpers import RECORD, REQUEST, play_queued, rehearse
from tests.test_access import WAYS, address, attempt, routes  # noqa: F401 (a fixture)
from workbench.classroom.models import User

SECRET = "紫藤巷那家人欠着外债不愿声张"
PHONE = "137 5550 0968"


def add_material(draft, **fields):
    def change(squad):
        materials = (*squad.test("normal").materials, Material(**fields))
        return parts.update(squad, "tests", "normal", {"materials": materials})

    drafts.edit(draft, change)


def add_row(draft, **fields):
    row = StateRow(id=f"kept-{len(draft.squad.state)}", tier="human", **fields)
    drafts.edit(draft, lambda squad: squad.but(state=(*squad.state, row)))


def in_a_material(draft):
    add_material(draft, title="走访", text=SECRET, human_only=True)


def in_a_title(draft):
    add_material(draft, title=SECRET, text="略", human_only=True)


def in_a_row(draft):
    add_row(draft, text=SECRET)


def under_a_row(draft):
    add_material(draft, title="走访笔记", text=SECRET)
    add_row(draft, holds="materials", titles=("走访",))


def in_the_history(draft):
    before = draft.squad
    in_a_material(draft)
    drafts.edit(draft, lambda squad: before, freeze_as=Revision.Reason.DELETE)


def withdrawn_and_deleted(draft):
    """No revision has it marked, but one has it from when it was open."""
    before = draft.squad
    add_material(draft, title="闲谈", text=f"听说{SECRET}")
    drafts.freeze(draft, Revision.Reason.RUN)
    *others, last = draft.squad.test("normal").materials
    marked = {"materials": (*others, last.but(human_only=True))}
    drafts.edit(draft, lambda squad: parts.update(squad, "tests", "normal", marked))
    drafts.edit(draft, lambda squad: before)


def behind_a_mask(draft):
    add_material(draft, title="联系", text=f"可致电 {PHONE} 领取。")


def in_a_record(draft):
    draft.entries.create(kind="normal", fix=f"请致电 {PHONE}")


def in_a_real_task(draft):
    materials = (Material(text=RECORD), Material(text=SECRET, human_only=True))
    starting.start_task(draft, Task(request=REQUEST, materials=materials))
    play_queued()


def at_the_gate(draft):
    rulings = rehearse(draft, "normal").rulings
    rulings.create(pass_no=0, action="approve", person=draft.owner, approved_text=SECRET)


PLACES = [in_a_material, in_a_title, in_a_row, under_a_row, in_the_history, behind_a_mask]
PLACES += [withdrawn_and_deleted, in_a_record, in_a_real_task, at_the_gate]


def home(draft):
    return reverse("homework:home", args=[draft.pk])


def has_a_secret(response):
    content = response.getvalue()
    if is_zipfile(BytesIO(content)):
        archive = ZipFile(BytesIO(content))
        content = b"".join(map(archive.read, archive.namelist()))
    spellings = (SECRET, json.dumps(SECRET).strip('"'), PHONE)
    return any(spelling.encode() in content for spelling in spellings)


def leaks(browser, urls, ways=WAYS):
    """The addresses that show a secret, however they are asked for. Nothing is left changed."""
    found = set()
    for url in urls:
        for way in ways:
            cookies = copy(browser.cookies)
            with transaction.atomic():
                response = WAYS[way](browser, url)
                if response.status_code == 302:
                    response = browser.get(response.url, follow=True)
                if has_a_secret(response):
                    found.add(url)
                transaction.set_rollback(True)
            browser.cookies = cookies
    return found


@pytest.fixture
def planted(draft):
    for plant in PLACES:
        plant(draft)


@pytest.fixture
def everywhere(planted, address, draft):  # noqa: F811
    """Every route, and those of a run or a revision for each one that the squad has."""
    urls = {address(name) for name, _ in routes()}
    for run in draft.runs.all():
        urls |= {reverse(f"runs:{n}", args=[draft.pk, run.pk]) for n in ("run", "gate", "approved")}
    for revision in draft.revisions.all():
        urls.add(reverse("design:restore", args=[draft.pk, revision.number]))
    return urls


def test_no_route_shows_a_secret_to_whoever_used_the_link(
    everywhere, as_learner, reset, draft, classroom, learner
):
    shown_to_the_owner = leaks(as_learner, everywhere, ["GET"])
    assert reverse("design:download", args=[draft.pk]) in shown_to_the_owner
    assert len(shown_to_the_owner) > 5

    browser = reset()
    assert leaks(browser, everywhere) == set()

    # With an invitation, they can also make the account an instructor of the class.
    User.objects.filter(pk=learner.pk).update(is_instructor=True)
    classroom.instructors.add(learner)
    own = [
        reverse(f"teaching:{name}", args=[classroom.pk, draft.pk])
        for name in ("publish", "add_class_tests")
    ]
    assert leaks(browser, [*everywhere, *own]) == set()
    assert {browser.post(url).status_code for url in own} == {403}


def test_no_route_changes_a_closed_squad_or_runs_it(everywhere, reset, draft):
    browser = reset()
    of_the_squad = {url for url in everywhere if str(draft.pk) in url}
    for url in of_the_squad - {reverse("sealing:copy", args=[draft.pk])}:
        assert [attempt(browser, way, url) for way in WAYS] == [(403, [])] * len(WAYS), url


@pytest.mark.parametrize("plant", PLACES)
def test_private_text_in_any_one_place_closes_the_squad(plant, draft, reset):
    plant(draft)
    page = reset().get(home(draft))
    assert page.status_code == 403 and "这支小队已封存" in page.text


@pytest.mark.parametrize("language", starters.LANGUAGES)
def test_a_squad_with_nothing_private_stays_open(language, learner, classroom, reset):
    squads = [starters.start(name, "guided", language) for name in (*starters.MODULES, "other")]
    squads += [starters.worked(name, language) for name in (*starters.MODULES, *starters.GALLERY)]
    made = [drafts.create(learner, classroom, squad) for squad in (*squads, in_own_words())]
    rehearse(made[-1], "compliance")
    browser = reset()
    assert [draft.title for draft in made if browser.get(home(draft)).status_code != 200] == []


def test_what_a_sealed_browser_writes_is_its_own_until_the_next_reset(draft, learner, reset):
    browser = reset()
    browser.get(home(draft))
    in_a_material(draft)
    another = drafts.create(learner, None, draft.squad)
    assert [browser.get(home(one)).status_code for one in (draft, another)] == [200, 200]
    browser = reset()
    assert [browser.get(home(one)).status_code for one in (draft, another)] == [403, 403]


def test_work_goes_on_in_a_copy_and_the_original_is_untouched(planted, draft, reset, instructor):
    def original():
        rows = [Draft.objects.get(pk=draft.pk), *draft.revisions.all(), *draft.entries.all()]
        return serializers.serialize("json", rows)

    edit_role(draft, "writer", duty="只用确认过的事实写推文")
    draft.entries.create(kind="missing", location="总控没有追问")
    ClosingWords.objects.create(draft=draft, takeaway="最后由人来拍板")
    before, browser = original(), reset()
    for _double_click in range(2):
        page = browser.post(reverse("sealing:copy", args=[draft.pk]), follow=True)
    made = Draft.objects.exclude(pk=draft.pk).get()

    assert page.status_code == 200 and page.request["PATH_INFO"] == home(made)
    assert home(made) in browser.get(home(draft)).text
    assert made.squad.role("writer").duty == "只用确认过的事实写推文"
    assert made.entries.get(kind="missing").location == "总控没有追问"
    assert (made.closing.takeaway, made.closing.scenario) == ("最后由人来拍板", "")
    for name in ("design:download", "homework:records"):
        assert not has_a_secret(browser.get(reverse(name, args=[made.pk])))

    browser.post(reverse("runs:start", args=[made.pk]))
    play_queued()
    assert list(Run.objects.filter(draft=made).values_list("verdict", flat=True)) == ["pass"] * 5
    assert browser.get(hand_in(made).get_absolute_url()).status_code == 200
    assert original() == before


def test_a_copy_that_cannot_be_made_says_why(draft, reset, monkeypatch):
    in_a_material(draft)
    monkeypatch.setattr(drafts, "MAX_SQUADS", 1)
    page = reset().post(reverse("sealing:copy", args=[draft.pk]), follow=True)
    assert "最多" in page.text and Draft.objects.count() == 1
