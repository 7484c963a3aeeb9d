"""An instructor's feedback, as its learner is shown it."""

from typing import Any
from uuid import UUID

from django import template
from django.template.context import RequestContext

from squads.design.links import field_url
from squads.design.models import Draft
from squads.engine.document.squad import Squad
from squads.homework.feedback import Pin
from squads.homework.links import record_url
from squads.homework.models import Submission
from squads.homework.models.submissions import with_lateness
from squads.homework.snapshot import Homework
from workbench.classroom.models import User

register = template.Library()

_FIRST_FIELDS = {"gate": "triggers", "record": "record"}


@register.simple_tag
def latest_submissions(user: User) -> list[Submission]:
    """The learner's latest version in each class that they are in."""
    own = user.submissions.filter(classroom__memberships__user=user).select_related("classroom")
    earliest_first = with_lateness(own).order_by("version")
    return list({each.classroom_id: each for each in earliest_first}.values())


@register.inclusion_tag("homework/parts/feedback.html")
def feedback_card(homework: Homework, squad_id: UUID | None = None) -> dict[str, Any]:
    """Given a `squad_id`, each comment links to its field, which only the owner can open."""
    pins = homework.feedback.pins if homework.feedback else ()
    return {"homework": homework, "notes": [_note(pin, homework.squad, squad_id) for pin in pins]}


@register.inclusion_tag("homework/parts/notes.html", takes_context=True)
def feedback_notes(context: RequestContext, draft: Draft) -> dict[str, Any]:
    """The comments pinned to fields of this page, until the squad is handed in again."""
    submission = draft.submissions.first()
    review = submission.reviews.select_related("reviewer").last() if submission else None
    if not (submission and review):
        return {}
    notes = [_note(pin, submission.revision.squad, draft.pk) for pin in review.feedback.pins]
    here = [note for note in notes if note["url"].partition("?")[0] == context.request.path]
    return {
        "notes": here,
        "submission": submission,
        "reviewer": review.reviewer,
        "total": len(notes),
    }


def _note(pin: Pin, squad: Squad, squad_id: UUID | None) -> dict[str, str]:
    return {
        "place": pin.place(squad),
        "text": pin.text,
        "url": _url(pin, squad_id) if squad_id else "",
    }


def _url(pin: Pin, squad_id: UUID) -> str:
    field = pin.field or _FIRST_FIELDS.get(pin.part, "")
    if pin.part == "record":
        return record_url(squad_id, pin.id, field)
    return field_url(squad_id, pin.part, pin.id, field)
