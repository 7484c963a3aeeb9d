from collections.abc import Sequence

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _


def ask(
    request: HttpRequest,
    title: str,
    consequences: Sequence[str],
    action: str,
    cancel_url: str,
    form: Form | str = "",
) -> HttpResponse:
    """The confirmation page, which posts back to the same address."""
    context = {"title": title, "consequences": consequences, "action": action, "form": form}
    return render(request, "parts/confirm.html", {**context, "cancel_url": cancel_url})


def backups_note() -> str:
    return _(
        "This cannot be undone. Earlier backups still hold the data: the administrator's until "
        "they delete them, and the automatic ones until the site has been upgraded three times."
    )
