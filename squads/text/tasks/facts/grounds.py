"""The parts of the materials that a core fact may rest on."""

from squads.text.spans import Span, apart, replace
from squads.text.tasks.statements import Statement, Text, read_statements


def firm_texts(sources: tuple[Text, ...], *, for_results: bool) -> tuple[str, ...]:
    """Each text with its examples and hearsay blanked out. Offsets are kept."""
    texts = []
    for source, statements in zip(sources, read_statements(sources), strict=True):
        weak = apart(span for each in statements for span in _weak(each, for_results))
        texts.append(replace(source.text, ((span, " " * len(span.quote)) for span in weak)))
    return tuple(texts)


def _weak(statement: Statement, for_results: bool) -> list[Span]:
    # Chatter stays: it is only guessed at, and the finders pass over it on their own.
    if statement.standing == "example":
        return [statement]
    if for_results:
        return [statement] if statement.standing == "target" else list(statement.doubts)
    return [doubt for doubt in statement.doubts if doubt.standing == "hearsay"]
