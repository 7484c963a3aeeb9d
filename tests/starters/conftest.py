import pytest

from squads.starters import LANGUAGES


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param
