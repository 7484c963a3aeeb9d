"""The record table: one row for each kind of test, and the fix list that grows out of it."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Literal
from uuid import UUID

from squads.engine.diagnosis.picking import Place
from squads.engine.document.base import Code, Record, once
from squads.engine.document.squad import AcceptanceTest, Squad
from squads.engine.document.terms import TEST_KINDS, TestKind
from squads.engine.judging.results import Diagnosis, Result, Verdict
from squads.engine.judging.tally import Tally, counted, tally
from squads.engine.runner.state import State
from squads.locating.findings import Finding, fault_key

Actor = Literal["rehearsal", "model", "relay", "hand"]
# `unaccepted` is a hand-entered path that is as expected, until an instructor accepts it.
Outcome = Verdict | Literal["unaccepted"]


class Pasted(Record):
    """One reply that a learner brought back in a relay."""

    role: Code
    assistant: str
    text: str


class Attempt(Record):
    """One finished run of a test, or one path entered by hand."""

    test_id: str
    actor: Actor
    source: str = ""  # the model's or assistant's name, or where a hand-entered path was run
    run_id: UUID | None = None
    revision: int = 0  # the number of the revision that it ran on
    fingerprint: str = ""  # of the design and the test as they were then
    at: datetime
    is_stale: bool = False
    is_accepted: bool = False
    is_withheld: bool = False  # redacted down to its path, since it read text for people only
    expected: tuple[Code, ...] = ()
    result: Result
    diagnosis: Diagnosis | None = None
    finding: Finding | None = None  # for a failure that its learner is asked to locate
    state: State | None = None  # the trace, when it was asked for
    pasted: tuple[Pasted, ...] = ()  # with a relay's trace

    @property
    def verdict(self) -> Verdict:
        return self.result.verdict

    @property
    def outcome(self) -> Outcome:
        waits = self.actor == "hand" and self.verdict == "pass" and not self.is_accepted
        return "unaccepted" if waits else self.verdict

    @property
    def has_failed(self) -> bool:
        return self.verdict in ("fail", "invalid")

    @property
    def fault(self) -> str:
        return fault_key(self.result, self.diagnosis)

    @property
    def awaits_pick(self) -> bool:
        return self.finding is not None and self.finding.is_pending

    def mends(self, failure: "Attempt") -> bool:
        is_changed = self.at > failure.at and self.fingerprint != failure.fingerprint
        return is_changed and self.outcome == "pass" and self.actor in (failure.actor, "hand")


class Entry(Record):
    """What the learner has chosen and written for one kind of test."""

    kind: TestKind
    test_id: str = ""
    actor: Actor = "rehearsal"
    location: str = ""
    fix: str = ""
    predates_picks: bool = False


class Row(Entry):
    """An entry with its attempts. `test_id` is empty if the squad has no test of the kind."""

    attempts: tuple[Attempt, ...] = ()  # at its test by any actor, the latest first
    is_borne_out: bool = False  # its hand-entered path is as expected, and a run here passes too

    @property
    def number(self) -> int:
        return TEST_KINDS.index(self.kind) + 1

    @property
    @once  # nearly everything else that is asked of a row starts here
    def shown(self) -> Attempt | None:
        """The attempt that counts or, failing that, the latest stale one."""
        judged = self._judged()
        return counted(judged, lambda attempt: attempt.is_stale) or next(iter(judged), None)

    @property
    def counted(self) -> Attempt | None:
        """The chosen actor's latest attempt that is neither stale nor an error."""
        shown = self.shown
        return shown if shown and not shown.is_stale and shown.expected else None

    @property
    def outcome(self) -> Outcome | None:
        return attempt.outcome if (attempt := self.counted) else None

    @property
    def counts_as_passed(self) -> bool:
        """For the tier. A path that waits to be accepted takes away no pass earned here."""
        return self.outcome == "pass" or self.is_borne_out

    @property
    def others(self) -> tuple[Attempt, ...]:
        shown = self.shown
        return tuple(attempt for attempt in self.attempts if attempt is not shown)

    @property
    def tries(self) -> tuple[Attempt, ...]:
        """The chosen actor's attempts on the design that `shown` ran on. A model's may differ."""
        shown = self.shown
        return tuple(a for a in self._judged() if shown and a.fingerprint == shown.fingerprint)

    @property
    def tally(self) -> Tally:
        """Of a model's tries. It is shown beside the verdict, and has no bearing on the tier."""
        return tally(a.verdict for a in self.tries if a.actor in ("model", "relay"))

    @property
    def could_not_run(self) -> bool:
        """Whether the chosen actor's latest attempt at the design as it stands was an error."""
        own = [a for a in self.attempts if a.actor == self.actor and not a.is_stale]
        return bool(own) and own[0].verdict == "error"

    @property
    def failure(self) -> Attempt | None:
        """What the location and the fix are about: the failure that counts, or else the latest."""
        candidates = (self.counted, *self._judged(), *self.attempts)
        return next((attempt for attempt in candidates if attempt and attempt.has_failed), None)

    @property
    def failures(self) -> tuple[Attempt, ...]:
        """The first attempt to fail for each fault, the earliest first."""
        first: dict[str, Attempt] = {}
        for attempt in reversed(self.attempts):
            if attempt.has_failed:
                first.setdefault(attempt.fault, attempt)
        return tuple(first.values())

    @property
    def pick(self) -> Place | None:
        """Where the learner has put the failure."""
        failure = self.failure
        return failure.finding.place if failure and failure.finding else None

    @property
    def confirmation(self) -> Attempt | None:
        """The first later pass that shows the failure mended. A lucky second try does not."""
        failure = self.failure
        later = [a for a in reversed(self._judged()) if failure and a.mends(failure)]
        return later[0] if later else None

    @property
    def substance(self) -> tuple[object, ...]:
        """What a reviewer reads in the row, however often its test was run to get it."""
        run = self.counted
        result = run and (run.actor, run.source, run.verdict, run.result.actual)
        return (self.test_id, self.pick, self.location, self.fix, result)

    def accepted(self, is_accepted: bool) -> "Row":
        """With its hand-entered path, if that is what counts, accepted or not."""
        path = self.counted if self.actor == "hand" else None
        attempts = (a.but(is_accepted=is_accepted) if a is path else a for a in self.attempts)
        return self.but(attempts=tuple(attempts))

    def _judged(self) -> list[Attempt]:
        return [a for a in self.attempts if a.actor == self.actor and a.verdict != "error"]


def make_rows(
    squad: Squad, entries: Iterable[Entry], attempts: Sequence[Attempt]
) -> tuple[Row, ...]:
    """Five rows, whatever the learner has or has not filled in."""
    by_kind = {entry.kind: entry for entry in entries}
    latest_first = sorted(attempts, key=lambda attempt: attempt.at, reverse=True)
    rows = []
    for kind in TEST_KINDS:
        entry = by_kind.get(kind, Entry(kind=kind))
        test = chosen_test(squad, entry)
        test_id = test.id if test else ""
        own = tuple(attempt for attempt in latest_first if attempt.test_id == test_id)
        row = Row(**vars(entry.but(test_id=test_id)), attempts=own)
        rows.append(_beside_runs(row) if row.actor == "hand" else row)
    return tuple(rows)


def _beside_runs(row: Row) -> Row:
    """A hand-entered path that is out of date gives way to a run of the design as it stands."""
    by_actor = (row.but(actor=actor) for actor in ("rehearsal", "model", "relay"))
    runs = [run for run in by_actor if run.counted]
    if row.shown and not row.counted and runs:
        return runs[0]
    is_passed_here = any(run.outcome == "pass" for run in runs)
    return row.but(is_borne_out=row.outcome == "unaccepted" and is_passed_here)


def tests_of(squad: Squad, kind: TestKind) -> list[AcceptanceTest]:
    return [test for test in squad.tests if test.kind == kind]


def chosen_test(squad: Squad, entry: Entry) -> AcceptanceTest | None:
    """The learner's choice or, until there is one that still exists, the first of the kind."""
    tests = tests_of(squad, entry.kind)
    return next((test for test in tests if test.id == entry.test_id), tests[0] if tests else None)
