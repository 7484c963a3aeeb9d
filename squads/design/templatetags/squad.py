"""The pieces of the frame around a squad's pages."""

from dataclasses import dataclass
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.translation import gettext as _

from squads.design import labels, steps
from squads.design.links import field_url
from squads.design.models import Draft
from squads.engine.diagnosis.advice import advice_on
from squads.engine.document.flow import CannotRun, flow_of
from squads.engine.document.squad import Design, Material, Role
from squads.engine.judging.results import Advice
from squads.engine.privacy.assignment import is_unread, receivers
from squads.text.files import limits as file_limits
from squads.text.files.pages import ocr
from squads.wording import terms
from squads.wording.advice import advice_text, advice_title
from squads.wording.faults import refusal_text
from squads.wording.files import problem_text
from workbench.classroom.templatetags.icons import icon

_ENDING_ICONS = {"asked": "help", "redirected": "next", "stopped": "stop", "unreviewed": "flag"}

register = template.Library()
register.filter(is_unread)
register.simple_tag(field_url)
register.simple_tag(labels.own_name)
register.simple_tag(steps.around, name="steps_around")
register.simple_tag(steps.whereabouts)


@register.filter
def receivers_of(design: Design, material: Material) -> str:
    return terms.listed(terms.stop_name(design, role.id) for role in receivers(design, material))


@dataclass(frozen=True)
class Look:
    """How a role or an ending is shown. The kind sets its colour."""

    name: str
    kind: str
    icon: str

    @property
    def chip(self) -> str:
        """It uses no template, because a results page has sixty of them."""
        markup = '<span class="chip kind-{}">{}{}</span>'
        return format_html(markup, self.kind, icon(self.icon), self.name)


def look_of(design: Design, stop: str) -> Look:
    kind = next((role.kind for role in design.roles if role.id == stop), "human")
    return Look(terms.stop_name(design, stop), kind, _ENDING_ICONS.get(stop, kind))


@register.simple_tag
def chip(design: Design, stop: str) -> str:
    return look_of(design, stop).chip


@register.simple_tag
def packets_from(draft: Draft, role: Role) -> list[steps.Link]:
    squad = draft.squad
    return [
        steps.Link(terms.handoff_name(squad, one.id), field_url(draft.id, "handoff", one.id))
        for one in squad.handoffs_from(role.id)
    ]


@register.simple_tag
def checklist_of(design: Design, role: Role) -> str:
    names = (terms.check_name(design, check) for check in role.checks)
    return terms.listed(names) or _("Nothing is ticked, so it finds nothing.")


@register.simple_tag
def design_checks(draft: Draft) -> list[dict[str, str]]:
    """What the design checks found, each with its reason and a link to its field."""
    return [
        {
            "title": advice_title(advice),
            "reason": advice_text(draft.squad, advice),
            "url": field_url(draft.id, advice.part, _row_of(advice), advice.field),
        }
        for advice in advice_on(draft.squad)
    ]


@register.simple_tag
def cycle_in(draft: Draft) -> dict[str, str] | None:
    """The circle that the handoffs form, if any, and the handoff that closes it."""
    try:
        flow_of(draft.squad)
    except CannotRun as error:
        if error.code == "cycle":
            return {"text": refusal_text(draft.squad, error), "handoff": error.handoff}
    return None


def _row_of(advice: Advice) -> str | None:
    return advice.value if advice.field == "returns" else advice.id


@register.inclusion_tag("design/parts/tests/upload.html")
def upload_box() -> dict[str, Any]:
    """The file input for materials, in a multipart form."""
    return {
        "too_large": problem_text("too_large"),
        "max_bytes": file_limits.BYTES,
        "reads_pictures": ocr.is_installed(),
    }
