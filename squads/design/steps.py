"""The pages of a squad, in the three stages that a learner works through."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Any
from uuid import UUID

from django.db import DatabaseError, transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import pgettext_lazy

from squads.design.autosave import is_refresh
from squads.design.models import Draft

View = Callable[..., HttpResponse]

_STEPS = {
    "homework:home": pgettext_lazy("stage", "Build"),
    "design:scenario": pgettext_lazy("step", "Scenario"),
    "design:roles": pgettext_lazy("step", "Role cards"),
    "design:handoffs": pgettext_lazy("step", "Handoffs"),
    "design:state": pgettext_lazy("step", "Shared state"),
    "design:review": pgettext_lazy("step", "Review and gate"),
    "design:tests": pgettext_lazy("step", "Tests"),
    "runs:results": pgettext_lazy("step", "Results"),
    "homework:records": pgettext_lazy("step", "Records"),
    "homework:submit": pgettext_lazy("step", "Hand in"),
}
# These have a tab too, but the homework does not need them, so Next leads to neither.
_EXTRAS = {
    "runs:task": pgettext_lazy("step", "Real task"),
    "exports:draft": pgettext_lazy("page", "Export"),
}

# Each stage by the page that it opens on, with its name and its tabs. The first has no tabs,
# because its pages are reached from the diagram.
_STAGES = {
    "homework:home": (pgettext_lazy("stage", "Build"), ()),
    "runs:results": (pgettext_lazy("stage", "Test"), ("design:tests", "runs:results", "runs:task")),
    "homework:submit": (
        pgettext_lazy("stage", "Hand in"),
        ("homework:records", "homework:submit", "exports:draft"),
    ),
}
# Pages that belong to a step although their address does not lie under its own.
_STEP_OF = {
    "homework:attempts": "homework:records",
    "homework:clear_attempts": "homework:records",
    "design:masks": "homework:submit",
    "exports:draft": "exports:draft",
    "runs:task": "runs:task",
    "runs:model_task": "runs:task",
    "runs:relay_task": "runs:task",
}


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class Steps:
    current: Link | None = None
    previous: Link | None = None
    next: Link | None = None


@dataclass(frozen=True)
class Stage:
    link: Link
    tabs: list[Link]


@dataclass(frozen=True)
class Whereabouts:
    stages: list[Stage]
    stage: Stage
    step: Link | None


def step(squad_id: UUID, route: str) -> Link:
    return Link(str((_STEPS | _EXTRAS)[route]), reverse(route, args=[squad_id]))


def stages(squad_id: UUID) -> list[Stage]:
    return [
        Stage(Link(str(name), reverse(route, args=[squad_id])), [step(squad_id, t) for t in tabs])
        for route, (name, tabs) in _STAGES.items()
    ]


def stage_of(all_stages: list[Stage], link: Link | None) -> Stage:
    return next((stage for stage in all_stages if link in stage.tabs), all_stages[0])


def whereabouts(squad_id: UUID, route: str, path: str, is_real_task: bool = False) -> Whereabouts:
    """The stages, with the one and the step that the page at `path` belongs to."""
    owner = "runs:task" if is_real_task else _STEP_OF.get(route)
    if not owner and route.startswith("runs:"):
        owner = "runs:results"
    current = step(squad_id, owner) if owner else around(squad_id, path).current
    all_stages = stages(squad_id)
    return Whereabouts(all_stages, stage_of(all_stages, current), current)


def around(squad_id: UUID, path: str) -> Steps:
    """The step that `path` belongs to and, on a step's own page, its neighbours."""
    links = [step(squad_id, route) for route in _STEPS]
    for index, link in enumerate(links):
        if path == link.url:
            padded = [None, *links, None]
            return Steps(link, padded[index], padded[index + 2])
    return Steps(next((link for link in links[1:] if path.startswith(link.url)), None))


def opens(route: str, view: View) -> View:
    """The view, noting that its squad's owner has now seen the step `route`."""

    @wraps(view)
    def noting(request: HttpRequest, squad_id: UUID, **parts: Any) -> HttpResponse:
        response = view(request, squad_id, **parts)
        if request.method == "GET" and response.status_code == 200 and not is_refresh(request):
            draft = Draft.objects.filter(pk=squad_id)
            opened = draft.values_list("opened", flat=True).first() or []
            if route not in opened:
                # The page still opens when the disk is full.
                with suppress(DatabaseError), transaction.atomic():
                    draft.update(opened=[*opened, route])  # Not `save`: looking is no edit.
        return response

    return noting
