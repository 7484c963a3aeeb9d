import pytest

from squads import starters
from squads.design import drafts


@pytest.fixture
def guided(learner, classroom):
    return drafts.create(learner, classroom, starters.start("M3", "guided", "zh-Hans"))


@pytest.fixture
def example(learner, classroom):
    """`example(name)` is the learner's copy of a worked example."""
    return lambda name: drafts.create(learner, classroom, starters.worked(name, "zh-Hans"))


@pytest.fixture
def owner(client_for, learner):
    return client_for(learner)
