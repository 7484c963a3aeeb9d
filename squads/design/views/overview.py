"""The squad at a glance: its diagram and the design checks, as a page or as fragments."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from squads.design.models import Draft
from workbench.classroom import access


def diagram(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    return _page_or_fragment(request, draft, "diagram.html")


def advice(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    return _page_or_fragment(request, draft, "advice.html")


def _page_or_fragment(request: HttpRequest, draft: Draft, name: str) -> HttpResponse:
    folder = "design/parts" if "HX-Request" in request.headers else "design"
    return render(request, f"{folder}/{name}", {"draft": draft})
