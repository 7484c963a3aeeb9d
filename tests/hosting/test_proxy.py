"""The set-up in docs/deployment.md, word for word, with a real nginx on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection
from threading import Barrier

import pytest
from django.core.exceptions import ImproperlyConfigured

from squads.llm import probe
from tests.crowd import CSRF_TOKEN
from tests.model_server import well
from tests.processes import ROOT, free_port
from tests.waiting import wait_until
from workbench.hosting.proxy import proxy_options

MANUAL = (ROOT / "docs/deployment.md").read_text(encoding="utf-8")
HOST = "squads.example.org"
NGINX = shutil.which("nginx", path=f"{os.defpath}:/usr/sbin")
NGINX_PATIENCE = 60  # seconds
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server {{
        listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        {location}
    }}
}}
"""
MAKE_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem "
    "-out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
)
ONE_MISS_IS_THE_LIMIT = """
from workbench.classroom import throttles
from workbench.cli import main

throttles.TYPED_CODES = throttles.Throttle("code", 1)
main()
"""
needs_nginx = pytest.mark.skipif(
    sys.platform != "linux" or not (NGINX or os.environ.get("CI")), reason="Needs nginx."
)


@pytest.fixture
def is_throttled(site, migrated):
    """Starts the site behind nginx. Gives a function that types a wrong code from an address."""
    site.manage = ["-c", ONE_MISS_IS_THE_LIMIT]
    variables = dict(re.findall(r"(\w+)=(\S+)", " ".join(re.findall("Environment=(.*)", MANUAL))))
    del variables["WORKBENCH_DATA_DIR"]
    server, port = site.serve(**variables), free_port()
    location = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
    location = location.replace(":8000", f":{server.port}")
    (site.folder / "nginx.conf").write_text(CONFIGURATION.format(port=port, location=location))
    subprocess.run(MAKE_CERTIFICATE.split(), cwd=site.folder, check=True, capture_output=True)
    command = [NGINX, "-p", site.folder, "-c", "nginx.conf", "-e", "stderr"]
    site.processes.append(subprocess.Popen(command))
    wait_until(lambda: is_listening(port))
    trusting = ssl.create_default_context(cafile=site.folder / "cert.pem")

    def type_a_wrong_code(visitor, claiming=None, *, past_the_proxy=False):
        headers = {
            "Host": HOST,
            "Origin": f"https://{HOST}",
            "Cookie": f"csrftoken={CSRF_TOKEN}",
            "X-CSRFToken": CSRF_TOKEN,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        if claiming:
            headers["X-Forwarded-For"] = claiming
        if past_the_proxy:
            client = HTTPConnection("127.0.0.1", server.port, source_address=(visitor, 0))
        else:
            client = HTTPSConnection(
                "127.0.0.1", port, source_address=(visitor, 0), context=trusting
            )
        with closing(client):
            client.request("POST", "/join/", "code=wrong", headers)
            response = client.getresponse()
            assert response.status == 200
            return b"Too many wrong codes" in response.read()

    return type_a_wrong_code


def is_listening(port):
    with socket.socket() as knock:
        return knock.connect_ex(("127.0.0.1", port)) == 0


@needs_nginx
def test_each_visitor_is_throttled_by_their_own_address(is_throttled):
    assert not is_throttled("127.0.0.2")
    assert is_throttled("127.0.0.2")
    assert not is_throttled("127.0.0.3")
    # A made-up header neither frees its sender nor counts against anybody else.
    assert is_throttled("127.0.0.2", claiming="127.0.0.4")
    assert is_throttled("127.0.0.2", claiming="127.0.0.4", past_the_proxy=True)
    assert not is_throttled("127.0.0.5", claiming="127.0.0.4")
    assert not is_throttled("127.0.0.4")


def test_no_proxy_is_trusted_unless_it_is_named(settings):
    settings.WORKBENCH_URL = f"https://{HOST}"
    assert proxy_options() == {}
    settings.WORKBENCH_TRUSTED_PROXY = "localhost"
    with pytest.raises(ImproperlyConfigured, match="must be one address"):
        proxy_options()


def test_a_connection_test_of_many_models_fits_in_one_wait(service, model_server):
    all_have_been_asked = Barrier(3, timeout=10)

    def answer_together(request):
        all_have_been_asked.wait()
        return well(request)

    model_server.default = answer_together
    probes = probe.probe(service.but(kind_models={"writer": "large", "reviewer": "careful"}))
    assert [tried.fault for tried in probes] == ["", "", ""]
    assert probe.MAX_SECONDS < NGINX_PATIENCE


def test_a_connection_test_does_not_wait_for_a_long_deadline(service, model_server, monkeypatch):
    monkeypatch.setattr(probe, "MAX_SECONDS", 0.2)
    model_server.is_open.clear()
    [tried] = probe.probe(service.but(deadline=3600, kind_models={"writer": "large"}))
    assert tried.fault == "timeout"
