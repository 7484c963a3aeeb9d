"""The sections that say how a squad did in its tests."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from squads.engine.document.squad import Squad
from squads.exports.document import Block, Heading, Section, Table
from squads.exports.documents.common import (
    NOTHING,
    facts,
    hint,
    lines,
    or_nothing,
    section,
    unless_blank,
    when,
)
from squads.homework import tiers, wording
from squads.homework.recording.fixlist import Fix, fix_list
from squads.homework.records import Row
from squads.homework.snapshot import Homework
from squads.homework.tiers import Gap, Requirement
from squads.wording import terms
from squads.wording.results import route_text

LONGEST_CELL = 200

_ACTOR_NOTES = {
    "rehearsal": gettext_lazy(
        "A rehearsal follows the design's tick boxes and tables by fixed rules. It calls no model."
    ),
    "model": gettext_lazy("In a model run, the model that is named played each role."),
    "relay": gettext_lazy(
        "In a relay, the learner took each role's prompt to the assistant that they name, "
        "and pasted its reply back."
    ),
    "hand": gettext_lazy(
        "A path entered by hand was run elsewhere. It passes only once the instructor accepts it."
    ),
}


def record_table(homework: Homework) -> Section:
    table = Table(
        columns=(*terms.RECORD_COLUMNS, _("Verdict"), _("How it was run")),
        widths=(4, 25, 27, 27, 20, 24, 12, 14),
        rows=[_record(homework, row) for row in homework.rows],
    )
    return section(_("Record table"), [table, *notes(homework)], is_wide=True)


def notes(homework: Homework) -> Iterator[Block]:
    """What the labels on these results mean."""
    shown = [row.shown for row in homework.rows if row.shown]
    yield from (hint(_ACTOR_NOTES[actor]) for actor in dict.fromkeys(a.actor for a in shown))
    if any(row.tally.is_mixed for row in homework.rows):
        yield hint(_("Where a model's tries differ, the path and the verdict are the latest's."))
    if any(attempt.is_stale for attempt in shown):
        yield hint(_("A result that is out of date is from before an edit, and does not count."))


def score(homework: Homework) -> str:
    """Such as 4/5 passed (Rehearsal). A score never stands without how it was come by."""
    ways = dict.fromkeys(wording.how_run(row.counted) for row in homework.rows if row.counted)
    passed = _score(homework.passes, len(homework.rows), terms.listed(ways)) if ways else ""
    return terms.dotted(passed, wording.score_note(homework.rows))


def preset_score(homework: Homework) -> str:
    total = len(homework.presets)
    return _score(homework.preset_passes, total, terms.ACTORS["rehearsal"]) if total else ""


def completeness(homework: Homework, part: str) -> str:
    """How many of the cards, or of the packets, count as complete."""
    are_whole = [s.is_complete for s in homework.checklist.completeness if s.part == part]
    return _("%(whole)s of %(total)s complete") % {"whole": sum(are_whole), "total": len(are_whole)}


def how_run(row: Row) -> str:
    if not row.shown:
        return NOTHING
    accepted = _("Accepted by the instructor") if row.shown.is_accepted else ""
    return lines([wording.how_run(row.shown), accepted])


def fixes(homework: Homework) -> Section:
    blocks = [block for fix in fix_list(homework) for block in _fix(fix)]
    return section(_("Fix list"), blocks or [hint(_("No failure is on record."))])


def checklist(homework: Homework) -> Section:
    table = Table(
        columns=(pgettext("export", "Tier"), _("Requirement"), _("Progress"), _("Details")),
        widths=(13, 28, 15, 54),
        rows=[
            _requirement(homework, item)
            for tier in tiers.TIERS
            for item in homework.checklist.of(tier)
        ],
    )
    return section(_("Tier checklist"), [table])


def gap_lines(squad: Squad, gaps: Iterable[Gap]) -> list[str]:
    """A line for each thing to do, naming all the cards, packets or records that it applies to."""
    subjects: dict[str, list[str]] = {}
    for gap in gaps:
        todo = wording.advice(squad, gap) or wording.gap_text(squad, gap.but(id=""))
        subjects.setdefault(todo, []).append(wording.subject(squad, gap.part, gap.id))
    return [
        terms.dotted(terms.listed(filter(None, names)), todo) for todo, names in subjects.items()
    ]


def met_text(is_met: bool) -> str:
    return pgettext("requirement", "Met") if is_met else pgettext("requirement", "Not met")


def row_title(row: Row) -> str:
    return f"{row.number}. {terms.TEST_KINDS[row.kind]}"


def _score(passed: int, total: int, how: object) -> str:
    values = {"passed": passed, "total": total, "how": how}
    return _("%(passed)s/%(total)s passed (%(how)s)") % values


def _record(homework: Homework, row: Row) -> list[object]:
    test, shown = homework.test_of(row), row.shown
    squad = homework.squad_of(shown) if shown else homework.squad
    expected = shown.expected if shown else (test and test.expected) or ()
    origin = wording.origin_text(homework.origins, row.test_id)
    return [
        row.number,
        lines([terms.TEST_KINDS[row.kind], terms.title_of(test) if test else "", origin]),
        or_nothing(route_text(squad, expected)),
        route_text(squad, shown.result.actual) if shown else NOTHING,
        _brief(Fix(homework, row).location),
        _brief(row.fix),
        wording.outcome_text(row),
        how_run(row),
    ]


def _brief(text: str) -> str:
    """Shorten a text for a narrow table cell. The fix list gives it in full."""
    rest = _("… (in full in the fix list)")
    return or_nothing(text if len(text) <= LONGEST_CELL else text[:LONGEST_CELL] + rest)


def _fix(fix: Fix) -> Iterator[Block]:
    row, failure = fix.row, fix.row.failure
    yield Heading(text=row_title(row))
    if failure:
        yield hint(terms.dotted(when(failure.at), wording.how_run(failure), fix.why))
    yield facts(
        (wording.FIELDS["location"], fix.location),
        (wording.FIELDS["fix"], row.fix),
        *unless_blank(
            (_("Where the workbench found it"), fix.place),
            (_("Suggested fix"), "" if row.confirmation else lines(fix.repairs)),
            (_("Changed since"), lines(change.line for change in fix.changes)),
            (_("Tested again"), wording.confirmation_text(row)),
        ),
    )


def _requirement(homework: Homework, item: Requirement) -> list[object]:
    status = met_text(item.is_met)
    is_counted = item.need and item.code != "diagram"
    squad = homework.squad
    details = lines(gap_lines(squad, item.gaps)) or wording.evidence_text(squad, item)
    return [
        wording.tier_name(item.tier),
        wording.requirement_text(item),
        f"{status} {item.have}/{item.need}" if is_counted else status,
        or_nothing(details) if item.need else _("No record is failing now."),
    ]
