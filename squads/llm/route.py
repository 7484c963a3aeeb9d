"""How a request reaches a service: over aiohttp, and through the system's proxy if there is one.

The `openai` package speaks httpx, whose own transport looks through all its open connections twice
for each request. With a class's calls under way, that was a tenth of a worker's work.
"""

import ssl
from contextlib import suppress
from functools import cache
from ipaddress import ip_address
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import aiohttp_socks
import httpx2
from yarl import URL

from squads.llm.faults import Fault

CONNECT_SECONDS = 10
LARGEST_REPLY = 4_000_000  # bytes, once decompressed. A long reply with its thinking has a tenth.

_FAILURES = (
    aiohttp.ClientError,
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyTimeoutError,
    EOFError,
    OSError,
    UnicodeError,  # a host name that cannot be looked up
)
_SOCKS_COULD_NOT_REACH = (1, 3, 4, 5, 6)  # RFC 1928's replies


class Route(httpx2.AsyncBaseTransport):
    """Reads each reply whole, of any status. Raises `Fault`."""

    def __init__(self, address: str) -> None:
        try:
            proxy = URL(proxy_for(address) or "")
            connector = _connector(proxy)
        except ValueError:
            raise Fault("bad_proxy") from None
        self.session = aiohttp.ClientSession(
            connector=connector,
            proxy=_in_utf8(proxy) if proxy.scheme in ("http", "https") else None,
            timeout=aiohttp.ClientTimeout(sock_connect=CONNECT_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            max_field_size=100_000,  # A gateway's cookie or policy can pass the usual 8 kB.
        )

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        try:
            async with self.session.request(
                request.method,
                URL(str(request.url), encoded=True),
                headers=request.headers.multi_items(),
                data=request.content or None,
                allow_redirects=False,
            ) as reply:
                content = await _read(reply)
        except _FAILURES as error:
            raise Fault(_cause_of(error)) from None
        return httpx2.Response(reply.status, headers=_only(b"retry-after", reply), content=content)

    async def aclose(self) -> None:
        await self.session.close()


def proxy_for(address: str) -> str | None:
    """The system's proxy for this address. To a proxy, loopback would mean its own machine."""
    url, proxies = urlsplit(address), getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or _is_this_machine(url.hostname or "") or proxy_bypass(url.netloc):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _connector(proxy: URL) -> aiohttp.TCPConnector:
    if proxy.scheme and not proxy.host:
        raise ValueError("no host")
    if proxy.scheme in ("", "http", "https"):
        return aiohttp.TCPConnector(ssl=_trusted(), limit=0)
    # Desktops and VPN clients write `socks://` for SOCKS 5.
    if proxy.scheme not in ("socks", "socks5", "socks5h"):
        raise ValueError(proxy.scheme)
    if not f"{proxy.user}{proxy.password}".isascii():
        raise ValueError("aiohttp-socks signs in with ASCII only")
    return aiohttp_socks.ProxyConnector(
        host=str(proxy.host),
        port=proxy.port or 1080,
        username=proxy.user,
        password=proxy.password,
        rdns=True,
        ssl=_trusted(),
        limit=0,
    )


def _in_utf8(proxy: URL) -> URL:
    """aiohttp encodes a name and password as Latin-1, so give it their UTF-8 bytes as that."""
    given = proxy.user, proxy.password
    user, password = (text and text.encode().decode("latin-1") for text in given)
    return proxy.with_user(user).with_password(password)


async def _read(reply: aiohttp.ClientResponse) -> bytes:
    """Stop as soon as it passes the limit. httpx decompresses a megabyte at a time."""
    encodings = _only(b"content-encoding", reply)
    content = bytearray()
    as_sent = httpx2.Response(reply.status, headers=encodings, content=reply.content.iter_any())
    async for chunk in as_sent.aiter_bytes():
        content += chunk
        if len(content) > LARGEST_REPLY:
            raise Fault("oversized")
    return bytes(content)


def _only(header: bytes, reply: aiohttp.ClientResponse) -> list[tuple[bytes, bytes]]:
    return [(name, value) for name, value in reply.raw_headers if name.lower() == header]


def _cause_of(error: Exception) -> str:
    """A proxy that could not reach the service has not refused us, and may do better next time."""
    match error:
        case aiohttp.ClientConnectorCertificateError() | ssl.SSLCertVerificationError():
            return "bad_certificate"
        case aiohttp.ClientHttpProxyError(status=status) if status < 500:
            return "bad_proxy"
        case aiohttp_socks.ProxyError(error_code=code) if code not in _SOCKS_COULD_NOT_REACH:
            return "bad_proxy"
        case aiohttp.ClientProxyConnectionError() | aiohttp_socks.ProxyConnectionError():
            return "proxy_down"
    return "unreachable"


@cache  # Loading the certificates takes as long as thirty calls.
def _trusted() -> ssl.SSLContext:
    try:
        return httpx2.create_ssl_context()
    except OSError:  # SSL_CERT_FILE names no file of certificates.
        raise Fault("bad_certificate") from None


def _is_this_machine(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host.rstrip(".").rpartition(".")[2] == "localhost"
