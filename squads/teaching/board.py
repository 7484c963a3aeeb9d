"""Where everybody in a class stands, in a number of queries that does not grow with it."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from uuid import UUID

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from squads.homework.models import Submission
from squads.homework.models.submissions import with_lateness
from squads.homework.tiers import TIERS
from squads.teaching import reviewing
from squads.teaching.summaries import Summary, Tries, summarise, tries_in
from squads.wording import terms
from workbench.classroom import roster
from workbench.classroom.codes import fold
from workbench.classroom.models import Classroom, Membership

STUCK_TRIES = 3
STUCK_IDLE = timedelta(minutes=15)

# In the order in which an instructor attends to them.
STATUSES: terms.Labels = {
    "stuck": pgettext_lazy("board", "Stuck"),
    "submitted": Submission.Status.SUBMITTED.label,
    "absent": pgettext_lazy("board", "Not joined"),
    "idle": pgettext_lazy("board", "Not started"),
    "working": pgettext_lazy("board", "Working"),
    "returned": Submission.Status.RETURNED.label,
    "passed": Submission.Status.PASSED.label,
}


@dataclass
class Seat:
    """One learner, or one name on the roster that nobody has joined under."""

    name: str
    organisation: str
    membership: Membership | None = None
    submission: Submission | None = None  # the latest
    awarded_tier: str | None = None
    draft_id: UUID | None = None  # the squad handed in or, until one is, the one last edited
    summary: Summary | None = None
    tries: Tries = field(default_factory=Tries)
    distinction: str = ""  # what tells them from a namesake in the class

    @property
    def label(self) -> str:
        return f"{self.name}({self.distinction})" if self.distinction else self.name

    @property
    def handed_in(self) -> Submission | None:
        """The submission, unless it is back with the learner."""
        is_back = self.submission and self.submission.status == Submission.Status.RETURNED
        return None if is_back else self.submission

    @cached_property
    def status(self) -> str:
        if self.submission:
            return self.submission.status
        if not self.summary:
            return "idle" if self.membership else "absent"
        return "stuck" if self.why_stuck else "working"

    @cached_property
    def why_stuck(self) -> str:
        if self.submission or not self.summary or self.summary.tier == TIERS[-1]:
            return ""
        if (tries := self.summary.fruitless_tries) >= STUCK_TRIES:
            return _("%(tries)d failed tries with no gain") % {"tries": tries}
        is_idle = timezone.now() - self.summary.worked_at > STUCK_IDLE
        return _("Stopped at a failed test") if self.summary.failing_at and is_idle else ""

    @cached_property
    def is_late(self) -> bool:
        """Handed in after their due date, or past it with nothing handed in."""
        if self.submission:
            return self.submission.is_late
        return self.membership is not None and self.membership.is_overdue

    @property
    def url(self) -> str:
        """Where an instructor reads the work."""
        if self.handed_in:
            return reverse("teaching:review", args=[self.handed_in.pk])
        return reverse("teaching:in_progress", args=[self.draft_id])

    @property
    def module(self) -> str:
        work = self.handed_in or self.summary
        return work.module if work else ""

    @property
    def outcomes(self) -> tuple[str | None, ...]:
        """In the order of the kinds of test."""
        work = self.handed_in or self.summary
        return tuple(work.outcomes) if work else ()

    @property
    def passes(self) -> int:
        return self.outcomes.count("pass")

    @property
    def share(self) -> int:
        return self.summary.share if self.summary else 0

    @property
    def tier(self) -> str:
        if self.handed_in:
            return self.handed_in.tier if self.awarded_tier is None else self.awarded_tier
        return self.summary.tier if self.summary else ""

    @property
    def last_active(self) -> datetime | None:
        seen = self.membership.last_active if self.membership else None
        return max(filter(None, (seen, self.summary and self.summary.worked_at)), default=None)


def seats_of(classroom: Classroom) -> list[Seat]:
    """The learners in the order that they joined, and then those who have not."""
    current = with_lateness(reviewing.current(classroom))
    awarded = current.annotate(awarded_tier=reviewing.awarded("tier"))
    submissions = {submission.owner_id: submission for submission in awarded}
    by_last_edit = classroom.drafts.only("owner", "classroom", "updated").order_by("updated")
    drafts = {draft.pk: draft for draft in by_last_edit}
    last_edited = {draft.owner_id: draft.pk for draft in drafts.values()}
    seats = []
    for membership in classroom.memberships.select_related("user"):
        user, submission = membership.user, submissions.get(membership.user_id)
        seat = Seat(user.name, user.organisation, membership, submission)
        seat.awarded_tier = submission.awarded_tier if submission else None
        seat.draft_id = seat.handed_in.draft_id if seat.handed_in else last_edited.get(user.pk)
        seats.append(seat)
    summaries = summarise(classroom, [drafts[s.draft_id] for s in seats if s.draft_id in drafts])
    tries = tries_in(submissions.values())
    for seat in seats:
        seat.summary = summaries.get(seat.draft_id) if seat.draft_id else None
        if seat.handed_in:
            seat.tries = tries[seat.handed_in.pk]
        elif seat.summary:
            seat.tries = seat.summary.tries
    seats += [Seat(entry.name, entry.organisation) for entry in roster.not_joined(classroom)]
    _tell_apart(seats)
    return seats


def _tell_apart(seats: list[Seat]) -> None:
    """By organisation or, where that is shared too, by sign-in name."""
    names = Counter(fold(seat.name) for seat in seats)
    pairs = Counter((fold(seat.name), fold(seat.organisation)) for seat in seats)
    for seat in seats:
        if seat.membership and pairs[fold(seat.name), fold(seat.organisation)] > 1:
            username = seat.membership.user.username
            seat.distinction = " ".join(filter(None, (seat.organisation, username)))
        elif names[fold(seat.name)] > 1:
            seat.distinction = seat.organisation
