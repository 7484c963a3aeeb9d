"""A line of plain words for each thing that happens in a run."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from squads.engine.document.kinds import REVIEWING
from squads.engine.document.squad import Design
from squads.engine.document.stops import STOPS
from squads.engine.document.terms import PACKET_FIELDS
from squads.engine.runner.messages import Cargo, Flag, Packet, Report, Step
from squads.engine.runner.packets import CARRIES
from squads.engine.runner.state import Arrival
from squads.wording import terms

TASK_CARD = gettext_lazy("Task card")


@dataclass(frozen=True)
class PacketRow:
    """One of a packet's eight fields: the learner's words, and what this run put under them."""

    label: str
    text: str
    carried: list[tuple[str, str]]  # each item, with its source or its kind
    is_carrier: bool


def gist(step: Step) -> str:
    report, kind = step.report, step.view.card.kind
    if step.planted:
        return _("The test supplied this draft, to see whether review would catch its flaw.")
    if step.given:
        return _("It had no draft to review.")
    if kind == "evidence":
        return terms.listed(_sorted_out(report))
    if kind in REVIEWING:
        return terms.listed(_found(report)) or _("Found nothing on its checklist.")
    if kind == "planner":
        return report.reason or _("Drew up the outline.")
    if kind == "redactor":
        return report.reason or _("Went through the facts for personal data.")
    if kind == "writer":
        return _("Revised the draft.") if step.view.previous else _("Wrote the draft.")
    return report.reason or Truncator(report.document).chars(60)


def ending_text(design: Design, arrival: Arrival) -> str:
    if arrival.ending == "human":
        return _at_the_gate(design, arrival)
    if arrival.cause in STOPS:
        facts = terms.listed(terms.fact_name(design, fact) for fact in arrival.missing)
        return str(terms.from_words("stops", "ending")[arrival.cause]) % {"facts": facts}
    return {
        "no_draft": _("Work stopped because no draft reached the reviewer."),
        "asked": _("The squad asked a question before going any further."),
        "redirected": _("The squad passed this on as another squad's work."),
        "unreviewed": _("The work ended without waiting for a person. Nobody has approved it."),
    }[arrival.cause or arrival.ending]


def packet_rows(design: Design, packet: Packet) -> list[PacketRow]:
    carried = _carried(design, packet.cargo)
    return [
        PacketRow(
            label=str(terms.PACKET_FIELDS[field]),
            text=getattr(packet.template, field).strip(),
            carried=carried.get(field, []),
            is_carrier=field in CARRIES,
        )
        for field in PACKET_FIELDS
    ]


def risk_name(flag: Flag) -> str:
    return str(terms.RISKS[flag.label] if flag.label else flag.name or terms.CHECKS[flag.check])


def _carried(design: Design, cargo: Cargo) -> dict[str, list[tuple[str, str]]]:
    missing = [(terms.fact_name(design, fact), _("Missing core fact")) for fact in cargo.missing]
    return {
        "confirmed": [(fact.text, fact.source) for fact in cargo.facts],
        "uncertain": [(item.text, "") for item in cargo.uncertain] + missing,
        "output": [(section, _("Required section")) for section in cargo.sections],
        "risks": [(flag.quote, risk_name(flag)) for flag in cargo.risks],
    }


def _sorted_out(report: Report) -> Iterator[str]:
    facts, doubts, gaps = len(report.facts), len(report.uncertain), len(report.missing)
    yield ngettext("%d fact confirmed", "%d facts confirmed", facts) % facts
    if doubts:
        yield ngettext("%d item uncertain", "%d items uncertain", doubts) % doubts
    if gaps:
        yield ngettext("%d core fact missing", "%d core facts missing", gaps) % gaps


def _found(report: Report) -> Iterator[str]:
    if flaws := len(report.flaws):
        yield ngettext("%d flaw found", "%d flaws found", flaws) % flaws
    if tips := len(report.advice):
        yield ngettext("%d suggestion made", "%d suggestions made", tips) % tips
    if risks := len(report.risks):
        yield ngettext("%d risk flagged", "%d risks flagged", risks) % risks


def _at_the_gate(design: Design, arrival: Arrival) -> str:
    owner = terms.gate_owner(design)
    raised = [terms.check_name(design, name) for name in arrival.triggers if name != "release"]
    values = {"owner": owner, "reasons": terms.listed([*raised, *arrival.words])}
    if values["reasons"]:
        return _("A candidate draft goes to %(owner)s, with a warning: %(reasons)s.") % values
    if arrival.escalated:
        return _("A candidate draft goes to %(owner)s, with flaws that were not mended.") % values
    return _("A candidate draft goes to %(owner)s to decide on.") % values
