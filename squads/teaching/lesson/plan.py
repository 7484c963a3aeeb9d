"""The lesson's five parts, and how far the class has come."""

from collections import Counter
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from squads.teaching.board import Seat
from squads.teaching.lessons import Bar
from squads.wording import terms


class Part(NamedTuple):
    name: object
    minutes: int
    outcome: object  # what a learner has by the end of it


PARTS = (
    Part(_("Assistant, workflow or squad"), 10, _("Decide whether your job needs splitting.")),
    Part(_("Four ways to work together"), 20, _("Choose the one that suits your job.")),
    Part(_("The Qinglan case"), 20, _("Follow one squad, then pick an example to start from.")),
    Part(_("Design your squad"), 25, _("Write the role cards, handoff packets and shared state.")),
    Part(_("Test your squad"), 15, _("Run the five tests, and note what you had to mend.")),
)

STEPS: terms.Labels = {
    "idle": pgettext_lazy("lesson step", "Not started"),
    "designing": pgettext_lazy("lesson step", "Designing"),
    "testing": pgettext_lazy("lesson step", "Testing and mending"),
    "passing": pgettext_lazy("lesson step", "All five pass"),
    "handed_in": pgettext_lazy("lesson step", "Handed in"),
}


def by_step(seats: list[Seat]) -> list[Bar]:
    """Each learner who has joined is counted at one step."""
    counts = Counter(_step_of(seat) for seat in seats if seat.membership)
    return [Bar(str(label), counts[step], counts.total(), []) for step, label in STEPS.items()]


def _step_of(seat: Seat) -> str:
    if seat.handed_in:
        return "handed_in"
    if not seat.summary:
        return "idle"
    if seat.passes == len(seat.outcomes):
        return "passing"
    return "testing" if any(seat.outcomes) else "designing"
