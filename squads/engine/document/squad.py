"""The squad document: what the forms edit, a starter holds and a revision freezes."""

import hashlib
from collections.abc import Collection, Iterable, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, StringConstraints, field_validator, model_validator
from pydantic_core import PydanticCustomError

from squads.engine.document import limits, terms
from squads.engine.document.base import Code, Record, once, texts_in
from squads.engine.document.checks import CHECKS, TRIGGERS, Check, Trigger, traits_of
from squads.engine.document.kinds import KINDS, REVIEWING, Kind, RoleKind, Rule
from squads.engine.document.stops import Stop

Id = Annotated[Code, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,39}$")]
Name = Annotated[str, StringConstraints(max_length=limits.NAME)]
Text = Annotated[str, StringConstraints(max_length=limits.FIELD)]
Words = Annotated[tuple[Name, ...], Field(max_length=limits.CUE_WORDS)]
RoleIds = Annotated[tuple[Id, ...], Field(max_length=limits.ROLES)]
PersonalLabel = Literal["name", "contact", "id_number", "address"]


class Part(Record):
    """A piece of the document. A misspelt key is refused, and null means the default."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, data: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            return {key: value for key, value in data.items() if value is not None}
        return data


class CoreFact(Part):
    id: Id
    name: Name = ""
    type: terms.FactType = "text"
    cues: Words = ()


class OwnCheck(Part):
    """A check that the learner adds. Rehearsal finds its `words`, and a model reads its `text`."""

    id: Id
    name: Name = ""
    text: Text = ""
    words: Words = ()


class Role(Part):
    id: Id
    kind: Kind
    name: Name = ""
    duty: Text = ""
    reading: Text = ""
    output: Text = ""
    forbidden: Text = ""
    rules: tuple[Rule, ...] = ()
    checks: tuple[Check, ...] = ()
    tools: tuple[terms.Tool, ...] = ()

    @property
    def traits(self) -> RoleKind:
        return KINDS[self.kind]

    @property
    def rules_in_force(self) -> tuple[Rule, ...]:
        return tuple(rule for rule in self.rules if rule in self.traits.rules)

    @property
    def box_field(self) -> Literal["checks", "rules"]:
        """Where its ticks are kept: a role that reviews has a checklist, and any other, rules."""
        return "checks" if self.kind in REVIEWING else "rules"

    @property
    def ticked(self) -> tuple[str, ...]:
        return self.checks if self.box_field == "checks" else self.rules_in_force

    def boxes(self, checks: Iterable[str] = CHECKS) -> tuple[str, ...]:
        """What its card can tick. Pass a squad's `check_ids` to include the learner's own."""
        return tuple(checks) if self.box_field == "checks" else self.traits.rules

    @property
    def has_card(self) -> bool:
        return any(getattr(self, field).strip() for field in terms.CARD_FIELDS if field != "name")


class Handoff(Part):
    id: Id
    sender: Id = Field(alias="from")
    receiver: Id = Field(alias="to")
    goal: Text = ""
    inputs: Text = ""
    confirmed: Text = ""
    uncertain: Text = ""
    output: Text = ""
    risks: Text = ""
    stop: Text = ""
    next: Text = ""
    note: Text = ""
    stop_when: tuple[Stop, ...] = ()
    when: Words = ()

    @property
    def ends(self) -> tuple[str, str]:
        return self.sender, self.receiver

    @property
    @once  # asked of each packet, and a diagnosis's experiments share their handoffs
    def blank_fields(self) -> tuple[str, ...]:
        return tuple(name for name in terms.PACKET_FIELDS if not getattr(self, name).strip())


class StateRow(Part):
    id: Id
    name: Name = ""
    holds: terms.Holds = "note"
    tier: terms.Tier = "global"
    readers: RoleIds = ()
    text: Text = ""
    titles: Words = ()  # narrows a `materials` row to those whose title has one of these words

    def is_open_to(self, role_id: str) -> bool:
        return self.tier == "global" or (self.tier == "local" and role_id in self.readers)


class StoredText(Part):
    """Stands for a document's text where that is stored apart. See `stored.py`."""

    digest: Code
    length: int  # 0 if the text is withheld, when the digest only tells one version from another


class LibraryDocument(Part):
    """A standing document, which only its `readers` are ever given."""

    id: Id
    title: Name = ""
    kind: terms.DocumentKind = "reference"
    text: str = Field(default="", max_length=limits.LIBRARY)
    readers: RoleIds = ()
    # Never in a squad file. It counts only while `text` is empty, so setting that is an edit.
    stored: StoredText | None = Field(default=None, exclude_if=lambda stored: stored is None)

    @property
    def lacks_text(self) -> bool:
        return self.length > 0 and not self.text

    @property
    def length(self) -> int:
        return self.stored.length if self.stored and not self.text else len(self.text)

    @property
    def digest(self) -> str:
        """Of the text alone."""
        if self.stored and not self.text:
            return self.stored.digest
        return hashlib.sha256(self.text.encode(errors="replace")).hexdigest()


class Review(Part):
    returns: dict[Check, RoleIds] = Field(default={})
    max_rounds: int = Field(default=2, ge=0, le=limits.ROUNDS)

    @field_validator("returns", mode="before")
    @classmethod
    def _drop_empty_returns(cls, returns: Any) -> Any:
        if isinstance(returns, dict):
            return {check: roles for check, roles in returns.items() if roles}
        return returns

    @field_validator("returns")
    @classmethod
    def _order_returns(cls, returns: dict[Check, RoleIds]) -> dict[Check, RoleIds]:
        """A file or a database may give the keys in any order."""
        order = (*CHECKS, *sorted(returns.keys() - CHECKS.keys()))
        return {check: returns[check] for check in order if check in returns}


class Gate(Part):
    owner: Name = ""
    triggers: tuple[Trigger, ...] = ()
    words: Words = ()  # the learner's own triggers: work that mentions one is escalated
    note: Text = ""


class MaskedWord(Part):
    text: Name
    label: PersonalLabel = "name"


class Masks(Part):
    """The owner's say in what is masked. The list is private: only its effect ever leaves."""

    added: tuple[MaskedWord, ...] = Field(default=(), max_length=limits.MASKED_WORDS)
    freed: tuple[Name, ...] = Field(default=(), max_length=limits.MASKED_WORDS)


class Material(Part):
    id: Id | None = None  # written by the editor, once the materials are rearranged
    title: Name = ""
    text: str = Field(default="", max_length=limits.MATERIAL)
    kind: terms.MaterialKind | None = None  # left out, it is guessed from the title and the text
    human_only: bool = False
    given_to: RoleIds = ()  # where rows divide the materials by title, who gets this one instead


class RiskCorrection(Part):
    label: terms.RiskLabel
    quote: Text = ""
    present: bool = True


class ClaimCorrection(Part):
    """Whether the materials support some words of the planted draft."""

    quote: Text = ""
    sourced: bool = False


class Corrections(Part):
    intent: terms.Intent | None = None
    facts: dict[Id, Text | None] = Field(default={}, max_length=limits.CUE_WORDS)
    risks: tuple[RiskCorrection, ...] = Field(default=(), max_length=limits.CORRECTED_RISKS)
    claims: tuple[ClaimCorrection, ...] = Field(default=(), max_length=limits.CORRECTED_RISKS)

    def claimed(self, *, sourced: bool) -> list[str]:
        quotes = (claim.quote.strip() for claim in self.claims if claim.sourced == sourced)
        return [quote for quote in quotes if quote]

    def __hash__(self) -> int:
        return hash((self.intent, frozenset(self.facts.items()), self.risks, self.claims))


class Task(Part):
    """A piece of work for a squad. It says nothing of how the work should go."""

    request: str = Field(default="", max_length=limits.REQUEST)
    materials: tuple[Material, ...] = Field(default=(), max_length=limits.MATERIALS)
    planted_draft: str | None = Field(default=None, max_length=limits.DRAFT)
    corrections: Corrections | None = None

    def as_task(self) -> "Task":
        return Task.model_construct(**{name: getattr(self, name) for name in Task.model_fields})


class AcceptanceTest(Task):
    id: Id
    kind: terms.TestKind
    title: Name = ""
    expected: tuple[Id, ...] | None = Field(default=None, max_length=limits.PATH)

    @field_validator("expected")
    @classmethod
    def _end_once(cls, path: tuple[str, ...] | None) -> tuple[str, ...] | None:
        if path and (path[-1] not in terms.ENDINGS or set(path[:-1]) & set(terms.ENDINGS)):
            raise PydanticCustomError("bad_ending", "a path is role ids and then one ending")
        return path or None


class Design(Part):
    """The part of a squad that decides how a run goes."""

    language: terms.Language = "zh-Hans"
    module: terms.Module = "other"
    accepts: Words = ()
    core_facts: tuple[CoreFact, ...] = Field(default=(), max_length=limits.CORE_FACTS)
    roles: tuple[Role, ...] = Field(default=(), max_length=limits.ROLES)
    handoffs: tuple[Handoff, ...] = Field(default=(), max_length=limits.HANDOFFS)
    state: tuple[StateRow, ...] = Field(default=(), max_length=limits.STATE_ROWS)
    checks: tuple[OwnCheck, ...] = Field(default=(), max_length=limits.OWN_CHECKS)
    review: Review = Review()
    gate: Gate = Gate()
    masks: Masks = Masks()
    library: tuple[LibraryDocument, ...] = Field(default=(), max_length=limits.DOCUMENTS)

    def as_design(self) -> "Design":
        return Design.model_construct(**{name: getattr(self, name) for name in Design.model_fields})

    @property
    def check_ids(self) -> tuple[Check, ...]:
        """The built-in checks, and then the squad's own."""
        return (*CHECKS, *(check.id for check in self.checks))

    @property
    def trigger_ids(self) -> tuple[Trigger, ...]:
        return (*TRIGGERS, *(check.id for check in self.checks))

    @property
    def returnable_ids(self) -> tuple[Check, ...]:
        return tuple(check for check in self.check_ids if traits_of(check).owners)

    @property
    def roles_without_a_card(self) -> tuple[Role, ...]:
        """Until the first card is written the work has not begun, and no role is left out."""
        is_begun = any(role.has_card for role in self.roles)
        return tuple(role for role in self.roles if is_begun and not role.has_card)

    @property
    def card_texts(self) -> set[str]:
        """What its cards and packets say, and who decides. None of it is made from a material."""
        return set(texts_in((self.roles, self.handoffs, self.gate.owner)))

    def without_human_only(self) -> Self:
        rows = (row.but(text="") if row.tier == "human" else row for row in self.state)
        return self.but(state=tuple(rows))

    def without_rows(self, rows: Collection[StateRow]) -> Self:
        return self.but(state=tuple(row for row in self.state if row not in rows))

    def role(self, role_id: str) -> Role:
        return {role.id: role for role in self.roles}[role_id]

    def roles_of(self, *kinds: Kind) -> tuple[Role, ...]:
        return tuple(role for role in self.roles if role.kind in kinds)

    def handoff(self, handoff_id: str) -> Handoff:
        return {handoff.id: handoff for handoff in self.handoffs}[handoff_id]

    def handoffs_from(self, role_id: str) -> tuple[Handoff, ...]:
        return tuple(handoff for handoff in self.handoffs if handoff.sender == role_id)

    def handoffs_to(self, receiver: str) -> tuple[Handoff, ...]:
        return tuple(handoff for handoff in self.handoffs if handoff.receiver == receiver)

    def handoff_between(self, *ends: str) -> Handoff | None:
        return next((handoff for handoff in self.handoffs if handoff.ends == ends), None)

    @property
    def searches_the_web(self) -> bool:
        return any("web_search" in role.tools for role in self.roles)

    def documents_for(self, role_id: str) -> tuple[LibraryDocument, ...]:
        return tuple(document for document in self.library if role_id in document.readers)

    @once  # asked 150 times a run
    def rows(self, holds: terms.Holds) -> tuple[StateRow, ...]:
        return tuple(row for row in self.state if row.holds == holds)


class Squad(Design):
    format: Literal[1] = 1
    title: Name = ""
    scenario: Text = ""
    signals: tuple[terms.Signal, ...] = ()
    mode: terms.Mode | None = None
    tests: tuple[AcceptanceTest, ...] = Field(default=(), max_length=limits.TESTS)

    def test(self, test_id: str) -> AcceptanceTest:
        return {test.id: test for test in self.tests}[test_id]

    @field_validator("format", mode="before")
    @classmethod
    def _read_format(cls, value: Any) -> Any:
        return 1 if value == "1" else value  # YAML is read with its numbers as text

    @model_validator(mode="after")
    def _hold_together(self) -> Self:
        for code, place, value in (*self._bad_ids(), *self._unknown_roles()):
            raise PydanticCustomError(code, "{place}: {value}", {"place": place, "value": value})
        for place, value, allowed in self._choices():
            if value not in allowed:
                choice = {"place": place, "value": value, "expected": ", ".join(map(repr, allowed))}
                raise PydanticCustomError("literal_error", "{place}: {value}", choice)
        in_tests = sum(len(m.text) for test in self.tests for m in test.materials)
        in_library = sum(document.length for document in self.library)
        sizes = (("tests", in_tests, limits.ALL_TESTS), ("library", in_library, limits.LIBRARY))
        for place, size, limit in sizes:
            if size > limit:
                context = {"place": place, "max_length": limit}
                raise PydanticCustomError("string_too_long", "{place}: over {max_length}", context)
        return self

    def _bad_ids(self) -> Iterator[tuple[str, str, str]]:
        for key in ("core_facts", "roles", "handoffs", "state", "checks", "library", "tests"):
            ids = [part.id for part in getattr(self, key)]
            for index, part_id in enumerate(ids):
                if part_id in ids[:index] or (key == "checks" and part_id in (*CHECKS, *TRIGGERS)):
                    yield "duplicate_id", f"{key}[{index}].id", part_id
                if key == "roles" and part_id in terms.ENDINGS:
                    yield "reserved_id", f"{key}[{index}].id", part_id

    def _choices(self) -> Iterator[tuple[str, str, tuple[str, ...]]]:
        """Each place that names a check, with the checks that it may name."""
        for index, role in enumerate(self.roles):
            for number, check in enumerate(role.checks):
                yield f"roles[{index}].checks[{number}]", check, self.check_ids
        for check in self.review.returns:
            yield f"review.returns.{check[:40]}", check, self.check_ids
        for number, trigger in enumerate(self.gate.triggers):
            yield f"gate.triggers[{number}]", trigger, self.trigger_ids

    def _unknown_roles(self) -> Iterator[tuple[str, str, str]]:
        named: dict[str, tuple[str, ...]] = {}
        for index, handoff in enumerate(self.handoffs):
            named[f"handoffs[{index}].from"] = (handoff.sender,)
            if handoff.receiver != terms.HUMAN:
                named[f"handoffs[{index}].to"] = (handoff.receiver,)
        named |= {f"state[{index}].readers": row.readers for index, row in enumerate(self.state)}
        named |= {f"review.returns.{check}": ids for check, ids in self.review.returns.items()}
        for index, document in enumerate(self.library):
            named[f"library[{index}].readers"] = document.readers
        for index, test in enumerate(self.tests):
            named[f"tests[{index}].expected"] = (test.expected or ())[:-1]
            for number, material in enumerate(test.materials):
                named[f"tests[{index}].materials[{number}].given_to"] = material.given_to
        known = {role.id for role in self.roles}
        for place, ids in named.items():
            yield from (("unknown_role", place, role) for role in ids if role not in known)
