import pytest

from squads import starters
from squads.design import drafts


@pytest.fixture
def draft(learner, classroom):
    """The learner's copy of the M3 worked example."""
    return drafts.create(
        learner, classroom, starters.start("M3", "worked", "zh-Hans"), "M3", "worked"
    )


@pytest.fixture
def as_learner(client_for, learner):
    return client_for(learner)
