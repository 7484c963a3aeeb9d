"""Carrying out the calls that a model makes of its role's tools."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from squads.engine.document.base import rewrite, storable
from squads.engine.document.reading import REQUEST
from squads.engine.document.terms import Tool
from squads.engine.privacy.masking import mask_incoming
from squads.engine.privacy.visibility import folded, held_back
from squads.engine.runner import loop
from squads.engine.runner.messages import NoSearch, Passage, Report, ToolCall, View, WebPage
from squads.engine.runner.state import State
from squads.engine.runner.statements import source_name
from squads.library.search import search
from squads.library.tools import arithmetic, counting, web
from squads.library.tools.faults import ToolFault
from squads.library.tools.operands import factors_for, without_source
from squads.library.tools.queries import masked_query
from squads.library.tools.vocabulary import say, words
from squads.text.people.masks import find_masks

MAX_SEARCHES = 10  # of the web, in one turn
MAX_PASSAGES = 4  # that one search of the library adds
LONGEST_TEXT = 100_000  # characters to count
_SHOWN = 300  # characters that are kept of a text that was counted, or of a call that failed

#: What a tool cannot do without. `count` needs neither of its arguments.
REQUIRED: dict[Tool, str] = {"library": "query", "calculate": "expression", "web_search": "query"}


@dataclass(frozen=True)
class Toolbox:
    """What the tools of one run work with. `reports` are the run's so far, by turn."""

    state: State
    reports: Mapping[str, Report]
    search_service: web.SearchService | None = None
    why_no_search: NoSearch = "no_search"
    queries: list[str] = field(default_factory=list)  # Each is added as it is sent.

    def offered(self, view: View) -> tuple[Tool, ...]:
        ticked = dict.fromkeys(view.card.tools)
        return tuple(tool for tool in ticked if tool != "web_search" or self.search_service)

    def so_far(self) -> State:
        """The run with every batch that is complete, so that timing decides nothing."""
        return loop.play(self.state, lambda turn: self.reports.get(turn.id))


@dataclass
class TurnTools:
    """One role's tools for one turn. `send` takes a masked query to the search service."""

    box: Toolbox
    view: View
    send: Callable[[web.SearchService, str], Awaitable[tuple[WebPage, ...]]]
    calls: list[ToolCall] = field(default_factory=list)

    @property
    def offered(self) -> tuple[Tool, ...]:
        return self.box.offered(self.view)

    async def call(self, name: object, arguments: object) -> ToolCall:
        """Carry out a call and record it. One that fails has a `fault`, and says why."""
        tool = next((tool for tool in self.offered if tool == name), None)
        call = ToolCall(tool=tool)
        try:
            if tool is None:
                raise ToolFault("no_such_tool", ", ".join(self.offered))
            given = self._read(tool, arguments)
            call = call.but(asked=next(iter(given.values()), "")[:_SHOWN])
            if tool == "web_search":
                # What is recorded is what left, even if nothing comes back.
                known = (self.view, self._passages)
                query = await asyncio.to_thread(masked_query, given["query"], self.box.state, known)
                call = call.but(asked=query)
                call = await self._search_web(call)
            else:  # Reading long materials takes seconds, and other runs share this event loop.
                call = await asyncio.to_thread(self._work_out, call, given)
        except ToolFault as fault:
            call = call.but(fault=fault.code, result=self.error(fault))
        self.calls.append(call)
        return call

    def error(self, fault: ToolFault) -> str:
        why = words(self.view.language)["faults"][fault.code].format(detail=fault.detail)
        return say(self.view.language, "error", why=why)

    def _read(self, tool: Tool, arguments: Any) -> dict[str, str]:
        """A call's arguments. They should be a JSON string, but some services send an object."""
        names = words(self.view.language)["tools"][tool]["arguments"]
        refusal = ToolFault("bad_arguments", " / ".join(names))
        if isinstance(arguments, str | None):
            try:
                arguments = json.loads(arguments or "{}", strict=False)
            except (ValueError, RecursionError):
                raise refusal from None
        if not isinstance(arguments, dict):
            raise refusal
        values = {name: arguments[name] for name in names if arguments.get(name) is not None}
        if not all(isinstance(value, str | int | float) for value in values.values()):
            raise refusal
        texts = {name: storable(str(value)).strip() for name, value in values.items()}
        given = {name: text for name, text in texts.items() if text}
        if (tool in REQUIRED and REQUIRED[tool] not in given) or (arguments and not values):
            raise refusal
        return given

    def _work_out(self, call: ToolCall, given: dict[str, str]) -> ToolCall:
        if call.tool == "library":
            return self._search_library(call)
        if call.tool == "calculate":
            call = self._calculate(given["expression"])
        else:
            call = self._count(call, given.get("material", ""), given.get("text", ""))
        return call.but(is_private=self._knows_private_sums)

    def _calculate(self, expression: str) -> ToolCall:
        if find_masks(expression):
            raise ToolFault("masked")
        done = arithmetic.calculate(expression, factors_for(self.view))
        expression = " ".join(expression.split()).rstrip("=＝?？ ")
        return ToolCall(
            tool="calculate",
            asked=expression,
            result=f"{expression} {'=' if done.is_exact else '≈'} {done.result}",
            values=(done.result,),
            # The model is not told, or it could find out what is in a material closed to it.
            unsourced=without_source(done.claims, self.box.so_far(), self._passages, self.calls),
        )

    def _count(self, call: ToolCall, title: str, own_text: str) -> ToolCall:
        language = self.view.language
        if len(own_text) > LONGEST_TEXT:
            raise ToolFault("too_long")
        materials = [source for source in self.view.sources if source.id != REQUEST]
        # Each text has its name, and whether its figures are facts of this task.
        texts = [
            (source_name(each, language), each.text, each.as_text.kind in ("record", "plan"))
            for each in materials
        ]
        drafts = [(say(language, "draft"), draft.text, False) for draft in self.view.drafts]
        wanted = folded(title or own_text).strip("《》“”\"' ")
        named = [each for each in (*texts, *drafts) if folded(each[0]) == wanted]
        if own_text and not named:
            texts = [(say(language, "own_text"), own_text, False)]
        elif wanted:
            titles = " / ".join(each[0] for each in (*texts, *drafts))
            texts = named or [each for each in texts if wanted in folded(each[0])]
            if not texts:
                raise ToolFault("no_such_material", titles or "—")
        lines: list[str] = []
        values: list[Decimal] = []
        for name, text, is_factual in texts or drafts:
            counted = counting.count(text)
            lines += counting.described(counted, name, language)
            values += counted.figures if is_factual else ()
        return call.but(result="\n".join(lines), values=tuple(map(arithmetic.plain, values)))

    def _search_library(self, call: ToolCall) -> ToolCall:
        given = self._passages
        found = search(self.box.state, self.view.card.id, call.asked, len(given) + MAX_PASSAGES)
        new = [passage for passage in found if passage not in given][:MAX_PASSAGES]
        # If it has them all, the best are given again, or it would think that there are none.
        return call.but(passages=tuple(new or found[:MAX_PASSAGES]))

    async def _search_web(self, call: ToolCall) -> ToolCall:
        state, service = self.box.state, self.box.search_service
        if not service or sum(each.tool == "web_search" for each in self.calls) >= MAX_SEARCHES:
            raise ToolFault("too_many")
        self.box.queries.append(call.asked)
        pages = await self.send(service, call.asked)

        def masked(text: str) -> str:
            return mask_incoming(text, state.reading, state.design, self.view.masked)

        shown = (rewrite(page, masked).but(address=page.address) for page in pages)
        return call.but(pages=tuple(shown))

    @property
    def _knows_private_sums(self) -> bool:
        """Whether this role reads sums that another may not. A working could then leak them."""
        state = self.box.state
        if "finance" in self.view.masked or all(r.label != "finance" for r in state.reading.risks):
            return False
        return any("finance" in held_back(state.design, role.id) for role in state.design.roles)

    @property
    def _passages(self) -> tuple[Passage, ...]:
        return (*self.view.passages, *(found for call in self.calls for found in call.passages))
