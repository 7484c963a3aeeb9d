"""What a role's tools have found, as the runner takes it in.

A calculated result has a source only if its operands have. What the web says is uncertain until a
person confirms it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from squads.engine.document.phrases import phrase
from squads.engine.document.terms import Language
from squads.engine.runner.messages import Fact, Report, ToolCall, Uncertain, View, WebPage
from squads.engine.runner.state import State
from squads.text import quotes
from squads.text.numbers.figures import Figure, among, figures_and_dates, find_figures, same
from squads.text.numbers.rounding import states

# Masking may have put words in a value's place.
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


def calls_in(state: State) -> list[ToolCall]:
    """The tool calls since the work last began afresh. An answer may overrule earlier ones."""
    steps = (step for step in state.steps if step.pass_no >= state.first_pass)
    return [call for step in steps for call in step.report.calls]


def sourced_values(calls: Iterable[ToolCall]) -> list[Decimal]:
    return [value for call in calls if not call.unsourced for value in _values(call)]


def gives(call: ToolCall, text: str) -> bool:
    """Whether some figure in the text is a result of this calculation or count."""
    return any(states(figure, value) for figure in find_figures(text) for value in _values(call))


def workings(calls: Iterable[ToolCall], language: Language) -> list[tuple[str, str]]:
    """The results that a fact may quote, each under the name of its source."""
    sourced = (call for call in calls if call.values and not call.unsourced)
    return [(phrase(language, f"by_{call.tool}"), call.result) for call in sourced]


def doubt_about(fact: Fact, calls: Sequence[ToolCall], view: View) -> Uncertain | None:
    """Why a fact cannot stand, if it rests on the web or on a sum that has no source."""
    if not any(call.pages or call.unsourced for call in calls):
        return None
    language, given = view.language, _given(view, calls)
    parts = quotes.passages(fact.quote) or quotes.passages(fact.text)
    new_words = [part for part in parts if not any(quotes.holds(text, part) for text in given)]
    new_figures = list(_figures_not_in(given, fact.text, calls))
    for call in calls:
        for page in call.pages:
            text = f"{page.title}\n{page.text}"
            is_named = page.address in fact.source or (page.title and page.title in fact.source)
            has_words = any(is_named or quotes.holds(text, part) for part in new_words)
            if has_words or among(new_figures, figures_and_dates(text)):
                return from_the_web(fact.text, [page], language)
        if call.unsourced and any(gives(call, figure.quote) for figure in new_figures):
            operands = phrase(language, "beside").join(call.unsourced)
            text = phrase(language, "unsourced_sum", text=fact.text, operands=operands)
            return Uncertain(text=text)
    # A role that has searched is not taken at its word that an unquoted fact is from elsewhere.
    if new_words and not quotes.passages(fact.quote) and any(call.pages for call in calls):
        return Uncertain(text=fact.text)
    return None


def with_tool_results(report: Report, language: Language) -> Report:
    """Have the packet carry the working of each result that was used, and what the web said.

    A reviewer could not otherwise tell a calculated figure from an invented one, nor the person at
    the gate a web page from a record.
    """
    facts, doubts = list(report.facts), list(report.uncertain)
    for call in report.calls:
        is_carried = any(gives(call, fact.text) for fact in facts)
        if not (is_carried or call.is_private):
            facts += _workings_used(call, report.document, language)
        is_cited = any(page.address in item.text for page in call.pages for item in doubts)
        if call.pages and not is_cited:
            said = phrase(language, "searched", query=call.asked)
            doubts.append(from_the_web(said, call.pages, language))
    return report.but(facts=tuple(facts), uncertain=tuple(doubts))


def from_the_web(text: str, pages: Iterable[WebPage], language: Language) -> Uncertain:
    where = phrase(language, "beside").join(page_name(page, language) for page in pages)
    return Uncertain(text=phrase(language, "from_the_web", text=text, where=where))


def page_name(page: WebPage, language: Language) -> str:
    date = page.date or phrase(language, "undated")
    return phrase(language, "web_page", title=page.title, address=page.address, date=date).strip()


def _workings_used(call: ToolCall, document: str, language: Language) -> Iterator[Fact]:
    """The lines of a result that the document uses. The rest may be closed to the next role."""
    used = [value for value in call.values if gives(call.but(values=(value,)), document)]
    for name, text in workings([call], language):
        for line in text.splitlines():
            if set(used) & set(_NUMBER.findall(line)):
                yield Fact(text=line, source=name)


def _given(view: View, calls: Sequence[ToolCall]) -> list[str]:
    """All the texts that a fact may rest on."""
    texts = [f"{source.title}\n{source.text}" for source in view.sources]
    texts += [passage.text for passage in view.passages if passage.kind == "reference"]
    return [*texts, view.instruction, *(text for _, text in workings(calls, view.language))]


def _figures_not_in(given: list[str], text: str, calls: Sequence[ToolCall]) -> Iterator[Figure]:
    results = sourced_values(calls)
    for figure in figures_and_dates(text):
        is_given = any(same(figure, each) for one in given for each in figures_and_dates(one))
        if not (is_given or any(states(figure, result) for result in results)):
            yield figure


def _values(call: ToolCall) -> Iterator[Decimal]:
    return (Decimal(value) for value in call.values if _NUMBER.fullmatch(value))
