"""What passes between the runner and an actor: a turn goes out, and a report comes back."""

from typing import Literal

from pydantic import Field

from squads.engine.document.base import Code, Record
from squads.engine.document.checks import CHECKS, Check
from squads.engine.document.reading import Source
from squads.engine.document.squad import CoreFact, Handoff, OwnCheck, Role, StateRow
from squads.engine.document.terms import (
    DocumentKind,
    Holds,
    Intent,
    Language,
    Module,
    RiskLabel,
    Tool,
)


class Fact(Record):
    text: str
    source: str = ""  # the title of the material that says so
    quote: str = ""  # that material's own words for it; empty if the actor gave none
    id: Code = ""  # the runner fills in the id and the author
    author: Code = ""


class Uncertain(Record):
    text: str
    kind: Literal["conflict", "unconfirmed", "hearsay"] = "unconfirmed"


class Flag(Record):
    """A risk that someone should know about."""

    check: Check
    label: RiskLabel | None = None
    quote: str = ""
    name: str = ""  # of the squad's own check, which has no label; the runner fills it in


class Finding(Record):
    """A flaw in the draft that someone should mend or, at the level `low`, a piece of advice."""

    check: Check
    quote: str = ""  # the place; for `structure`, the section that is lacking
    basis: str = ""
    level: Literal["high", "medium", "low"] = "medium"
    remedy: str = ""  # what would satisfy the check

    @property
    def is_advice(self) -> bool:
        """Advice is for the person at the gate. It returns no work and fails no test."""
        return self.level == "low"


class Passage(Record):
    """A piece of a library document, as one role is given it."""

    document: Code  # its id
    title: str = ""
    kind: DocumentKind = "reference"
    number: int = 0  # its place in the document, from 1; 0 for a skill or a template, given whole
    text: str


class WebPage(Record):
    """One result of a web search, as the search service gave it."""

    title: str = ""
    address: str
    date: str = ""  # of publication, as 2026-03-12
    text: str = ""


class ToolCall(Record):
    """One use of a tool. Code writes this record, and no model can."""

    tool: Tool | None = None  # None if the model named one that it does not have
    asked: str = ""  # the expression, the query or what was to be counted
    result: str = ""  # a sum, a count or an error, as the model was told it
    fault: Code = ""
    values: tuple[str, ...] = ()  # the numbers in the result
    unsourced: tuple[str, ...] = ()  # the operands that no source has
    is_private: bool = False  # it may hold sums of money that some other role is not to read
    passages: tuple[Passage, ...] = ()
    pages: tuple[WebPage, ...] = ()


NoSearch = Literal["no_search", "search_not_agreed", "search_allowance"]


class ToolUse(Record):
    """What came of the tools on a role's card, in one turn."""

    calls: tuple[ToolCall, ...] = ()
    went_without: Literal["rehearsal", "refused"] | NoSearch | None = None
    ran_out: bool = False  # of rounds


class Report(Record):
    """One role's account of one turn. `rights.py` says which kind of role may fill in what."""

    document: str = ""  # what the role made; when a controller asks, its question
    reason: str = ""
    action: Literal["proceed", "ask", "redirect"] = "proceed"
    intent: Intent | None = None  # with `redirect`, whose work it is
    branch: Code | None = None  # the id of the alternative handoff to take
    facts: tuple[Fact, ...] = ()
    uncertain: tuple[Uncertain, ...] = ()
    missing: tuple[Code, ...] = ()  # ids of core facts
    risks: tuple[Flag, ...] = ()
    sections: tuple[str, ...] = ()  # that the draft must have
    max_length: int | None = None
    findings: tuple[Finding, ...] = ()
    settled: tuple[Finding, ...] = ()  # returned findings that it has ruled on, for the writer
    redactions: tuple[Flag, ...] = ()  # personal values to take out of the packet
    tool_use: ToolUse | None = None  # None from an actor that knows nothing of tools

    @property
    def calls(self) -> tuple[ToolCall, ...]:
        return self.tool_use.calls if self.tool_use else ()

    @property
    def flaws(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if not finding.is_advice)

    @property
    def advice(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.is_advice)


class Cargo(Record):
    """What accumulates as work moves through the squad."""

    facts: tuple[Fact, ...] = ()
    uncertain: tuple[Uncertain, ...] = ()
    missing: tuple[Code, ...] = ()
    read: tuple[Code, ...] = ()  # the sources that some evidence role was shown
    found: tuple[Code, ...] = ()  # core facts that some evidence role did find
    risks: tuple[Flag, ...] = ()
    sections: tuple[str, ...] = ()
    max_length: int | None = None
    findings: tuple[Finding, ...] = ()
    settled: tuple[Finding, ...] = ()

    @property
    def texts(self) -> tuple[str, ...]:
        """The words of its facts, their sources and its uncertain items."""
        facts = (text for fact in self.facts for text in (fact.text, fact.source))
        return tuple(dict.fromkeys((*facts, *(item.text for item in self.uncertain))))


class Packet(Record):
    """One crossing of a handoff: the learner's template, with the cargo that it lets through."""

    pass_no: int
    template: Handoff
    cargo: Cargo


class Document(Record):
    holds: Holds
    author: Code
    author_name: str
    pass_no: int
    text: str


class View(Record):
    """All that a role knows during a turn. Private values are already masked."""

    language: Language
    module: Module
    card: Role
    accepts: tuple[str, ...] = ()  # given to the controller
    core_facts: tuple[CoreFact, ...] = ()
    checks: tuple[OwnCheck, ...] = ()  # the squad's own
    sources: tuple[Source, ...] = ()  # the materials and the request, as far as they are open to it
    masked: tuple[Holds, ...] = ()  # the private classes that it may not read
    notes: tuple[StateRow, ...] = ()
    passages: tuple[Passage, ...] = ()  # from the library
    packets: tuple[Packet, ...] = ()
    documents: tuple[Document, ...] = ()
    exits: tuple[Handoff, ...] = ()  # its outgoing handoffs, whose templates it is to fill in
    receivers: dict[Code, str] = Field(default={})  # the names of the roles that they lead to
    returned: tuple[Finding, ...] = ()  # findings sent back to it
    instruction: str = ""  # from a person who sent the work back to it
    previous: str | None = None  # its own last document

    @property
    def check_ids(self) -> tuple[Check, ...]:
        return (*CHECKS, *(check.id for check in self.checks))

    @property
    def must_choose(self) -> bool:
        """Whether every way on is a branch, so that the run asks if the role picks none."""
        return bool(self.exits) and all(handoff.when for handoff in self.exits)

    def fact_names(self, ids: tuple[str, ...]) -> list[str]:
        return [fact.name or fact.id for fact in self.core_facts if fact.id in ids]

    @property
    def drafts(self) -> tuple[Document, ...]:
        return tuple(document for document in self.documents if document.holds == "draft")


class Turn(Record):
    pass_no: int
    role: Code
    view: View
    # Set when there is nothing for an actor to do: the test supplies the draft, or the reviewer
    # has no draft to look at. `apply` then takes this report, whatever it is handed.
    given: Report | None = None

    @property
    def id(self) -> str:
        return f"{self.pass_no}:{self.role}"


class Step(Turn):
    """A turn that has been played."""

    report: Report

    @property
    def planted(self) -> bool:
        return self.given is not None and self.view.card.kind == "writer"
