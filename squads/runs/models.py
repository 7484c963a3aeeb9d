"""A run of a squad, the steps it has taken, and what people decided about it."""

import json
import uuid
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar, Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import pgettext_lazy

from squads.design import drafts
from squads.design.models import Draft, Revision
from squads.engine.document import limits, stored
from squads.engine.document.squad import Task
from squads.engine.judging.results import Diagnosis, Result
from squads.engine.privacy.withdrawal import Withdrawn
from squads.engine.runner.state import State
from squads.runs import packing

MODEL_NAME = 200  # characters


class Job(models.Model):
    """Work for the scheduler: its place in the queue, and the lease of the worker that has it."""

    class Status(models.TextChoices):
        QUEUED = "queued", pgettext_lazy("run status", "Waiting to start")
        RUNNING = "running", pgettext_lazy("run status", "Running")
        # A relay, which is no worker's job: its owner brings each reply.
        WAITING = "waiting", pgettext_lazy("run status", "Waiting for a reply")
        DONE = "done", pgettext_lazy("run status", "Finished")
        CANCELLED = "cancelled", pgettext_lazy("run status", "Cancelled")
        ERROR = "error", pgettext_lazy("verdict", "Could not run")

    ACTIVE = (Status.QUEUED, Status.RUNNING)
    UNFINISHED = (*ACTIVE, Status.WAITING)
    IS_HELD = models.Q(lease_token__isnull=False)  # by a worker, even if it has been cancelled
    IS_UNSETTLED = models.Q(status__in=ACTIVE) | IS_HELD  # so what it costs is not yet known

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    draft = models.ForeignKey(Draft, models.CASCADE, related_name="%(class)ss")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="%(class)ss")
    test_id = models.CharField(max_length=40, blank=True)  # blank for a real task
    model_name = models.CharField(max_length=MODEL_NAME, blank=True)  # of each that has played
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    error = models.CharField(max_length=40, blank=True)

    round = models.PositiveIntegerField(default=0)  # Each learner has one model job in a round.
    slots = models.PositiveSmallIntegerField(default=1)  # the most calls that it makes at once
    on_own_key = models.BooleanField(default=False)  # its owner's, and so outside the site's queue
    lease_token = models.UUIDField(null=True)
    lease_expires = models.DateTimeField(null=True)
    claims = models.PositiveSmallIntegerField(default=0)  # since it last got anywhere

    created = models.DateTimeField(auto_now_add=True)
    queued = models.DateTimeField(auto_now_add=True)
    finished = models.DateTimeField(null=True)

    owner_field: ClassVar[str] = "draft__owner"

    class Meta:
        abstract = True

    @property
    def row(self) -> models.QuerySet[Self]:
        """For an update that leaves the other fields as they are in the database."""
        return type(self)._default_manager.filter(pk=self.pk)

    @property
    def is_active(self) -> bool:
        return self.status in self.ACTIVE

    @property
    def is_waiting(self) -> bool:
        return self.status == self.Status.WAITING

    @property
    def needs_model(self) -> bool:
        return True

    @property
    def status_when_started(self) -> str:
        return self.Status.QUEUED

    @property
    def task(self) -> Task:
        return self.revision.squad.test(self.test_id)

    @property
    def is_withdrawn(self) -> bool:
        """Whether it was given text that has since become for people only. It cannot go on."""
        return self.is_forbidden_by(drafts.withdrawn(self.draft_id))

    def is_forbidden_by(self, withdrawn: Withdrawn) -> bool:
        return withdrawn.forbids(self.revision.squad, self.task, self.created)


class LightRuns(models.Manager["Run"]):
    """Leaves the large columns to be fetched on first use, which no list or poll makes."""

    def get_queryset(self) -> models.QuerySet["Run"]:
        return super().get_queryset().defer("task_data", *Run.STATE_FIELDS)


class Run(Job):
    """One attempt at a test, or at a real task, on a pinned revision.

    The verdict is made when the run first comes to rest. A person can set the run going again,
    so it may have a verdict while its status is not `done`.
    """

    class Actor(models.TextChoices):
        REHEARSAL = "rehearsal"
        MODEL = "model"
        RELAY = "relay"

    actor = models.CharField(max_length=10, choices=Actor, default=Actor.REHEARSAL)

    # A test of the revision has these three. A real task has `task_data` instead.
    kind = models.CharField(max_length=12, blank=True)
    expected = models.JSONField(default=list)
    fingerprint = models.CharField(max_length=64, blank=True)
    task_data = models.JSONField(null=True)

    verdict = models.CharField(max_length=10, blank=True)
    ending = models.CharField(max_length=12, blank=True)  # where it rests, until a person decides
    result_data = models.JSONField(null=True)
    diagnosis_data = models.JSONField(null=True)
    # Kept whole, so that a run's pages stay as they were when the text reader changes.
    packed_state = models.BinaryField(null=True)
    state_json = models.TextField(blank=True)  # in its place, in a run from release 0.1

    STATE_FIELDS = ("packed_state", "state_json")

    objects = LightRuns()

    classroom_field: ClassVar[str] = "draft__classroom"

    class Meta:
        ordering = ("-created",)
        indexes = (
            models.Index(fields=("status", "actor", "round", "queued"), name="run_queue"),
            models.Index(fields=("lease_token",), condition=Job.IS_HELD, name="run_held"),
        )

    def __str__(self) -> str:
        return f"{self.test_id or 'task'} ({self.actor}, {self.status})"

    def get_absolute_url(self) -> str:
        return reverse("runs:run", args=[self.draft_id, self.pk])

    @property
    def is_real_task(self) -> bool:
        return not self.test_id

    @property
    def needs_model(self) -> bool:
        return self.actor == self.Actor.MODEL

    @property
    def status_when_started(self) -> str:
        return self.Status.WAITING if self.actor == self.Actor.RELAY else self.Status.QUEUED

    @property
    def task(self) -> Task:
        return super().task if self.test_id else Task.model_validate(self.task_data)

    @property
    def result(self) -> Result | None:
        return Result.model_validate(self.result_data) if self.result_data else None

    @property
    def diagnosis(self) -> Diagnosis | None:
        return Diagnosis.model_validate(self.diagnosis_data) if self.diagnosis_data else None

    @cached_property
    def state(self) -> State | None:
        """The run as it last came to rest, or as a person last set it going."""
        state = self.stored_state
        if state and state.design.library:
            return state.but(design=stored.with_texts(state.design, self.revision.texts))
        return state

    @property
    def stored_state(self) -> State | None:
        """The state without its library's texts. Each step has the passages that it was given."""
        if self.packed_state:
            return State.model_validate_json(packing.unpack(self.packed_state, self.source))
        return State.model_validate_json(self.state_json) if self.state_json else None

    def state_fields(self, state: State) -> dict[str, object]:
        """The values that store a state."""
        if state.design.library:
            references = {each.id: each.stored for each in self.revision.squad.library}
            library = (d.but(text="", stored=references[d.id]) for d in state.design.library)
            state = state.but(design=state.design.but(library=tuple(library)))
        packed = packing.pack(state.model_dump_json().encode(), self.source)
        return {"packed_state": packed, "state_json": ""}

    @cached_property
    def source(self) -> bytes:
        """The design and the task, which its packed state and steps refer to. Never change it."""
        design = dict(self.revision.document)
        tests = [test for test in design.pop("tests", ()) if test.get("id") == self.test_id]
        return packing.as_bytes([design, tests if self.test_id else self.task_data])

    def read_steps(self, fetched: "Sequence[Step] | None" = None) -> "list[Step]":
        """Its steps in order, unpacked. `fetched` is all of them, if they are at hand."""
        steps, previous = list(self.steps.all() if fetched is None else fetched), b""
        for step in steps:
            if step.packed:
                previous = packing.unpack(step.packed, self.source + previous)
                step.prompt, step.reply, step.report = json.loads(previous)
            step.content = previous
        return steps


class ModelCall(models.Model):
    """One exchange with a model."""

    prompt = models.TextField(blank=True)
    reply = models.TextField(blank=True)
    model_name = models.CharField(max_length=MODEL_NAME, blank=True)
    seconds = models.FloatField(default=0)
    prompt_tokens = models.PositiveIntegerField(default=0)
    reply_tokens = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True


class Step(ModelCall):
    """An actor's report for one turn. A model's also has the call that produced it.

    The report, prompt and reply are stored packed, except in a step from release 0.1. Get them
    through `Run.read_steps`.
    """

    run = models.ForeignKey(Run, models.CASCADE, related_name="steps")
    turn_id = models.CharField(max_length=50)
    report = models.JSONField(null=True)
    packed = models.BinaryField(null=True)  # refers to the run's source and the previous step
    created = models.DateTimeField(auto_now_add=True)

    content = b""  # what is packed, for the next step to refer to

    owner_field: ClassVar[str] = "run__draft__owner"
    classroom_field: ClassVar[str] = "run__draft__classroom"

    class Meta:
        ordering = ("pk",)
        constraints = (models.UniqueConstraint(fields=("run", "turn_id"), name="one_step_a_turn"),)

    def __str__(self) -> str:
        return self.turn_id


class FailedCall(ModelCall):
    """The last turn of a run that came to nothing, so that its owner can see what was said.

    In a relay, it is the last reply that was pasted and has not been taken in.
    """

    run = models.OneToOneField(Run, models.CASCADE, related_name="failed_call")
    role = models.CharField(max_length=40)
    fault = models.CharField(max_length=40)

    owner_field: ClassVar[str] = "run__draft__owner"

    def __str__(self) -> str:
        return self.fault


class Solo(Job, ModelCall):
    """One test's task, given whole to a single assistant. It has no path and no verdict."""

    fingerprint = models.CharField(max_length=64)
    text = models.TextField(blank=True)

    class Meta:
        ordering = ("created",)
        indexes = (
            models.Index(fields=("status", "round", "queued"), name="solo_queue"),
            models.Index(fields=("lease_token",), condition=Job.IS_HELD, name="solo_held"),
        )

    def __str__(self) -> str:
        return self.test_id


JOB_KINDS: tuple[type[Run | Solo], ...] = (Run, Solo)


class Ruling(models.Model):
    """Who made one of the decisions in a run's state, and when."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="rulings")
    pass_no = models.PositiveSmallIntegerField()
    action = models.CharField(max_length=10)
    person = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # Typed by someone with no account, who decided through a link that `person` sent them.
    given_name = models.CharField(max_length=limits.NAME, blank=True)
    # May hold private values that were restored at the gate, so only its owner ever sees it.
    approved_text = models.TextField(blank=True)
    edited = models.PositiveIntegerField(default=0)  # characters changed before approval
    created = models.DateTimeField(auto_now_add=True)

    owner_field: ClassVar[str] = "run__draft__owner"

    class Meta:
        ordering = ("pass_no",)
        constraints = (models.UniqueConstraint(fields=("run", "pass_no"), name="decided_once"),)

    def __str__(self) -> str:
        return self.action

    @property
    def name(self) -> str:
        return self.given_name or self.person.name


class Edit(models.Model):
    """A draft as its owner has changed it at the gate. It may hold private values."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="edits")
    base = models.TextField()  # the text that was changed
    text = models.TextField()
    previous = models.TextField(blank=True)  # to undo the last change
    supplied = models.JSONField(default=list)  # what was filled in, each after the words before it
    # A version that could not be merged with a newer text, and is kept whole instead.
    is_set_aside = models.BooleanField(default=False)
    updated = models.DateTimeField(auto_now=True)

    owner_field: ClassVar[str] = "run__draft__owner"

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.UniqueConstraint(
                fields=("run",), condition=models.Q(is_set_aside=False), name="one_working_copy"
            ),
        )

    def __str__(self) -> str:
        return str(self.run)


class AppliedFix(models.Model):
    """A suggestion that a learner applied with one click, for the instructor to see."""

    run = models.OneToOneField(Run, models.CASCADE, related_name="applied_fix")
    created = models.DateTimeField(auto_now_add=True)

    owner_field: ClassVar[str] = "run__draft__owner"
    classroom_field: ClassVar[str] = "run__draft__classroom"

    class Meta:
        ordering = ("created",)

    def __str__(self) -> str:
        return str(self.run)
