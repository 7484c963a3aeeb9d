"""Why tasks cannot be sent to a model, whether by this site or by their owner's own hand."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from squads.design import drafts
from squads.design.models import Draft
from squads.engine.document.flow import CannotRun, flow_of
from squads.engine.document.squad import AcceptanceTest, Task
from squads.runs import room
from squads.wording.faults import refusal_text
from squads.wording.terms import title_of
from workbench.classroom.storage import NoRoom


def in_squad(draft: Draft) -> str:
    """Why the squad can run nothing at all, or an empty string."""
    try:
        flow_of(draft.squad)
        room.ensure_room(draft)
    except CannotRun as error:
        return refusal_text(draft.squad, error)
    except NoRoom as error:
        return error.messages[0]
    return ""


def in_tasks(draft: Draft, tasks: Sequence[Task]) -> str:
    """Which of them holds text that is for people only, or an empty string."""
    withdrawn = drafts.withdrawn_in(draft)
    task = next((task for task in tasks if withdrawn.reaches(draft.squad, task)), None)
    if not task:
        return ""
    name = title_of(task) if isinstance(task, AcceptanceTest) else _("Your task")
    if task.planted_draft and withdrawn.has_document("draft", task.planted_draft):
        message = _(
            "The planted draft of “%(name)s” was made from text that is now for people only. "
            "Rewrite it first."
        )
    else:
        message = _(
            "“%(name)s” has a material that you have kept for people elsewhere in this squad. "
            "Take it out, or keep it for people here too."
        )
    return message % {"name": name}
