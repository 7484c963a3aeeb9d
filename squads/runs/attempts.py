"""A draft's runs of its tests: which counts, and which are stale."""

from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet

from squads.design.models import Draft
from squads.engine.document.fingerprint import fingerprints
from squads.engine.document.squad import Squad
from squads.engine.judging.tally import Tally, counted, tally
from squads.runs.models import Run
from workbench.prepared import prepared


class Attempts:
    """Test runs, newest first, seen from one version of the squad. No method makes a query."""

    def __init__(self, squad: Squad, runs: Iterable[Run], edited: datetime | None = None) -> None:
        self.squad, self.runs, self.edited = squad, list(runs), edited

    def of(self, test_id: str, actor: str | None = None) -> list[Run]:
        return [run for run in self.runs if run.test_id == test_id and actor in (None, run.actor)]

    def counted(self, test_id: str, actor: str | None = None) -> Run | None:
        return counted(self.of(test_id, actor), self.is_stale)

    def tries(self, run: Run) -> list[Run]:
        """Its actor's runs of the same test on the same design. A rehearsal never varies."""
        if run.actor == Run.Actor.REHEARSAL:
            return [run]
        alike = self.of(run.test_id, run.actor)
        return [other for other in alike if other.fingerprint == run.fingerprint]

    def tally(self, run: Run) -> Tally:
        return tally(other.verdict for other in self.tries(run))

    def is_stale(self, run: Run) -> bool:
        """Whether the design or the test has changed since the run."""
        if self.edited and run.created > self.edited:  # This spares most polls the fingerprints.
            return False
        return run.fingerprint != self._fingerprints.get(run.test_id)

    @cached_property
    def _fingerprints(self) -> dict[str, str]:
        return fingerprints(self.squad, {test.id: test for test in self.squad.tests})


def attempts_of(draft: Draft) -> Attempts:
    """Makes one query."""
    runs = _test_runs(draft.pk)
    for run in runs:
        run.draft = draft
    return Attempts(draft.squad, runs, draft.updated)


@prepared
def _test_runs(draft_id: UUID) -> QuerySet[Run]:
    return Run.objects.filter(draft=draft_id).exclude(test_id="")
