import socket

import pytest

pytest_plugins = ["tests.cast", "tests.design.fixtures"]

LOCAL_HOSTS = {None, "", "localhost", "127.0.0.1", "::1"}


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
