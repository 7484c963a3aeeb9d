"""Each draft boiled down to counts and codes. None of a learner's text is in a summary."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple
from uuid import UUID

from django.db import IntegrityError
from django.db.models import Count, Max
from pydantic import TypeAdapter

import squads
from squads.design.models import Draft
from squads.engine.diagnosis.advice import advise
from squads.engine.document.squad import Squad
from squads.engine.document.terms import TEST_KINDS
from squads.engine.judging.results import Part
from squads.engine.judging.tally import Tally
from squads.homework.models import HandPath, RecordEntry, Submission
from squads.homework.progress import Assessor, Progress
from squads.homework.records import Attempt, Row
from squads.locating.models import Search
from squads.runs.models import Run
from squads.teaching import memo
from squads.teaching.models import StoredSummary
from squads.text.lexicon import version_of
from squads.wording.relay import known_assistants
from workbench.classroom.models import Classroom

AT_ONCE = 60  # drafts whose attempts are all in memory


class FailureSpot(NamedTuple):
    """Where a test failed, in terms that all squads share."""

    part: Part
    kind: str  # of the role, if the part is a role's card
    field: str


class Tries(NamedTuple):
    """How the five records were come by."""

    tallies: tuple[Tally, ...] = (Tally(),) * len(TEST_KINDS)  # of a model's tries at each
    relayed_by: tuple[str, ...] | None = None  # the assistants, if any record is a relay's


class Summary(NamedTuple):
    module: str
    tier: str
    share: int  # per cent of the way to the highest tier
    outcomes: tuple[str | None, ...]  # as a submission's, with "stale" for one that is out of date
    tries: Tries
    fruitless_tries: int
    worked_at: datetime
    failing_at: frozenset[FailureSpot]


_AS_JSON = TypeAdapter(Summary)


def summarise(classroom: Classroom, drafts: Sequence[Draft]) -> dict[UUID, Summary]:
    """Makes six queries, and a few more if any has changed. The drafts need no documents."""
    stamps = _stamps(classroom, drafts)

    def fetch(ids: list[UUID]) -> dict[UUID, Summary]:
        found = {}
        for stored in StoredSummary.objects.filter(draft__in=ids):
            if stored.stamp == stamps[stored.pk]:
                found[stored.pk] = _AS_JSON.validate_python(stored.summary)
        changed = set(ids) - set(found)
        return found | _work_out([draft for draft in drafts if draft.pk in changed])

    return memo.remembered("summary", stamps, fetch)


def store(classroom: Classroom) -> None:
    """Bring the class's stored summaries up to date, except those that a run will soon change."""
    at_rest = classroom.drafts.exclude(runs__status__in=Run.ACTIVE).defer("document")
    stamps = _stamps(classroom, at_rest)
    stored = StoredSummary.objects.filter(draft__classroom=classroom)
    was = dict(stored.values_list("draft", "stamp"))
    changed = [draft for draft in at_rest if stamps[draft.pk] != was.get(draft.pk)]
    rows = []
    for pk, summary in _work_out(changed).items():
        data = _AS_JSON.dump_python(summary, mode="json")
        rows.append(StoredSummary(draft_id=pk, stamp=stamps[pk], summary=data))
    with suppress(IntegrityError):  # A draft was deleted meanwhile. The next round does the rest.
        StoredSummary.objects.bulk_create(
            rows,
            update_conflicts=True,
            update_fields=("stamp", "summary"),
            unique_fields=("draft",),
        )


def _stamps(classroom: Classroom, drafts: Iterable[Draft]) -> dict[UUID, str]:
    """A draft's stamp changes whenever its summary could, so only those are made again."""
    stamps: dict[UUID, list[object]] = defaultdict(list)
    in_class = {"draft__classroom": classroom}
    judged = Run.objects.filter(**in_class).exclude(verdict="")
    for draft_id, *stamp in (
        *judged.values_list("draft", "verdict")
        .annotate(Count("pk"), Max("created"))
        .order_by("verdict"),
        *HandPath.objects.filter(**in_class).values_list("draft", "pk").order_by("pk"),
        *Submission.objects.filter(**in_class).values_list("draft", "accepted").order_by("pk"),
        *Search.objects.filter(**in_class).values_list("draft", "finding_data").order_by("pk"),
        *RecordEntry.objects.filter(**in_class)
        .values_list("draft", "kind", "test_id", "actor", "location", "fix")
        .order_by("kind"),
    ):
        stamps[draft_id].append(stamp)
    starters = list(classroom.starters.values_list("pk", flat=True))
    digests = {}
    for draft in drafts:
        made_from = (version_of(squads), draft.updated, starters, stamps[draft.pk])
        digests[draft.pk] = hashlib.sha256(repr(made_from).encode()).hexdigest()
    return digests


def tries_in(submissions: Iterable[Submission]) -> dict[UUID, Tries]:
    """Of each one's five records. A submission never changes, so each is read only once."""

    def work_out(ids: list[UUID]) -> dict[UUID, Tries]:
        # A rehearsal never varies, so five of those have no tries to count.
        rehearsed = {f"content__rows__{n}__actor": "rehearsal" for n in range(len(TEST_KINDS))}
        others = Submission.objects.filter(pk__in=ids).exclude(**rehearsed).defer(None)
        return dict.fromkeys(ids, Tries()) | {each.pk: _tries(each.records) for each in others}

    return memo.remembered("tries", {submission.pk: None for submission in submissions}, work_out)


def warnings(classroom: Classroom) -> dict[UUID, frozenset[str]]:
    """What the design checks find in each draft. They are slow, and the board does without."""

    def work_out(ids: list[UUID]) -> dict[UUID, frozenset[str]]:
        drafts = Draft.objects.filter(pk__in=ids)
        return {draft.pk: frozenset(note.code for note in advise(draft.squad)) for draft in drafts}

    stamps = dict(classroom.drafts.values_list("pk", "updated"))
    return memo.remembered("warnings", stamps, work_out)


def _work_out(drafts: list[Draft]) -> dict[UUID, Summary]:
    """The drafts need no documents. Each is fetched here, and dropped once it is summarised."""
    summaries = {}
    for start in range(0, len(drafts), AT_ONCE):
        batch = drafts[start : start + AT_ONCE]
        assessor = Assessor(batch)
        for draft in Draft.objects.filter(pk__in=[each.pk for each in batch]).order_by().iterator():
            summaries[draft.pk] = _summary(draft, assessor.progress_of(draft))
    return summaries


def _summary(draft: Draft, progress: Progress) -> Summary:
    squad, rows = draft.squad, progress.rows
    attempts = [attempt for row in rows for attempt in row.attempts]
    return Summary(
        module=squad.module,
        tier=progress.checklist.tier or "",
        share=progress.checklist.share("advanced"),
        outcomes=tuple(row.outcome or ("stale" if row.shown else None) for row in rows),
        tries=_tries(rows),
        fruitless_tries=_fruitless_tries(rows),
        worked_at=max([draft.updated, *(attempt.at for attempt in attempts)]),
        failing_at=frozenset(_spots(squad, [row.counted for row in rows if row.counted])),
    )


def _tries(rows: Sequence[Row]) -> Tries:
    tallies = tuple(row.tally if row.counted else Tally() for row in rows)
    relays = [row.counted.source for row in rows if row.counted and row.actor == "relay"]
    return Tries(tallies, known_assistants(relays) if relays else None)


def _spots(squad: Squad, attempts: Sequence[Attempt]) -> Iterator[FailureSpot]:
    kinds = {role.id: role.kind for role in squad.roles}
    failed = [attempt for attempt in attempts if attempt.has_failed]
    for at in (attempt.diagnosis.location for attempt in failed if attempt.diagnosis):
        yield FailureSpot(
            at.part, kinds.get(at.id or "", "") if at.part == "role" else "", at.field
        )


def _fruitless_tries(rows: Sequence[Row]) -> int:
    """The most times that one test has failed since the learner last got any test to pass."""
    breakthroughs = []
    for row in rows:
        # Attempts are latest first, so a streak's last is the one with which it began to pass.
        if streak := list(takewhile(lambda each: each.result.verdict == "pass", row.attempts)):
            breakthroughs.append(streak[-1].at)
    since = max(breakthroughs, default=None)
    counts = []
    for row in rows:
        recent = [each for each in row.attempts if since is None or each.at > since]
        counts.append(sum(each.has_failed for each in recent))
    return max(counts)
