"""One request to a model service, through the `openai` package.

Its timeouts are per read, so a reply that drips never meets one. Requests therefore run on an
event loop, where a deadline or a cancelled run can cut them off wherever they have got to.
"""

import asyncio
import time
from collections.abc import Coroutine, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, Any, TypeVar

import httpx2
from pydantic_core import to_json

from squads.llm.faults import Fault, fault_in
from squads.llm.pacing import Pace
from squads.llm.service import Service

if TYPE_CHECKING:  # It takes a second to import, and most processes never call a model.
    from openai import AsyncOpenAI

T = TypeVar("T")


@dataclass
class _Connection:
    client: "AsyncOpenAI"
    pace: Pace = field(default_factory=Pace)


# Connections belong to the event loop that opened them. They are kept by address and key.
_connections: dict[asyncio.AbstractEventLoop, dict[tuple[str, str], _Connection]] = {}


def run(work: Coroutine[Any, Any, T]) -> T:
    """Make calls from code that has no event loop."""
    with asyncio.Runner() as runner:
        try:
            return runner.run(work)
        finally:
            runner.run(close())


async def close() -> None:
    """Close the connections of this event loop."""
    for connection in _connections.pop(asyncio.get_running_loop(), {}).values():
        await connection.client.close()


def pace_of(service: Service) -> Pace:
    return _connection_to(service).pace


async def post(service: Service, body: dict[str, Any]) -> str:
    """Ask for a completion."""
    return await request(service, f"{service.address}/chat/completions", body)


async def request(service: Service, url: str, body: dict[str, Any] | None = None) -> str:
    """Post `body` to one of the service's URLs or, with none, get it. Raises `Fault`."""
    import openai

    client = _connection_to(service).client
    try:
        if body is None:
            return await client.get(url, cast_to=str)
        return await client.post(url, content=to_json(body), cast_to=str)
    except openai.APIStatusError as error:
        fault = fault_in(error.status_code, error.response.text, service.preset.passing)
        fault.wait = _retry_after(error.response.headers)
        raise fault from None
    except openai.APIError as error:
        raise (
            error.__cause__ if isinstance(error.__cause__, Fault) else Fault("unreachable")
        ) from None


def new_client(address: str, key: str = "") -> httpx2.AsyncClient:
    """It sends no header from the environment. Raises `Fault` if the proxy is of no use."""
    from squads.llm.route import Route  # As slow to import as `openai`, and as seldom needed.

    headers = {"Accept": "application/json", "User-Agent": "squad-workbench"}
    if key:
        headers["Authorization"] = f"Bearer {key}"
    return httpx2.AsyncClient(
        transport=Route(address),
        headers=headers,
        timeout=httpx2.Timeout(None),  # Each caller has a deadline.
        follow_redirects=False,  # One would take the materials to an address that nobody chose.
    )


def _model_client(address: str, key: str) -> "AsyncOpenAI":
    import openai

    class Client(openai.AsyncOpenAI):
        @property
        def default_headers(self) -> dict[str, str | openai.Omit]:
            # The package's own include an organisation, a project and any other header that it
            # finds in the environment. Those were meant for OpenAI, and not for this address.
            return {"Content-Type": "application/json"}

    # Left empty, the key would be taken from the environment.
    key = key or "none"
    return Client(
        base_url=address, api_key=key, max_retries=0, http_client=new_client(address, key)
    )


def _connection_to(service: Service) -> _Connection:
    connections = _connections.setdefault(asyncio.get_running_loop(), {})
    which = service.address, service.key
    if which not in connections:
        connections[which] = _Connection(_model_client(*which))
    return connections[which]


def _retry_after(headers: Mapping[str, str]) -> float | None:
    value = headers.get("retry-after", "")
    with suppress(ValueError):
        return max(0, float(value))
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(value).timestamp() - time.time())
    return None
