import pytest

from squads.runs import starting
from tests.homework.work import hand_in


@pytest.fixture
def submission(draft):
    starting.rehearse_now(draft)
    return hand_in(draft)
