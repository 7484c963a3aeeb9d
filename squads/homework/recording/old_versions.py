"""Clearing a squad's old versions, and the library texts that only they had."""

from uuid import UUID

from django.db import transaction
from django.db.models import ManyToOneRel, QuerySet

from squads.design import drafts, tasks
from squads.design.models import Draft, Revision

RECENT = 10


def clearable(draft: Draft) -> QuerySet[Revision]:
    """The versions that nothing refers to, except the first and the latest few."""
    numbers = set(draft.revisions.values_list("number", flat=True)[:RECENT])
    for submission in draft.submissions.all():  # It still lists attempts whose runs were cleared.
        numbers |= {attempt.revision for row in submission.records for attempt in row.attempts}
    old = draft.revisions.exclude(number__in=numbers).exclude(reason=Revision.Reason.START)
    for relation in Revision._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):
            users = relation.field.model._base_manager
            old = old.exclude(pk__in=users.values(relation.field.name))
    return old.exclude(pk__in=_last_with_withdrawn_text(draft))


@transaction.atomic
def clear(draft: Draft) -> int:
    """Returns how many versions went."""
    drafts.lock(draft)
    _total, by_model = clearable(draft).only("pk").delete()
    in_use = {document.digest for document in draft.squad.library}
    for library in draft.revisions.values_list("document__library", flat=True):
        in_use |= {
            document["stored"]["digest"] for document in library or () if "stored" in document
        }
    draft.texts.exclude(digest__in=in_use).delete()
    draft.readings.all().delete()  # Each is made again when it is next needed.
    tasks.read_soon(draft.pk, draft.squad)
    return by_model.get(Revision._meta.label, 0)


def _last_with_withdrawn_text(draft: Draft) -> set[UUID]:
    """The last version with each deleted people-only material, kept to mask quotes of it."""
    wanted, holders = set(drafts.withdrawn(draft.pk).former), set()
    for revision in draft.revisions.iterator(chunk_size=1) if wanted else ():
        held = {material for test in revision.squad.tests for material in test.materials}
        if held & wanted:
            holders.add(revision.pk)
            wanted -= held
    return holders
