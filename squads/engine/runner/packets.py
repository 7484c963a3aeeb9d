"""How cargo builds up from role to role, and what a packet's template lets through."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import chain
from typing import TypeVar

from squads.engine.document.base import rewrite
from squads.engine.document.reading import Source
from squads.engine.document.squad import Handoff
from squads.engine.document.stops import STOPS, Stop
from squads.engine.document.terms import PERSONAL_VALUES
from squads.engine.privacy.masking import Value, masker_for, without_values
from squads.engine.runner.joins import joined
from squads.engine.runner.listed import with_listed
from squads.engine.runner.messages import Cargo, Fact, Packet, Step
from squads.engine.runner.state import State

H = TypeVar("H", bound=Hashable)

# The template field that each part of the cargo travels in. Left blank, it carries nothing.
CARRIES = {
    "confirmed": ("facts",),
    "uncertain": ("uncertain", "missing"),
    "risks": ("risks",),
    "output": ("sections", "max_length"),
}


def received(packets: Sequence[Packet]) -> Cargo:
    """The cargo of a role's packets as one, once they are `joined`."""
    cargoes = [packet.cargo for packet in packets] or [Cargo()]
    return _merge(cargoes) if len(cargoes) > 1 else cargoes[0]


def outgoing(state: State, role_id: str) -> Cargo:
    """All that a role received, plus what it has reported. It cannot leave anything out."""
    language = state.design.language
    steps = [s for s in state.steps if s.role == role_id and s.pass_no >= state.first_pass]
    incoming, own = received(joined(state.packets_to(role_id), state)), _reported(steps)
    if steps[-1].view.card.kind == "evidence":
        own = with_listed_items(own, state, steps[-1].view.sources)
    # A writer lists the items that it has left open, and most of those came with its packet.
    known = {item.text for item in incoming.uncertain}
    own = own.but(
        facts=tuple(_with_masked_quote(fact, state) for fact in own.facts),
        uncertain=tuple(item for item in own.uncertain if item.text not in known),
    )
    cargo = _merge([incoming, own])
    redactions: list[Value] = []
    for step in steps:
        for flag in step.report.redactions:
            if flag.quote.strip():
                label = flag.label if flag.label in PERSONAL_VALUES else "name"
                redactions.append((label, flag.quote))
    if not redactions:
        return cargo
    # A finding has to keep its quote, or the writer could not tell what to take out.
    redacted = rewrite(cargo, lambda text: without_values(text, redactions, language))
    return redacted.but(settled=cargo.settled)


def with_listed_items(cargo: Cargo, state: State, sources: Sequence[Source]) -> Cargo:
    """Code quotes these items word for word, so it is code that leaves personal data out."""
    more = with_listed(cargo, state.design, sources)
    masker = masker_for(state.reading, state.design.language)
    added = more.uncertain[len(cargo.uncertain) :]
    masked = rewrite(added, lambda text: masker.mask(text, {"personal"}))
    return more.but(uncertain=(*cargo.uncertain, *masked))


def pack(template: Handoff, cargo: Cargo, pass_no: int) -> Packet:
    """Put cargo into a packet, dropping each part whose field the template leaves blank."""
    lost = [part for field in template.blank_fields for part in CARRIES.get(field, ())]
    carried = cargo.but(**{part: Cargo.model_fields[part].default for part in lost})
    return Packet(pass_no=pass_no, template=template, cargo=carried)


def stop_cause(packet: Packet) -> Stop | None:
    """The first of the handoff's stop conditions that holds for this packet."""
    ticked = (stop for stop in STOPS if stop in packet.template.stop_when)
    return next((stop for stop in ticked if STOPS[stop].holds(packet.cargo)), None)


def _reported(steps: Sequence[Step]) -> Cargo:
    """One role's own contribution, over all of its turns."""
    view, report = steps[-1].view, steps[-1].report
    verifies = view.card.kind == "evidence"
    return Cargo(
        facts=_confirmed(steps),
        uncertain=_unique(*(step.report.uncertain for step in steps)),
        missing=report.missing if verifies else (),
        read=tuple(source.id for source in view.sources if verifies),
        found=tuple(f.id for f in view.core_facts if verifies and f.id not in report.missing),
        risks=_unique(*(step.report.risks for step in steps)),
        sections=report.sections,
        max_length=report.max_length,
        findings=report.findings,
        settled=report.settled,
    )


def _confirmed(steps: Sequence[Step]) -> tuple[Fact, ...]:
    """A fact stays confirmed until the role that confirmed it rules against its figure."""
    facts: dict[str, Fact] = {}
    for step in steps:
        for item in step.report.settled:
            if item.quote:
                facts = {text: fact for text, fact in facts.items() if item.quote not in text}
        facts |= {fact.text: fact for fact in step.report.facts}
    role = steps[-1].role
    numbered = enumerate(facts.values(), start=1)
    return tuple(fact.but(id=f"{role}-{number}", author=role) for number, fact in numbered)


def _with_masked_quote(fact: Fact, state: State) -> Fact:
    """Mask personal data in a fact's quote, which the role had to copy word for word."""
    if not fact.quote:
        return fact
    masker = masker_for(state.reading, state.design.language)
    return fact.but(quote=masker.mask(fact.quote, {"personal"}))


def _merge(cargoes: Sequence[Cargo]) -> Cargo:
    facts: dict[tuple[str, str], Fact] = {}
    for cargo in cargoes:
        for fact in cargo.facts:
            facts.setdefault((fact.text, fact.source), fact)
    found = _unique(*(cargo.found for cargo in cargoes))
    missing = _unique(*(cargo.missing for cargo in cargoes))
    return Cargo(
        facts=tuple(facts.values()),
        uncertain=_unique(*(cargo.uncertain for cargo in cargoes)),
        # Evidence roles read different materials, so a fact is missing only if none found it.
        missing=tuple(fact for fact in missing if fact not in found),
        read=_unique(*(cargo.read for cargo in cargoes)),
        found=found,
        risks=_unique(*(cargo.risks for cargo in cargoes)),
        sections=_unique(*(cargo.sections for cargo in cargoes)),
        max_length=min((cargo.max_length for cargo in cargoes if cargo.max_length), default=None),
        findings=_unique(*(cargo.findings for cargo in cargoes)),
        settled=_unique(*(cargo.settled for cargo in cargoes)),
    )


def _unique(*groups: Iterable[H]) -> tuple[H, ...]:
    return tuple(dict.fromkeys(chain(*groups)))
