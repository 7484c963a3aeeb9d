"""The administrator's page for the model service, and each person's for their own key."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables

from squads.llm.service import BadVariable, overridden, overrides
from squads.providers import breaker, connecting, usage
from squads.providers.forms import OwnAddressForm, OwnKeyForm, SetupForm
from squads.providers.models import OwnKey, Setup
from squads.providers.signals import own_key_withdrawn, setup_saved
from squads.wording.service import FAULTS, variable_text
from workbench.classroom import access

FORM_ACTIONS = ("list", "save", "save_and_test")
BUSY = gettext_lazy("Many people are testing their keys just now. Try again in a moment.")

# Each wait for a provider holds a thread, and the class needs the rest for its pages.
_waits = BoundedSemaphore(max(1, settings.WORKBENCH_WEB_THREADS // 4))


@never_cache
@sensitive_variables()
@sensitive_post_parameters()
@access.administrator_required
def service_page(request: HttpRequest) -> HttpResponse:
    setup, action = Setup.current(), request.POST.get("action")
    form = SetupForm(setup, request.POST if action in FORM_ACTIONS else None)
    typed = request.POST if action == "own_address" else None
    address_form = OwnAddressForm(typed, initial={"own_address": setup.own_address})
    if address_form.is_valid():
        address_form.save()
        messages.success(request, _("Your changes have been saved."))
        return redirect("providers:service")
    if form.is_valid() and connecting.needs_list(request, form):
        connecting.offer_models(form)
    elif form.is_valid():
        form.save()
        setup_saved.send(Setup)
        messages.success(request, _("The model service's settings are saved."))
        if setup.key and not form.cleaned_data["key"]:
            messages.info(request, _("The address has changed, so the saved key was discarded."))
        return redirect("providers:service") if action == "save" else _test_service(request)
    elif action == "test":
        return _test_service(request)
    context = {"form": form, "address_form": address_form, **_standing(setup)}
    return render(request, "providers/service.html", context)


def _standing(setup: Setup) -> dict[str, object]:
    context = {"setup": setup, "service": setup.service, "overrides": overrides(os.environ)}
    try:
        overridden(setup.stored, os.environ)
    except BadVariable as name:
        context["bad_variable"] = variable_text(name)
    return context | {"today": usage.charged_today()}


def _test_service(request: HttpRequest) -> HttpResponse:
    setup = Setup.current()
    if not setup.service.is_set_up:
        messages.error(request, FAULTS[setup.refusal])
    elif connecting.test_connection(request, setup.service):
        breaker.reset()
    return redirect("providers:service")


@never_cache
@sensitive_variables()
@sensitive_post_parameters()
def own_key_page(request: HttpRequest) -> HttpResponse:
    user, setup, action = access.signed_in(request), Setup.current(), request.POST.get("action")
    saved = access.all_own(request, OwnKey).first()
    # Whoever used a reset link may neither spend the owner's key nor put another in its place.
    if user.sealed_at and action not in (None, "remove"):
        raise PermissionDenied
    if saved and action in ("test", "on", "off", "remove"):
        _act_on(request, saved, setup, action)
        return redirect("providers:own_key")

    own = saved or OwnKey(owner=user)
    form = OwnKeyForm(setup, own, request.POST if action in FORM_ACTIONS else None)
    if form.is_valid() and connecting.needs_list(request, form):
        with _room_to_wait() as has_room:
            if has_room:
                connecting.offer_models(form)
            else:
                form.add_error("model_name", BUSY)
    elif form.is_valid():
        with transaction.atomic():
            if saved and saved.address != form.service_address():
                own_key_withdrawn.send(OwnKey, owner_id=user.pk)
            form.save()
        messages.success(request, _("Your key is saved. Your model runs now use it."))
        if action == "save_and_test":
            _act_on(request, own, setup, "test")
        return redirect("providers:own_key")

    context: dict[str, object] = {"form": form, "own": saved, "site_service": setup.service}
    if saved:
        context["service"], context["refusal"] = own.service(setup), FAULTS.get(own.refusal(setup))
        context["used"] = usage.on_own_key(user.pk)
    return render(request, "providers/own_key.html", context)


def _act_on(request: HttpRequest, own: OwnKey, setup: Setup, action: str) -> None:
    if action == "test":
        with _room_to_wait() as has_room:
            if code := own.refusal(setup):
                messages.error(request, FAULTS[code])
            elif has_room:
                connecting.test_connection(request, own.service(setup))
            else:
                messages.warning(request, BUSY)
        return
    with transaction.atomic():
        if action != "on":
            own_key_withdrawn.send(OwnKey, owner_id=own.owner_id)
        if action == "remove":
            own.delete()
            messages.success(request, _("Your key has been removed from this site."))
        else:
            OwnKey.objects.filter(pk=own.pk).update(is_on=action == "on")


@contextmanager
def _room_to_wait() -> Iterator[bool]:
    has_room = _waits.acquire(blocking=False)
    try:
        yield has_room
    finally:
        if has_room:
            _waits.release()
