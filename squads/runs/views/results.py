"""The results page, and starting and cancelling its tests."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import reswap

from squads.design.models import Draft
from squads.engine.document.flow import CannotRun
from squads.runs import starting
from squads.runs.display import polling
from squads.runs.display.board import board_of
from squads.runs.execution import leases
from squads.runs.models import Run
from workbench.classroom import access
from workbench.hosting.lanes import crowded
from workbench.prepared import prepared


@crowded
@require_safe
def show(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    watch = polling.watch(_tests_under_way(access.signed_in(request).pk, squad_id))
    if watch and watch.is_seen_by(request):
        return HttpResponse(status=204)
    draft = access.own(request, Draft, pk=squad_id)
    board = board_of(draft)
    context: dict[str, object] = {"draft": draft, "board": board, "watch": watch}
    if (changed := board.changed_since(polling.seen_by(request)[1:])) is not None:
        progress = render(request, "runs/progress.html", context | {"changed": changed})
        return reswap(progress, "none")
    return render(request, "runs/results.html", context)


@crowded
@require_POST
def start(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    return rehearse(request, draft, request.POST.getlist("test") or None)


@require_POST
def cancel(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    leases.cancel(draft.runs.filter(status__in=Run.ACTIVE).exclude(test_id=""))
    leases.cancel(draft.solos.all())  # A comparison is of no use without the squad's side.
    return redirect("runs:results", draft.pk)


def rehearse(
    request: HttpRequest, draft: Draft, test_ids: list[str] | None = None, look_at: str = ""
) -> HttpResponse:
    """Start tests, and go to the results at the row of `look_at` or of the only test."""
    url = reverse("runs:results", args=[draft.pk])
    try:
        runs = starting.start_tests(draft, test_ids)
    except CannotRun:  # The results page says why, and links to the place.
        messages.warning(request, _("Nothing was run: the squad needs a change first."))
        return redirect(url)
    look_at = look_at or (runs[0].test_id if len(runs) == 1 else "")
    return redirect(f"{url}#test-{look_at}" if look_at else url)


@prepared
def _tests_under_way(user_id: UUID, squad_id: UUID) -> QuerySet[Run, tuple[Any, ...]]:
    runs = access.owned_by(user_id, Run).filter(draft=squad_id)
    return polling.under_way(runs.exclude(test_id=""))
