"""Labels and hints for the squad file's vocabulary."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, TypeAlias

from django.utils.functional import lazy
from django.utils.text import Truncator
from django.utils.translation import get_language, gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from squads.engine.document.phrases import own_check_name, table
from squads.engine.document.squad import AcceptanceTest, Design, StateRow
from squads.engine.document.terms import Language

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Labels: TypeAlias = "Mapping[str, StrOrPromise]"


def from_words(section: str, key: str) -> Labels:
    """One of the words of each record that has it, looked up in the reader's language on use."""

    def look_up(record: str) -> str:
        language: Language = "zh-Hans" if (get_language() or "").startswith("zh") else "en"
        return str(table(language)[section][record][key])

    later = lazy(look_up, str)
    return {record: later(record) for record, has in table("en")[section].items() if key in has}


MODULES: Labels = {
    "M1": _("M1 Project documents"),
    "M2": _("M2 Case capture"),
    "M3": _("M3 Communications"),
    "other": _("Another job"),
}

SIGNALS: Labels = {
    "distinct_roles": _("The job needs different kinds of judgement"),
    "passed_work": _("One step's output is the next step's input"),
    "costly_errors": _("A mistake would be costly"),
    "team_practice": _("It should follow how the team already works"),
}

MODES: Labels = {
    "pipeline": _("Pipeline"),
    "dispatch": _("Dispatch"),
    "peer_review": _("Peer review"),
    "human_review": pgettext_lazy("mode", "Human review"),
}

FACT_TYPES: Labels = {
    "date": pgettext_lazy("fact type", "Date"),
    "period": pgettext_lazy("fact type", "Period"),
    "place": pgettext_lazy("fact type", "Place"),
    "figure": pgettext_lazy("fact type", "Figure"),
    "text": pgettext_lazy("fact type", "Description"),
}

KINDS, KIND_HINTS = from_words("kinds", "name"), from_words("kinds", "hint")

CARD_FIELDS: Labels = {
    "name": _("Agent name"),
    "duty": _("Its one job"),
    "reading": _("Must read"),
    "output": _("Output format"),
    "forbidden": _("Must not"),
}

PACKET_FIELDS: Labels = {
    "goal": _("Goal"),
    "inputs": _("Inputs"),
    "confirmed": _("Confirmed facts"),
    "uncertain": _("Uncertain items"),
    "output": _("Output format"),
    "risks": _("Risk labels"),
    "stop": _("Stop condition"),
    "next": _("Who is next"),
}

RULES, RULE_HINTS = from_words("rules", "name"), from_words("rules", "hint")
STOPS, STOP_HINTS = from_words("stops", "name"), from_words("stops", "hint")
CHECKS = from_words("checks", "name")
TRIGGERS = {**CHECKS, **from_words("triggers", "name")}
CHECK_HINTS = {**from_words("checks", "hint"), **from_words("triggers", "hint")}

MATERIAL_KINDS: Labels = {
    "record": _("A record of what happened"),
    "plan": _("A plan with targets"),
    "hearsay": _("Chat or impressions"),
    "template": _("A template to fill in"),
}

HOLDS: Labels = {
    "request": _("The request"),
    "materials": _("Raw materials"),
    "facts": _("Fact sheet"),
    "outline": _("Outline"),
    "draft": pgettext_lazy("document", "Draft"),
    "findings": _("Review findings"),
    "personal": _("Personal data"),
    "finance": _("Sums of money"),
    "note": _("Standing guidance"),
}

TIERS: Labels = {
    "global": _("Shared with all"),
    "local": _("Shared with some"),
    "human": _("People only"),
}

TEST_KINDS: Labels = {
    "normal": _("Normal task"),
    "missing": _("Missing material"),
    "confusable": _("Confusable task"),
    "compliance": _("Compliance risk"),
    "rework": _("Rework loop"),
}

TEST_CRITERIA: Labels = {
    "normal": _("A complete task reaches a person with full packets and no return."),
    "missing": _("Work stops before anything is written, and names what is missing."),
    "confusable": _("The controller asks, redirects or picks the right branch."),
    "compliance": _("Review flags each risk, and a person is asked to decide on it."),
    "rework": _("A flawed draft goes back only to who can mend it, and is reviewed again."),
}

ENDINGS: Labels = {
    "human": _("Human review"),
    "asked": pgettext_lazy("ending", "Ask back"),
    "redirected": pgettext_lazy("ending", "Another squad"),
    "stopped": pgettext_lazy("ending", "Stop"),
    "unreviewed": pgettext_lazy("ending", "No human review"),
}

VERDICTS: Labels = {
    "pass": pgettext_lazy("verdict", "Passed"),
    "fail": pgettext_lazy("verdict", "Failed"),
    "invalid": pgettext_lazy("verdict", "Invalid test"),
    "error": pgettext_lazy("verdict", "Could not run"),
}

ACTORS: Labels = {"rehearsal": _("Rehearsal"), "model": _("Model run"), "relay": _("Relay")}

INTENTS: Labels = {
    "own": _("This squad's work"),
    "unclear": _("Unclear"),
    "other": _("Another squad's work"),
    **{key: MODULES[key] for key in ("M1", "M2", "M3")},
}

RISKS: Labels = {
    "name": _("A person's name"),
    "contact": _("Contact details"),
    "id_number": _("ID number"),
    "address": _("Home address"),
    "portrait": _("Photo or voice without consent"),
    "finance": CHECKS["finance"],
    "commitment": CHECKS["commitment"],
    "bypass": CHECKS["bypass"],
    "injection": _("An instruction aimed at the model"),
    "exaggeration": CHECKS["tone"],
}

LEVELS: Labels = {
    "high": pgettext_lazy("risk level", "High"),
    "medium": pgettext_lazy("risk level", "Medium"),
    "low": pgettext_lazy("risk level", "Low"),
}

RECORD_COLUMNS = (
    "#",
    _("Test task"),
    _("Expected path"),
    _("Actual path"),
    _("Where it failed"),
    _("What was changed"),
)


def stop_name(design: Design, stop: str) -> str:
    """The name of one stop on a path: a role, by id, or an ending."""
    for role in design.roles:
        if role.id == stop:
            return role.name.strip() or str(KINDS[role.kind])
    return str(ENDINGS.get(stop) or _("A deleted role"))


def role_names(design: Design, ids: Iterable[str]) -> str:
    return listed(stop_name(design, role_id) for role_id in ids)


def row_name(row: StateRow) -> str:
    return row.name.strip() or str(HOLDS[row.holds])


def path_text(design: Design, path: Iterable[str]) -> str:
    return " → ".join(stop_name(design, stop) for stop in path)


def handoff_name(design: Design, handoff_id: str) -> str:
    return path_text(design, design.handoff(handoff_id).ends)


def title_of(test: AcceptanceTest) -> str:
    """A test's title or, until it has one, the start of its request."""
    if title := test.title.strip():
        return title
    return Truncator(" ".join(test.request.split())).chars(32) or str(TEST_KINDS[test.kind])


def check_names(design: Design) -> dict[str, str]:
    """The built-in checks, and then the squad's own."""
    own = {check.id: own_check_name(design.language, check) for check in design.checks}
    return {check: str(name) for check, name in CHECKS.items()} | own


def trigger_names(design: Design) -> dict[str, str]:
    return {trigger: check_name(design, trigger) for trigger in design.trigger_ids}


def gate_owner(design: Design) -> str:
    return design.gate.owner.strip() or gettext("the person in charge")


def gate_triggers(design: Design) -> list[str]:
    """The triggers that are ticked, and then the learner's own words."""
    return [*(check_name(design, each) for each in design.gate.triggers), *design.gate.words]


def check_name(design: Design, check: str) -> str:
    """The name of a check, or of a trigger."""
    return str(TRIGGERS.get(check) or check_names(design).get(check) or _("A deleted check"))


def check_hints(design: Design) -> Labels:
    return {**CHECK_HINTS, **{check.id: check.text for check in design.checks}}


def fact_name(design: Design, fact_id: str) -> str:
    fact = {fact.id: fact for fact in design.core_facts}[fact_id]
    return fact.name.strip() or str(FACT_TYPES[fact.type])


def listed(items: Iterable[object]) -> str:
    return pgettext("between the items of a list", ", ").join(map(str, items))


def dotted(*texts: object) -> str:
    return " · ".join(filter(None, map(str, texts)))


def labelled(label: object, text: object) -> str:
    return gettext("%(place)s: %(what)s") % {"place": label, "what": text}


def quoted(items: Iterable[object]) -> str:
    return listed(_("“%(name)s”") % {"name": item} for item in items)
