"""The list of those to chase."""

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from squads.teaching.board import Seat
from squads.teaching.filters import GROUPS
from workbench.classroom.models import Classroom


def reminder(classroom: Classroom, seats: list[Seat]) -> str:
    """Who still has something to do, for pasting into the class's chat. Empty if nobody has."""
    headings = {
        "absent": _("Not joined yet"),
        "unsubmitted": _("Not handed in yet"),
        "returned": _("Returned, to revise and hand in again"),
    }
    blocks = []
    for group, heading in headings.items():
        _label, belongs = GROUPS[group]
        if mentions := [f"@{seat.label}" for seat in seats if belongs(seat)]:
            blocks.append(f"{heading}\n{' '.join(mentions)}")
    return "\n\n".join([_heading(classroom), *blocks]) if blocks else ""


def _heading(classroom: Classroom) -> str:
    heading = _("Homework reminder: %(name)s") % {"name": classroom.name}
    if not classroom.due_at:
        return heading
    due = date_format(timezone.localtime(classroom.due_at), "DATETIME_FORMAT")
    return "\n".join([heading, _("Due %(due)s") % {"due": due}])
