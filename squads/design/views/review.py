from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from squads.design import autosave
from squads.design.edits import parts
from squads.design.edits.ids import new_id
from squads.design.forms.base import SquadForm
from squads.design.forms.review import NewCheckForm, ReviewForm
from squads.design.links import field_url
from squads.design.models import Draft
from squads.design.views import editing
from squads.engine.document.squad import OwnCheck, Squad
from workbench.classroom import access


def review(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    adding = NewCheckForm(request.POST if "new_check" in request.POST else None)
    if adding.is_valid():
        return _add_check(request, draft, adding.cleaned_data["new_check"])
    if adding.errors:
        form: SquadForm = ReviewForm(draft.squad)
    else:
        form = editing.saved_form(request, draft, ReviewForm)
    context = {"draft": draft, "adding": adding}
    return autosave.respond(request, form, "design/editor/review.html", context)


def _add_check(request: HttpRequest, draft: Draft, name: str) -> HttpResponse:
    check = OwnCheck(id=new_id("check"), name=name)
    added = editing.grow(request, draft, lambda squad: _with_check(squad, check))
    return redirect(field_url(draft.id, "review", check.id, "text") if added else request.path)


def _with_check(squad: Squad, check: OwnCheck) -> Squad:
    """Whoever adds a check wants it made, so it starts on each reviewer's list."""
    for role in squad.roles_of("reviewer"):
        squad = parts.update(squad, "roles", role.id, {"checks": (*role.checks, check.id)})
    return parts.add(squad, "checks", check)
