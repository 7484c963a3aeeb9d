"""Creating, changing and freezing drafts. Every write to a squad goes through here.

Whatever would store another revision raises `NoRoom` once its owner's storage is full.
"""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from squads.design import readings, tasks
from squads.design.library import texts
from squads.design.models import Draft, Revision
from squads.engine.document import files, stored
from squads.engine.document.base import rewrite, storable
from squads.engine.document.squad import Material, Squad
from squads.engine.privacy import withdrawal
from squads.engine.privacy.withdrawal import Withdrawals, Withdrawn
from workbench.classroom import storage
from workbench.classroom.models import Classroom, User
from workbench.prepared import prepared

# An edit first freezes the draft if it has rested this long, or gone this long unfrozen.
PAUSE = timedelta(minutes=2)
STRETCH = timedelta(minutes=10)

MAX_SQUADS = 50  # for one person
DOUBLE_CLICK = timedelta(seconds=2)

_EDITED = ("document", "updated", "withdrawals", "withdrawn_at")


class TooManySquads(Exception):
    """The message is for the person who asked for another."""


@transaction.atomic
def create(
    owner: User,
    classroom: Classroom | None,
    squad: Squad,
    starter: str = "",
    started: str = Draft.Started.BLANK,
) -> Draft:
    """Store a new draft, with the squad as its first revision."""
    squad = withdrawal.with_copies_flagged(_checked(squad))
    draft = Draft.objects.create(
        owner=owner,
        classroom=classroom,
        document=_as_stored(squad),
        withdrawals=withdrawal.noted(Withdrawals(), Squad(), squad, ()).model_dump(mode="json"),
        starter=starter,
        started=started,
    )
    _freeze(draft, Revision.Reason.START)
    texts.keep(draft, squad)
    return draft


@transaction.atomic
def start(
    owner: User, classroom: Classroom | None, squad: Squad, starter: str, started: str
) -> Draft:
    """`create` at a person's request: a double click makes one draft. Raises `TooManySquads`."""
    User.objects.select_for_update(no_key=True).get(pk=owner.pk)
    own = Draft.objects.filter(owner=owner)
    for draft in own.filter(classroom=classroom, created__gt=timezone.now() - DOUBLE_CLICK):
        if draft.document == _as_stored(_checked(withdrawal.with_copies_flagged(squad))):
            return draft
    if own.count() >= MAX_SQUADS:
        message = _("You can keep at most %(limit)d squads. Delete one that you no longer need.")
        raise TooManySquads(message % {"limit": MAX_SQUADS})
    return create(owner, classroom, squad, starter, started)


@transaction.atomic
def edit(draft: Draft, change: Callable[[Squad], Squad], freeze_as: str | None = None) -> Squad:
    """Apply `change` to the squad as it is stored now, and bring `draft` up to date.

    Raises `BadSquad`, having stored nothing, if the result is not a valid squad. With
    `freeze_as`, a `Revision.Reason`, the squad as it was is kept as a revision.
    """
    lock(draft)
    before, after = draft.squad, change(draft.squad)
    if freeze_as == Revision.Reason.RESTORE:  # Going back to an earlier version unmasks nothing.
        after = after.but(masks=before.masks)
    bears_on_privacy = (before.tests, before.state) != (after.tests, after.state)
    if bears_on_privacy:
        after = _with_flags_in_step(draft, _checked(after), freeze_as)
    after = _checked(after)
    document = _as_stored(after)
    if document != draft.document:
        had, has = _digests(before), _digests(after)
        if has - had:
            storage.ensure_room(draft.owner_id)
            texts.keep(draft, after)
        # A text that is replaced stays stored, so History should be able to bring it back.
        if freeze_as or had - has or _is_due_a_revision(draft):
            _freeze(draft, freeze_as or Revision.Reason.PAUSE)
        draft.document = document
        if bears_on_privacy:
            _note_withdrawals(draft, before)
        if after.masks != before.masks:  # What was made for others with the old list is outdated.
            draft.withdrawn_at = timezone.now()
        draft.save(update_fields=_EDITED)
    return draft.squad


def withdrawn(draft_id: UUID) -> Withdrawn:
    """What is for people only in the draft at this moment. It is always read afresh."""
    return withdrawn_in(Draft.objects.get(pk=draft_id))


def withdrawn_in(draft: Draft) -> Withdrawn:
    """The same, of a draft that has only just been read."""
    known = Withdrawn.of(Withdrawals.model_validate(draft.withdrawals), draft.squad)
    return known.recalling(draft.squad, _past_materials(draft))


@transaction.atomic
def freeze(draft: Draft, reason: str) -> Revision:
    """A revision of the squad as it is stored now: the latest one, if nothing has changed."""
    lock(draft)
    revision = _freeze(draft, reason)
    if readings.long_texts([revision.squad]):
        transaction.on_commit(lambda: tasks.read_materials.delay(str(revision.pk)), robust=True)
    return revision


def lock(draft: Draft) -> None:
    """Reload the draft's document, and hold it until the surrounding transaction ends."""
    # SQLite has no row locks: there the IMMEDIATE transaction already shuts other writers out.
    # A lock on the key too would block a worker that stores a row for the draft, and deadlock.
    if not (found := _locked(draft.pk)):
        raise Draft.DoesNotExist
    draft.document, draft.updated, draft.withdrawals, draft.withdrawn_at = found[0]


@prepared
def _locked(draft_id: UUID) -> QuerySet[Draft, tuple[Any, ...]]:
    return Draft.objects.filter(pk=draft_id).select_for_update(no_key=True).values_list(*_EDITED)


@prepared
def _latest_revision(draft_id: UUID) -> QuerySet[Revision]:
    return Revision.objects.filter(draft=draft_id)[:1]


@prepared
def _frozen_since(draft_id: UUID, moment: datetime) -> QuerySet[Revision, int]:
    return Revision.objects.filter(draft=draft_id, created__gt=moment).values_list(
        "number", flat=True
    )


def _past_materials(draft: Draft) -> Iterator[Material]:
    for document in draft.revisions.values_list("document", flat=True).iterator():
        for test in document.get("tests", ()):
            yield from map(Material.model_validate, test.get("materials", ()))


def _with_flags_in_step(draft: Draft, after: Squad, reason: str | None) -> Squad:
    remembered = Withdrawals.model_validate(draft.withdrawals)
    if reason == Revision.Reason.RESTORE:  # Going back to an earlier version opens no material.
        return withdrawal.with_copies_flagged(after, remembered.digests)
    return withdrawal.following_flags(remembered, draft.squad, after)


def _note_withdrawals(draft: Draft, before: Squad) -> None:
    history = (revision.squad for revision in draft.revisions.iterator())
    was = Withdrawals.model_validate(draft.withdrawals)
    now = withdrawal.noted(was, before, draft.squad, history)
    draft.withdrawals = now.model_dump(mode="json")
    if now.digests - was.digests or withdrawal.closes_more(before, draft.squad):
        draft.withdrawn_at = timezone.now()


def _freeze(draft: Draft, reason: str) -> Revision:
    latest = next(iter(_latest_revision(draft.pk)), None)
    if latest and latest.document == draft.document:
        latest.draft = draft
        return latest
    storage.ensure_room(draft.owner_id)
    number = latest.number + 1 if latest else 1
    return draft.revisions.create(number=number, document=draft.document, reason=reason)


def _is_due_a_revision(draft: Draft) -> bool:
    now = timezone.now()
    rested = now - draft.updated > PAUSE
    return rested or not _frozen_since(draft.pk, now - STRETCH)


def _digests(squad: Squad) -> set[str]:
    return {document.digest for document in squad.library}


def _as_stored(squad: Squad) -> dict[str, Any]:
    return files.to_data(stored.without_texts(squad))


def _checked(squad: Squad) -> Squad:
    # `Record.but` does not validate, so the changed squad may hold lists where tuples belong.
    data = rewrite(squad, storable).model_dump(warnings=False)
    return files.validate(data)
