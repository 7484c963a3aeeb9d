"""Loading a class's gradebook, in a number of queries that does not grow with it."""

from collections.abc import Iterator
from typing import Any

from django.db.models import F

from squads.exports.documents.gradebook import Grade
from squads.homework.models import Review
from squads.homework.models.submissions import with_lateness
from squads.homework.records import Row
from squads.teaching import reviewing
from workbench.classroom import roster
from workbench.classroom.models import Classroom


def grades_of(classroom: Classroom) -> Iterator[Grade]:
    """The learners in the order that they joined, and then those on the roster who have not."""
    current = with_lateness(reviewing.current(classroom)).annotate(rows=F("content__rows"))
    submissions = {submission.owner_id: submission for submission in current}
    reviews = Review.objects.filter(submission__classroom=classroom).select_related("reviewer")
    latest = {review.submission_id: review for review in reviews.order_by("number")}
    for member in classroom.memberships.select_related("user"):
        user = member.user
        grade = Grade(user.name, user.organisation, user.username, classroom.due_at)
        grade.extended_to = member.extended_to
        if submission := submissions.get(user.pk):
            review = latest.get(submission.pk)
            grade.submission, grade.feedback = submission, review.feedback if review else None
            grade.rows = [_row(data, submission.accepted) for data in submission.rows]
        yield grade
    for entry in roster.not_joined(classroom):
        yield Grade(entry.name, entry.organisation, due_at=classroom.due_at)


def _row(data: dict[str, Any], accepted: list[str]) -> Row:
    row = Row.model_validate(data)
    return row.accepted(row.kind in accepted)
