"""The quick signs lose nothing that the slow patterns would find in a whole text."""

import pytest

from squads.text.numbers.figures import find_figures, find_sums
from squads.text.numbers.units import MONEY
from squads.text.people import addresses, identifiers
from tests import cases

TEXTS = [case["text"] for name in ("masks", "risks") for case in cases.load("tuning", name)]


@pytest.mark.parametrize(
    ("module", "find"),
    [
        (addresses, addresses.find_addresses),
        (addresses, addresses.find_emails),
        (identifiers, identifiers.find_numbers.__wrapped__),
    ],
)
def test_the_stretches_hold_every_match(module, find, monkeypatch):
    quickly = [list(find(text)) for text in TEXTS]
    monkeypatch.setattr(module, "scan", lambda expression, text, _: expression.finditer(text))
    assert any(quickly)
    assert quickly == [list(find(text)) for text in TEXTS]


def test_sums_found_by_value_are_those_among_all_the_figures():
    text = "\n".join(TEXTS)
    sums = [each for each in find_figures(text) if each.unit in (*MONEY, "")]
    values = {each.value for each in sums[::3]}
    assert len(values) > 10
    assert list(find_sums(text, values)) == [each for each in sums if each.value in values]
