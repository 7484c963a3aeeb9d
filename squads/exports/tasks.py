"""Background work on class archives. The database says what is left to do."""

from datetime import timedelta

from django.utils import timezone

from squads.exports import archives
from squads.exports.models import Archive, Folder
from workbench.celery import app

STALLED = timedelta(seconds=30)


@app.task
def build(archive_id: int) -> None:
    archives.build(archive_id)


@app.task
def sweep() -> None:
    """Delete the archives that have had their day, and pick up those whose worker was lost."""
    Archive.objects.exclude(pk__in=archives.unexpired()).delete()
    now = timezone.now()
    stalled = Archive.objects.filter(
        touched__lt=now - STALLED, folders__status=Folder.Status.WAITING
    )
    for archive_id in set(stalled.values_list("pk", flat=True)):
        Archive.objects.filter(pk=archive_id).update(touched=now)
        build.delay(archive_id)
