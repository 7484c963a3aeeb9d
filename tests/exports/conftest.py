import pytest

from squads.homework import submitting
from squads.runs import starting


def hand_in(draft):
    starting.rehearse_now(draft)
    return submitting.submit(draft, submitting.membership_for(draft))


@pytest.fixture
def submission(draft):
    return hand_in(draft)
