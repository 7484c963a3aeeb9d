"""The results page's rows: each test with its latest attempt."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from operator import attrgetter

from django.db.models import prefetch_related_objects
from django.utils.translation import get_language

from squads.design.models import Draft
from squads.engine.document.squad import AcceptanceTest
from squads.engine.judging.tally import Tally, counted
from squads.runs.attempts import Attempts, attempts_of
from squads.runs.display.explanation import Explanation
from squads.runs.display.polling import mark_of
from squads.runs.execution import queue
from squads.runs.models import Run


@dataclass(frozen=True)
class Row:
    test: AcceptanceTest
    explanation: Explanation | None = None
    earlier: int = 0  # attempts before the latest
    mended: Run | None = None  # the failure that the latest attempt put right
    tally: Tally = field(default_factory=Tally)  # of the latest attempt and its fellow tries
    failed_try: Run | None = None  # the latest of them that did not pass
    by_other_actor: Run | None = None
    other_tally: Tally | None = None

    @cached_property
    def standing(self) -> str:
        """A verdict, or why there is none that counts."""
        if not self.explanation:
            return "unrun"
        run = self.explanation.run
        if self.explanation.is_stale:
            return "stale"
        if run.is_waiting and not run.verdict:
            return "waiting"
        return run.verdict or ("active" if run.is_active else "cancelled")

    @property
    def awaits_reply(self) -> bool:
        return self.standing == "waiting"

    @property
    def tone(self) -> str:
        """The standing, unless a model's tries at the design as it stands have disagreed."""
        is_mixed = self.tally.is_mixed and self.standing not in ("stale", "active")
        return "mixed" if is_mixed else self.standing


@dataclass(frozen=True)
class Board:
    rows: list[Row]
    edited: datetime  # when the draft last changed
    under_way: list[Run]  # whether or not a row shows them

    @cached_property
    def marks(self) -> list[str]:
        """One for the draft, then one for each row, which changes when it must be drawn again."""
        marks = [mark_of(self.edited, get_language())]
        for row in self.rows:
            run = row.explanation and row.explanation.run
            state = run and (run.pk, run.status, run.finished, run.model_name)
            others = (row.tally, row.other_tally, row.by_other_actor and row.by_other_actor.pk)
            finding = row.explanation and row.explanation.finding
            marks.append(mark_of(state, others, finding, row.mended and self.next_to_mend))
        return marks

    def changed_since(self, marks: list[str]) -> set[str] | None:
        """The ids of the tests whose rows are out of date. None if the whole page is."""
        if len(marks) != len(self.marks) or marks[0] != self.marks[0]:
            return None
        pairs = zip(self.rows, marks[1:], self.marks[1:], strict=True)
        return {row.test.id for row, before, now in pairs if before != now}

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(row.standing for row in self.rows)

    @cached_property
    def score(self) -> Tally:
        """Over every try that was judged, so that a lucky last one cannot hide the others."""
        tallies = [row.tally for row in self.rows]
        return Tally(sum(t.passes for t in tallies), sum(t.runs for t in tallies))

    @property
    def has_repeats(self) -> bool:
        return any(row.tally.is_repeated for row in self.rows)

    @property
    def actors(self) -> list[Run]:
        """One run for each actor, and each model or assistant, that the score draws on."""
        runs = (row.explanation.run for row in self.rows if row.explanation)
        return list({(run.actor, run.model_name): run for run in runs if run.verdict}.values())

    @cached_property
    def on_model(self) -> list[Run]:
        return [run for run in self.under_way if run.needs_model]

    @property
    def next_to_start(self) -> Run | None:
        waiting = (run for run in self.on_model if run.status == Run.Status.QUEUED)
        return min(waiting, key=attrgetter(*queue.ORDER), default=None)

    @property
    def next_to_mend(self) -> str:
        """The id of the first test that failed, once none is still running."""
        failures = [] if self.counts["active"] else self._failures
        return failures[0].run.test_id if failures else ""

    @property
    def first_located(self) -> Explanation | None:
        return next((failure for failure in self._failures if failure.diagnosis), None)

    @property
    def _failures(self) -> list[Explanation]:
        return [row.explanation for row in self.rows if row.explanation and row.standing == "fail"]


def board_of(draft: Draft) -> Board:
    attempts = attempts_of(draft)
    rows = [_row(draft, attempts, test) for test in draft.squad.tests]
    stale = [row.explanation.run for row in rows if row.explanation and row.explanation.is_stale]
    prefetch_related_objects(stale, "revision")
    if any(row.explanation and row.explanation.run.diagnosis_data for row in rows):
        prefetch_related_objects([draft], "searches")
    return Board(rows, draft.updated, [run for run in attempts.runs if run.is_active])


def _row(draft: Draft, attempts: Attempts, test: AcceptanceTest) -> Row:
    if not (runs := attempts.of(test.id)):
        return Row(test)
    latest = _to_show(attempts.tries(runs[0]))
    earlier = [run for run in runs if run is not latest]
    other = counted([run for run in runs if run.actor != latest.actor], attempts.is_stale)
    before = next((run for run in earlier if run.actor == latest.actor and run.result_data), None)
    # A pass on the very design that failed is luck, and has mended nothing.
    if before and (before.verdict == "pass" or before.fingerprint == latest.fingerprint):
        before = None
    failed = (run for run in attempts.tries(latest) if run.verdict in ("fail", "invalid"))
    return Row(
        test=test,
        explanation=Explanation(draft, latest, attempts.is_stale(latest)),
        earlier=len(earlier),
        mended=before if latest.verdict == "pass" else None,
        tally=attempts.tally(latest),
        failed_try=next(failed, None),
        by_other_actor=other,
        other_tally=attempts.tally(other) if other else None,
    )


def _to_show(tries: list[Run]) -> Run:
    """A test is not over while any try is under way, and a cancelled one hides no result."""
    for status in (Run.Status.RUNNING, Run.Status.QUEUED):
        if under_way := [run for run in tries if run.status == status and not run.verdict]:
            return under_way[-1]
    kept = (run for run in tries if run.verdict or run.status != Run.Status.CANCELLED)
    return next(kept, tries[0])
