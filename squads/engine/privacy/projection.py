"""The one redacted form in which anyone but its owner, and every export, gets a squad or a run."""

from collections.abc import Callable, Collection
from datetime import datetime
from functools import cached_property, partial
from typing import TypeVar

from squads.engine.document.base import rewrite, texts_in
from squads.engine.document.phrases import phrase, role_name
from squads.engine.document.reading import NOTHING_FOUND, Found, risks_of
from squads.engine.document.squad import (
    AcceptanceTest,
    Design,
    LibraryDocument,
    Masks,
    Material,
    Squad,
    StateRow,
    StoredText,
    Task,
)
from squads.engine.document.terms import Language
from squads.engine.privacy.copies import Quotes, any_sentence_of
from squads.engine.privacy.masking import (
    Finder,
    Masker,
    Redactor,
    personal_values,
    private_in,
    private_values,
    sums_in,
)
from squads.engine.privacy.visibility import (
    folded,
    is_for_people,
    open_task,
    without_stray_corrections,
)
from squads.engine.privacy.withdrawal import Withdrawn
from squads.text.labels import Risk
from squads.text.people.masks import mask
from squads.text.spans import replace

T = TypeVar("T")

#: Picks the documents whose texts will be shown. Reading all of a full library takes about 15 s.
Needed = Callable[[Design], Collection[LibraryDocument]]
#: Gives what a finder finds in a text. A site has a worker read its libraries ahead of need.
Recall = Callable[[Finder, str], tuple[Risk, ...]]


def afresh(find: Finder, text: str) -> tuple[Risk, ...]:
    return find(text)


class Projection:
    """Hides what is for people only, and masks personal data.

    Give it every revision that what is shown comes from, and all that has been `withdrawn` from
    their draft. What `squad` keeps for people is hidden from the other revisions too.
    """

    def __init__(
        self,
        squad: Squad,
        *other_revisions: Squad,
        withdrawn: Withdrawn | None = None,
        found: Found = NOTHING_FOUND,
        recall: Recall = afresh,
    ) -> None:
        self._recall = recall
        self._squads = squads = (squad, *other_revisions)
        self._withdrawn = (withdrawn or Withdrawn()).including(squad)
        self._stand_in = phrase(squad.language, "withheld")
        values = [
            v for one in squads for test in one.tests for v in personal_values(one, test, found)
        ]
        masks, find = self._withdrawn.masks, partial(recall, private_in)
        self._redactor = Redactor(values, masks, squad.language, squad.title, find)
        risks = (r for one in squads for test in one.tests for r in risks_of(one, test, found))
        sums = private_values(risks, {"finance"})
        self._sums = Masker(sums, squad.language) if self._withdrawn.has_all("finance") else None

        materials = {m for one in squads for test in one.tests for m in test.materials}
        self._kept = [material for material in materials if self._withdrawn.has_material(material)]
        self._kept += self._withdrawn.former
        # The owner may have copied a private sentence into the scenario or a card.
        self._secrets = any_sentence_of(material.text for material in self._kept)
        notes = (row for one in squads for row in one.rows("note") if self._hides_row(row))
        self._notes = any_sentence_of(row.text for row in notes)
        self._cards = {text for one in squads for text in one.card_texts}

    def squad(self, squad: Squad, needed: Needed | None = None) -> Squad:
        """The squad as others may see it. A human-only material or row is emptied, not removed."""
        squad = self._open(squad)
        if needed:
            shown = needed(squad)
            squad = squad.but(library=tuple(d if d in shown else _unread(d) for d in squad.library))
        if self._sums:
            language, recall = self._squads[0].language, self._recall
            library = (d.but(text=_without_sums(d.text, language, recall)) for d in squad.library)
            squad = squad.but(library=tuple(library))
        return self.of(squad)

    def of(self, value: T) -> T:
        """Project a text, or any container of texts. For a run, first ask `hides_run`."""
        return rewrite(value, self._text)

    def comments(self, value: T) -> T:
        """Project what the owner wrote about their runs, which may quote any part of one."""
        unquoted = rewrite(value, lambda text: text and self._quotes.replace(text, self._stand_in))
        return self.of(unquoted)

    def hides_run(self, design: Design, task: Task, started: datetime | None = None) -> bool:
        """Whether a run was given, or made, any text that is now for people only."""
        made = {role.traits.makes for role in design.roles}
        if any(is_for_people(design, holds) or self._withdrawn.has_all(holds) for holds in made):
            return True
        return self._withdrawn.reaches(design, task, started)

    def outline(self, squad: Squad, value: T) -> T:
        """Project what a run of this revision made down to its path, its codes and its counts.

        Any text but the revision's own may repeat, mask or paraphrase what the run was given.
        """
        own = {"", *texts_in(self._open(squad)), *(role_name(squad, role) for role in squad.roles)}
        return rewrite(value, lambda text: self._text(text) if text in own else self._stand_in)

    @cached_property
    def _quotes(self) -> Quotes:
        private = {text for material in self._kept for text in (material.title, material.text)}
        public = {"", *texts_in([self._open(squad) for squad in self._squads])}
        tasks = [test for squad in self._squads for test in squad.tests]
        private |= {text for task in tasks for text in (task.request, task.planted_draft or "")}
        # What `_open` leaves may still hold a copied sentence, which does not make it public.
        return Quotes(private - public, (self._secrets.sub(" ", text) for text in public))

    def _open(self, squad: Squad) -> Squad:
        tests = tuple(self._open_test(squad, test) for test in squad.tests)
        state = tuple(map(self._open_row, squad.state))
        library = tuple(map(self._open_document, squad.library))
        return squad.but(state=state, tests=tests, library=library, masks=Masks())

    def _open_document(self, document: LibraryDocument) -> LibraryDocument:
        """Set a stored text's length to 0, so that nobody can fetch it unredacted.

        To share the words, give the projection a squad `with_texts`.
        """
        if self._withdrawn.has_in_library(document):
            return document.but(title=self._stand_in, text="", stored=None, readers=())
        return document.but(stored=document.stored and document.stored.but(length=0))

    def _open_test(self, design: Design, test: AcceptanceTest) -> AcceptanceTest:
        hidden = self._withdrawn
        test = open_task(design, test)
        test = test.but(materials=tuple(map(self._open_material, test.materials)))
        if is_for_people(design, "request") or hidden.has_document("request", test.request):
            # A test that was saved from a real task has its request for a title.
            test = test.but(request=self._stand_in, title="")
        draft = test.planted_draft
        if draft and (is_for_people(design, "draft") or hidden.has_document("draft", draft)):
            test = test.but(planted_draft=self._stand_in)
        return without_stray_corrections(test)

    def _open_material(self, material: Material) -> Material:
        """One that was open in its revision gets a stand-in, so a comparison shows the change."""
        if material.human_only or not self._withdrawn.has_material(material):
            return material
        return Material(text=self._stand_in, human_only=True)

    def _open_row(self, row: StateRow) -> StateRow:
        titles = {folded(material.title) for material in self._kept}
        words = (self._stand_in if folded(word) in titles else word for word in row.titles)
        return row.but(titles=tuple(words), text="" if self._hides_row(row) else row.text)

    def _hides_row(self, row: StateRow) -> bool:
        return row.tier == "human" or self._withdrawn.has_row(row)

    def _text(self, text: str) -> str:
        if text not in self._cards:  # A card may well state the same boundary as a row does.
            text = self._notes.sub(self._stand_in, text)
        text = self._secrets.sub(self._stand_in, text)
        text = self._redactor.mask(text, is_a_card=text in self._cards)
        return self._sums.mask(text, {"finance"}) if self._sums else text


def project(squad: Squad) -> Squad:
    return Projection(squad).squad(squad)


def read_ahead(document: str, language: Language, recall: Recall) -> None:
    """Ask all that a projection will ask about a library's text, with its sums hidden or not."""
    recall(private_in, document)
    recall(private_in, _without_sums(document, language, recall))


def _unread(document: LibraryDocument) -> LibraryDocument:
    """Replace the text with a reference that fetches nothing, but shows that there is one."""
    if not document.text.strip():
        return document
    return document.but(text="", stored=StoredText(digest=document.digest, length=0))


def _without_sums(text: str, language: Language, recall: Recall) -> str:
    shown = mask("finance", language)
    return replace(text, ((place, shown) for place in recall(sums_in, text)))
