"""One piece of homework as plain data: what a page, a review or an export shows of it."""

from collections.abc import Callable, Collection
from datetime import UTC, datetime
from typing import Self

from django.utils.translation import gettext
from pydantic import Field

from squads import starters
from squads.design.changes import Change
from squads.engine.diagnosis.locating import diagnose
from squads.engine.document.base import Code, Record
from squads.engine.document.reading import NOTHING_FOUND, Found
from squads.engine.document.squad import AcceptanceTest, Masks, Squad
from squads.engine.document.stored import without_texts
from squads.engine.judging.trial import rehearse
from squads.engine.judging.verdict import judge
from squads.engine.privacy.projection import Needed, Projection, Recall, afresh
from squads.engine.privacy.titles import title_digest
from squads.engine.privacy.withdrawal import Withdrawn
from squads.homework import authorship, closing, origins, tiers
from squads.homework.closing import Closing
from squads.homework.feedback import Feedback
from squads.homework.origins import Origin
from squads.homework.presets import Preset, rehearse_presets
from squads.homework.records import Attempt, Outcome, Row, make_rows
from squads.homework.tiers import Checklist
from squads.runs.fixes import changes_for


class Homework(Record):
    """Nothing here makes a query. Anyone but its owner, and every export, gets it `redacted`."""

    learner: str = ""
    organisation: str = ""
    classroom: str = ""
    version: int | None = None  # None for a draft
    date: datetime
    is_late: bool = False
    is_redacted: bool = False
    squad: Squad
    revisions: dict[int, Squad] = Field(default={})  # those that attempts ran on, by number
    withdrawn: Withdrawn = Withdrawn()  # from its draft, up to today
    origins: dict[str, Origin] = Field(default={})  # by test; a masked test no longer shows it
    # Of each state row's `titles`, once redacted. An exported row must still match a hidden word.
    title_digests: dict[str, tuple[Code, ...]] = Field(default={})
    rows: tuple[Row, ...]
    closing: Closing
    checklist: Checklist
    presets: tuple[Preset, ...]
    feedback: Feedback | None = None  # a submission's latest review

    @property
    def title(self) -> str:
        return self.squad.title.strip() or gettext("Untitled squad")

    @property
    def is_draft(self) -> bool:
        return self.version is None

    @property
    def fixes(self) -> tuple[Row, ...]:
        """The fix list: the rows that failed at some time, or that the learner has written on."""
        return tuple(row for row in self.rows if row.failure or row.location or row.fix)

    @property
    def outcomes(self) -> list[Outcome | None]:
        return [row.outcome for row in self.rows]

    @property
    def passes(self) -> int:
        return self.outcomes.count("pass")

    @property
    def has_results(self) -> bool:
        return any(self.outcomes)

    @property
    def preset_passes(self) -> int:
        return sum(preset.has_passed for preset in self.presets)

    def test_of(self, row: Row) -> AcceptanceTest | None:
        return self.squad.test(row.test_id) if row.test_id else None

    def squad_of(self, attempt: Attempt) -> Squad:
        """The squad as it was for this attempt. Word its paths and problems against this."""
        return self.revisions.get(attempt.revision, self.squad)

    def changes_since_failure(self, row: Row) -> list[Change]:
        """What the learner changed, up to the run that confirmed it or else up to now."""
        if not row.failure:
            return []
        after = self.squad_of(row.confirmation) if row.confirmation else self.squad
        return changes_for(row.test_id, self.squad_of(row.failure), after)

    def goes_beyond(self, earlier: "Homework") -> bool:
        """Whether there is anything new to review. Running a test again to the same end is not."""
        if (self.squad, self.closing) != (earlier.squad, earlier.closing):
            return True
        if self.checklist.tier and not earlier.checklist.reaches(self.checklist.tier):
            return True
        pairs = zip(self.rows, earlier.rows, strict=True)
        return any(row.substance != was.substance for row, was in pairs)

    @property
    def accepted(self) -> list[str]:
        """What an instructor has accepted: hand-entered paths by kind, cards and packets by key."""
        paths = [row.kind for row in self.rows if row.counted and row.counted.is_accepted]
        return sorted([*paths, *(one.key for one in self.checklist.completeness if one.waived)])

    def accepting(self, keys: Collection[str]) -> Self:
        """The homework with these accepted, and nothing else."""
        rows = tuple(row.accepted(row.kind in keys) for row in self.rows)
        return self.but(rows=rows, checklist=self.checklist.recounting(rows).accepting(keys))

    def without_unlocated_diagnoses(self) -> Self:
        """For its learner, who picks the place of a failure before being told."""
        return self.with_attempts(lambda a: a.but(diagnosis=None) if a.awaits_pick else a)

    def without_suggested_fixes(self) -> Self:
        """For a learner whose class is shown only where a test failed."""
        return self.with_attempts(
            lambda a: a.but(diagnosis=a.diagnosis and a.diagnosis.but(fix=()))
        )

    def with_attempts(self, change: Callable[[Attempt], Attempt]) -> Self:
        rows = (row.but(attempts=tuple(map(change, row.attempts))) for row in self.rows)
        return self.but(rows=tuple(rows))

    def redacted(
        self, found: Found = NOTHING_FOUND, library: Needed | None = None, recall: Recall = afresh
    ) -> Self:
        """A copy without human-only text, and with personal data masked except in the heading."""
        if self.is_redacted:
            return self
        projection = Projection(
            self.squad,
            *self.revisions.values(),
            withdrawn=self.withdrawn,
            found=found,
            recall=recall,
        )
        shown = self.but(
            is_redacted=True,
            withdrawn=Withdrawn(),
            squad=projection.squad(self.squad, library),
            title_digests={
                row.id: tuple(map(title_digest, row.titles)) for row in self.squad.state
            },
            revisions={number: projection.squad(old) for number, old in self._to_show().items()},
            rows=tuple(
                row.but(
                    location=projection.comments(row.location), fix=projection.comments(row.fix)
                )
                for row in self.rows
            ),
            closing=projection.comments(self.closing),
            presets=projection.of(self.presets),
        )
        return shown.with_attempts(
            lambda attempt: _redact(attempt, self.squad_of(attempt), projection)
        )

    def _to_show(self) -> dict[int, Squad]:
        """The revisions, with materials only in those that the fix list may compare.

        The others just name an attempt's roles, and masking a long material is slow.
        """
        ends = (a for row in self.rows for a in (row.failure, row.confirmation, row.shown))
        compared = {attempt.revision for attempt in ends if attempt}
        revisions = dict(self.revisions)
        for number in revisions.keys() - compared:
            tests = tuple(test.but(materials=()) for test in revisions[number].tests)
            revisions[number] = revisions[number].but(tests=tests)
        return revisions


def of_squad(squad: Squad, traces: bool = False, library: Needed | None = None) -> Homework:
    """Rehearse a squad into redacted homework, with no database. Raises `CannotRun`.

    Only the documents that `library` picks keep their texts, which are slow to mask.
    """
    now = datetime.now(UTC)
    rows = make_rows(squad, (), [_rehearsed(squad, test, now, traces) for test in squad.tests])
    return Homework(
        date=now,
        squad=squad if library else without_texts(squad),
        origins=origins.of_tests(squad),
        rows=rows,
        closing=closing.suggest(squad),
        checklist=tiers.check(squad, authorship.assess(squad, starters.sample_texts()), rows),
        presets=rehearse_presets(squad),
    ).redacted(library=library)


def _rehearsed(squad: Squad, test: AcceptanceTest, at: datetime, traces: bool) -> Attempt:
    state = rehearse(squad, test)
    result = judge(state, test)
    return Attempt(
        test_id=test.id,
        actor="rehearsal",
        at=at,
        expected=test.expected or (),
        result=result,
        diagnosis=None if result.verdict == "pass" else diagnose(squad, test, result),
        state=state if traces else None,
    )


def _redact(attempt: Attempt, squad: Squad, projection: Projection) -> Attempt:
    attempt = attempt.but(source=projection.of(attempt.source))
    if attempt.state:  # The run's own design holds the owner's list of masked words.
        design = attempt.state.design.but(masks=Masks(), library=())
        attempt = attempt.but(state=attempt.state.but(design=design))
    made = {name: getattr(attempt, name) for name in ("result", "diagnosis", "state", "pasted")}
    if not projection.hides_run(squad, squad.test(attempt.test_id), attempt.at):
        return attempt.but(**projection.of(made))
    shown = attempt.but(is_withheld=True, **projection.outline(squad, made))
    if attempt.diagnosis and shown.diagnosis:
        # A repair names a box or a row. Only a new branch takes its words from the request.
        pairs = zip(attempt.diagnosis.fix, shown.diagnosis.fix, strict=True)
        fix = tuple(hidden if repair.action == "branch" else repair for repair, hidden in pairs)
        shown = shown.but(diagnosis=shown.diagnosis.but(fix=fix))
    return shown
