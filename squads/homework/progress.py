"""How far drafts have got: their record rows and tier checklists, as they stand now."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import F

from squads import starters
from squads.design.models import ClassStarter, Draft
from squads.engine.document.fingerprint import fingerprints
from squads.engine.document.squad import Squad
from squads.engine.judging.results import Result
from squads.homework import acceptance, authorship, tiers
from squads.homework.models import HandPath, RecordEntry, Submission
from squads.homework.records import Attempt, Entry, Row, make_rows
from squads.locating.findings import Finding
from squads.locating.models import Search
from squads.runs.models import Run


class Progress(NamedTuple):
    """Not redacted: show others its outcomes and counts, and none of its text."""

    rows: tuple[Row, ...]
    checklist: tiers.Checklist


class Assessor:
    """Fetches what the progress of these drafts rests on, in a few queries however many they are.

    It needs none of their documents, so a class's can be read and dropped one at a time.
    """

    def __init__(self, drafts: Sequence[Draft]) -> None:
        self.entries: dict[UUID, list[Entry]] = defaultdict(list)
        for stored in RecordEntry.objects.filter(draft__in=drafts):
            self.entries[stored.draft_id].append(stored.entry)
        self.attempts: dict[UUID, list[Attempt]] = defaultdict(list)
        for draft_id, attempt in _attempts(drafts):
            self.attempts[draft_id].append(attempt)
        self.samples = samples_by_draft(drafts)
        self.submissions = acceptance.latest_with_any(drafts)

    def progress_of(self, draft: Draft) -> Progress:
        squad, reviewed = draft.squad, self.submissions.get(draft.pk)
        attempts = _marked(squad, self.attempts[draft.pk], reviewed)
        rows = make_rows(squad, self.entries[draft.pk], attempts)
        completeness = _assess(squad, self.samples[draft.pk], reviewed)
        return Progress(rows, tiers.check(squad, completeness, rows))


def progress_of(draft: Draft) -> Progress:
    return Assessor([draft]).progress_of(draft)


def completeness_of(draft: Draft) -> tuple[authorship.Completeness, ...]:
    """The cards and packets alone, for a page that needs no records."""
    samples = samples_by_draft([draft])[draft.pk]
    return _assess(draft.squad, samples, acceptance.latest_with_any([draft]).get(draft.pk))


def attempts_at(draft: Draft) -> list[Attempt]:
    """At any of its tests, the latest first."""
    attempts = [attempt for _draft_id, attempt in _attempts([draft])]
    marked = _marked(draft.squad, attempts, acceptance.latest_with_any([draft]).get(draft.pk))
    return sorted(marked, key=lambda attempt: attempt.at, reverse=True)


def samples_by_draft(drafts: Sequence[Draft]) -> dict[UUID, frozenset[str]]:
    """The text that each learner was given: ours, and that of their class's starters."""
    offered = ClassStarter.objects.filter(classroom__in={draft.classroom_id for draft in drafts})
    texts = {one: authorship.all_texts([one.squad]) for one in offered.prefetch_related("credits")}
    samples = {}
    for draft in drafts:
        given = starters.sample_texts()
        for starter in (one for one in texts if one.classroom_id == draft.classroom_id):
            own = (one.texts for one in starter.credits.all() if one.author_id == draft.owner_id)
            given |= texts[starter].difference(*own)
        samples[draft.pk] = given
    return samples


def _assess(
    squad: Squad, samples: frozenset[str], reviewed: Submission | None
) -> tuple[authorship.Completeness, ...]:
    completeness = authorship.assess(squad, samples)
    if not reviewed:
        return completeness
    accepted = acceptance.unchanged_parts(squad, reviewed)
    return tuple(one.accepted(one.key in accepted) for one in completeness)


def _marked(squad: Squad, attempts: list[Attempt], reviewed: Submission | None) -> list[Attempt]:
    """Each marked as accepted by a review, or as stale if it ran on another design or test."""
    if reviewed:
        attempts = acceptance.with_paths_accepted(attempts, reviewed)
    tried = {attempt.test_id for attempt in attempts}
    current = fingerprints(squad, {test.id: test for test in squad.tests if test.id in tried})
    return [a.but(is_stale=a.fingerprint != current.get(a.test_id)) for a in attempts]


def _attempts(drafts: Sequence[Draft]) -> Iterator[tuple[UUID, Attempt]]:
    """Each with its draft's id and, if it failed, how far the learner has got with locating it."""
    searches = Search.objects.filter(draft__in=drafts)
    findings = {(one.draft_id, one.test_id, one.fault): one.finding for one in searches}
    for draft_id, attempt in (*_runs(drafts), *_hand_paths(drafts)):
        if attempt.has_failed:
            finding = findings.get((draft_id, attempt.test_id, attempt.fault), Finding())
            yield draft_id, attempt.but(finding=finding)
        else:
            yield draft_id, attempt


def _runs(drafts: Sequence[Draft]) -> Iterator[tuple[UUID, Attempt]]:
    ended = Run.objects.filter(draft__in=drafts).exclude(test_id="").exclude(verdict="")
    # A class has hundreds, so only these columns are read, and no `Run` is made of them.
    columns = ("draft", "test_id", "actor", "model_name", "pk", "revision__number", "fingerprint")
    for run in ended.values(*columns, "created", "expected", "result_data", "diagnosis_data"):
        attempt = Attempt(
            test_id=run["test_id"],
            actor=run["actor"],
            source=run["model_name"],
            run_id=run["pk"],
            revision=run["revision__number"],
            fingerprint=run["fingerprint"],
            at=run["created"],
            expected=run["expected"],
            result=run["result_data"] or Result(verdict="error", actual=()),
            diagnosis=run["diagnosis_data"] or None,
        )
        yield run["draft"], attempt


def _hand_paths(drafts: Sequence[Draft]) -> Iterator[tuple[UUID, Attempt]]:
    for path in HandPath.objects.filter(draft__in=drafts).annotate(number=F("revision__number")):
        attempt = Attempt(
            test_id=path.test_id,
            actor="hand",
            source=path.place,
            revision=path.number,
            fingerprint=path.fingerprint,
            at=path.created,
            expected=path.expected,
            result=path.result_data,
        )
        yield path.draft_id, attempt
