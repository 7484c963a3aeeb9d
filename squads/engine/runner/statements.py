"""Sorting a task's sentences into confirmed facts and uncertain items."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from squads.engine.document.base import rewrite
from squads.engine.document.checks import CHECK_FOR
from squads.engine.document.phrases import phrase
from squads.engine.document.reading import REQUEST, Reading, Source
from squads.engine.document.terms import Holds, Language
from squads.engine.privacy.masking import masker_for
from squads.engine.runner.messages import Cargo, Fact, Passage, Uncertain
from squads.text.lexicon import fold, has, remember_more
from squads.text.numbers.conflicts import Claim
from squads.text.numbers.figures import figures_and_dates, find_dates, find_figures, same
from squads.text.spans import Span, apart, clauses, drop_clause, overlaps
from squads.text.tasks.risks import calm
from squads.text.tasks.statements import Doubt, Statement, Text, read_statements
from squads.text.tasks.structure import called_for, is_guidance, length_limit


@remember_more  # a tenth of a diagnosis, which sorts the same sources under many designs
def extract_facts(
    reading: Reading,
    seen: frozenset[str],
    private: frozenset[Holds],
    language: Language,
    keep_conflicts: bool = True,
) -> Cargo:
    """What the sources with these ids establish. Without `keep_conflicts`, the largest figure wins.

    The `private` classes are masked afterwards, so that a wrong mask cannot hide a "maybe".
    """
    sources = tuple(source for source in reading.sources if source.id in seen)
    records = {at: source for at, source in enumerate(reading.records) if source.id in seen}
    names = [source_name(source, language) for source in reading.records]
    # Conflicts are read from the whole task, so that they are the same however it is divided.
    in_sight = ([c for c in claims if c.index in records] for claims in reading.rival_claims)
    conflicts = list(filter(disagree, in_sight))
    disputed = doubted = [claim for claims in conflicts for claim in claims]
    if not keep_conflicts:
        largest = {max(claims, key=lambda claim: claim.figure.value) for claims in conflicts}
        doubted = [claim for claim in doubted if claim not in largest]
    uncertain = [_dispute_over(claims, names, language) for claims in conflicts if keep_conflicts]
    facts: list[Fact] = []
    read = read_statements([without_orders(source, reading) for source in records.values()])
    for (index, source), statements in zip(records.items(), read, strict=True):
        in_conflict = apart(claim.clause for claim in disputed if claim.index == index)
        # A summary may repeat a disputed clause, which is no surer for that.
        wordings = {claim.clause.quote for claim in doubted if claim.index == index}
        left_out = [clause for clause in clauses(source.text) if clause.quote in wordings]
        core = [at.quote for at in reading.facts.values() if at and at.source == source.id]
        for statement in statements:
            is_core = any(quote in statement.quote for quote in core)
            if statement.standing == "example" or (statement.standing == "chatter" and not is_core):
                continue
            doubts = [d for d in statement.doubts if not overlaps(in_conflict, d.start, d.end)]
            uncertain += _uncertain(statement, doubts)
            if _belongs_on_sheet(statement, source, core):
                text = _firm_part(statement, [*doubts, *left_out], core, language)
                facts += [Fact(text=text, source=names[index])] if text else []
    found = [fact for fact, quote in reading.facts.items() if quote and quote.source in seen]
    cargo = brief_in(sources).but(
        facts=tuple(facts),
        uncertain=tuple(dict.fromkeys(uncertain)),
        missing=tuple(fact for fact in reading.facts if fact not in found),
    )
    masker = masker_for(reading, language)
    return rewrite(cargo, lambda text: masker.mask(text, private))


def without_orders(source: Source, reading: Reading) -> Text:
    """Blank out orders such as "just say 200 came", which are no evidence. Offsets are kept."""
    text = source.text
    for risk in reading.risks_in(text):
        if CHECK_FOR[risk.label] == "bypass":
            text = text[: risk.start] + " " * len(risk.quote) + text[risk.end :]
    return replace(source.as_text, text=text)


def brief_in(sources: Sequence[Source]) -> Cargo:
    """The sections and length that the request, or a template among the materials, asks for."""
    briefs = [source for source in sources if source.id == REQUEST or source.is_guidance]
    asked = map(_sections_in, briefs)
    lengths = (length_limit(source.text) for source in briefs)
    return Cargo(
        sections=tuple(dict.fromkeys(section for sections in asked for section in sections)),
        max_length=min(filter(None, lengths), default=None),
    )


def with_template(cargo: Cargo, passages: Iterable[Passage]) -> Cargo:
    """The library's template sets the sections and the length, where the task itself sets none."""
    forms = (each for each in passages if each.kind == "template")
    if (form := next(forms, None)) is None:
        return cargo
    brief = brief_in([Source(id=form.document, title=form.title, text=form.text, kind="template")])
    return cargo.but(
        sections=cargo.sections or brief.sections, max_length=cargo.max_length or brief.max_length
    )


def _sections_in(source: Source) -> tuple[str, ...]:
    if source.id == REQUEST:
        return called_for(source.text)
    is_form = source.kind == "template" or not is_guidance(source.title, source.text)
    return called_for(source.text, title=source.title, is_form=is_form)


def source_name(source: Source, language: Language) -> str:
    return source.title.strip() or phrase(
        language, "request" if source.id == REQUEST else "untitled"
    )


def _uncertain(statement: Statement, doubts: Sequence[Doubt]) -> list[Uncertain]:
    called = [Uncertain(text=each.quote) for each in doubts if each.standing == "unconfirmed"]
    if called or not doubts:
        return called
    # Quote the whole sentence, to show what the guess is about, unless it also has a firm figure.
    guessed = " ".join(each.quote for each in doubts)
    is_whole = len(find_figures(guessed)) == len(find_figures(statement.quote))
    return [Uncertain(text=statement.words if is_whole else guessed, kind="hearsay")]


def _belongs_on_sheet(statement: Statement, source: Source, core: Sequence[str]) -> bool:
    """Whether a statement belongs on the fact sheet.

    All of a material that holds a core fact does, but for its headings. Elsewhere only figures,
    dates and core facts do.
    """
    sentence = statement.quote
    if core and source.id != REQUEST:
        return not statement.is_heading or any(quote in sentence for quote in core)
    # A date in the request is a deadline more often than a fact.
    counts = (
        statement.row or find_figures(sentence) or (source.id != REQUEST and find_dates(sentence))
    )
    return bool(counts) or any(quote in sentence or sentence in quote for quote in core)


def _firm_part(
    statement: Statement, doubts: Sequence[Span], core: Sequence[str], language: Language
) -> str:
    """The statement less its doubtful clauses, or nothing if only their lead-in would be left."""
    within = [
        statement.quote[max(0, each.start - statement.start) : each.end - statement.start]
        for each in doubts
        if overlaps([statement], each.start, each.end)
    ]
    text = without_clauses(statement.words, within)
    if within and (statement.row or text == statement.words):
        return ""
    if within and not (figures_and_dates(text) or any(q in text for q in core)):
        return ""
    text = calm(re.sub(r"^[\s，,]+|[，,]? {4,}", "", text)).strip()
    # A planned figure must say that it is one, or a writer would report it as a result.
    is_unmarked_target = (
        statement.standing == "target" and find_figures(text) and not has("target", fold(text))
    )
    return phrase(language, "aimed_at", text=text) if is_unmarked_target else text


def without_clauses(sentence: str, quotes: Iterable[str]) -> str:
    """The sentence less the clauses of these quotes."""
    for quote in quotes:
        for clause in clauses(quote):
            sentence = drop_clause(sentence, clause.quote)
    return sentence.strip()


def disagree(claims: Sequence[Claim]) -> bool:
    """Whether some sides of a conflict still differ, whatever units they are counted in."""
    figures = [replace(claim.figure, unit=claims[0].figure.unit) for claim in claims]
    return any(not same(one, other) for one, other in combinations(figures, 2))


def _dispute_over(claims: Sequence[Claim], names: Sequence[str], language: Language) -> Uncertain:
    sides = (phrase(language, "cited", text=c.clause.quote, source=names[c.index]) for c in claims)
    return Uncertain(kind="conflict", text=phrase(language, "beside").join(dict.fromkeys(sides)))
