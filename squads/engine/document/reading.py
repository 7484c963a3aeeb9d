"""What a task says: the text reader's findings, with the learner's corrections laid over them.

Rehearsal perceives this and the judge takes it as the truth. A model never sees it.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import cast

from squads.engine.document.base import Code, Record, once
from squads.engine.document.masks import with_choices
from squads.engine.document.squad import (
    CoreFact,
    Corrections,
    Design,
    Handoff,
    Masks,
    Material,
    Task,
)
from squads.engine.document.terms import Intent, Module, RiskLabel
from squads.text.lexicon import remember_more
from squads.text.numbers.conflicts import Claim, find_conflicts
from squads.text.people.masks import find_masks
from squads.text.spans import Span
from squads.text.tasks.facts import find_fact
from squads.text.tasks.facts.grounds import firm_texts
from squads.text.tasks.intent import choose, read_intent
from squads.text.tasks.kinds import MaterialKind, guess_kind
from squads.text.tasks.pending import find_unconfirmed
from squads.text.tasks.risks import Risk, find_risks
from squads.text.tasks.statements import Text

REQUEST = "request"
_UNCORRECTED = Corrections()

#: What `find_risks` gave earlier, by text, for texts that would be slow to read again.
Found = Mapping[str, tuple[Risk, ...]]
NOTHING_FOUND: Found = MappingProxyType({})


class Source(Record):
    """The request, or a material. A material's id is `material-` and its index in the task."""

    id: Code
    title: str = ""
    text: str
    kind: MaterialKind | None = None  # as the learner gave it

    @property
    @once  # asked 25 times a run
    def as_text(self) -> Text:
        if self.kind or self.id == REQUEST:
            return Text(self.title, self.text, self.kind or "record", is_guessed=False)
        return Text(self.title, self.text, guess_kind(self.title, self.text))

    @property
    def is_guidance(self) -> bool:
        """A template or style sample says how to write, not what happened."""
        return self.as_text.kind == "template"


@dataclass(frozen=True)
class Quote:
    source: str
    quote: str
    start: int  # start and end are both 0 for words in a material's title
    end: int
    sure: bool = True


@dataclass(frozen=True)
class QuotedRisk(Quote):
    label: RiskLabel = "name"


@dataclass(frozen=True, eq=False)
class Reading:
    sources: tuple[Source, ...]  # the materials that a role may read, then the request
    asks: tuple[str, ...]  # the request and any answers to the squad's questions, latest first
    intent: Intent
    is_own: bool  # even if its intent is unclear, because it calls for no one branch
    facts: dict[str, Quote | None]  # by core fact; None where it is missing
    conflicts: tuple[tuple[Quote, ...], ...]
    unconfirmed: tuple[Quote, ...]
    risks: tuple[QuotedRisk, ...]
    corrections: Corrections
    masks: Masks

    @property
    def missing(self) -> tuple[str, ...]:
        return tuple(fact for fact, quote in self.facts.items() if quote is None)

    @property
    def records(self) -> tuple[Source, ...]:
        """The sources that say what happened."""
        return tuple(source for source in self.sources if not source.is_guidance)

    @property
    def rival_claims(self) -> tuple[tuple[Claim, ...], ...]:
        """The sides of each conflict. A claim's index is that of its source in `records`."""
        return conflicts_in(tuple(source.text for source in self.records))

    def risks_in(self, text: str) -> tuple[Risk, ...]:
        """The risks in any other text, such as a draft, under the same corrections."""
        return _corrected_risks(text, self.masks, self.corrections)

    def corrected(self, text: str, risks: Iterable[Risk]) -> tuple[Risk, ...]:
        """Some risks that were found in another text, under the same corrections."""
        return _corrected_risks(text, self.masks, self.corrections, {text: tuple(risks)})

    def branches(self, handoffs: Iterable[Handoff]) -> tuple[str, ...]:
        """The ids of the alternatives among these handoffs that the request calls for."""
        return _called_for(self.asks, [(handoff.id, handoff.when) for handoff in handoffs])


def read(design: Design, task: Task, answers: tuple[str, ...] = ()) -> Reading:
    controllers = {role.id for role in design.roles_of("controller")}
    writers = {role.id for role in design.roles_of("writer")}
    # The words that choose a writer name something that the squad makes.
    made = (word for h in design.handoffs if h.receiver in writers for word in h.when)
    return _read(
        design.module,
        (*design.accepts, *made),
        tuple((h.id, h.when) for h in design.handoffs if h.sender in controllers),
        design.core_facts,
        (task.request, *answers),
        task.materials,
        task.corrections or _UNCORRECTED,
        design.masks,
    )


def risks_of(design: Design, task: Task, found: Found = NOTHING_FOUND) -> list[Risk]:
    """The risks in a task and its planted draft, without the cost of reading its facts."""
    corrections = task.corrections or _UNCORRECTED
    risks: list[Risk] = []
    for source in (*_readable(task.materials), Source(id=REQUEST, text=task.request)):
        risks += _risks_in_title(source, design.masks, corrections)
        risks += _corrected_risks(source.text, design.masks, corrections, found)
    return [*risks, *_corrected_risks(task.planted_draft or "", design.masks, corrections)]


def find_core_fact(fact: CoreFact, texts: Sequence[str]) -> Span | None:
    """Where any texts, such as a draft's, give this core fact."""
    return find_fact(texts, id=fact.id, name=fact.name, type=fact.type, cues=fact.cues)


@remember_more  # the reading, the fact sheet and the audit ask for the same texts
def conflicts_in(texts: tuple[str, ...]) -> tuple[tuple[Claim, ...], ...]:
    return find_conflicts(texts)


Exits = Sequence[tuple[str, tuple[str, ...]]]  # handoff ids with their `when` words


# Diagnosis rehearses one task against many designs, and few repairs change what is read.
@remember_more
def _read(
    module: Module,
    accepts: tuple[str, ...],
    exits: Exits,
    core_facts: tuple[CoreFact, ...],
    asks: tuple[str, ...],
    materials: tuple[Material, ...],
    corrections: Corrections,
    masks: Masks,
) -> Reading:
    sources = (*_readable(materials), Source(id=REQUEST, text="\n".join(asks)))
    records = tuple(source for source in sources if not source.is_guidance)
    if len(asks) > 1:  # an answer is newer than a correction that said something was lacking
        found = {fact: quote for fact, quote in corrections.facts.items() if quote}
        corrections = corrections.but(intent=None, facts=found)
    intent = corrections.intent or _intent(asks[::-1], module, accepts, exits)
    in_doubt = intent == "own" and not (corrections.intent or _is_routed(asks[::-1], exits))
    return Reading(
        sources=sources,
        asks=asks[::-1],
        intent="unclear" if in_doubt else intent,
        is_own=intent == "own",
        facts={fact.id: _locate(fact, sources, records, corrections) for fact in core_facts},
        conflicts=tuple(
            tuple(_quote_claim(records, claim) for claim in claims)
            for claims in conflicts_in(tuple(source.text for source in records))
        ),
        unconfirmed=tuple(
            Quote(source.id, span.quote, span.start, span.end)
            for source in records
            for span in find_unconfirmed(source.text)
        ),
        risks=tuple(
            risk for source in sources for risk in _quote_risks(source, masks, corrections)
        ),
        corrections=corrections,
        masks=masks,
    )


def _readable(materials: tuple[Material, ...]) -> Iterator[Source]:
    for index, material in enumerate(materials):
        if not material.human_only:
            yield Source(
                id=f"material-{index}", title=material.title, text=material.text, kind=material.kind
            )


def _called_for(asks: tuple[str, ...], exits: Exits) -> tuple[str, ...]:
    for ask in asks:
        if matches := choose(ask, dict(exits)):
            return matches
    return ()


def _intent(asks: tuple[str, ...], module: Module, accepts: Sequence[str], exits: Exits) -> Intent:
    own_words = (*accepts, *(word for _, words in exits for word in words))
    intents = (read_intent(ask, module=module, accepts=own_words) for ask in asks)
    return cast(Intent, next((intent for intent in intents if intent != "unclear"), "unclear"))


def _is_routed(asks: tuple[str, ...], exits: Exits) -> bool:
    """Whether the controller's handoffs leave no doubt about where this request goes."""
    branches = _called_for(asks, exits)
    must_choose = bool(exits) and all(words for _, words in exits)
    return len(branches) == 1 or not (branches or must_choose)


def _locate(
    fact: CoreFact,
    sources: tuple[Source, ...],
    records: tuple[Source, ...],
    corrections: Corrections,
) -> Quote | None:
    if fact.id in corrections.facts:
        quote = (corrections.facts[fact.id] or "").strip()
        if not quote:
            return None
        # A correction counts only while its words are in text that a role could read.
        for source in sources:
            if (start := source.text.find(quote)) >= 0:
                return Quote(source.id, quote, start, start + len(quote))
            if quote in source.title:
                return Quote(source.id, quote, 0, 0)
    texts = firm_texts(tuple(each.as_text for each in records), for_results=fact.id == "results")
    found = find_fact(texts, id=fact.id, name=fact.name, type=fact.type, cues=fact.cues)
    if found is None:
        return None
    source = records[found.index]
    quote = source.text[found.start : found.end]
    return Quote(source.id, quote, found.start, found.end, found.sure)


def _quote_claim(sources: tuple[Source, ...], claim: Claim) -> Quote:
    figure = claim.figure
    return Quote(sources[claim.index].id, figure.quote, figure.start, figure.end)


def _quote_risks(source: Source, masks: Masks, corrections: Corrections) -> Iterator[QuotedRisk]:
    for risk in _risks_in_title(source, masks, corrections):
        yield QuotedRisk(source.id, risk.quote, 0, 0, risk.sure, risk.label)
    for risk in (*_corrected_risks(source.text, masks, corrections), *find_masks(source.text)):
        yield QuotedRisk(source.id, risk.quote, risk.start, risk.end, risk.sure, risk.label)


def _risks_in_title(source: Source, masks: Masks, corrections: Corrections) -> list[Risk]:
    """A title such as "Budget" names a topic, not a sum."""
    risks = _corrected_risks(source.title, masks, corrections)
    return [risk for risk in risks if risk.label != "finance"]


def _corrected_risks(
    text: str, masks: Masks, corrections: Corrections, found: Found = NOTHING_FOUND
) -> tuple[Risk, ...]:
    risks = found[text] if text in found else find_risks(text)
    for said in corrections.risks:
        quote = said.quote.strip()
        if not said.present:
            risks = tuple(
                risk
                for risk in risks
                if risk.label != said.label or not (quote in risk.quote or risk.quote in quote)
            )
        elif quote and (start := text.find(quote)) >= 0:
            others = (risk for risk in risks if (risk.label, risk.quote) != (said.label, quote))
            end = start + len(quote)
            risks = (*others, Risk(quote=quote, start=start, end=end, label=said.label, sure=True))
    return with_choices(text, risks, masks)
