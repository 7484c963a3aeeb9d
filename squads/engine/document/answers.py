"""What a task says once a person has answered the squad's questions.

What an answer settles becomes a source of its own, and what it overrules leaves the materials.
So rehearsal, a model and the audit all see one version, and none needs a rule for answers.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from squads.engine.document.phrases import phrase
from squads.engine.document.reading import Quote, QuotedRisk, Reading, Source, read
from squads.engine.document.squad import Design, Task
from squads.engine.document.terms import Language
from squads.text.lexicon import remember_more
from squads.text.numbers.conflicts import Claim
from squads.text.numbers.figures import Figure, same
from squads.text.spans import drop_clause
from squads.text.tasks import answers as said
from squads.text.tasks.facts.sightings import Wanted
from squads.text.tasks.pending import find_unconfirmed

ANSWER = "answer"


@dataclass(frozen=True)
class Answer:
    """A person's words, with what they were asked."""

    text: str
    missing: tuple[str, ...] = ()
    is_about_conflict: bool = False


@dataclass(frozen=True)
class Ruling:
    """One thing that an answer settled, as a line of the answers' source."""

    line: str
    fact: str | None = None  # the core fact that it supplies, unless it settles a conflict


@dataclass(frozen=True)
class Answered:
    design: Design = field(compare=False)  # the reading and the language stand for it in the cache
    language: Language
    task: Task  # less what has been overruled
    reading: Reading
    asides: tuple[str, ...] = ()  # the rest of each answer, which joins the request
    rulings: tuple[tuple[Ruling, ...], ...] = ()  # those of each answer


def read_answered(design: Design, task: Task, answers: Sequence[Answer]) -> Answered:
    so_far = Answered(design, design.language, task, read(design, task))
    for answer in answers:
        so_far = _take_in(so_far, answer)
    return so_far


@remember_more  # Readings are told apart by identity, so each is to be made only once.
def _take_in(before: Answered, answer: Answer) -> Answered:
    design, task, rest = before.design, before.task, answer.text
    rulings: list[Ruling] = []
    if answer.missing or answer.is_about_conflict:
        rulings, rest = _supply(design, answer.missing, said.definite(rest))
        choices, rest = _choose(design, before.reading, rest, is_asked=answer.is_about_conflict)
        for chosen, claims in choices:
            rulings.append(_ruling(design, chosen, claims))
            task = _overrule(design, task, chosen, claims)
    task = _rewritten(task, lambda text: _without_doubts(text, rulings))
    asides, every = (*before.asides, rest), (*before.rulings, tuple(rulings))
    reading = _with_rulings(design, read(design, task, asides), [r for rs in every for r in rs])
    # A private value stays masked even if the clause that gave it away is overruled or left out.
    own = (
        QuotedRisk(ANSWER, r.quote, 0, 0, r.sure, r.label) for r in reading.risks_in(answer.text)
    )
    risks = tuple(dict.fromkeys((*before.reading.risks, *reading.risks, *own)))
    return Answered(design, before.language, task, replace(reading, risks=risks), asides, every)


def _supply(design: Design, missing: Sequence[str], text: str) -> tuple[list[Ruling], str]:
    facts = [fact for fact in design.core_facts if fact.id in missing]
    asked = [Wanted(f.id, f.type, tuple(filter(None, (f.name, *f.cues)))) for f in facts]
    if any(fact.type in ("date", "period") for fact in facts):
        text = said.with_dates_spelt_out(text, is_english=design.language == "en")
    given, rest = said.supply(text, asked)
    rulings = []
    for fact in (fact for fact in facts if fact.id in given):
        value = " ".join(given[fact.id].split())
        line = phrase(design.language, "supplied", name=fact.name, value=value)
        rulings.append(Ruling(line if fact.name else value, fact.id))
    return rulings, rest


def _choose(
    design: Design, reading: Reading, text: str, *, is_asked: bool
) -> tuple[list[tuple[Figure, Sequence[Claim]]], str]:
    """The figure that the answer gives for each conflict that it settles, and the rest of it."""
    titles, conflicts = [source.title for source in reading.records], reading.rival_claims
    cited = [claim.figure for claims in conflicts for claim in claims]
    if any(figure.unit == "date" for figure in cited):
        text = said.with_dates_spelt_out(text, is_english=design.language == "en")
    choices: list[tuple[Figure, Sequence[Claim]]] = []
    for claims in conflicts:
        chosen = said.choose(text, claims, titles, is_only_conflict=len(conflicts) == 1)
        # Unasked, a person can still pick a side, but a new figure may be about anything.
        if chosen and (is_asked or any(same(chosen, claim.figure) for claim in claims)):
            choices.append((chosen, claims))
            cited.append(chosen)
    return choices, said.besides(text, cited)


def _ruling(design: Design, chosen: Figure, claims: Sequence[Claim]) -> Ruling:
    """Word the figure that a person chose. It quotes no material, which some roles cannot read."""
    units = {claim.figure.unit for claim in claims}
    name = said.subject_of(claims) or phrase(design.language, "the_figure")
    if "person" in units:
        name = phrase(design.language, "the_headcount")
    elif "date" in units:
        name = phrase(design.language, "the_date", event=said.subject_of(claims)).strip()
    return Ruling(phrase(design.language, "supplied", name=name, value=chosen.quote))


def _overrule(design: Design, task: Task, chosen: Figure, claims: Sequence[Claim]) -> Task:
    """Take out each rival with its clause or, if a core fact would go with that, alone."""
    rivals = [c for c in claims if c.figure.approximate or not same(c.figure, chosen)]
    without_clauses = _rewritten(task, lambda text: said.without(text, rivals, whole=True))
    if set(read(design, without_clauses).missing) <= set(read(design, task).missing):
        return without_clauses
    return _rewritten(task, lambda text: said.without(text, rivals, whole=False))


def _without_doubts(text: str, rulings: Sequence[Ruling]) -> str:
    for doubt in find_unconfirmed(text):
        if any(said.is_only_about(doubt.quote, ruling.line) for ruling in rulings):
            text = drop_clause(text, doubt.quote)
    return text


def _rewritten(task: Task, change: Callable[[str], str]) -> Task:
    materials = tuple(material.but(text=change(material.text)) for material in task.materials)
    return task.but(request=change(task.request), materials=materials)


def _with_rulings(design: Design, reading: Reading, rulings: Sequence[Ruling]) -> Reading:
    if not rulings:
        return reading
    text = "\n".join(ruling.line for ruling in rulings)
    source = Source(id=ANSWER, title=phrase(design.language, "answer"), text=text, kind="record")
    facts = dict(reading.facts)
    for ruling in rulings:
        if ruling.fact:
            start = text.index(ruling.line)
            facts[ruling.fact] = Quote(ANSWER, ruling.line, start, start + len(ruling.line))
    found = reading.risks_in(text)
    risks = (QuotedRisk(ANSWER, r.quote, r.start, r.end, r.sure, r.label) for r in found)
    *materials, request = reading.sources
    sources = (*materials, source, request)
    return replace(reading, sources=sources, facts=facts, risks=(*reading.risks, *risks))
