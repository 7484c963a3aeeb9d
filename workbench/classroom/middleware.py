from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from urllib.parse import urlsplit
from uuid import UUID

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.db import DatabaseError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import resolve_url
from django.utils import timezone

from workbench.classroom import browsers, resets
from workbench.classroom.models import Membership, User
from workbench.prepared import prepared

Handler = Callable[[HttpRequest], HttpResponse]

ACTIVITY_PRECISION = timedelta(minutes=1)


def redirect_htmx_to_sign_in(get_response: Handler) -> Handler:
    """When a sign-in has expired, move the whole page instead of swapping the form into it."""

    def handle(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        target = response.get("Location") if "HX-Request" in request.headers else None
        if target and target.startswith(resolve_url(settings.LOGIN_URL)):
            page = urlsplit(request.headers.get("HX-Current-URL", "/")).path
            return HttpResponse(status=401, headers={"HX-Redirect": redirect_to_login(page).url})
        return response

    return handle


def recognise_browsers(get_response: Handler) -> Handler:
    """Give each browser a lasting cookie, which every sign-in renews."""

    def handle(request: HttpRequest) -> HttpResponse:
        is_new = browsers.identify(request)
        response = get_response(request)
        if is_new or request.session.modified:
            browsers.set_cookie(request, response)
        return response

    return handle


def seal_what_owners_write(get_response: Handler) -> Handler:
    """An owner may work on in their own browser while somebody else still has the password."""

    def handle(request: HttpRequest) -> HttpResponse:
        user = request.user
        response = get_response(request)
        if request.method != "POST" or not isinstance(user, User):
            return response
        if user.sealed_at and browsers.is_known(request, user):
            resets.extend_seal(user)
        return response

    return handle


def note_activity(get_response: Handler) -> Handler:
    """Keep `Membership.last_active` current. A page that polls is not a person at work."""

    def handle(request: HttpRequest) -> HttpResponse:
        is_polling = request.method == "GET" and "HX-Request" in request.headers
        if not is_polling and isinstance(request.user, User):
            _note(request.user)
        return get_response(request)

    return handle


def _note(user: User) -> None:
    now = timezone.now()
    # Reading first spares most requests SQLite's single write lock.
    if any(not moment or now - moment >= ACTIVITY_PRECISION for moment in _last_active(user.pk)):
        # People can still read their work when the disk is full.
        with suppress(DatabaseError), transaction.atomic():
            Membership.objects.filter(user=user).update(last_active=now)


@prepared
def _last_active(user_id: UUID) -> QuerySet[Membership, datetime | None]:
    return Membership.objects.filter(user=user_id).order_by().values_list("last_active", flat=True)
