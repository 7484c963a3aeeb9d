"""Choosing what a role is given from the library: its skills, a template, and fitting passages."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from squads.engine.document.phrases import phrase
from squads.engine.document.reading import REQUEST
from squads.engine.document.squad import LibraryDocument
from squads.engine.document.terms import DocumentKind, Language
from squads.engine.privacy import library
from squads.engine.privacy.visibility import held_back
from squads.engine.runner.messages import Passage, View
from squads.engine.runner.state import State
from squads.text.passages.cutting import Cut, cut
from squads.text.passages.index import index_of

ROOM = 6_000  # characters in one turn. A skill is given whole, and takes none of it.
_ROOM_FOR_TEMPLATE = 3_000
_ROOM_FOR_EXAMPLES = 1_500  # enough to hear a tone

_MOST_HITS = 40
_OF_EACH_TEXT = 200  # characters that go into a query


class Excerpt(NamedTuple):
    """A passage as it stands in its document, not yet masked."""

    document: LibraryDocument
    number: int
    cut: Cut

    @property
    def text(self) -> str:
        return self.cut.of(self.document.text)


def passages_for(state: State, view: View) -> tuple[Passage, ...]:
    """The passages for one turn. The search uses only what the view shows its role."""
    shelf, role = state.design.library, view.card.id
    if not (own := [each for each in state.design.documents_for(role) if each.text.strip()]):
        return ()
    chosen = [Excerpt(each, 0, Cut(0, len(each.text))) for each in _of_kind(own, "skill")]
    template = _template(state, _of_kind(own, "template"))
    room = ROOM - _size(template)
    references, examples = _of_kind(own, "reference"), _of_kind(own, "example")
    query = "\n".join(text[:_OF_EACH_TEXT] for text in _subjects(view))
    spare = room - sum(len(each.text) for each in references)
    samples = _best(shelf, examples, query, max(spare, _ROOM_FOR_EXAMPLES))
    if examples and not samples:  # Any example shows the tone, whatever it is about.
        samples = _within(list(_excerpts(examples[:1])), _ROOM_FOR_EXAMPLES)
    chosen += [*template, *_best(shelf, references, query, room - _size(samples)), *samples]
    return tuple(as_passage(state, role, each) for each in chosen)


def find(
    shelf: Sequence[LibraryDocument], among: Collection[LibraryDocument], query: str, limit: int
) -> list[Excerpt]:
    """The best passages of some documents of a library, which has one index for all its roles."""
    if not among:
        return []
    index = index_of(tuple((each.title, each.text) for each in shelf))
    ids = {each.id for each in among}
    hits = index.search(query, [at for at, each in enumerate(shelf) if each.id in ids], limit)
    return [Excerpt(shelf[hit.document], hit.number, hit.cut) for hit in hits]


def as_passage(state: State, role_id: str, excerpt: Excerpt) -> Passage:
    """An excerpt as this role gets it, masked as its materials are."""
    document, reading, language = excerpt.document, state.reading, state.design.language
    private = held_back(state.design, role_id)
    title, part = document.title, excerpt.cut
    return Passage(
        document=document.id,
        title=library.masked(title, document, part, reading, language, private - {"finance"}),
        kind=document.kind,
        number=excerpt.number,
        text=library.masked(excerpt.text, document, part, reading, language, private),
    )


def citation(title: str, number: int, language: Language) -> str:
    """Such as 《机构简介》第 3 段."""
    title = title.strip() or phrase(language, "untitled")
    return phrase(language, "passage" if number else "whole_document", title=title, number=number)


def _template(state: State, templates: list[LibraryDocument]) -> list[Excerpt]:
    """A draft has one structure, so of several templates only that which fits the request best."""
    request = "\n".join(state.reading.asks)
    best = find(state.design.library, templates, request, 1) if len(templates) > 1 else []
    chosen = [each.document for each in best] or templates[:1]
    return [Excerpt(each, 0, Cut(0, min(len(each.text), _ROOM_FOR_TEMPLATE))) for each in chosen]


def _subjects(view: View) -> Iterator[str]:
    """What the turn is about, with the most telling first."""
    yield view.instruction
    yield from (source.text for source in view.sources if source.id == REQUEST)
    yield from (item.quote for item in view.returned)
    yield view.card.reading
    yield from (source.text for source in view.sources if source.id != REQUEST)
    yield from (document.text for document in reversed(view.documents))
    yield from (fact.text for packet in view.packets for fact in packet.cargo.facts[:10])
    yield view.card.duty


def _best(
    shelf: Sequence[LibraryDocument], documents: list[LibraryDocument], query: str, room: int
) -> list[Excerpt]:
    """The passages that best fit the query, or all of them if there is room."""
    if sum(len(each.text) for each in documents) <= room:
        return list(_excerpts(documents))
    return _within(find(shelf, documents, query, _MOST_HITS), room)


def _within(excerpts: list[Excerpt], room: int) -> list[Excerpt]:
    kept = []
    for each in excerpts:
        if (room := room - len(each.text)) < 0:
            break
        kept.append(each)
    return kept


def _excerpts(documents: list[LibraryDocument]) -> Iterator[Excerpt]:
    for document in documents:
        for number, each in enumerate(cut(document.text), start=1):
            yield Excerpt(document, number, each)


def _of_kind(documents: list[LibraryDocument], kind: DocumentKind) -> list[LibraryDocument]:
    return [each for each in documents if each.kind == kind]


def _size(excerpts: list[Excerpt]) -> int:
    return sum(len(each.text) for each in excerpts)
