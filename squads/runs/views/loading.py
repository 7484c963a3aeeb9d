from uuid import UUID

from django.http import HttpRequest

from squads.runs.models import Run
from workbench.classroom import access


def own_run(request: HttpRequest, squad_id: UUID, run_id: UUID) -> Run:
    runs = Run.objects.defer(None).select_related("draft__classroom", "revision")
    return access.own(request, runs, pk=run_id, draft=squad_id)
