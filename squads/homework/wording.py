"""The checklist and the records, in the reader's language."""

from collections import Counter
from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from squads.engine.document.flow import CannotRun, flow_of
from squads.engine.document.squad import Squad
from squads.homework.records import Attempt, Row
from squads.homework.tiers import Gap, Requirement
from squads.wording import scores, terms
from squads.wording.faults import refusal_text

TIERS: terms.Labels = {
    "": pgettext_lazy("tier", "No tier yet"),
    "basic": pgettext_lazy("tier", "Basic"),
    "advanced": pgettext_lazy("tier", "Advanced"),
}

OUTCOMES: terms.Labels = {
    **terms.VERDICTS,
    "unaccepted": gettext_lazy("For the instructor to accept"),
}

ACTORS: terms.Labels = {**terms.ACTORS, "hand": gettext_lazy("Entered by hand")}

ORIGINS: terms.Labels = {
    "preset": pgettext_lazy("test", "Preset, unchanged"),
    "edited": pgettext_lazy("test", "Preset, edited"),
    "new": pgettext_lazy("test", "Newly written"),
}

LACKS: terms.Labels = {
    "blank": gettext_lazy("Not written yet"),
    "trivial": gettext_lazy("Needs a real answer"),
    "sample": gettext_lazy("The same as a sample, or nearly; put it in your own words"),
    "repeated": gettext_lazy("The same as another field"),
    "doubtful": gettext_lazy(
        "It is not clear that this is about the job. Be more specific, "
        "or hand it in for your instructor to accept"
    ),
    "unrelated": gettext_lazy("This does not seem to be about the job"),
}

FIELDS: terms.Labels = {
    **terms.CARD_FIELDS,
    **terms.PACKET_FIELDS,
    "location": terms.RECORD_COLUMNS[4],
    "fix": terms.RECORD_COLUMNS[5],
}

CLOSING: terms.Labels = {
    "scenario": gettext_lazy("My main job, and where a person decides"),
    "takeaway": gettext_lazy("My squad in one sentence"),
}

GAPS: terms.Labels = {
    "no_handoff": gettext_lazy("Add a handoff from the controller to another role."),
    "add_role": gettext_lazy("The squad needs more roles. Add one and write its card."),
    "add_handoff": gettext_lazy("The squad needs more handoffs. Add one and write its packet."),
    "no_test": gettext_lazy("There is no test of this kind. Add one."),
    "no_expected": gettext_lazy("The test has no expected path. Choose one, then run it."),
    "not_run": gettext_lazy("Not run yet."),
    "not_chosen": gettext_lazy("It was run another way. Choose that way to make it count."),
    "error": gettext_lazy("Its run ended in an error, which is not a failure. Run it again."),
    "unsteady": gettext_lazy("It passed on the model only some of the time."),
    "stale": gettext_lazy("The design or the test has changed since it ran. Run it again."),
    "no_path": gettext_lazy("No path has been entered yet."),
    "stale_path": gettext_lazy("The design or the test has changed. Enter the path again."),
    "fail": gettext_lazy("It failed. Mend the design and run it again."),
    "unlocated": gettext_lazy("Pick the card, packet or gate at fault."),
    "invalid": gettext_lazy("Its task does not exercise this kind of test. Rewrite the task."),
    "unaccepted": gettext_lazy("Entered by hand, so it passes once the instructor accepts it."),
}


def tier_name(tier: str | None) -> str:
    return str(TIERS[tier or ""])


def how_run(attempt: Attempt) -> str:
    """Rehearsal, a model by name, or by hand with where it was run."""
    return terms.dotted(ACTORS[attempt.actor], attempt.source)


def outcome_text(row: Row) -> str:
    """The row's verdict in a word or two, with a model's tries, and whether it is stale."""
    if not row.shown:
        return str(terms.VERDICTS["error"]) if row.could_not_run else _("No record yet")
    outcome = str(OUTCOMES[row.shown.outcome])
    if row.tally.is_repeated:
        outcome = f"{outcome} · {scores.tally_text(row.tally, row.actor)}"
    return _("%(verdict)s (out of date)") % {"verdict": outcome} if row.shown.is_stale else outcome


def score_note(rows: Sequence[Row]) -> str:
    """What a count of passes leaves out: a model's other tries, and tests with no result."""
    counted = [row for row in rows if row.counted]
    unjudged = Counter("error" if r.could_not_run else "unrecorded" for r in rows if not r.counted)
    actor = "relay" if any(row.actor == "relay" for row in counted) else "model"
    repeats = scores.repeats_text((row.tally for row in counted), actor)
    notes = repeats, scores.unjudged_text(unjudged)
    return terms.listed(filter(None, notes))


def origin_text(origins: Mapping[str, str], test_id: str) -> str:
    return str(ORIGINS[origins[test_id]]) if test_id in origins else ""


def origins_text(origins: Mapping[str, str], rows: Sequence[Row]) -> str:
    """How many of the tests on record are of each origin."""
    counts = Counter(origins.get(row.test_id) for row in rows)
    found = (f"{name} × {counts[origin]}" for origin, name in ORIGINS.items() if counts[origin])
    return " · ".join(found)


def confirmation_text(row: Row) -> str:
    """Whether a later run confirmed the fix. Empty if the test never failed."""
    if row.confirmation:
        return _("Confirmed by a later run (%(how)s)") % {"how": how_run(row.confirmation)}
    return _("Not yet confirmed by a later run") if row.failure else ""


def requirement_text(item: Requirement) -> str:
    texts = {
        "diagram": _("A collaboration diagram"),
        "cards": ngettext("%(need)d complete role card", "%(need)d complete role cards", item.need),
        "packets": ngettext("%(need)d complete packet", "%(need)d complete packets", item.need),
        "records": _("A record for each of the five kinds of test"),
        "passes": _("At least %(need)d tests passed"),
        "failures": _("For each failure, where it failed and what to change"),
    }
    return texts[item.code] % {"need": item.need}


def evidence_text(squad: Squad, item: Requirement) -> str:
    """What counts toward a requirement, by name."""
    part = {"diagram": "role", "cards": "role", "packets": "handoff"}.get(item.code, "record")
    return terms.listed(subject(squad, part, part_id) for part_id in item.ids)


def subject(squad: Squad, part: str, part_id: str) -> str:
    """The name of the card, packet or record that a gap is about, if it is about one."""
    if not part_id:
        return ""
    if part == "record":
        return str(terms.TEST_KINDS[part_id])
    return (terms.stop_name if part == "role" else terms.handoff_name)(squad, part_id)


def lacks(gap: Gap) -> list[tuple[str, list[str]]]:
    """Each thing that is wrong, with the fields that it is wrong with."""
    found = []
    for code, label in LACKS.items():
        if fields := [flaw.field for flaw in gap.flaws if flaw.code == code]:
            found.append((str(label), fields))
    return found


def field_names(fields: list[str]) -> str:
    return terms.listed(FIELDS[field] for field in fields)


def advice(squad: Squad, gap: Gap) -> str:
    """What to do about a gap that is not in particular fields."""
    if gap.code in ("no_controller", "cycle"):
        try:
            flow_of(squad)
        except CannotRun as refusal:
            return refusal_text(squad, refusal)
    return str(GAPS.get(gap.code, ""))


def gap_text(squad: Squad, gap: Gap) -> str:
    """A whole gap on one line, for a page with no links."""
    flaws = (terms.labelled(field_names(fields), lack) for lack, fields in lacks(gap))
    what = advice(squad, gap) or " / ".join(flaws)
    return terms.dotted(subject(squad, gap.part, gap.id), what)
