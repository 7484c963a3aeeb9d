"""A page that updates itself ends as it would be if it were opened afresh."""

import lxml.html
import pytest
from django.urls import reverse

from squads import starters
from squads.design import drafts
from squads.design.links import field_url
from squads.runs import starting
from tests.locating.test_searching import pick
from tests.runs.helpers import change, url

HTMX = {"HX-Request": "true"}


def parsed(response):
    assert response.status_code == 200
    return lxml.html.document_fromstring(response.text)


def markup(element):
    for token in element.xpath(".//input[@name='csrfmiddlewaretoken']"):
        token.set("value", "")  # It is masked anew for each request.
    return lxml.html.tostring(element, encoding="unicode", with_tail=False).split()


def poll(client, page):
    """Do to the page what htmx does with its next poll."""
    news = client.get(page.get_element_by_id("poll").get("hx-get"), headers=HTMX)
    assert news["HX-Reswap"] == "none"
    for fresh in parsed(news).xpath("//*[@hx-swap-oob]"):
        old = page.get_element_by_id(fresh.get("id"))
        if fresh.attrib.pop("hx-swap-oob") == "delete":
            old.drop_tree()
        else:
            old.getparent().replace(old, fresh)


@pytest.mark.parametrize("order", [1, -1], ids=["first to last", "last to first"])
def test_polls_bring_all_that_changes_on_the_results_page(as_learner, draft, order):
    rules = draft.squad.role("evidence").rules
    change(draft, "roles", "evidence", rules=())
    starting.rehearse_now(draft)
    change(draft, "roles", "evidence", rules=rules)
    change(draft, "roles", "reviewer", checks=())
    runs = starting.start_tests(draft)
    page = parsed(as_learner.get(url("results", draft)))

    for run in runs[::order]:
        starting.rehearse_queued(run.pk)
        poll(as_learner, page)

    afresh = parsed(as_learner.get(url("results", draft)))
    assert "去改下一条" in afresh.text_content()
    assert markup(page.get_element_by_id("live")) == markup(afresh.get_element_by_id("live"))


def test_a_poll_brings_a_failure_that_was_located_in_another_tab(as_learner, draft):
    change(draft, "roles", "reviewer", checks=())
    (failed,) = starting.rehearse_now(draft, ["rework"])
    (run,) = starting.start_tests(draft, ["normal"])
    page = parsed(as_learner.get(url("results", draft)))
    before = markup(page.get_element_by_id("test-rework"))

    pick(as_learner, failed, "role:reviewer")
    starting.rehearse_queued(run.pk)
    poll(as_learner, page)

    afresh = parsed(as_learner.get(url("results", draft)))
    assert markup(afresh.get_element_by_id("test-rework")) != before
    assert markup(page.get_element_by_id("live")) == markup(afresh.get_element_by_id("live"))


def test_a_poll_brings_the_whole_page_once_the_language_has_changed(as_learner, draft):
    run, *_others = starting.start_tests(draft)
    page = parsed(as_learner.get(url("results", draft)))
    starting.rehearse_queued(run.pk)
    address = page.get_element_by_id("poll").get("hx-get")
    news = as_learner.get(address, headers=HTMX | {"Accept-Language": "en"})
    assert 'id="live"' in news.text and "Rehearse" in news.text


@pytest.mark.parametrize("how", ["guided", "worked"])
def test_the_page_after_a_save_has_all_that_is_live_and_no_fields(
    as_learner, learner, classroom, how
):
    draft = drafts.create(learner, classroom, starters.start("M3", how))
    squad = draft.squad
    routes = ["design:scenario", "design:state", "design:review"]
    pages = [reverse(r, args=[draft.pk]) for r in (*routes, "homework:basic", "homework:records")]
    parts = {"role": squad.roles, "handoff": squad.handoffs, "test": squad.tests}
    for part, listed in (parts | {"document": squad.library}).items():
        pages += [field_url(draft.pk, part, each.id) for each in listed[-1:]]

    for page in pages:
        whole, refreshed = (parsed(as_learner.get(page + query)) for query in ("", "?live"))
        live = [[markup(e) for e in each.xpath("//*[@data-live]")] for each in (whole, refreshed)]
        assert live[0] == live[1] != [], page
        assert len(refreshed.xpath("//*[@name]")) < len(whole.xpath("//*[@name]")), page


def test_a_row_offers_a_relay_again_once_the_one_that_waits_is_out_of_date(as_learner, draft):
    def offers_relay():
        row = parsed(as_learner.get(url("results", draft))).get_element_by_id("test-normal")
        return bool(row.xpath(".//button[@formaction]"))

    starting.start_tests(draft, ["normal"], "relay")
    assert not offers_relay()
    change(draft, "roles", "writer", duty="写得短一些")
    assert offers_relay()
