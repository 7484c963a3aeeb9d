"""A guard makes a pattern quicker to fail, and changes none of its matches."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from squads.text import lexicon
from squads.text.lexicon.guards import RUN, guarded
from tests import cases

ITEMS = st.sampled_from(
    ["甲", "乙丙", "a", "-", r"\.", r"\d", ".", "[甲a-]", "[-(|]", "[^乙]", r"\("]
)
ANCHORS = st.sampled_from(["^", "$", r"\b", "(?<=甲)", "(?<!a)", "(?m:^)"])
REPEATS = st.sampled_from(["", "", "?", "??", "{0,2}", "{,2}", "{0}", "{1,2}", "{2}", "{1,2}?"])
OPENINGS = st.sampled_from(["(?:", "(", "(?=", "(?!", "(?>", "(?i:"])


def alternatives_of(items):
    return st.lists(st.lists(items, max_size=3).map("".join), min_size=1, max_size=3).map("|".join)


def groups_of(items):
    return st.tuples(OPENINGS, alternatives_of(items), st.just(")"), REPEATS).map("".join)


EXPRESSIONS = alternatives_of(
    st.recursive(st.tuples(ITEMS, REPEATS).map("".join) | ANCHORS, groups_of, max_leaves=6)
)


def places(expression, text):
    return [found.span() for found in re.finditer(expression, text)]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(EXPRESSIONS)
def test_any_expression_keeps_its_matches(expression):
    text = "甲乙丙a-.1(|A丁\n乙甲甲aa1--.甲(乙丙乙丙 11"
    assert places(guarded(expression), text) == places(expression, text)


@pytest.mark.parametrize(
    ("expression", "guard"),
    [
        ("不用|别再", "(?=[不别])"),
        ("(?<!样品)(?:请|帮我)?发布", "(?=[发帮请])"),
        (r"\d{0,2}[年月]底", r"(?=[\d年月])"),
    ],
)
def test_the_guard_has_only_what_can_come_first(expression, guard):
    assert guarded(expression) == f"{guard}(?:{expression})"


def test_an_alternative_that_starts_with_anything_leaves_the_others_guarded():
    assert guarded("奇迹|.{2}至极|伟大") == "(?=[奇])(?:奇迹)|.{2}至极|(?=[伟])(?:伟大)"


def test_the_long_word_lists_keep_their_matches():
    text = lexicon.fold("\n".join(case["text"] for case in cases.load("tuning", "risks")[::8]))
    plain = (lexicon._expand("zh-Hans", key) for key in lexicon._lists("zh-Hans"))
    long = [each for each in plain if len(each) > RUN]
    assert sum(bool(places(each, text)) for each in long) > 10
    for each in long:
        assert places(guarded(each), text) == places(each, text)
