"""The model actor: one call a turn after any tool rounds, and one more if the reply is unusable."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from datetime import date
from time import monotonic
from typing import Any

from anyio import CapacityLimiter

from squads.engine.runner.messages import Report, Turn, View, WebPage
from squads.engine.runner.routing import MAX_PARALLEL
from squads.library.tools.toolbox import Toolbox, TurnTools
from squads.library.tools.web import SearchService
from squads.llm import client, prompts, schemas, searching, transport
from squads.llm.client import Answer, Leave, Message
from squads.llm.faults import Fault
from squads.llm.service import Service
from squads.llm.tool_rounds import in_words, play_rounds

MAX_CALLS = 80
MAX_SECONDS = 60 * 60


@dataclass
class Exchange:
    """What was said in one turn. After a repair, the prompt also holds the first reply."""

    model_name: str
    prompt: str = ""
    reply: str = ""
    seconds: float = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0


class NoAnswer(Fault):
    """A fault, with as much as was said before it."""

    def __init__(self, fault: Fault, exchange: Exchange) -> None:
        super().__init__(fault.code, fault.detail)
        self.exchange = exchange


class ModelActor:
    """Makes the calls of one run, at most `slots` of them at once, within a `cap` that runs share.

    Its methods raise `NoAnswer`. `leave` is awaited before every request, retries and repairs
    included, and raises to keep the request in.
    """

    def __init__(
        self,
        service: Service,
        slots: int = MAX_PARALLEL,
        today: date | None = None,
        leave: Leave = client.freely,
        cap: CapacityLimiter | None = None,
    ) -> None:
        self.service = service
        self.today = today  # where its users are, which only the caller knows
        self.calls = 0
        self.exchanges: list[Exchange] = []
        self._leave = leave
        self._slots = asyncio.Semaphore(min(slots, service.preset.most_at_once))
        self._cap = cap or nullcontext()
        self._ends = monotonic() + MAX_SECONDS

    def __call__(self, turn: Turn) -> Report:
        return self.play(turn)[0]

    def play(self, turn: Turn) -> tuple[Report, Exchange]:
        """`answer`, for a caller that has no event loop."""
        return transport.run(self.answer(turn))

    async def report(self, turn: Turn, toolbox: Toolbox | None = None) -> Report:
        return (await self.answer(turn, toolbox))[0]

    async def answer(self, turn: Turn, toolbox: Toolbox | None = None) -> tuple[Report, Exchange]:
        view, messages = turn.view, prompts.turn_prompt(turn.view, self.today)
        with self._exchange(self.service.model_for(view.card.kind)) as exchange:
            if not (toolbox and view.card.tools):
                return await self._ask_for_report(exchange, view, messages), exchange
            messages, said, use = await play_rounds(
                TurnTools(toolbox, view, self._search),
                messages,
                lambda so_far, tools: self._call(exchange, so_far, tools=tools),
            )
            try:  # A model that has done with its tools often gives its report there and then.
                report = schemas.read_report(said, schemas.shape_of(view))
            except schemas.Unusable:
                report = await self._ask_for_report(exchange, view, messages)
            return report.but(tool_use=use), exchange

    async def ask(self, messages: list[Message]) -> tuple[str, Exchange]:
        """Plain text from a single call."""
        with self._exchange(self.service.model) as exchange:
            answer = await self._call(exchange, messages)
            if answer.is_cut_short or not (said := schemas.without_thinking(answer.text)):
                raise Fault("cut_short" if answer.is_cut_short else "unusable")
            return said, exchange

    async def _ask_for_report(
        self, exchange: Exchange, view: View, messages: list[Message]
    ) -> Report:
        shape = schemas.shape_of(view)
        schema = schemas.schema_of(shape)
        answer = await self._call(exchange, messages, schema)
        try:
            return schemas.read_report(answer.text, shape)
        except schemas.Unusable as why:
            repair = prompts.repair_prompt(view.language, answer.text, str(why))
        answer = await self._call(exchange, messages + repair, schema)
        try:
            return schemas.read_report(answer.text, shape)
        except schemas.Unusable as why:
            raise Fault("cut_short" if answer.is_cut_short else "unusable", str(why)) from None

    async def _search(self, service: SearchService, query: str) -> tuple[WebPage, ...]:
        await self._leave()
        return await searching.search(service, query)

    @contextmanager
    def _exchange(self, model: str) -> Iterator[Exchange]:
        exchange = Exchange(model)
        self.exchanges.append(exchange)
        try:
            yield exchange
        except Fault as fault:
            raise NoAnswer(fault, exchange) from None

    async def _call(
        self,
        exchange: Exchange,
        messages: list[Message],
        schema: dict[str, Any] | None = None,
        tools: list[dict[str, Any]] | None = None,
    ) -> Answer:
        async with self._slots, self._cap:
            await self._leave()
            if self.calls >= MAX_CALLS:
                raise Fault("too_many_calls")
            if (began := monotonic()) >= self._ends:
                raise Fault("too_slow")
            self.calls += 1
            exchange.prompt, exchange.reply = prompts.transcript(map(in_words, messages)), ""
            try:
                answer = await client.call(
                    self.service, exchange.model_name, messages, schema, self._leave, tools
                )
            finally:
                exchange.seconds += monotonic() - began
        exchange.reply = answer.text
        exchange.prompt_tokens += answer.prompt_tokens
        exchange.reply_tokens += answer.reply_tokens
        return answer
