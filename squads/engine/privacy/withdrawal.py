"""Text that was open once and is now for people only, wherever an older revision or a run has it.

A text is known by its digest, so it is remembered after it has been edited or deleted. Only its
owner's opening it again releases it.
"""

import hashlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain
from typing import Literal, NamedTuple, Self

from pydantic import Field

from squads.engine.document import limits
from squads.engine.document.base import Code, Record
from squads.engine.document.masks import bearing_on
from squads.engine.document.squad import (
    Design,
    LibraryDocument,
    Masks,
    Material,
    Squad,
    StateRow,
    Task,
)
from squads.engine.document.terms import Holds
from squads.engine.privacy import library
from squads.engine.privacy.copies import telling_sentences
from squads.engine.privacy.visibility import PRIVATE, is_for_people

#: Begins the id of a ready test, whose planted draft the workbench wrote from its materials.
READY_TEST = "extra-"

Kind = Literal["material", "request", "draft", "row"]


class Withdrawals(Record):
    """What a draft remembers. `noted` brings it up to date."""

    # Each text that has been kept for people, with its earlier versions and what was made from it.
    texts: dict[str, tuple[Code, ...]] = Field(default={})
    # Until this moment, a run was given a material that only a row, and no flag, kept for people.
    rows_ignored_until: datetime | None = None

    @property
    def digests(self) -> frozenset[str]:
        return frozenset(self.texts).union(*self.texts.values())


class Withdrawn(Record):
    """What is for people only today, to hold against any revision or run of the same draft."""

    digests: frozenset[Code] = frozenset()
    designs: tuple[Design, ...] = ()  # whose rows reach back
    rows_ignored_until: datetime | None = None
    former: tuple[Material, ...] = ()  # since edited or deleted, though a card may still quote one

    @classmethod
    def of(cls, remembered: Withdrawals, squad: Squad) -> Self:
        known = cls(digests=remembered.digests, rows_ignored_until=remembered.rows_ignored_until)
        return known.including(squad)

    def including(self, squad: Squad) -> Self:
        """A copy that also covers all that this squad keeps for people only."""
        materials = (each for test in squad.tests for each in test.materials if each.text.strip())
        kept = {_material_digest(each) for each in materials if is_for_people(squad, each)}
        return self.but(digests=self.digests | kept, designs=(*self.designs, squad.as_design()))

    def recalling(self, squad: Squad, history: Iterable[Material]) -> Self:
        """A copy with the `former` materials. `history` is read only if a text has left `squad`."""
        gone = self.digests and self.digests - {piece.digest for piece in _pieces(squad)}
        if not gone:
            return self
        return self.but(former=tuple(m for m in set(history) if _material_digest(m) in gone))

    @property
    def masks(self) -> Masks:
        """The words to mask and to free, as the first and newest design lists them."""
        return self.designs[0].masks if self.designs else Masks()

    def has_material(self, material: Material) -> bool:
        is_kept = any(is_for_people(design, material) for design in self.designs)
        return is_kept or _material_digest(material) in self.digests

    def has_document(self, holds: Literal["request", "draft"], text: str) -> bool:
        return self.has_all(holds) or _digest(holds, text) in self.digests

    def has_in_library(self, document: LibraryDocument) -> bool:
        is_copy = 0 < len(document.text) <= 2 * limits.MATERIAL
        is_copy = is_copy and _digest("material", document.text) in self.digests
        return is_copy or any(library.is_kept_document(design, document) for design in self.designs)

    def has_row(self, row: StateRow) -> bool:
        return _digest("row", row.text) in self.digests

    def has_all(self, holds: Holds) -> bool:
        return any(is_for_people(design, holds) for design in self.designs)

    def reaches(self, design: Design, task: Task, started: datetime | None = None) -> bool:
        """Whether a run of this task, started then or now, is given text that is withdrawn."""
        until = self.rows_ignored_until
        ignored_rows = bool(started and until and started < until)
        for material in task.materials:
            was_kept = material.human_only if ignored_rows else is_for_people(design, material)
            if not was_kept and self.has_material(material):
                return True
        documents: dict[Literal["request", "draft"], str | None]
        documents = {"request": task.request, "draft": task.planted_draft}
        for holds, text in documents.items():
            if text and not is_for_people(design, holds) and self.has_document(holds, text):
                return True
        given = (each for each in library.open_library(design, task) if each.readers)
        if any(map(self.has_in_library, given)):
            return True
        return any(row.tier != "human" and self.has_row(row) for row in design.rows("note"))

    def forbids(self, design: Design, task: Task, started: datetime | None = None) -> bool:
        """Whether such a run may not go on: it would pass on what a role may no longer read."""
        handled = {*PRIVATE, *(role.traits.makes for role in design.roles)}
        closed = any(self.has_all(holds) and not is_for_people(design, holds) for holds in handled)
        masked_since = set(bearing_on(self.masks, design, task).added) - set(design.masks.added)
        return closed or bool(masked_since) or self.reaches(design, task, started)


class _Piece(NamedTuple):
    """One text of a squad."""

    kind: Kind
    owner: str  # the id of its test or its row
    key: str  # of a material, within its test
    text: str
    digest: str
    is_kept: bool
    is_flagged: bool = False

    @property
    def place(self) -> tuple[str, ...]:
        """Where the piece is in the squad. Editing its text does not change this."""
        return self.kind, self.owner, self.key

    @property
    def is_material(self) -> bool:
        return self.kind == "material" and bool(self.text.strip())


def with_copies_flagged(squad: Squad, withdrawn: frozenset[str] = frozenset()) -> Squad:
    """The flag belongs to the text: set it on every open copy of a material that is kept."""
    materials = [piece for piece in _pieces(squad) if piece.is_material]
    closed = withdrawn | {piece.digest for piece in materials if piece.is_kept}
    copies = {piece.place for piece in materials if not piece.is_kept and piece.digest in closed}
    return _flagged(squad, copies, True)


def following_flags(remembered: Withdrawals, before: Squad, after: Squad) -> Squad:
    """The squad after an edit, in which setting or clearing a flag does so on every copy."""
    was_flagged = {piece.place for piece in _pieces(before) if piece.is_flagged}
    materials = [piece for piece in _pieces(after) if piece.is_material]
    cleared = {p.digest for p in materials if p.place in was_flagged and not p.is_flagged}
    after = _flagged(after, {p.place for p in materials if p.digest in cleared}, False)
    return with_copies_flagged(after, _released(remembered, before, after).digests)


def noted(
    remembered: Withdrawals, before: Squad, after: Squad, history: Iterable[Squad]
) -> Withdrawals:
    """What to remember after an edit. `history` is read only if the edit withdraws something."""
    remembered = _released(remembered, before, after)
    known = _secrets(before)
    fresh = {
        piece: secrets
        for piece, secrets in _secrets(after).items()
        if piece.digest not in remembered.texts or known.get(piece) != secrets
    }
    if not fresh:
        return remembered
    is_open = {piece.digest for piece in _pieces(after) if not piece.is_kept}
    related = {piece.digest: set(remembered.texts.get(piece.digest, ())) for piece in fresh}
    for squad in chain(history, [before]):
        old = list(_pieces(squad))
        for piece, secrets in fresh.items():
            related[piece.digest].update(_related(piece, secrets, old, is_open))
    groups = {digest: tuple(sorted(others - {digest})) for digest, others in related.items()}
    return remembered.but(texts=remembered.texts | groups)


def closes_more(before: Design, after: Design) -> bool:
    """Whether the state table has gained a rule that keeps something for people."""

    def rules(design: Design) -> set[object]:
        return {(row.holds, row.titles) for row in design.state if row.tier == "human"}

    return not rules(after) <= rules(before)


def _related(kept: _Piece, secrets: set[str], old: list[_Piece], is_open: set[str]) -> set[str]:
    """The digests of an older revision's pieces that would give a human-only text away.

    These are its earlier versions, texts that share its sentences, and drafts made from it.
    """
    found = set()
    for piece in old:
        is_earlier = piece.place == kept.place or not secrets.isdisjoint(_sentences(piece))
        if piece.digest != kept.digest and (piece.digest in is_open or not is_earlier):
            continue
        found.add(piece.digest)
        if piece.is_material and not piece.is_kept and piece.owner.startswith(READY_TEST):
            found.update(p.digest for p in old if (p.kind, p.owner) == ("draft", piece.owner))
    return found


def _released(remembered: Withdrawals, before: Squad, after: Squad) -> Withdrawals:
    """The withdrawals without each text that this edit reopens, or what was withdrawn with it."""
    was_kept = {piece.place for piece in _pieces(before) if piece.is_kept}
    pieces = list(_pieces(after))
    # A material that comes back, from History or a file, stays withdrawn and is flagged again.
    # A request or a row has no flag to take, so there the squad as it stands has the last word.
    opened = {
        piece.digest
        for piece in pieces
        if piece.place in was_kept or not (piece.is_material or piece.kind == "draft")
    }
    opened -= {piece.digest for piece in pieces if piece.is_kept}
    texts = {
        digest: tuple(other for other in others if other not in opened)
        for digest, others in remembered.texts.items()
        if digest not in opened
    }
    return remembered.but(texts=texts)


def _secrets(squad: Squad) -> dict[_Piece, set[str]]:
    """Each text that is kept, with those of its sentences that no open text has."""
    pieces = list(_pieces(squad))
    secrets = {piece: _sentences(piece) for piece in pieces if piece.is_kept}
    for piece in pieces if secrets else ():
        if not piece.is_kept:
            public = _sentences(piece)
            secrets = {kept: own - public for kept, own in secrets.items()}
    return secrets


def _sentences(piece: _Piece) -> set[str]:
    return telling_sentences(piece.text)


def _pieces(squad: Squad) -> Iterator[_Piece]:
    for row in squad.state:
        if row.text.strip():
            yield _Piece("row", row.id, "", row.text, _digest("row", row.text), row.tier == "human")
    for test in squad.tests:
        documents: dict[Literal["request", "draft"], str]
        documents = {"request": test.request, "draft": test.planted_draft or ""}
        for holds, text in documents.items():
            if text.strip():
                is_kept = is_for_people(squad, holds)
                yield _Piece(holds, test.id, "", text, _digest(holds, text), is_kept)
        for index, material in enumerate(test.materials):
            if material.text.strip() or material.title.strip():
                yield _Piece(
                    kind="material",
                    owner=test.id,
                    key=_key(index, material),
                    text=material.text,
                    digest=_material_digest(material),
                    is_kept=is_for_people(squad, material),
                    is_flagged=material.human_only,
                )


def _flagged(squad: Squad, places: set[tuple[str, ...]], flag: bool) -> Squad:
    tests = []
    for test in squad.tests if places else ():
        materials = list(test.materials)
        for index, material in enumerate(materials):
            if ("material", test.id, _key(index, material)) in places:
                materials[index] = material.but(human_only=flag)
        tests.append(test.but(materials=tuple(materials)))
    return squad.but(tests=tuple(tests)) if places else squad


def _key(index: int, material: Material) -> str:
    """A material's id or, if it has none, its position, which the editor saves as its id."""
    return material.id or str(index)


def _material_digest(material: Material) -> str:
    if material.text.strip():
        return _digest("material", material.text)
    return _digest("title", material.title)


def _digest(kind: str, text: str) -> str:
    """White space is left out, since a browser and an upload may differ in it."""
    spelling = "".join(f"{kind}:{text}".split())
    return hashlib.sha256(spelling.encode(errors="replace")).hexdigest()[:16]
