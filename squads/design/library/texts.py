"""The one place where a library's texts are written and read."""

from django.db.models import Min
from django.db.models.functions import Left

from squads.design import tasks
from squads.design.models import ClassStarter, Draft, LibraryText
from squads.engine.document import limits, stored
from squads.engine.document.squad import LibraryDocument, Squad
from squads.text.lexicon import remember


def keep(holder: Draft | ClassStarter, squad: Squad) -> None:
    """Store those of the squad's texts that the holder does not have yet."""
    written = {each.digest: each for each in squad.library if each.length}
    if not written:
        return
    held = set(holder.texts.filter(digest__in=written).values_list("digest", flat=True))
    new = {digest: each for digest, each in written.items() if digest not in held}
    # A copy of a squad or of a class starter gets rows of its own, and so outlives the original.
    whole = stored.with_texts(squad.but(library=tuple(new.values())))
    column = "draft" if isinstance(holder, Draft) else "starter"
    LibraryText.objects.bulk_create(
        LibraryText(digest=digest, text=each.text, **{column: holder})
        for digest, each in zip(new, whole.library, strict=True)
    )
    if isinstance(holder, Draft):  # A text that came as a reference was read for its first holder.
        tasks.read_soon(holder.pk, squad.but(library=tuple(d for d in new.values() if d.text)))


def new_store() -> stored.Store:
    """A reader of texts that keeps those it fetched last.

    A click starts five runs of one library, and a run's page is drawn again after each step. Each
    would otherwise fetch and hold its own copy, of up to 8 MB.
    """
    return remember(_read, 4 * limits.LIBRARY, size=lambda texts: sum(map(len, texts.values())))


def _read(digests: frozenset[str]) -> dict[str, str]:
    """The texts by digest. Only the site writes digests, so any holder's row will do."""
    copies = LibraryText.objects.filter(digest__in=digests)
    one_of_each = copies.values("digest").annotate(first=Min("pk")).values("first")
    texts = dict(LibraryText.objects.filter(pk__in=one_of_each).values_list("digest", "text"))
    return {digest: texts[digest] for digest in digests}  # so that a lack is never remembered


def beginning(draft: Draft, document: LibraryDocument, characters: int) -> str:
    """The start of a document, without fetching the rest."""
    rows = draft.texts.filter(digest=document.digest)
    return rows.values_list(Left("text", characters), flat=True).first() or ""
