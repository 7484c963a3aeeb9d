"""What the requests of a class's burst may do. `benchmarks/class_burst.py` measures their time."""

import json
import re

import pytest
from django.urls import reverse

from squads.design import drafts
from squads.engine.document import files
from squads.runs.models import Run
from tests.crowd import POLL, five_chains
from tests.runs.helpers import url

HTMX = {"HX-Request": "true"}
ROW = "runs/parts/row.html"


@pytest.fixture
def draft(learner, classroom, agreed, as_learner):
    """Its owner is at the results page, about to press Run."""
    draft = drafts.create(learner, classroom, five_chains())
    as_learner.get(url("results", draft))
    return draft


@pytest.fixture
def poll(as_learner, draft):
    return POLL.search(as_learner.post(url("start_model", draft), follow=True).text)["url"]


def drawn(response):
    return [template.name for template in response.templates]


def test_a_press(as_learner, draft, django_assert_max_num_queries):
    with django_assert_max_num_queries(28) as queries:
        as_learner.post(url("start_model", draft))

    assert draft.runs.count() == 5
    reads = [
        each for each in queries if re.search(r'"design_draft"."document"(,| AS ")', each["sql"])
    ]
    assert len(reads) == 2  # to check it, and under its lock to freeze it


def test_the_page_after_it(as_learner, draft, poll, django_assert_max_num_queries, monkeypatch):
    monkeypatch.setattr(files, "validate", lambda _: pytest.fail("Validated again."))
    monkeypatch.setattr("squads.engine.diagnosis.advice.proofread", lambda _: pytest.fail("Read."))

    with django_assert_max_num_queries(9):
        page = as_learner.get(url("results", draft))

    assert "排在第 1 位" in page.text
    assert None not in drawn(page)  # A fragment has no name.


def test_a_poll_draws_no_row_for_a_new_place_in_the_queue(
    as_learner, draft, poll, django_assert_max_num_queries
):
    draft.runs.filter(test_id="normal-0").update(status=Run.Status.RUNNING)

    with django_assert_max_num_queries(8):
        news = as_learner.get(poll, headers=HTMX)

    assert "排在第 1 位" in news.text
    assert drawn(news).count(ROW) == 1


def test_the_last_poll_draws_no_frame(as_learner, draft, poll, django_assert_max_num_queries):
    draft.runs.update(status=Run.Status.DONE, verdict="pass")

    with django_assert_max_num_queries(10):
        news = as_learner.get(poll, headers=HTMX)

    assert "全部实测" in news.text and not POLL.search(news.text)
    assert "base.html" not in drawn(news)


def test_a_save_and_the_page_after_it(as_learner, draft, django_assert_max_num_queries):
    page = reverse("design:scenario", args=[draft.pk])
    edit = {"base": json.dumps({"title": [draft.title]}), "title": "新的名字"}

    with django_assert_max_num_queries(12):
        as_learner.post(page, edit, headers={"X-Autosave": "1"})
    with django_assert_max_num_queries(4):
        refreshed = as_learner.get(f"{page}?live")

    assert "新的名字" in refreshed.text
    assert "parts/field.html" not in drawn(refreshed)
