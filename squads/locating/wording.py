"""Places, hints and findings, in the reader's language."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from squads.engine.diagnosis.picking import Place
from squads.engine.document.squad import Squad
from squads.engine.judging.results import Location
from squads.locating.findings import Finding
from squads.wording import terms
from squads.wording.places import box_name, location_text

HOW: terms.Labels = {
    "pending": pgettext_lazy("fault", "Not located"),
    "alone": pgettext_lazy("fault", "Found alone"),
    "hinted": pgettext_lazy("fault", "Found after a hint"),
    "shown": pgettext_lazy("fault", "Shown after wrong picks"),
    "unchecked": pgettext_lazy("fault", "Picked, but not checked"),
}

_UNNAMED: terms.Labels = {
    "role": gettext_lazy("A role is missing"),
    "handoff": gettext_lazy("A handoff is missing"),
    "state": pgettext_lazy("pick", "The shared state"),
    "review": pgettext_lazy("pick", "The returns"),
    "gate": pgettext_lazy("pick", "The human gate"),
    "test": pgettext_lazy("pick", "The test itself"),
}

# The first hint is a question to ask of the run. By the field at fault, or else by its part.
_QUESTIONS: terms.Labels = {
    "checks": gettext_lazy("A problem was there to be seen. Who should have been looking for it?"),
    "stop_when": gettext_lazy(
        "Did the work stop when it should, and only then? What decides that?"
    ),
    "when": gettext_lazy("Where did the work take a turn that you did not expect? What chose it?"),
    "kind": gettext_lazy("Is there somebody for every part of this job?"),
    "to": gettext_lazy("Follow the work from the start. Can it reach everyone who is needed?"),
    "role": gettext_lazy("Go through the steps in order. Who was the first to do the wrong thing?"),
    "handoff": gettext_lazy("Did each role get all that it needed from the one before?"),
    "state": gettext_lazy("Could each role see what it needed, and nothing that it should not?"),
    "review": gettext_lazy("Once a flaw is found, does it get to whoever can mend it?"),
    "gate": gettext_lazy("Was a person asked to decide, and warned of every risk?"),
    "test": gettext_lazy("Suppose that the squad did right. Is the test asking the right thing?"),
}

# The second says which of the page's groups to look in.
_GROUPS: terms.Labels = {
    "role": gettext_lazy("Look among the role cards."),
    "handoff": gettext_lazy("Look among the handoff packets."),
}


def place_text(squad: Squad, place: Place) -> str:
    if not place.id:
        return str(_UNNAMED[place.part])
    location = Location(part=place.part, id=place.id, field="")
    text = location_text(squad, location, with_field=False)
    return text[:1].upper() + text[1:]


def hints(location: Location, finding: Finding) -> list[str]:
    """One for each wrong pick so far, the second plainer than the first."""
    question = _QUESTIONS.get(location.field, _QUESTIONS[location.part])
    group = _GROUPS.get(location.part, _("It is neither a card nor a packet."))
    return [str(question), str(group)][: len(finding.misses)]


def settings_text(squad: Squad, place: Place) -> str:
    """What is set at a place, so that a pick can be reasoned from the page that asks for it."""
    if place.part == "role" and place.id:
        role = squad.role(place.id)
        names = _boxes(squad, "rules", role.rules) + _boxes(squad, "checks", role.checks)
    elif place.part == "handoff" and place.id:
        names = _boxes(squad, "stop_when", squad.handoff(place.id).stop_when)
    elif place.part == "gate":
        names = _boxes(squad, "triggers", squad.gate.triggers)
    elif place.part == "review":
        names = []
        for check, roles in squad.review.returns.items():
            if owners := " + ".join(terms.stop_name(squad, role) for role in roles):
                names.append(f"{terms.check_name(squad, check)} → {owners}")
    elif place.part == "state":
        kept = [terms.row_name(row) for row in squad.state if row.tier == "human"]
        return _("For people only: %(rows)s") % {"rows": terms.listed(kept)} if kept else ""
    else:
        names = []
    return terms.listed(names)


def _boxes(squad: Squad, field: str, ticked: tuple[str, ...]) -> list[str]:
    return [box_name(squad, field, box) for box in ticked]
