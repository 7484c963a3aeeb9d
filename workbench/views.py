"""Views that belong to the site as a whole."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from workbench import health
from workbench.classroom.models import User


def home(request: HttpRequest) -> HttpResponse:
    teaches = isinstance(request.user, User) and request.user.is_instructor
    return redirect("classroom:classes" if teaches else "design:squads")


@login_not_required
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 "ok", or 503 with a line for each part that is down."""
    parts = {"database": health.database_is_down(), "worker": health.worker_is_down()}
    faults = "".join(f"{part} is down\n" for part, is_down in parts.items() if is_down)
    return HttpResponse(faults or "ok\n", "text/plain", status=503 if faults else 200)
