"""Homework as it was handed in."""

import uuid
from functools import cached_property
from typing import ClassVar

from django.conf import settings
from django.db import models
from django.db.models import Exists, F, OuterRef, Q
from django.urls import reverse
from django.utils.translation import pgettext_lazy

from squads.design.models import Draft, Revision
from squads.engine.document import limits
from squads.homework.records import Row
from workbench.classroom.models import Membership


def _late() -> Exists:
    """The first version decides it, so revising work that came on time never makes it late."""
    in_time = Q(submitted_at__lte=F("classroom__due_at")) | Q(
        submitted_at__lte=OuterRef("extended_to")
    )
    versions = Submission.objects.filter(owner=OuterRef("user"), classroom=OuterRef("classroom"))
    with_a_due_date = Membership.objects.filter(
        user=OuterRef("owner"), classroom=OuterRef("classroom"), classroom__due_at__isnull=False
    )
    return Exists(with_a_due_date.filter(~Exists(versions.filter(in_time))))


def with_lateness(rows: models.QuerySet["Submission"]) -> models.QuerySet["Submission"]:
    """Fill in the cached `is_late`, which spares each row of a list its own query."""
    return rows.annotate(is_late=_late())  # type: ignore[no-redef]


class Summaries(models.Manager["Submission"]):
    """Leaves the frozen content to be fetched on first use, which no list makes."""

    def get_queryset(self) -> models.QuerySet["Submission"]:
        return super().get_queryset().defer("content")


class Submission(models.Model):
    """One version of a learner's homework in a class. Read it with `loading.of_submission`.

    The work never changes. A review changes the summary, through `submitting.settle`.
    """

    class Status(models.TextChoices):
        SUBMITTED = "submitted", pgettext_lazy("submission", "Waiting for review")
        PASSED = "passed", pgettext_lazy("submission", "Passed")
        RETURNED = "returned", pgettext_lazy("submission", "Returned")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="submissions")
    classroom = models.ForeignKey("classroom.Classroom", models.CASCADE, related_name="submissions")
    # These keep the squad, and so its revisions and runs, until the learner or class is deleted.
    draft = models.ForeignKey(Draft, models.RESTRICT, related_name="submissions")
    revision = models.ForeignKey(Revision, models.RESTRICT, related_name="submissions")
    version = models.PositiveIntegerField()  # counted over all the learner's squads in the class
    submitted_at = models.DateTimeField(auto_now_add=True)

    title = models.CharField(max_length=limits.NAME)  # redacted
    module = models.CharField(max_length=10)
    tier = models.CharField(max_length=10, blank=True)  # the automatic one
    outcomes = models.JSONField()  # of the five records, in order; null where there is none
    preset_passes = models.PositiveSmallIntegerField()
    preset_count = models.PositiveSmallIntegerField()  # 0 if the squad is of no module
    status = models.CharField(max_length=10, choices=Status, default=Status.SUBMITTED)
    accepted = models.JSONField(default=list)  # as in `Homework.accepted`

    content = models.JSONField()  # the records, closing sentences, checklist and presets

    objects = Summaries()

    owner_field: ClassVar[str] = "owner"
    classroom_field: ClassVar[str] = "classroom"

    class Meta:
        ordering = ("-submitted_at",)
        constraints = (
            models.UniqueConstraint(
                fields=("classroom", "owner", "version"), name="one_submission_a_version"
            ),
        )

    def __str__(self) -> str:
        return f"{self.title} ({self.version})"

    def get_absolute_url(self) -> str:
        return reverse("homework:submission", args=[self.pk])

    @cached_property
    def is_late(self) -> bool:
        """Whether no version met the learner's present due date. An extension can clear this."""
        return Submission.objects.filter(_late(), pk=self.pk).exists()

    @property
    def passes(self) -> int:
        return sum(outcome == "pass" for outcome in self.outcomes)

    @property
    def has_results(self) -> bool:
        return any(self.outcomes)

    @property
    def records(self) -> list[Row]:
        """The five rows of the record table. They are unredacted, so show others only counts."""
        return [Row.model_validate(row) for row in self.content["rows"]]
