"""What stands between a piece of homework and each of the four things that lesson 5 checks."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from squads.engine.diagnosis.advice import advise
from squads.exports.documents.results import gap_lines
from squads.homework.snapshot import Homework
from squads.homework.tiers import Gap, why_no_record
from squads.wording import terms
from squads.wording.advice import advice_text, advice_title

# The design checks that bear on a point. The others are open items that hold no point back.
_POINTS = {
    **dict.fromkeys(("never_reached", "no_reviewer", "reviews_itself", "several_jobs"), "roles"),
    "item_dropped": "packets",
    **dict.fromkeys(("no_human", "no_trigger", "skips_review"), "gate"),
}


def open_items(homework: Homework) -> dict[str, list[str]]:
    """What is still to do, by point of the rubric. Items that fit no point are under ""."""
    squad = homework.squad
    no_diagram = homework.checklist.requirement("diagram").gaps
    no_packet = [] if squad.handoffs else [Gap(code="add_handoff", part="handoff")]
    items = {
        "roles": gap_lines(squad, [*no_diagram, *_incomplete(homework, "role")]),
        "packets": gap_lines(squad, [*no_packet, *_incomplete(homework, "handoff")]),
        "gate": [] if squad.gate.owner.strip() else [_("Nobody is named to decide.")],
        "tests": gap_lines(squad, _not_passed(homework)),
        "": list(_only_rehearsed(homework)),
    }
    for advice in advise(squad):
        if advice.code not in {gap.code for gap in no_diagram}:
            point = "gate" if advice.part == "gate" else _POINTS.get(advice.code, "")
            items[point].append(terms.dotted(advice_title(advice), advice_text(squad, advice)))
    return items


def _incomplete(homework: Homework, part: str) -> Iterator[Gap]:
    for one in homework.checklist.completeness:
        if one.part == part and one.flaws:
            yield Gap(code="incomplete", part=one.part, id=one.id, flaws=one.flaws)


def _not_passed(homework: Homework) -> Iterator[Gap]:
    for row in homework.rows:
        if row.outcome != "pass":
            code = row.outcome or why_no_record(homework.squad, row)
            yield Gap(code=code, part="record", id=row.kind)
        elif row.tally.is_mixed:
            yield Gap(code="unsteady", part="record", id=row.kind)


def _only_rehearsed(homework: Homework) -> Iterator[str]:
    if {row.counted.actor for row in homework.rows if row.counted} == {"rehearsal"}:
        yield _(
            "Every result on record is a rehearsal. "
            "Try the squad on a real model before colleagues use it."
        )
