"""Scores in words. What was never judged is named, and is not counted as a failure."""

from collections.abc import Iterable, Mapping

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from squads.engine.judging.tally import Tally
from squads.wording.terms import Labels, listed

_UNJUDGED: Labels = {
    "error": _("%(number)d could not run"),
    "cancelled": _("%(number)d cancelled"),
    "waiting": _("%(number)d waiting for you to bring a reply"),
    "unrun": _("%(number)d not run yet"),
    "unrecorded": _("%(number)d with no result"),
}


def unjudged_text(counts: Mapping[str, int]) -> str:
    """Such as “2 could not run, 1 cancelled”. Empty if every test was judged."""
    present = [key for key in _UNJUDGED if counts.get(key)]
    return listed(str(_UNJUDGED[key]) % {"number": counts[key]} for key in present)


def tally_text(tally: Tally, actor: str = "model") -> str:
    if actor == "relay":  # Not called model runs, which are another actor's.
        text = ngettext(
            "%(passes)s of %(runs)s try passed", "%(passes)s of %(runs)s tries passed", tally.runs
        )
        return text % tally._asdict()
    text = ngettext(
        "%(passes)s of %(runs)s model run passed",
        "%(passes)s of %(runs)s model runs passed",
        tally.runs,
    )
    return text % tally._asdict()


def repeats_text(tallies: Iterable[Tally], actor: str) -> str:
    """A model's passes out of its tries at several tests. Empty if it repeated none."""
    tallies = list(tallies)
    if not any(tally.is_repeated for tally in tallies):
        return ""
    return tally_text(Tally(sum(t.passes for t in tallies), sum(t.runs for t in tallies)), actor)
