"""What the diagram says: on its boxes and arrows, and in its text alternative."""

from collections.abc import Container
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from squads.design.diagram.fitting import clean
from squads.engine.document.flow import CannotRun, downstream, flow_of
from squads.engine.document.squad import Design, Handoff
from squads.engine.document.terms import HUMAN
from squads.wording import terms

Mark = tuple[str, str | None]  # a failure's part and id


class Spot(NamedTuple):
    """A part of the diagram that can be tapped."""

    part: Literal["role", "handoff", "gate"]
    id: str
    name: str
    url: str
    status: str
    is_done: bool
    add_url: str = ""  # where a role is added on this arrow


def stops(design: Design) -> list[str]:
    """What gets a card: each role, and the gate."""
    return [*(role.id for role in design.roles), HUMAN]


def reached(design: Design) -> frozenset[str]:
    """The roles that work can get to, with `human` if it can get to the gate."""
    try:
        entries = [flow_of(design).order[0]]
    except CannotRun:
        entries = [role.id for role in design.roles_of("controller")]
    return downstream(entries, (handoff.ends for handoff in design.handoffs)).union(entries)


def returns(design: Design) -> dict[str, tuple[str, ...]]:
    """For each role that work can be returned to, the checks that send it there."""
    targets = design.review.returns if design.roles_of("reviewer") else {}
    by_role = {}
    for role in design.roles:
        if checks := tuple(c for c in design.check_ids if role.id in targets.get(c, ())):
            by_role[role.id] = checks
    return by_role


def marked_returns(design: Design, marked: Mark | None) -> frozenset[str]:
    """The roles whose return arrow is the failure's place."""
    part, check = marked or ("", None)
    found = returns(design).items() if part == "review" else ()
    return frozenset(role for role, checks in found if not check or check in checks)


def marked_boxes(design: Design, marked: Mark | None) -> frozenset[str]:
    """The boxes that are the failure's place. A return that is missing marks the reviewers."""
    part, part_id = marked or ("", None)
    if part == "review" and not marked_returns(design, marked):
        return frozenset(role.id for role in design.roles_of("reviewer"))
    if part == "role":
        return frozenset(role.id for role in design.roles if role.id == part_id)
    return frozenset([HUMAN] if part == "gate" else [])


def handoff_notes(handoff: Handoff) -> list[str]:
    """The words that choose this branch, if any, and then each stop on it."""
    when = [_("If: %(words)s") % {"words": terms.listed(handoff.when)}] if handoff.when else []
    return [*when, *(str(terms.STOPS[stop]) for stop in dict.fromkeys(handoff.stop_when))]


def check_names(design: Design, checks: tuple[str, ...]) -> list[str]:
    return [clean(terms.check_name(design, check)) for check in checks]


def gate_title(design: Design) -> str:
    return terms.dotted(terms.ENDINGS[HUMAN], clean(design.gate.owner))


def gate_triggers(design: Design) -> str:
    ticked = [
        label for key, label in terms.trigger_names(design).items() if key in design.gate.triggers
    ]
    return terms.listed([*ticked, *design.gate.words]) or _("No trigger is ticked")


def failure_here() -> str:
    return _("Where it failed")


def describe(design: Design, marked: Mark | None = None) -> str:
    """The diagram in sentences, for a screen reader or a picture's alternative text."""
    facts = [
        *((terms.handoff_name(design, h.id), handoff_notes(h)) for h in design.handoffs),
        *(
            (_back_to(design, role), check_names(design, found))
            for role, found in returns(design).items()
        ),
        (gate_title(design), [gate_triggers(design)]),
    ]
    if unreached := set(stops(design)) - reached(design):
        facts.append((_("Work never gets here"), _names(design, unreached)))
    if places := _marked_names(design, marked):
        facts.append((failure_here(), places))
    return clean(" ".join(_sentence(*fact) for fact in facts))


def _sentence(subject: str, details: list[str]) -> str:
    values = {"subject": subject, "details": terms.listed(details)}
    return (_("%(subject)s (%(details)s).") if details else _("%(subject)s.")) % values


def _back_to(design: Design, role_id: str) -> str:
    return _("Back to %(role)s") % {"role": terms.stop_name(design, role_id)}


def _names(design: Design, chosen: Container[str]) -> list[str]:
    return [terms.stop_name(design, stop) for stop in stops(design) if stop in chosen]


def _marked_names(design: Design, marked: Mark | None) -> list[str]:
    return [
        *_names(design, marked_boxes(design, marked)),
        *(terms.handoff_name(design, h.id) for h in design.handoffs if marked == ("handoff", h.id)),
        *(_back_to(design, role) for role in sorted(marked_returns(design, marked))),
    ]
