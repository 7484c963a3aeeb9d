import sys
from itertools import count

from squads import starters
from squads.engine.document.base import digest_of
from squads.text.lexicon import fold, remember, size_of
from squads.text.tasks.statements import Text


def counting(characters):
    calls = []

    def read(text, *, twice=False):
        calls.append(text)
        return len(text) * (1 + twice)

    return remember(read, characters), calls


def test_a_text_is_read_once_for_each_way_of_asking():
    read, calls = counting(10_000)
    assert [read("甲"), read("甲"), read("甲", twice=True), read(""), read("")] == [1, 1, 2, 0, 0]
    assert calls == ["甲", "甲", ""]


def test_what_is_kept_is_bounded_by_its_characters_and_the_oldest_goes_first():
    read, calls = counting(10_000)
    first, second, third = (letter * 4_000 for letter in "abc")
    for text in (first, second, third, second, third, first):
        read(text)
    assert calls == [first, second, third, first]


def test_a_text_over_the_bound_is_kept_until_the_next():
    read, calls = counting(10)
    for text in ("a" * 50, "a" * 50, "b", "a" * 50):
        read(text)
    assert len(calls) == 3


def test_what_is_worked_out_from_a_squad_is_kept_until_any_of_it_changes():
    calls = count(1)
    numbered = remember(
        lambda squad, language: next(calls),
        key=lambda squad, language: (digest_of(squad), language),
    )
    squad = starters.worked("M3")
    retested = squad.but(tests=squad.tests[1:])

    asked = [(squad, "en"), (squad.but(), "en"), (squad, "zh-hans"), (retested, "en")]
    assert [numbered(*each) for each in asked] == [1, 1, 2, 3]


def test_results_can_be_counted_in_place_of_their_arguments():
    calls = []
    fetch = remember(lambda name: calls.append(name) or name * 4_000, 10_000, size=len)
    for name in "abcba":
        fetch(name)
    assert calls == list("abca")


def test_folding_lets_go_of_long_texts():
    first = "Ａ" * 1_000_000
    unheld = sys.getrefcount(first)
    assert fold(first) == "a" * 1_000_000 and fold(first) is fold(first)
    for letter in "BCD":
        fold(letter * 1_000_000)
    assert sys.getrefcount(first) == unheld


def test_texts_count_wherever_they_are_held():
    assert size_of(((Text("t" * 100, "x" * 5_000),), frozenset({"y" * 900}))) > 6_000
