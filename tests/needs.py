"""Marks each test with what it needs, going by its fixtures, so that `-m` can choose among them."""

import os

import pytest
from hypothesis import is_hypothesis_test

FIXTURES = {
    "database": {"db", "transactional_db", "live_server"},
    "browser": {"browser"},
    "server": {"worker", "live_server", "model_server", "site"},
    "scaled": {"scaled_site"},
}


def missing(reason):
    """Skip a test that needs something this machine lacks. Under CI, fail it."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def pytest_itemcollected(item):
    for marker, fixtures in FIXTURES.items():
        if fixtures.intersection(item.fixturenames):
            item.add_marker(marker)
    if item.get_closest_marker("django_db"):
        item.add_marker("database")
    if is_hypothesis_test(item.obj):
        item.add_marker("slow")
    if not any(map(item.get_closest_marker, [*FIXTURES, "slow"])):
        item.add_marker("quick")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Run browser tests last: Playwright leaves an event loop running in the main thread.

    The slow ones lead them, so that no process is left working alone at the end.
    """
    yield
    items.sort(key=place)


def place(item):
    if "browser" not in item.fixturenames:
        return 0
    return 1 if item.get_closest_marker("slow") else 2
