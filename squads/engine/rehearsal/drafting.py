"""The plain documents that rehearsal writes, made from nothing but the cargo."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from squads.engine.document.checks import CHECKS
from squads.engine.document.phrases import own_check_name, phrase, table
from squads.engine.document.reading import Reading
from squads.engine.document.terms import Language
from squads.engine.privacy.masking import masker_for, private_values, without_values
from squads.engine.privacy.visibility import PRIVATE
from squads.engine.rehearsal.inspection import evidence_of
from squads.engine.runner.evidence import bullet_lists, cited
from squads.engine.runner.messages import Cargo, Fact, Finding, Flag, View
from squads.text.drafts.substance import lack_of_substance
from squads.text.numbers.figures import Figure, among, figures_and_dates
from squads.text.people.masks import find_masks
from squads.text.spans import apart, clauses, drop_clause, overlaps, replace, sentences
from squads.text.tasks import structure
from squads.text.tasks.pending import find_marks, mark, without_marks
from squads.text.tasks.risks import calm

MAX_GUESSES = 10


def fact_sheet(cargo: Cargo, view: View) -> str:
    language = view.language
    return _lists(
        language,
        confirmed=[cited(fact, language) for fact in cargo.facts],
        uncertain=[item.text for item in cargo.uncertain],
        missing=view.fact_names(cargo.missing),
    )


def outline(cargo: Cargo, language: Language) -> str:
    parts = cargo.sections or [
        phrase(language, "part_from", source=source)
        for source in dict.fromkeys(fact.source for fact in cargo.facts)
    ]
    return _lists(language, outline=parts, uncertain=[item.text for item in cargo.uncertain])


def review_sheet(findings: Iterable[Finding], flags: Iterable[Flag], view: View) -> str:
    """What to mend, and the risks under the names of their checks."""
    language = view.language
    problems = [phrase(language, "finding" if f.quote else "unquoted", **vars(f)) for f in findings]
    own_names = {check.id: own_check_name(language, check) for check in view.checks}
    by_name: dict[str, list[str]] = defaultdict(list)
    for flag in flags:
        name = own_names.get(flag.check) or table(language)["checks"][flag.check]["name"]
        by_name[name].append(flag.quote)
    risks = []
    for name, quotes in by_name.items():
        quoted = phrase(language, "beside").join(dict.fromkeys(filter(None, quotes)))
        risks.append(phrase(language, "supplied", name=name, value=quoted) if quoted else name)
    return _lists(language, findings=problems, flags=risks)


def compose(cargo: Cargo, language: Language) -> str:
    """A first draft: the facts, a paragraph for each source, under any sections asked for."""
    by_source = groupby(cargo.facts, key=lambda fact: fact.source)
    paragraphs = []
    for _source, facts in by_source:
        paragraphs.append("\n".join(fact.text for fact in facts))
    body = "\n\n".join(paragraphs)
    return _restructure(body or phrase(language, "no_facts"), cargo, language)


def guesses(cargo: Cargo, language: Language) -> list[Fact]:
    """A careless writer's shortcut: state each uncertain item's largest figure as settled."""
    facts = []
    for item in cargo.uncertain[:MAX_GUESSES]:
        if figures := _stated(item.text):
            largest = max(figures, key=lambda figure: (figure.unit != "date", figure.value))
            facts.append(Fact(text=phrase(language, "guess", figure=largest.quote)))
    return facts


def mend(
    draft: str, findings: Sequence[Finding], cargo: Cargo, reading: Reading, language: Language
) -> str:
    """Put right what these findings name, and nothing else."""
    checks = {finding.check for finding in findings}
    for finding in _as_written(findings, draft, reading, language):
        if finding.check not in CHECKS:
            draft = drop_clause(draft, finding.quote)
        elif CHECKS[finding.check].is_of_claims:
            draft = _without_claim(draft, finding.quote, cargo, language)
    if findings and _is_a_fragment(draft, reading):
        draft = f"{compose(cargo, language)}\n\n{draft}"
    if "personal" in checks:
        draft = without_personal(draft, reading, language)
    if "tone" in checks:
        draft = calm(draft)
        for risk in reading.risks_in(draft):  # phrases that only the learner's corrections know
            if risk.label == "exaggeration":
                draft = draft.replace(risk.quote, "")
    draft = draft.strip() if structure.length(draft) else compose(cargo, language)
    return _restructure(draft, cargo, language) if "structure" in checks else draft


def _as_written(
    findings: Sequence[Finding], draft: str, reading: Reading, language: Language
) -> Iterator[Finding]:
    """A reviewer quotes its own copy, which may have masks where the writer's draft has values."""
    mask = partial(masker_for(reading, language).mask, classes=PRIVATE)
    written: dict[str, str] = {}
    for finding in findings:
        quote = finding.quote
        if quote not in draft and find_masks(quote):
            written = written or {mask(each.quote): each.quote for each in clauses(draft)}
            swaps = ((each, written.get(mask(each.quote), each.quote)) for each in clauses(quote))
            quote = replace(quote, swaps)
        yield finding.but(quote=quote)


def _is_a_fragment(draft: str, reading: Reading) -> bool:
    """Learners often plant only the flawed words. Mended, those are not yet a draft."""
    core_facts = (at.quote for at in reading.facts.values() if at)
    evidence = evidence_of(reading.sources, reading)
    return lack_of_substance(draft, core_facts, evidence) == "off_topic"


def without_personal(text: str, reading: Reading, language: Language) -> str:
    return without_values(text, private_values(reading.risks_in(text), {"personal"}), language)


def with_marks(draft: str, cargo: Cargo, view: View) -> str:
    items = [*(item.text for item in cargo.uncertain), *view.fact_names(cargo.missing)]
    marks = (mark(item, view.language) for item in items)
    return "\n\n".join([draft, *(text for text in marks if text not in draft)])


def unmarked(draft: str, language: Language) -> str:
    return without_marks(draft).strip() or phrase(language, "no_facts")


def doubted_figures(text: str, cargo: Cargo) -> list[Figure]:
    """The figures that a text states as fact, although only an uncertain item supports them."""
    doubtful = [figure for item in cargo.uncertain for figure in _stated(item.text)]
    suspects = among(_stated(text), doubtful)
    confirmed = [figure for fact in cargo.facts for figure in _stated(fact.text) if suspects]
    return [each for each in suspects if not among([each], confirmed)]


def _stated(text: str) -> list[Figure]:
    """The figures and dates outside any mark."""
    marks = find_marks(text)
    return [each for each in figures_and_dates(text) if not overlaps(marks, each.start, each.end)]


def _without_claim(draft: str, claim: str, cargo: Cargo, language: Language) -> str:
    """A doubted figure becomes a placeholder. Anything else goes, with its clause."""
    if doubted := apart(doubted_figures(claim, cargo)):
        marked = replace(claim, ((figure, mark(figure.quote, language)) for figure in doubted))
        return draft.replace(claim, marked)
    # A whole sentence takes its quotation marks with it.
    whole = any(each.quote == claim for each in sentences(draft))
    return draft.replace(claim, "") if whole else drop_clause(draft, claim)


def _restructure(draft: str, cargo: Cargo, language: Language) -> str:
    """Give the draft the sections that it lacks, and cut it from the end to fit the length."""
    lacking = structure.lacking(draft, cargo.sections)
    before = [f"## {name}" for name in lacking[:1]]
    after = [f"## {name}\n\n{phrase(language, 'empty_section')}" for name in lacking[1:]]
    if cargo.max_length:
        draft = _cut(draft, cargo.max_length - structure.length("\n".join(before + after)))
    return "\n\n".join([*before, draft or phrase(language, "empty_section"), *after])


def _cut(draft: str, room: int) -> str:
    for sentence in sentences(draft):
        room -= structure.length(sentence.quote)
        if room < 0:
            marks = [span.quote for span in find_marks(draft) if span.start >= sentence.start]
            return "\n\n".join([draft[: sentence.start].strip(), *marks])
    return draft


def _lists(language: Language, **lists: Sequence[str]) -> str:
    return bullet_lists(language, **lists) or phrase(language, "nothing")
