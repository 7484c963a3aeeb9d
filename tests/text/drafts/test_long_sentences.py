"""A list with no full stop is one sentence, and the work on it grows only with its length."""

import sys

import pytest

from squads.text.drafts.audit import audit
from squads.text.drafts.evidence import Evidence
from squads.text.drafts.support import find_support
from squads.text.tasks.facts import find_fact
from squads.text.tasks.statements import Text

RECORD = """4月12日共3场，48人，捡了塑料瓶320个，烟头85个。计划种树200棵。听说河里有水獭出没。
河段\t垃圾（公斤）
东河\t12
西河\t30
"""
FILLER = "沿着河岸慢慢地走了很久很久以后再看看"
SEARCHES = ("has", "fold", "bigrams")


def characters_searched(read, text):
    searched = 0

    def count(frame, event, _):
        nonlocal searched
        if event == "call" and frame.f_code.co_name in SEARCHES:
            searched += sum(len(each) for each in frame.f_locals.values() if isinstance(each, str))

    sys.setprofile(count)
    try:
        read(text)
    finally:
        sys.setprofile(None)
    return searched


def assert_linear(read, item):
    read(item * 2)
    short, long = (characters_searched(read, f"{FILLER}{item}" * count) for count in (50, 200))
    assert 0 < long < 6 * short  # four times as long; its square would be sixteen


def audit_draft(draft):
    return audit(draft, Evidence([Text("", RECORD)]))


@pytest.mark.parametrize(
    "item",
    [
        pytest.param("共41人、", id="no source"),
        pytest.param("320个烟头、", id="another thing's figure"),
        pytest.param("西河12公斤、", id="another row's figure"),
        pytest.param("种树200棵、", id="a target"),
        pytest.param("占37%、", id="a share"),
        pytest.param("在鸥浦村、", id="an invented place"),
    ],
)
def test_the_audit_of_a_long_sentence(item):
    assert_linear(audit_draft, item)


def test_the_support_for_a_long_sentence():
    assert_linear(lambda draft: find_support(draft, Evidence([Text("", RECORD)])), "共41人、")


def test_the_search_for_an_outcome_among_many_dates():
    assert_linear(
        lambda text: find_fact([text], id="outcome", name="", type="text", cues=[]), "5月3日、"
    )
