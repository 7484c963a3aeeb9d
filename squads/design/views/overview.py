"""The squad at a glance: its diagram and the design checks, as a page or as fragments."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from squads.design.models import Draft
from workbench.classroom import access


def diagram(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    is_fragment = "HX-Request" in request.headers
    template = "design/parts/diagram.html" if is_fragment else "design/diagram.html"
    return render(request, template, {"draft": draft})


def advice(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    return render(request, "design/parts/advice.html", {"draft": draft})
