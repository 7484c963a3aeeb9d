"""The gradebook: a row for each learner, about the latest version that they handed in."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from squads.exports.document import Document, Section, Table
from squads.exports.documents.common import when
from squads.homework import wording
from squads.homework.feedback import LEVELS, RUBRIC, Feedback
from squads.homework.models import Submission
from squads.homework.records import Attempt, Row
from squads.wording import terms


@dataclass
class Grade:
    name: str
    organisation: str
    username: str = ""  # empty for someone on the roster who has not joined
    due_at: datetime | None = None  # the class's
    extended_to: datetime | None = None
    submission: Submission | None = None
    rows: Sequence[Row] = ()
    feedback: Feedback | None = None


def build(classroom: str, grades: Iterable[Grade]) -> Document:
    columns, widths = zip(*_columns(), strict=True)
    rows = []
    for number, grade in enumerate(grades, start=1):
        cells = [number, *_cells(grade)]
        dates = [when(date) for date in (grade.due_at, grade.extended_to)]
        rows.append([*cells, *[""] * (len(columns) - len(cells) - len(dates)), *dates])
    table = Table(columns=columns, widths=widths, rows=rows)
    return Document(
        title=classroom,
        subtitle=_("Gradebook"),
        stamp=terms.dotted(classroom, when(timezone.now())),
        sections=[Section(title=_("Gradebook"), blocks=[table], is_wide=True)],
    )


def _columns() -> list[tuple[object, int]]:
    # A count is a bare number, since Excel would read "4/5" in a CSV file as a date.
    return [
        ("#", 5),
        (_("Full name"), 12),
        (_("Organisation"), 22),
        (_("Sign-in name"), 12),
        (pgettext("export", "Status"), 10),
        (pgettext("export", "Version"), 8),
        (pgettext("export", "Handed in"), 18),
        (pgettext("export", "Late"), 8),
        (_("Squad name"), 22),
        (_("Module"), 18),
        (_("Automatic tier"), 12),
        (_("Tests passed"), 13),
        (_("Presets passed (rehearsal)"), 17),
        *((kind, 16) for kind in terms.TEST_KINDS.values()),
        (_("Tier awarded"), 12),
        (_("Score"), 8),
        *((point, 15) for point in RUBRIC.values()),
        (pgettext("export", "Comment"), 50),
        (pgettext("export", "Reviewed by"), 12),
        (_("Due date"), 18),
        (_("Extended due date"), 18),
    ]


def _cells(grade: Grade) -> Iterator[object]:
    yield from (grade.name, grade.organisation, grade.username)
    if not grade.submission:
        yield _("Not handed in") if grade.username else pgettext("board", "Not joined")
        return
    yield from _work(grade.submission)
    for row in grade.rows:
        yield terms.dotted(wording.outcome_text(row), _how_run(row.shown) if row.shown else "")
    if grade.feedback:
        yield from _review(grade.feedback)


def _how_run(attempt: Attempt) -> str:
    """Which actor ran a test. A hand-entered source is unredacted text, so it is left out."""
    return wording.how_run(attempt.but(source="") if attempt.actor == "hand" else attempt)


def _work(submission: Submission) -> list[object]:
    return [
        submission.get_status_display(),
        submission.version,
        when(submission.submitted_at),
        _("Handed in late") if submission.is_late else "",
        submission.title,
        terms.MODULES[submission.module],
        wording.tier_name(submission.tier),
        submission.passes if submission.has_results else "",
        submission.preset_passes if submission.preset_count else "",
    ]


def _review(feedback: Feedback) -> list[object]:
    return [
        wording.tier_name(feedback.tier),
        "" if feedback.score is None else feedback.score,
        *(LEVELS.get(feedback.rubric.get(point, ""), "") for point in RUBRIC),
        feedback.comment,
        feedback.reviewer,
    ]
