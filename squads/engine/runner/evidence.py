"""Taking in an evidence role's report: it reads the materials, and code verifies what it cites."""

from collections.abc import Sequence

from squads.engine.document.phrases import phrase
from squads.engine.document.reading import find_core_fact
from squads.engine.document.terms import Language
from squads.engine.runner.messages import Fact, Report, Uncertain, View
from squads.engine.runner.passages import citation
from squads.engine.runner.statements import source_name
from squads.engine.runner.tool_use import doubt_about, workings
from squads.text import quotes


def verified(report: Report, view: View) -> Report:
    """Check each fact's quote against the sources, and move those that fail to the uncertain list.

    A fact with no quote is kept only if it names a source. One from a reference in the library is
    background: if it gives a core fact that no source has, that fact is still missing.
    """
    facts, doubts, missing = [], [], list(report.missing)
    results = workings(report.calls, view.language)
    for fact in report.facts:
        if report.calls and (doubt := doubt_about(fact, report.calls, view)):
            doubts.append(doubt)
        elif cited_passages := _references_of(fact, view):
            if supplied := _core_facts_only_in(fact, view):
                doubts.append(Uncertain(text=phrase(view.language, "background", text=fact.text)))
                missing += supplied
            else:
                # The quote stays behind, since the document may be closed to the next role.
                source = phrase(view.language, "beside").join(cited_passages)
                facts.append(fact.but(source=source, quote=""))
        elif not quotes.passages(fact.quote):
            if fact.source.strip() and not _names_a_document(fact, view):
                facts.append(fact.but(quote=""))
            else:
                doubts.append(Uncertain(text=fact.text))
        elif names := _sources_of(fact, view) or _holders(fact.quote, results):
            facts.append(fact.but(source=phrase(view.language, "beside").join(names)))
        else:
            doubts.append(Uncertain(text=phrase(view.language, "misquoted", text=fact.text)))
    uncertain = (*report.uncertain, *doubts)
    return report.but(
        facts=tuple(facts), uncertain=uncertain, missing=tuple(dict.fromkeys(missing))
    )


def with_whole_sheet(report: Report, view: View) -> Report:
    """Add to the fact sheet each reported fact, doubt and gap that its text leaves out.

    An actor therefore need not write them twice, once as data and once as prose.
    """
    language, written = view.language, report.document
    lists = bullet_lists(
        language,
        confirmed=[cited(fact, language) for fact in report.facts if fact.text not in written],
        uncertain=[item.text for item in report.uncertain if item.text not in written],
        missing=[name for name in view.fact_names(report.missing) if name not in written],
    )
    return report.but(document="\n\n".join(filter(None, [lists, written])))


def cited(fact: Fact, language: Language) -> str:
    return phrase(language, "cited", text=fact.text, source=fact.source)


def bullet_lists(language: Language, **lists: Sequence[str]) -> str:
    """Markdown bullet lists. Each keyword names the phrase that heads its list."""
    blocks = []
    for heading, items in lists.items():
        if items:
            bullets = "\n".join(f"- {item}" for item in items)
            blocks.append(f"**{phrase(language, heading)}**\n\n{bullets}")
    return "\n\n".join(blocks)


def _sources_of(fact: Fact, view: View) -> list[str]:
    """The names of the sources that the quote comes from. Empty if any part of it is in none."""
    records = (source for source in view.sources if not source.is_guidance)  # a form is no fact
    texts = [(source_name(s, view.language), f"{s.title}\n{s.text}") for s in records]
    # The person who returns the work may settle a fact in their note.
    texts.append((phrase(view.language, "return_note"), view.instruction))
    texts.sort(key=lambda named: named[0] not in fact.source)  # the one that it cites comes first
    return _holders(fact.quote, texts)


def _references_of(fact: Fact, view: View) -> list[str]:
    """The citations of the library's passages that the quote comes from, if no source has it."""
    references = (each for each in view.passages if each.kind == "reference")
    texts = [(citation(each.title, each.number, view.language), each.text) for each in references]
    return _holders(fact.quote, texts) if texts and not _sources_of(fact, view) else []


def _names_a_document(fact: Fact, view: View) -> bool:
    """Whether a fact cites the library. It then needs a quote, since examples are no records."""
    titles = {each.title.strip() for each in view.passages} - {s.title for s in view.sources}
    return any(title and title in fact.source for title in titles)


def _core_facts_only_in(fact: Fact, view: View) -> list[str]:
    records = [source.text for source in view.sources if not source.is_guidance]
    return [
        core.id
        for core in view.core_facts
        if find_core_fact(core, [fact.text]) and not find_core_fact(core, records)
    ]


def _holders(quote: str, texts: Sequence[tuple[str, str]]) -> list[str]:
    """Of these named texts, those that hold the quote between them."""
    names = []
    for passage in quotes.passages(quote):
        name = next((name for name, text in texts if quotes.holds(text, passage)), None)
        if name is None:
            return []
        names.append(name)
    return list(dict.fromkeys(names))
