"""The pieces of the frame around a squad's pages."""

from typing import Any

from django import template
from django.utils.translation import gettext as _

from squads.design import labels, steps
from squads.design.links import field_url
from squads.design.models import Draft
from squads.engine.flow import CannotRun, flow_of
from squads.engine.squad import Squad
from squads.wording import terms
from squads.wording.faults import refusal_text

register = template.Library()
register.simple_tag(field_url)
register.simple_tag(labels.own_name)
register.simple_tag(steps.around, name="steps_around")


@register.inclusion_tag("design/parts/chip.html")
def chip(squad: Squad, stop: str) -> dict[str, Any]:
    """A role, by id, or the person at the gate, in its kind's colour."""
    kind = next((role.kind for role in squad.roles if role.id == stop), "human")
    return {"kind": kind, "name": terms.stop_name(squad, stop)}


@register.simple_tag
def obstacle(draft: Draft) -> dict[str, Any] | None:
    """Why the squad cannot run, with a link to where that is put right."""
    try:
        flow_of(draft.squad)
    except CannotRun as error:
        if error.handoff:
            url = field_url(draft.id, "handoff", error.handoff, "receiver")
            link = steps.Link(_("Open that handoff"), url)
        else:
            link = steps.Link(_("Go to the role cards"), field_url(draft.id, "role"))
        return {"text": refusal_text(draft.squad, error), "link": link}
    return None
