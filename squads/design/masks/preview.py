"""A squad's texts, cut into what others will read and what will be hidden from them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from squads.engine.document.masks import texts_of
from squads.engine.document.squad import AcceptanceTest, LibraryDocument, Material, Squad, Task
from squads.engine.privacy.library import is_kept_document
from squads.engine.privacy.masking import Redactor, personal_values
from squads.engine.privacy.visibility import is_for_people
from squads.text.people.identifiers import find_numbers
from squads.text.people.known import key_of
from squads.text.spans import overlaps
from squads.wording import terms

_SHORT_TEXT = 600  # characters; in a whole squad, a longer text starts folded


@dataclass(frozen=True)
class Piece:
    text: str
    mask: str = ""  # what others get in its place, if it is hidden
    is_locked: bool = False

    @property
    def word(self) -> str:
        return key_of(self.text)


@dataclass(frozen=True)
class Passage:
    """One text. A material that several tests share is one passage."""

    kind: str
    title: tuple[Piece, ...]
    pieces: tuple[Piece, ...]
    is_for_people: bool = False
    tests: list[str] = field(default_factory=list, compare=False)

    @property
    def hidden(self) -> list[Piece]:
        return [piece for piece in (*self.title, *self.pieces) if piece.mask]

    @property
    def is_short(self) -> bool:
        return sum(len(piece.text) for piece in self.pieces) <= _SHORT_TEXT


def of_material(squad: Squad, test: AcceptanceTest, material: Material) -> Passage:
    return _material(squad, material, _redactor(squad, test.but(planted_draft=None)))


def of_document(squad: Squad, document: LibraryDocument) -> Passage:
    task = Task(materials=(Material(title=document.title, text=document.text),))
    kept = is_kept_document(squad, document)
    return _passage(_("Library"), document.title, document.text, _redactor(squad, task), kept=kept)


def of_squad(squad: Squad) -> list[Passage]:
    """Every text of every test, materials first, and then the design's own words."""
    passages: dict[Passage, Passage] = {}
    for test in squad.tests:
        for passage in of_task(squad, test):
            passages.setdefault(passage, passage).tests.append(terms.title_of(test))
    in_order = sorted(passages, key=lambda passage: passage.kind != _("Material"))
    return [*in_order, *_of_design(squad)]


def of_task(squad: Squad, task: Task) -> Iterator[Passage]:
    redactor = _redactor(squad, task.but(planted_draft=None))  # It joins a run only later.
    for material in task.materials:
        if material.text.strip() or material.title.strip():
            yield _material(squad, material, redactor)
    if task.request.strip():
        kept = is_for_people(squad, "request")
        yield _passage(_("The request"), "", task.request, redactor, kept=kept)
    if task.planted_draft and task.planted_draft.strip():
        kept, with_draft = is_for_people(squad, "draft"), _redactor(squad, task)
        yield _passage(_("Planted draft"), "", task.planted_draft, with_draft, kept=kept)


def _of_design(squad: Squad) -> Iterator[Passage]:
    values = (value for test in squad.tests for value in personal_values(squad, test))
    redactor = Redactor(values, squad.masks, squad.language, squad.title)
    cards = squad.card_texts
    own = [*texts_of(squad.without_human_only().but(tests=())), *(t.title for t in squad.tests)]
    pieces: list[Piece] = []
    for text in dict.fromkeys(filter(str.strip, own)):
        pieces += [*_pieces(text, redactor, is_a_card=text in cards), Piece("\n")]
    if pieces:
        yield Passage(_("The scenario, cards, packets and shared state"), (), tuple(pieces))


def _redactor(squad: Squad, test: Task) -> Redactor:
    """It knows this test's values alone, as a run of the test does, so it promises no more."""
    values = list(personal_values(squad, test))
    harmless: set[str] = set()
    if test.corrections and test.corrections.risks:
        harmless = {value for _label, value in personal_values(squad, test.but(corrections=None))}
        harmless -= {value for _label, value in values}
    masks = squad.masks.but(freed=(*squad.masks.freed, *sorted(harmless)))
    return Redactor(values, masks, squad.language)


def _material(squad: Squad, material: Material, redactor: Redactor) -> Passage:
    kept = is_for_people(squad, material)
    return _passage(_("Material"), material.title, material.text, redactor, kept=kept)


def _passage(kind: str, title: str, text: str, redactor: Redactor, *, kept: bool) -> Passage:
    if kept:
        return Passage(kind, (Piece(title),) if title else (), (), is_for_people=True)
    return Passage(kind, tuple(_pieces(title, redactor)), tuple(_pieces(text, redactor)))


def _pieces(text: str, redactor: Redactor, *, is_a_card: bool = False) -> Iterator[Piece]:
    start, numbers = 0, find_numbers(text)
    for place in redactor.places(text, is_a_card=is_a_card):
        if place.start > start:
            yield Piece(text[start : place.start])
        is_locked = overlaps(numbers, place.start, place.end)
        yield Piece(place.quote, redactor.mask_of(place), is_locked)
        start = place.end
    if text[start:]:
        yield Piece(text[start:])
