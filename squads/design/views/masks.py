"""The mask preview, of one material or of the whole squad."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from squads.design.edits import materials, parts
from squads.design.links import field_url
from squads.design.masks import preview, taps
from squads.design.models import Draft
from squads.design.views import editing
from squads.engine.document.squad import Squad
from squads.engine.privacy.visibility import held_back
from workbench.classroom import access


def masks(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    back = {"back_url": reverse("homework:submit", args=[draft.id]), "is_whole": True}
    return render_preview(request, draft, preview.of_squad, back)


def material_masks(
    request: HttpRequest, squad_id: UUID, test_id: str, material_id: str
) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)

    def passages(squad: Squad) -> list[preview.Passage]:
        # A tap is for the whole squad, so it counts even if the material has just been deleted.
        if not parts.find(squad, "tests", test_id):
            return []
        test = squad.test(test_id)
        material = materials.by_id(test).get(material_id)
        return [preview.of_material(squad, test, material)] if material else []

    back = field_url(draft.id, "test", test_id, "materials")
    if request.method == "GET" and not passages(draft.squad):
        return editing.say_deleted(request, back)
    return render_preview(request, draft, passages, {"back_url": back})


def render_preview(
    request: HttpRequest,
    draft: Draft,
    passages: Callable[[Squad], list[preview.Passage]],
    context: dict[str, Any],
) -> HttpResponse:
    """Apply the posted taps, and show the passages as they then stand."""
    typed = request.POST.get("words", "")
    posted = [taps.read(tap, typed) for tap in request.POST.getlist("tap")]
    outcomes = taps.apply(draft, posted) if posted else []
    refusals = [outcome for outcome in outcomes if outcome.is_refusal]
    squad = draft.squad
    hidden_from = [role for role in squad.roles if "personal" in held_back(squad, role.id)]
    context = {
        **context,
        "draft": draft,
        "passages": passages(squad),
        "outcome": next(reversed(refusals or outcomes), None),
        "words": typed if refusals else "",
        "roles_get_masks": len(hidden_from) == len(squad.roles),
    }
    return render(request, "design/masks.html", context)
