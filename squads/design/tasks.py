"""Background work on revisions and libraries."""

from functools import partial
from uuid import UUID

from django.db import transaction

from squads.design import readings
from squads.design.models import LibraryText, Revision
from squads.engine.document.squad import Design
from squads.engine.document.terms import Language
from squads.engine.privacy import projection
from workbench.celery import app


@app.task
def read_materials(revision_id: str) -> None:
    """Read its long materials ahead of need. If this is lost, the first page to ask reads them."""
    for revision in Revision.objects.filter(pk=revision_id):
        readings.of(revision.draft_id, [revision.squad])


def read_soon(draft_id: UUID, design: Design) -> None:
    """Have a worker read the long documents of this library, once they are stored."""
    if digests := [each.digest for each in design.library if each.length >= readings.LONG]:
        asked = (str(draft_id), digests, design.language)
        transaction.on_commit(lambda: read_library.delay(*asked), robust=True)


@app.task
def read_library(draft_id: str, digests: list[str], language: Language) -> None:
    """If this is lost, the first page that shows the texts to others reads them."""
    first, *rest = digests
    for stored in LibraryText.objects.filter(digest=first)[:1]:
        projection.read_ahead(stored.text, language, partial(readings.recall, UUID(draft_id)))
    if rest:  # They go to the back of the queue, so that a run never waits for a whole library.
        read_library.delay(draft_id, rest, language)
