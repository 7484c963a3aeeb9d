import gzip
import os
import socket
import ssl
import subprocess
import tracemalloc
from base64 import b64encode
from contextlib import contextmanager, suppress
from shutil import which
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread

import pytest

from squads.llm import route, transport
from squads.llm.faults import Fault
from tests.model_server import Response, said

ELSEWHERE = "https://llm.invalid/v1"


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


def post(service):
    return transport.run(transport.post(service, {"messages": []}))


def fault_of(service):
    with pytest.raises(Fault) as raised:
        post(service)
    return raised.value.code


@pytest.mark.parametrize("status", [200, 500])
@pytest.mark.parametrize("encoding", ["identity", "gzip", "gzip, gzip"])
def test_an_oversized_reply_is_refused_before_it_is_held(model_server, service, status, encoding):
    body = b" " * 50_000_000
    for _ in range(encoding.count("gzip")):
        body = gzip.compress(body, 1)
    model_server.default = Response(body, status, {"Content-Encoding": encoding})
    tracemalloc.start()
    try:
        assert fault_of(service) == "oversized"
        held = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert held < 2 * len(body) + 4 * route.LARGEST_REPLY  # The server copies what it sends.


def test_a_compressed_reply_is_read(model_server, service):
    body = said("你好").body
    model_server.default = Response(gzip.compress(body.encode()), 200, {"Content-Encoding": "gzip"})
    assert post(service) == body


def test_no_cookie_goes_back_and_no_header_describes_this_machine(model_server, service):
    model_server.default = Response("{}", headers={"Set-Cookie": "seen=" + "1" * 20_000})

    async def twice():
        for _ in range(2):
            await transport.post(service, {"messages": [{"role": "user", "content": "你好"}]})

    transport.run(twice())
    request = model_server.requests[1]
    assert request.text == "你好"
    plain = {"host", "accept", "accept-encoding", "connection", "content-length", "content-type"}
    assert set(request.headers) == plain | {
        "authorization",
        "user-agent",
        "x-stainless-retry-count",
    }


@contextmanager
def listening(handler, **attributes):
    with ThreadingTCPServer(("127.0.0.1", 0), handler) as server:
        vars(server).update(attributes, hosts=[])
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Blurting(StreamRequestHandler):
    def handle(self):
        self.connection.recv(65536)
        self.wfile.write(self.server.words)
        self.connection.shutdown(socket.SHUT_WR)
        self.rfile.read()


@pytest.mark.parametrize(
    "words",
    [
        b"",
        b"SSH-2.0-OpenSSH\r\n",
        b"HTTP/1.1 200 OK\r\nContent-Length: 90\r\n\r\n{",
        b"HTTP/1.1 200 OK\r\nContent-Length: 5\r\nContent-Encoding: gzip\r\n\r\nplain",
    ],
)
def test_a_reply_that_is_broken_off_or_garbled_counts_as_none(service, words):
    with listening(Blurting, words=words) as server:
        address = f"http://127.0.0.1:{server.server_address[1]}/v1"
        assert fault_of(service.but(address=address)) == "unreachable"


@pytest.mark.parametrize(
    ("scheme", "words", "fault"),
    [
        ("http", b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n", "bad_proxy"),
        ("http", b"HTTP/1.1 503 Busy\r\nContent-Length: 0\r\n\r\n", "unreachable"),
        ("socks5", b"\5\xff", "bad_proxy"),
        ("socks5", b"\5\0\5\2\0\1" + bytes(6), "bad_proxy"),
        ("socks5", b"\5\0\5\4\0\1" + bytes(6), "unreachable"),
    ],
)
def test_a_proxy_is_blamed_only_if_it_refuses(service, monkeypatch, scheme, words, fault):
    with listening(Blurting, words=words) as proxy:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{proxy.server_address[1]}")
        assert fault_of(service.but(address=ELSEWHERE)) == fault


@pytest.mark.parametrize("scheme", ["http", "socks5"])
def test_a_proxy_that_is_not_running_is_named(service, monkeypatch, scheme):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{deaf.getsockname()[1]}")
        assert fault_of(service.but(address=ELSEWHERE)) == "proxy_down"


def test_a_missing_file_of_certificates_is_named(service, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "gone.pem"))
    monkeypatch.setattr(route, "_trusted", route._trusted.__wrapped__)
    assert fault_of(service) == "bad_certificate"


def test_a_wait_that_is_not_a_number_is_ignored(service):
    words = "HTTP/1.1 503 Busy\r\nRetry-After: 1秒\r\nContent-Length: 0\r\n\r\n".encode()
    with listening(Blurting, words=words) as server:
        address = f"http://127.0.0.1:{server.server_address[1]}/v1"
        assert fault_of(service.but(address=address)) == "unavailable"


class Tunnel(StreamRequestHandler):
    """An HTTP proxy that notes what it is told, and answers over TLS in that host's place."""

    def handle(self):
        self.server.hosts.append(b"".join(iter(self.rfile.readline, b"\r\n")).decode())
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        with suppress(OSError), self.server.tls.wrap_socket(self.connection, True) as secure:
            self.server.model_server.finish_request(secure, self.client_address)


@pytest.mark.skipif(not which("openssl") and not os.environ.get("CI"), reason="needs openssl")
def test_a_tunnel_hides_the_key_and_leads_only_to_the_certified_host(
    model_server, service, monkeypatch, tmp_path
):
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem "
        "-out cert.pem -subj /CN=llm.invalid -addext subjectAltName=DNS:llm.invalid"
    )
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    with listening(Tunnel, tls=tls, model_server=model_server) as proxy:
        monkeypatch.setenv(
            "HTTPS_PROXY", f"http://me:%E5%AF%86%40@127.0.0.1:{proxy.server_address[1]}"
        )
        assert fault_of(service.but(address=ELSEWHERE)) == "bad_certificate"
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
        monkeypatch.setattr(route, "_trusted", route._trusted.__wrapped__)
        assert fault_of(service.but(address="https://other.invalid/v1")) == "bad_certificate"
        assert "All is well" in post(service.but(address=ELSEWHERE, key="sk-secret"))
    told, (request,) = proxy.hosts[-1], model_server.requests
    assert (
        told.startswith("CONNECT llm.invalid:443") and b64encode("me:密@".encode()).decode() in told
    )
    assert "sk-secret" not in told and request.headers["authorization"] == "Bearer sk-secret"
    assert "proxy-authorization" not in request.headers


class Socks(StreamRequestHandler):
    """A SOCKS 5 proxy that notes where it is asked to go, and answers in that host's place."""

    def handle(self):
        self.rfile.read(self.rfile.read(2)[1])
        self.wfile.write(b"\5\0")
        self.server.hosts.append(self.rfile.read(self.rfile.read(5)[4]).decode())
        self.rfile.read(2)
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        self.server.model_server.finish_request(self.connection, self.client_address)


@pytest.mark.parametrize("scheme", ["socks", "socks5", "socks5h"])
def test_a_socks_proxy_is_used_for_all_but_loopback(model_server, service, monkeypatch, scheme):
    with listening(Socks, model_server=model_server) as proxy:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{proxy.server_address[1]}/")
        post(service)
        post(service.but(address="http://llm.invalid/v1"))
    assert proxy.hosts == ["llm.invalid"] and len(model_server.requests) == 2


@pytest.mark.parametrize("host", ["localhost:11434", "127.0.0.2", "[::1]:80", "0.0.0.0:11434"])
def test_this_machine_is_never_reached_through_a_proxy(monkeypatch, host):
    monkeypatch.setenv("HTTP_PROXY", "proxy.invalid:3128")
    assert route.proxy_for(f"http://{host}/v1") is None
    assert route.proxy_for("http://localhost.invalid/v1") == "http://proxy.invalid:3128"


def test_a_host_can_be_excused_from_the_proxy(monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "http://proxy.invalid")
    assert route.proxy_for(ELSEWHERE) == "http://proxy.invalid"
    monkeypatch.setenv("NO_PROXY", "llm.invalid")
    assert route.proxy_for(ELSEWHERE) is None


def test_a_proxy_of_another_kind_is_named_and_spares_loopback(service, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ALL_PROXY", f"socks4://127.0.0.1:{deaf.getsockname()[1]}")
        assert fault_of(service.but(address=ELSEWHERE)) == "bad_proxy"
        assert "All is well" in post(service)
