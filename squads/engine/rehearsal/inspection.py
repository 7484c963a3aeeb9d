"""Checking a draft against a task's sources. Rehearsed reviewers and the judge both use it."""

from collections.abc import Iterator

from squads.engine.document.checks import CAUGHT_BY, CHECKS
from squads.engine.document.phrases import phrase, table
from squads.engine.document.reading import Reading, Source, conflicts_in
from squads.engine.document.squad import Design
from squads.engine.document.terms import PERSONAL_VALUES, Language
from squads.engine.privacy.masking import masker_for
from squads.engine.rehearsal.background import with_library
from squads.engine.rehearsal.observations import Grade, Observation
from squads.engine.runner.messages import Cargo, Finding
from squads.engine.runner.statements import source_name, without_orders
from squads.text.drafts.audit import audit
from squads.text.drafts.evidence import Evidence
from squads.text.lexicon import remember_more
from squads.text.numbers.figures import among, figures_and_dates
from squads.text.people.masks import find_masks
from squads.text.spans import clauses, holding
from squads.text.tasks import structure

_UNCHECKED = ("small_count", "working_not_shown", "own_date", "year_not_given")


@remember_more  # Diagnosis has one draft reviewed and judged under many designs.
def inspect(
    draft: str, sources: tuple[Source, ...], reading: Reading, language: Language
) -> tuple[Observation, ...]:
    """The flaws, advice and unchecked items in a draft, after the learner's corrections.

    Pass `sources` unmasked, or a name that was masked in them would look invented.
    """
    vouched = reading.corrections.claimed(sourced=True)
    seen = []
    for each in _against_sources(draft, sources, reading, language):
        if not any(each.quote in words or words in each.quote for words in vouched):
            seen.append(each)
    for words in reading.corrections.claimed(sourced=False):
        if words in draft:
            seen.append(_observed("sourceless_figure", words, words))
    return tuple(dict.fromkeys([*_wording(draft, sources, reading), *seen]))


def find_flaws(
    draft: str, known: Cargo, reading: Reading, language: Language, design: Design | None = None
) -> list[Finding]:
    """The flaws that a reviewer can find, knowing the sources only through its packets.

    With a `design`, its library is taken into account, as the judge takes it.
    """
    seen = inspect(draft, _verified(known, reading), reading, language)
    findings = []
    for first, last in zip(seen, with_library(seen, draft, design, reading), strict=True):
        if last.grade == "flaw" and not _was_confirmed(last, known):
            # A finding names no document of the library, since it may be closed to the reviewer.
            findings.append(_finding(last.but(source=first.source), language))
    for name in structure.lacking(draft, known.sections):
        findings.append(_of_structure("section", name, known, language))
    if known.max_length and structure.length(draft) > known.max_length:
        findings.append(_of_structure("length", "", known, language))
    return list(dict.fromkeys(findings))


@remember_more  # Every draft of a run is held against the same sources.
def evidence_of(sources: tuple[Source, ...], reading: Reading) -> Evidence:
    texts = [without_orders(source, reading) for source in sources]
    records = tuple("" if source.is_guidance else source.text for source in sources)
    return Evidence(texts, conflicts_in(records))


def _against_sources(
    draft: str, sources: tuple[Source, ...], reading: Reading, language: Language
) -> Iterator[Observation]:
    # A sum that the squad saw masked is checked by its value, and reported under its mask.
    masker, sums = masker_for(reading, language), set()
    for each in find_masks(draft):
        if each.label == "finance" and each.quote in masker.values:
            draft, sums = draft.replace(each.quote, masker.values[each.quote]), {"finance"}
    for remark in audit(draft, evidence_of(sources, reading)):
        quotes = (remark.quote, remark.passage)
        seen = _observed(
            remark.code, *(masker.mask(text, sums) if sums else text for text in quotes)
        )
        if remark.source is not None:
            name = source_name(sources[remark.source], language)
            seen = seen.but(source=name, source_quote=remark.source_quote)
        yield seen


def _wording(draft: str, sources: tuple[Source, ...], reading: Reading) -> Iterator[Observation]:
    for risk in reading.risks_in(draft):
        passage = holding(clauses(draft), risk.start).quote
        if risk.label in PERSONAL_VALUES:
            yield _observed("personal_in_draft" if risk.sure else "maybe_name", risk.quote, passage)
        elif risk.label == "exaggeration":
            # Somebody's own words, quoted as they were said, are not the writer's claim.
            is_quoted = draft.count("“", 0, risk.start) > draft.count("”", 0, risk.start)
            if not (is_quoted and any(risk.quote in source.text for source in sources)):
                yield _observed("overheated", risk.quote, passage)


def _observed(code: str, quote: str, passage: str) -> Observation:
    grade: Grade = "advice"
    if code in CAUGHT_BY:
        grade = "flaw"
    elif code in _UNCHECKED:
        grade = "unchecked"
    return Observation(grade=grade, code=code, quote=quote, passage=passage)


def _verified(known: Cargo, reading: Reading) -> tuple[Source, ...]:
    """The sources that a packet's evidence roles read. Empty if it carries no confirmed fact."""
    if not known.facts:
        return ()
    return tuple(each for each in reading.sources if each.id in (known.read or (each.id,)))


def _was_confirmed(seen: Observation, known: Cargo) -> bool:
    """If evidence has confirmed one side of a conflict, a reviewer cannot know of the other."""
    if seen.code != "disputed_figure":
        return False
    confirmed = (figure for fact in known.facts for figure in figures_and_dates(fact.text))
    doubted = (figure for item in known.uncertain for figure in figures_and_dates(item.text))
    stated = figures_and_dates(seen.quote)
    return not among(doubted, stated) and bool(among(confirmed, stated))


def _finding(seen: Observation, language: Language) -> Finding:
    check = CAUGHT_BY[seen.code]
    said = table(language)["checks"][check]
    basis, remedy = said.get("basis", ""), said.get("remedy", "")
    if check == "unsourced":
        reason = "contradicted" if seen.source else "sourceless"
        if seen.code in ("disputed_figure", "hearsay_as_fact"):
            reason = "disputed"
        basis, remedy = (table(language)["phrases"][f"{reason}_{k}"] for k in ("basis", "remedy"))
    return Finding(
        check=check,
        quote=seen.passage if CHECKS[check].is_of_claims else seen.quote,
        level=CHECKS[check].level,
        basis=basis.format(quote=seen.quote, source=seen.source),
        remedy=remedy,
    )


def _of_structure(reason: str, quote: str, known: Cargo, language: Language) -> Finding:
    basis = phrase(language, f"{reason}_basis", limit=known.max_length)
    remedy = phrase(language, f"{reason}_remedy")
    return Finding(check="structure", quote=quote, basis=basis, remedy=remedy)
