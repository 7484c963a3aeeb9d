import signal
import socket
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import redis

from tests.processes import is_alive
from tests.waiting import wait_until
from workbench.hosting import network

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Uses signals or 127.0.0.2.")


@linux_only
def test_an_empty_site_starts_stops_and_keeps_its_key(site):
    server = site.serve()
    home, setup_link = server.links
    assert home == f"http://127.0.0.1:{server.port}/"
    assert server.get("/healthz").text == "ok\n"
    assert server.get("/static/css/base.css").status == 200
    assert server.get("/static/django_htmx/django-htmx.js").status == 200
    assert server.get("/healthz", Host="elsewhere.example").status == 400
    setup_page = server.get(urlsplit(setup_link).path)
    assert setup_page.status == 200
    assert "unsafe" not in setup_page.headers["Content-Security-Policy"]
    key = site.data_dir / "secret-key"
    first_key = key.read_text()
    assert key.stat().st_mode & 0o077 == site.data_dir.stat().st_mode & 0o077 == 0

    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(30) == 0

    again = site.serve("--host", "127.0.0.2")
    assert again.get("/healthz", address="127.0.0.2").status == 200
    assert key.read_text() == first_key
    again.process.send_signal(signal.SIGTERM)
    assert again.process.wait(30) == 0
    assert "Traceback" not in again.output


def test_a_busy_port_is_explained(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = site.run("serve", "--port", port)
    assert result.returncode == 1
    assert f"Port {port} is in use" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_demo_keeps_apart_from_a_real_site(site):
    server = site.serve("--demo")
    assert server.get("/healthz").status == 200
    assert [path.name for path in site.data_dir.iterdir()] == ["demo"]
    assert not (site.data_dir / "demo" / "site.sqlite3").exists()


def test_the_demo_refuses_another_host(site):
    result = site.run("serve", "--demo", "--host", "127.0.0.2")
    assert result.returncode == 1
    assert "this computer only" in result.stderr


def test_the_demo_refuses_a_real_database(site):
    result = site.run("serve", "--demo", DATABASE_URL="postgres://127.0.0.1:1/none")
    assert result.returncode == 1
    assert "Unset DATABASE_URL" in result.stderr
    assert "Traceback" not in result.stderr


def test_one_setting_prepares_the_site_for_https(site, migrated):
    site.env["WORKBENCH_URL"] = "https://squads.example"
    check = site.run("check", "--deploy", "--fail-level", "WARNING")
    assert check.returncode == 0, check.stderr

    server = site.serve()
    page = server.get(urlsplit(server.links[1]).path, Host="squads.example")
    assert server.links[0] == "https://squads.example/"
    assert page.status == 200
    assert "max-age" in page.headers["Strict-Transport-Security"]
    assert "Secure" in page.headers["Set-Cookie"]


def test_a_lan_is_offered_its_wifi_address_first(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.4", "192.168.1.23"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in found])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert network.addresses(network.EVERY_INTERFACE[0]) == ["192.168.1.23", "172.17.0.1"]


def test_a_web_process_sees_a_separate_worker_come_up(scaled_site, settings):
    redis.from_url(settings.BROKER_URL).delete(":1:worker-heartbeat")
    web = scaled_site.serve("--no-worker")
    assert web.get("/healthz").text == "worker is down\n"

    scaled_site.celery("worker")
    scaled_site.celery("beat")

    wait_until(lambda: web.get("/healthz").status == 200, seconds=120)


STUCK_TASK = """
import os, time
os.environ["DJANGO_SETTINGS_MODULE"] = "workbench.settings"
from django.conf import settings
from workbench.celery import app
from workbench.cli import main

@app.task(name="stuck")
def stuck():
    print("stuck", flush=True)
    time.sleep(3600)

settings.CELERY_BEAT_SCHEDULE = {"stuck": {"task": "stuck", "schedule": 0.5}}
if __name__ == "__main__":
    main()
"""


@linux_only
def test_a_task_stuck_in_a_call_does_not_keep_the_site_from_stopping(site, migrated):
    (site.folder / "stuck.py").write_text(STUCK_TASK)
    site.manage = ["stuck.py"]
    server = site.serve()
    wait_until(lambda: "stuck" in server.output)
    worker = server.worker
    server.process.terminate()
    assert server.process.wait(30) == 0
    wait_until(lambda: not is_alive(worker))
