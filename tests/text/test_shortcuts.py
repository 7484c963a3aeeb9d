"""Each quick test gives what the slow search behind it would."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from squads.text import quotes
from squads.text.lexicon import fold
from squads.text.numbers import dates, figures, tables
from tests import cases

TEXTS = [
    fold(case["text"]) for name in ("masks", "readings") for case in cases.load("tuning", name)
]
ANYTHING = re.compile("")


def test_the_signs_of_dates_miss_none(monkeypatch):
    texts = [*TEXTS, "20250412 巡河", "25.4.12", "12/4/2025", "4/13/2025", "4.12日", "may 2025"]
    quickly = [list(dates.read_dates(text)) for text in texts]
    monkeypatch.setattr(dates, "_FORMS", [(ANYTHING, form) for _, form in dates._FORMS])
    assert all(quickly[-6:])
    assert quickly == [list(dates.read_dates(text)) for text in texts]


def test_the_sign_of_a_table_misses_none(monkeypatch):
    texts = [
        *TEXTS,
        "东河,12\n西河,30",
        '"12";东河\n**30**;西河',
        "12  东河\n30  西河",
        "甲|乙\n丙|丁",
    ]
    quickly = [tables.find_tables.__wrapped__(text) for text in texts]
    monkeypatch.setattr(tables, "_SIGN_OF_A_TABLE", ANYTHING)
    assert all(quickly[-4:])
    assert quickly == [tables.find_tables.__wrapped__(text) for text in texts]


def test_no_number_of_an_address_is_taken_for_a_figure(monkeypatch):
    texts = [*TEXTS, "12345@163.456"]
    quickly = [list(figures._quantities(text)) for text in texts]
    monkeypatch.setattr(figures, "OF_A_DOOR", ANYTHING)
    assert quickly == [list(figures._quantities(text)) for text in texts]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(*[st.text("10.,% a甲、", max_size=6)] * 3)
def test_a_quotation_that_stands_whole_is_one_that_the_pattern_finds(before, copied, after):
    text = before + copied + after
    for passage in quotes.passages(copied):
        if quotes._stands_whole(passage, text):
            assert quotes._as_copied(passage).search(text)
