"""How many runs one person may keep."""

from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from squads.design.models import Draft
from squads.runs.models import Run
from workbench.classroom import storage
from workbench.prepared import counting, prepared

#: Over all their squads. It is 400 times all five tests.
MOST_RUNS = 2000
#: The page of real tasks lists this many, and they are never cleared.
RECENT_TASKS = 20


def runs_kept(draft: Draft) -> int:
    """By the draft's owner, in all their squads."""
    return sum(_count_runs(draft.owner_id))


def ensure_room(draft: Draft) -> None:
    """Raises `NoRoom`. Whatever is started below the limit is started whole."""
    if runs_kept(draft) >= MOST_RUNS:
        message = _(
            "Nothing was run: you have reached the limit of %(limit)s saved runs. "
            "Clear old attempts to make room."
        )
        raise storage.NoRoom(message % {"limit": MOST_RUNS})
    storage.ensure_room(draft.owner_id)


@prepared
def _count_runs(owner_id: UUID) -> QuerySet[Run, int]:
    return counting(Run.objects.filter(draft__owner=owner_id))
