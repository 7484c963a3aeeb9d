import gc
import socket

import pytest
from django.contrib.contenttypes.management import create_contenttypes
from django.core.cache import cache
from django.db.models.signals import post_migrate

from workbench.celery import app, stopping
from workbench.hosting.worker import embedded_worker

pytest_plugins = [
    "tests.needs",
    "tests.cast",
    "tests.processes",
    "tests.design.fixtures",
    "tests.llm.fixtures",
]

LOCAL_HOSTS = {None, "", "localhost", "127.0.0.1", "127.0.0.2", "::1"}


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers(config):
    """A spare process works while another waits for a browser or a lease. Quick tests never do."""
    cores = yield
    return cores if config.option.markexpr == "quick" else cores + 1


def pytest_sessionstart():
    """The site uses no permission or content type, which Django would remake after each flush."""
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
    post_migrate.disconnect(create_contenttypes)


def pytest_collection_finish():
    """The modules and the tests last until the end, so the collector need not go through them."""
    gc.freeze()


def pytest_sessionfinish():
    """On its way out, pytest would go through all that the tests have cached, five times."""
    gc.freeze()


@pytest.fixture(autouse=True)
def no_real_model_calls(monkeypatch):
    """Fail a test that looks up any other machine. Model stand-ins listen on loopback."""
    resolve = socket.getaddrinfo

    def resolve_locally(host, *args, **kwargs):
        if host not in LOCAL_HOSTS:
            pytest.fail(f"A test tried to reach {host}.")
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", resolve_locally)
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture(autouse=True)
def empty_cache():
    cache.clear()


@pytest.fixture
def worker(transactional_db):
    """A real Celery worker, which starts with no message from an earlier test."""
    app.control.purge()
    with embedded_worker(grace_seconds=30):
        yield
    stopping.clear()
