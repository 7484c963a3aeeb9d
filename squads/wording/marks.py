"""A draft's marks in words."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from squads.engine.judging.marks import Mark
from squads.wording.audit import observation_text
from squads.wording.terms import Labels

STATUSES: Labels = {
    "sourced": pgettext_lazy("mark", "Sourced"),
    "derived": pgettext_lazy("mark", "Derived"),
    "uncertain": pgettext_lazy("mark", "Uncertain"),
    "flawed": pgettext_lazy("mark", "Flawed"),
    "unchecked": pgettext_lazy("mark", "Not checked"),
}
SUPPORT: Labels = {
    "stated": _("The materials have this."),
    "target": _("The materials give this as a target."),
    "quoted": _("The materials have these very words."),
    "sum": _("It follows from figures in the materials."),
    "rounded": _("It is a round number for a figure in the materials."),
    "counted": _("A table in the materials has this many rows."),
    "span": _("It is the time between two moments in the materials."),
    "doubted": _("The materials are not sure of this, or disagree."),
    "open": _("The draft marks this as still to be confirmed."),
    "unplaced": _("Nothing contradicts this, but no exact source was found. Check it yourself."),
    "supplied": _("A person filled this in at the gate. It rests on their word."),
}


def mark_text(mark: Mark) -> str:
    """Why the mark has its status, in one sentence."""
    if mark.code in SUPPORT:
        return str(SUPPORT[mark.code])
    return observation_text(mark)
