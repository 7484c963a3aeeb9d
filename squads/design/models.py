"""A learner's working squad, its frozen revisions, and the starters that a class offers."""

import uuid
from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from django.conf import settings
from django.db import models
from django.utils.translation import gettext, pgettext_lazy
from pydantic_core import from_json, to_json

from squads.engine.document import files, stored
from squads.engine.document.squad import Squad
from squads.text.lexicon import remember


def _validate(document: str) -> Squad:
    return files.validate(from_json(document))


# A press, its page and each of its polls read the same document. This holds about 120 squads.
_validated = remember(_validate, characters=1_000_000)


class SquadDocument(models.Model):
    """A row that holds one squad document. Its library's texts are in `LibraryText`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    document = models.JSONField()
    created = models.DateTimeField(auto_now_add=True)

    _read: tuple[object, Squad] | None = None

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        return self.document.get("title", "").strip() or gettext("Untitled squad")

    @property
    def squad(self) -> Squad:
        """The document as the engine's `Squad`, validated once for each value of `document`."""
        if self._read is None or self._read[0] != self.document:
            self._read = (self.document, _validated(to_json(self.document).decode()))
        return self._read[1]


class Draft(SquadDocument):
    """The squad that a learner is working on. Change it only through `drafts.edit`."""

    class Started(models.TextChoices):
        GUIDED = "guided", pgettext_lazy("started", "Guided start")
        WORKED = "worked", pgettext_lazy("started", "Worked example")
        BLANK = "blank", pgettext_lazy("started", "Blank start")
        CLASS = "class", pgettext_lazy("started", "Class starter")
        UPLOADED = "uploaded", pgettext_lazy("started", "Uploaded file")

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="drafts")
    classroom = models.ForeignKey(
        "classroom.Classroom", models.CASCADE, null=True, blank=True, related_name="drafts"
    )
    # The name of a built-in starter or the key of a class starter; empty for an upload.
    starter = models.CharField(max_length=40, blank=True)
    started = models.CharField(max_length=10, choices=Started, default=Started.BLANK)
    updated = models.DateTimeField(auto_now=True)
    # The engine's `Withdrawals`, and when text last became for people only.
    withdrawals = models.JSONField(default=dict)
    withdrawn_at = models.DateTimeField(null=True)
    opened = models.JSONField(default=list)  # the routes of the steps that its owner has seen

    owner_field: ClassVar[str] = "owner"
    classroom_field: ClassVar[str] = "classroom"

    class Meta:
        ordering = ("-updated",)


class Revision(SquadDocument):
    """A draft as it stood at one moment. It never changes."""

    class Reason(models.TextChoices):
        START = "start", pgettext_lazy("revision", "As first created")
        PAUSE = "pause", pgettext_lazy("revision", "Kept while you were editing")
        RUN = "run", pgettext_lazy("revision", "Used for a run")
        SUBMIT = "submit", pgettext_lazy("revision", "Handed in")
        DELETE = "delete", pgettext_lazy("revision", "Before deleting something")
        PASTE = "paste", pgettext_lazy("revision", "Before pasting")
        FIX = "fix", pgettext_lazy("revision", "Before applying a suggestion")
        RESTORE = "restore", pgettext_lazy("revision", "Before going back to an earlier version")

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    reason = models.CharField(max_length=10, choices=Reason)

    owner_field: ClassVar[str] = "draft__owner"
    classroom_field: ClassVar[str] = "draft__classroom"

    class Meta:
        ordering = ("-number",)
        constraints = (
            models.UniqueConstraint(fields=("draft", "number"), name="one_revision_per_number"),
        )

    @cached_property
    def texts(self) -> Mapping[str, str]:
        """Its library's texts, by digest."""
        return stored.texts_of(self.squad)

    @property
    def whole(self) -> Squad:
        """The squad with its library's texts. Only the first use can make a query."""
        return stored.with_texts(self.squad, self.texts)


class MaterialReading(models.Model):
    """Where one version of the reader found risks in one material. It holds none of its words."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="readings")
    digest = models.CharField(max_length=64)  # of the material's text
    reader = models.CharField(max_length=64)
    risks = models.JSONField()

    owner_field: ClassVar[str] = "draft__owner"

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("draft", "digest"), name="one_reading_per_material"),
        )

    def __str__(self) -> str:
        return self.digest


class ClassStarter(SquadDocument):
    """A squad that an instructor offers to a class. Its document is already projected."""

    classroom = models.ForeignKey("classroom.Classroom", models.CASCADE, related_name="starters")
    # It is kept, so that its text is still known for a sample in the squads made from it.
    is_withdrawn = models.BooleanField(default=False)

    classroom_field: ClassVar[str] = "classroom"

    class Meta:
        ordering = ("created",)


class LibraryText(models.Model):
    """The text of a library document, for a draft and all its revisions, or for a class starter.

    It never changes, and goes with its holder or the last revision that has it.
    """

    draft = models.ForeignKey(Draft, models.CASCADE, null=True, related_name="texts")
    starter = models.ForeignKey(ClassStarter, models.CASCADE, null=True, related_name="texts")
    digest = models.CharField(max_length=64)
    text = models.TextField()

    owner_field: ClassVar[str] = "draft__owner"

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("digest", "draft"), name="one_text_a_draft"),
            models.UniqueConstraint(fields=("digest", "starter"), name="one_text_a_starter"),
        )

    def __str__(self) -> str:
        return self.digest


class ClassDocument(models.Model):
    """A document that an instructor offers to a class, for learners to take into a library."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    classroom = models.ForeignKey("classroom.Classroom", models.CASCADE, related_name="documents")
    title = models.CharField(max_length=100)
    kind = models.CharField(max_length=10)
    digest = models.CharField(max_length=64)
    length = models.PositiveIntegerField()
    created = models.DateTimeField(auto_now_add=True)
    text = models.TextField()

    classroom_field: ClassVar[str] = "classroom"

    class Meta:
        ordering = ("created",)

    def __str__(self) -> str:
        return self.title
