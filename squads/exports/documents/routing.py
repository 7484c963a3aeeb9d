"""A squad's tables as rules in sentences, for somewhere that has no runner to enforce them."""

from collections.abc import Iterator
from contextlib import suppress

from django.utils.translation import gettext as _

from squads.engine.document.flow import CannotRun, brings_part_of_the_facts, reached
from squads.engine.document.phrases import phrase
from squads.engine.document.squad import Handoff, Squad, StateRow
from squads.engine.document.terms import HUMAN
from squads.wording import terms


def handoff_rules(squad: Squad, handoff: Handoff) -> Iterator[str]:
    values = {
        "sender": terms.stop_name(squad, handoff.sender),
        "receiver": terms.stop_name(squad, handoff.receiver),
        "words": terms.listed(handoff.when),
    }
    if handoff.when:
        yield (
            _("%(sender)s hands to %(receiver)s only if the request mentions: %(words)s.") % values
        )
    else:
        yield _("%(sender)s hands to %(receiver)s, with the packet filled in.") % values
    if not brings_part_of_the_facts(squad, handoff):
        yield from _stop_rules(squad, handoff)
    elif handoff.stop_when:
        rule = _("%(sender)s lists what it lacks or doubts. %(receiver)s decides whether to stop.")
        yield rule % values


def join_rules(squad: Squad, receiver: str) -> Iterator[str]:
    """The stops that only this role can apply, since no one branch has all the facts."""
    joined = (each for each in squad.handoffs_to(receiver) if brings_part_of_the_facts(squad, each))
    if stops := [rule for handoff in joined for rule in _stop_rules(squad, handoff)]:
        lead = _("%(receiver)s reads all its packets first. A fact that any has is not missing.")
        yield lead % {"receiver": terms.stop_name(squad, receiver)}
        yield from stops


def _stop_rules(squad: Squad, handoff: Handoff) -> Iterator[str]:
    values = {
        "handoff": terms.handoff_name(squad, handoff.id),
        "facts": terms.listed(terms.fact_name(squad, fact.id) for fact in squad.core_facts),
    }
    for stop, rule in terms.from_words("stops", "exported").items():
        # With no core facts, none can be missing.
        if stop in handoff.stop_when and (squad.core_facts or stop != "core_missing"):
            yield str(rule) % values


def return_rules(squad: Squad) -> Iterator[str]:
    roles = list(squad.roles)
    with suppress(CannotRun):  # Such a design is exported too.
        roles = reached(squad)
    is_reviewed = any(role.kind == "reviewer" for role in roles)
    if not (is_reviewed and squad.review.returns and squad.review.max_rounds):
        return
    for check, ids in squad.review.returns.items():
        values = {"check": terms.check_name(squad, check), "roles": terms.role_names(squad, ids)}
        yield _("A finding of “%(check)s” goes back to %(roles)s, and is reviewed again.") % values
    rule = _("Rounds of rework are limited to %(rounds)s. Then pass on what is still open.")
    yield rule % {"rounds": squad.review.max_rounds}


def gate_rules(squad: Squad) -> Iterator[str]:
    if not (squad.handoffs_to(HUMAN) and terms.gate_triggers(squad)):
        yield _("This design has no working human review. Add one before real use.")
        return
    for trigger in terms.gate_triggers(squad):
        values = {"owner": terms.gate_owner(squad), "trigger": trigger}
        yield _("“%(trigger)s”: stop, and wait for %(owner)s to decide.") % values
    if squad.gate.note.strip():
        yield squad.gate.note


def title_rules(squad: Squad) -> list[str]:
    """Which titles take a material to which roles, for whoever has to type the titles."""
    return [sharing_rule(squad, row) for row in squad.state if title_words(squad, row)]


def title_words(squad: Squad, row: StateRow) -> list[str]:
    """Those of a redacted row's title words that an export may spell out."""
    if row.holds != "materials" or row.tier == "human":
        return []
    return [word for word in row.titles if phrase(squad.language, "withheld") not in word]


def sharing_rule(squad: Squad, row: StateRow) -> str:
    values = {"name": terms.row_name(row), "roles": terms.role_names(squad, row.readers)}
    if row.tier == "local" and row.readers:
        rule = _("Give “%(name)s” only to %(roles)s.") % values
    elif row.tier == "global":
        rule = _("Give “%(name)s” to every role.") % values
    else:
        rule = _("Give “%(name)s” to no role. Remove it before you paste.") % values
    if words := title_words(squad, row):
        narrowed = _("%(rule)s These are the materials whose title has: %(words)s.")
        return narrowed % {"rule": rule, "words": terms.listed(words)}
    return rule
