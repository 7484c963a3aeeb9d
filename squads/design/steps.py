"""The pages of a squad, in the order a learner works through them."""

from dataclasses import dataclass
from uuid import UUID

from django.urls import reverse
from django.utils.translation import pgettext_lazy

_STEPS = {
    "homework:home": pgettext_lazy("step", "Overview"),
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


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class Steps:
    all: list[Link]
    current: Link | None = None
    previous: Link | None = None
    next: Link | None = None


def step(squad_id: UUID, route: str) -> Link:
    return Link(str(_STEPS[route]), reverse(route, args=[squad_id]))


def around(squad_id: UUID, path: str) -> Steps:
    """Every step, with the one that `path` belongs to and, on a step's own page, its neighbours."""
    links = [step(squad_id, route) for route in _STEPS]
    for index, link in enumerate(links):
        if path == link.url:
            padded = [None, *links, None]
            return Steps(links, link, padded[index], padded[index + 2])
    return Steps(links, next((link for link in links[1:] if path.startswith(link.url)), None))
