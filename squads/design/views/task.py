"""One test: its task, materials and expected path, and corrections to how it is read."""

from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from squads.design import autosave, drafts, uploads
from squads.design.edits import corrections, expected, materials, parts
from squads.design.forms.tests import QUESTIONS, AcceptanceTestForm
from squads.design.links import field_url
from squads.design.models import Draft, Revision
from squads.design.steps import step
from squads.design.views import editing
from squads.engine.document.base import as_typed
from squads.engine.document.squad import Material, Squad
from squads.wording import terms
from workbench.classroom import access
from workbench.classroom.views.confirm import ask


def test(request: HttpRequest, squad_id: UUID, test_id: str) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    if request.method == "GET" and not parts.find(draft.squad, "tests", test_id):
        return editing.back_to_list(request, draft, "tests")
    form = editing.saved_part_form(request, draft, "tests", test_id, AcceptanceTestForm)
    if form.is_valid() and (field := _follow_button(request, draft, test_id)) is not None:
        return redirect(field_url(draft.id, "test", test_id, field))
    shown = draft.squad.test(test_id)
    ends = step(draft.id, "design:tests"), step(draft.id, "runs:results")
    context = {
        "draft": draft,
        "test": shown,
        "question": QUESTIONS[shown.kind],
        "criterion": terms.TEST_CRITERIA[shown.kind],
        "endings": terms.ENDINGS,
        "neighbours": editing.neighbours(draft, "tests", shown, ends),
    }
    return autosave.respond(request, form, "design/tests/test.html", context)


def _follow_button(request: HttpRequest, draft: Draft, test_id: str) -> str | None:
    """Do what the pressed button says, if one was, and name the field to come back to.

    After a refusal the name is empty, so that the page opens at the message.
    """
    match request.POST.get("do", "upload" if request.FILES else "").split(":", 1):
        case ["path", command]:
            drafts.edit(draft, partial(_change_path, test_id=test_id, command=command))
            return "expected"
        case ["add"]:
            return _add_materials(request, draft, test_id, [Material()])
        case ["up" | "down" as direction, material_id]:
            places = -1 if direction == "up" else 1
            drafts.edit(draft, lambda squad: materials.move(squad, test_id, material_id, places))
            return "materials"
        case ["upload"]:
            found, is_whole = uploads.read(request)
            field = _add_materials(request, draft, test_id, found) if found else ""
            return field if is_whole else ""
    return None


def _change_path(squad: Squad, test_id: str, command: str) -> Squad:
    path = expected.change_path(squad, squad.test(test_id).expected, command)
    return parts.update(squad, "tests", test_id, {"expected": path})


def _add_materials(request: HttpRequest, draft: Draft, test_id: str, new: list[Material]) -> str:
    """Returns the field of the last one's title, or nothing if one was refused."""
    for material in new:
        if not editing.grow(
            request, draft, partial(materials.add, test_id=test_id, material=material)
        ):
            return ""
    return f"material_title.{draft.squad.test(test_id).materials[-1].id}"


def delete_material(
    request: HttpRequest, squad_id: UUID, test_id: str, material_id: str
) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    listed = materials.by_id(editing.part_or_404(draft.squad, "tests", test_id))
    back = field_url(draft.id, "test", test_id, "materials")
    if material_id not in listed:
        return editing.say_deleted(request, back)
    if request.method == "POST":
        remove = partial(materials.remove, test_id=test_id, material_id=material_id)
        drafts.edit(draft, remove, Revision.Reason.DELETE)
        return redirect(back)
    name = listed[material_id].title or _("Untitled material")
    title = _("Delete the material “%(name)s”?") % {"name": name}
    consequences = [
        _("This test's results will be out of date."),
        _("History keeps the squad as it was."),
    ]
    return ask(request, title, consequences, _("Delete"), back)


@require_POST
def correct(request: HttpRequest, squad_id: UUID, test_id: str) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    command, words = (as_typed(request.POST.get(name, "")) for name in ("correction", "words"))

    def change(squad: Squad) -> Squad:
        task = editing.part_or_404(squad, "tests", test_id)
        return corrections.apply(squad, task, command, words)

    context: dict[str, Any] = {}
    try:
        drafts.edit(draft, change)
    except ValidationError as error:
        context = {"refusal": error.messages[0], "words": words}
    if "HX-Request" in request.headers:
        context |= {"draft": draft, "test": draft.squad.test(test_id)}
        return render(request, "design/parts/tests/correct.html", context)
    if context:
        messages.error(request, context["refusal"])
    return redirect(
        reverse("design:test", args=[draft.id, test_id]) + ("" if context else "#correct")
    )
