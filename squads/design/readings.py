"""Keeps what the reader found in long materials and documents, so no page reads one again."""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from uuid import UUID

from django.db import DatabaseError, transaction

import squads.text
from squads.design.models import MaterialReading
from squads.engine import privacy
from squads.engine.document.squad import Squad
from squads.engine.privacy.masking import Finder
from squads.text.labels import Risk
from squads.text.lexicon import version_of
from squads.text.tasks.risks import find_risks

LONG = 2_000  # characters; a shorter material is quick enough to read again

Places = list[tuple[int, int, str, bool]]  # of each risk: its start, end, label and whether sure


def of(draft_id: UUID, revisions: Iterable[Squad]) -> dict[str, tuple[Risk, ...]]:
    """The risks in each long material of these revisions, by its text. A new one is read and kept.

    These are the reader's own findings. Corrections, masks and withdrawals are laid over them each
    time that they are used.
    """
    texts = {sha256(text.encode()).hexdigest(): text for text in long_texts(revisions)}
    if not texts:
        return {}
    current = MaterialReading.objects.filter(draft=draft_id, reader=_reader())
    kept = dict(current.filter(digest__in=texts).values_list("digest", "risks"))
    new = {
        digest: _places(find_risks(text)) for digest, text in texts.items() if digest not in kept
    }
    if new:
        _keep(draft_id, new)
    return {texts[digest]: _risks(texts[digest], places) for digest, places in (kept | new).items()}


def recall(draft_id: UUID, find: Finder, text: str) -> tuple[Risk, ...]:
    """What this finder finds in a text. A long one that is new is read, and kept with the draft.

    Any draft's row will do, so a class that shares a library has it read once.
    """
    if len(text) < LONG:
        return find(text)
    digest = sha256(f"{find.__name__}\0{text}".encode()).hexdigest()
    kept = MaterialReading.objects.filter(digest=digest, reader=_reader())
    for places in kept.values_list("risks", flat=True)[:1]:
        return _risks(text, places)
    risks = find(text)
    _keep(draft_id, {digest: _places(risks)})
    return risks


def long_texts(revisions: Iterable[Squad]) -> set[str]:
    materials = (each for squad in revisions for test in squad.tests for each in test.materials)
    return {each.text for each in materials if len(each.text) >= LONG and not each.human_only}


def _reader() -> str:
    """A digest of the code that finds, part of which is the engine's."""
    return sha256(f"{version_of(squads.text)}{version_of(privacy)}".encode()).hexdigest()


def _places(risks: Iterable[Risk]) -> Places:
    return [(risk.start, risk.end, risk.label, risk.sure) for risk in risks]


def _risks(text: str, places: Places) -> tuple[Risk, ...]:
    return tuple(
        Risk.of(text, start, end, label=label, sure=sure) for start, end, label, sure in places
    )


def _keep(draft_id: UUID, new: dict[str, Places]) -> None:
    reader = _reader()
    rows = [
        MaterialReading(draft_id=draft_id, digest=digest, reader=reader, risks=places)
        for digest, places in new.items()
    ]
    # A page that only reads must still open when the disk is full, or the draft has just gone.
    with suppress(DatabaseError), transaction.atomic():
        MaterialReading.objects.filter(draft=draft_id).exclude(reader=reader).delete()
        MaterialReading.objects.bulk_create(rows, ignore_conflicts=True)
