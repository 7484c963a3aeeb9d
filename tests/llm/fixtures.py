from importlib import import_module

import pytest

from squads.llm import client, pacing
from squads.llm.service import Service
from squads.providers.models import Consent, Setup
from tests.model_server import ModelServer
from tests.search_server import SearchServer

KEY = "sk-fictional-5550-key"


@pytest.fixture
def model_server(monkeypatch):
    import_module("openai")  # Otherwise the first call would, within its deadline.
    monkeypatch.setattr(client, "BACKOFF", (0.01, 0.01, 0.01))
    monkeypatch.setattr(pacing, "FIRST_GAP", 0.01)
    monkeypatch.setattr(pacing, "LONGEST_GAP", 0.05)
    client.accepted.clear()
    with ModelServer() as server:
        yield server


@pytest.fixture
def search_server():
    with SearchServer() as server:
        yield server


@pytest.fixture
def service(model_server):
    return Service(address=model_server.address, key=KEY, model="scripted", deadline=20)


@pytest.fixture
def model_site(model_server, db):
    """The site, set up to call `model_server`."""
    Setup.objects.create(
        pk=1, preset="custom", address=model_server.address, key=KEY, model_name="scripted"
    )
    return model_server


@pytest.fixture
def agreed(model_site, learner):
    """The learner has already seen what leaves the site."""
    Consent.objects.create(owner=learner, address=model_site.address)
