"""Where branches meet, figures that they disagree on stop being confirmed facts.

Which figures conflict is read from the materials, just as it is for one role that reads them all.
What is said of them comes from the packets, so a join passes on nothing that they left out.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, compress
from typing import NamedTuple

from squads.engine.document.phrases import phrase
from squads.engine.document.terms import Language
from squads.engine.privacy.masking import masker_for
from squads.engine.privacy.visibility import PRIVATE
from squads.engine.runner.messages import Cargo, Fact, Packet, Uncertain
from squads.engine.runner.state import State
from squads.engine.runner.statements import disagree, source_name, without_clauses
from squads.text.numbers.conflicts import Claim
from squads.text.numbers.figures import Figure, among, figures_and_dates, same
from squads.text.spans import clauses, holding


class Side(NamedTuple):
    """The clause in which a packet's item gives one figure of a conflict."""

    claim: Claim
    item: Fact | Uncertain
    clause: str
    source: str

    @property
    def is_all_of_a_rumour(self) -> bool:
        is_hearsay = isinstance(self.item, Uncertain) and self.item.kind == "hearsay"
        return is_hearsay and not figures_and_dates(self.item.text.replace(self.clause, ""))


def joined(packets: tuple[Packet, ...], state: State) -> tuple[Packet, ...]:
    """Packets that reach one role, with each conflict between them set aside as uncertain."""
    cargoes = [packet.cargo for packet in packets]
    if len({(cargo.facts, cargo.uncertain) for cargo in cargoes}) < 2:
        return packets
    doubts = [list(cargo.uncertain) for cargo in cargoes]
    unexplained = {item for item in chain(*doubts) if item.kind == "conflict"}
    disputed: list[Side] = []
    for claims in state.reading.rival_claims:
        by_packet = [tuple(_sides(cargo, claims, state)) for cargo in cargoes]
        sides = sorted(chain(*by_packet), key=lambda side: claims.index(side.claim))
        noticed = _noticed(sides)
        unexplained -= set(noticed)
        # Packets that say the same have come by one branch, whose choice stands.
        if len(set(filter(None, by_packet))) > 1 and disagree([side.claim for side in sides]):
            disputed += sides
            dispute = _dispute(sides, noticed, state.design.language)
            replaced = [*noticed, *(side.item for side in sides if side.is_all_of_a_rumour)]
            for items in compress(doubts, by_packet):
                items[:] = [*(item for item in items if item not in replaced), dispute]
    rebuilt = []
    for packet, cargo, items in zip(packets, cargoes, doubts, strict=True):
        # A model may notice a conflict that code does not, and other branches give way to it.
        rivals = [figure for item in unexplained - set(items) for figure in _rivals_in(item)]
        facts = (_undisputed(fact, disputed, rivals) for fact in cargo.facts)
        cargo = cargo.but(facts=tuple(fact for fact in facts if fact.text), uncertain=tuple(items))
        rebuilt.append(packet.but(cargo=cargo))
    return tuple(rebuilt)


def _sides(cargo: Cargo, claims: Sequence[Claim], state: State) -> Iterator[Side]:
    """Where the cargo gives these claims: in their own words or, failing that, in any."""
    language = state.design.language
    items: list[Fact | Uncertain] = [*cargo.facts, *cargo.uncertain]
    masker, records = masker_for(state.reading, language), state.reading.records
    for claim in claims:
        if cargo.read and records[claim.index].id not in cargo.read:
            continue
        words, masked = claim.clause.quote, masker.mask(claim.clause.quote, PRIVATE)
        found = [(item, each) for item in items for each in _clauses_with([claim.figure], item)]
        verbatim = [(item, words) for item, _ in found if words in item.text]
        verbatim += [(item, masked) for item in items if masked != words and masked in item.text]
        source = masker.mask(source_name(records[claim.index], language), PRIVATE)
        yield from (Side(claim, item, clause, source) for item, clause in verbatim or found)


def _noticed(sides: Sequence[Side]) -> list[Uncertain]:
    """The items in which a branch has already set some of these sides against each other."""
    counts = Counter(item for item, _ in dict.fromkeys((side.item, side.claim) for side in sides))
    doubts = (item for item in counts if isinstance(item, Uncertain) and item.kind == "conflict")
    return [item for item in doubts if counts[item] > 1]


def _dispute(sides: Sequence[Side], noticed: Sequence[Uncertain], language: Language) -> Uncertain:
    """One item for the whole conflict, which keeps all that a branch has said of it."""
    beside = phrase(language, "beside")
    parts = [part for item in noticed for part in item.text.split(beside)]
    told = {side.claim for side in sides if side.item in noticed}
    for side in sides:
        if side.claim not in told:
            parts.append(phrase(language, "cited", text=side.clause, source=side.source))
            told.add(side.claim)
    return Uncertain(kind="conflict", text=beside.join(dict.fromkeys(parts)))


def _undisputed(fact: Fact, sides: Sequence[Side], rivals: Sequence[Figure]) -> Fact:
    stated = [*(side.clause for side in sides if side.item == fact), *_clauses_with(rivals, fact)]
    return fact.but(text=without_clauses(fact.text, stated)) if stated else fact


def _rivals_in(conflict: Uncertain) -> list[Figure]:
    figures = figures_and_dates(conflict.text)
    return [a for a in figures if any(a.unit == b.unit and not same(a, b) for b in figures)]


def _clauses_with(figures: Sequence[Figure], item: Fact | Uncertain) -> Iterator[str]:
    for stated in among(figures_and_dates(item.text), figures):
        yield holding(clauses(item.text), stated.start).quote
