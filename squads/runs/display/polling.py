"""Keeping a page up to date while its runs are under way, for one small query a poll."""

import hashlib
import random
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from squads.runs.models import Run
from workbench.prepared import counting, prepared

MARK = 10  # characters
QUEUE_SECONDS = 20  # how old a place in the model's queue may be when it is shown
# Pages poll less often as more squads have runs under way, so that all their polls do not grow.
MS_A_SQUAD, SLOWEST_MS = 25, 60_000
MODEL_PATIENCE = 3  # A model's results come over minutes, and a rehearsal's all at once.


@dataclass(frozen=True)
class Watch:
    mark: str  # changes whenever there is something new to show
    pace: int  # milliseconds between polls on a quiet site
    patience: int = 1  # how much more it slows down on a busy one

    @property
    def trigger(self) -> str:
        """When to ask again, in htmx's words."""
        squads = sum(_count_squads_at_work())
        # Pages that were opened together must not keep asking together.
        spread = squads * MS_A_SQUAD * self.patience * random.uniform(0.5, 1.5)  # noqa: S311
        return f"every {min(max(self.pace, round(spread)), SLOWEST_MS)}ms"

    def is_seen_by(self, request: HttpRequest) -> bool:
        return seen_by(request)[:1] == [self.mark]


def mark_of(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:MARK]


def seen_by(request: HttpRequest) -> list[str]:
    """The marks that a poll brings: its watch's, then any that its page has added."""
    seen = request.GET.get("seen", "") if "HX-Request" in request.headers else ""
    return [seen[start : start + MARK] for start in range(0, len(seen), MARK)]


def under_way(runs: QuerySet[Run]) -> QuerySet[Run, tuple[Any, ...]]:
    """What `watch` needs to know of these runs. Any column that is added counts as news too."""
    return runs.filter(Run.IS_UNSETTLED).order_by("pk").values_list("actor", "status", "pk")


def watch(
    runs: Iterable[tuple[Any, ...]], other_work: Iterable[object] = (), *, pace: int = 3000
) -> Watch | None:
    """None if no run is `under_way`. Call it before loading what is shown, so nothing is missed."""
    progress = list(runs)
    others = list(other_work)
    if not progress and not others:
        return None
    is_queued = others or any(row[:2] == (Run.Actor.MODEL, Run.Status.QUEUED) for row in progress)
    clock = time.time() // QUEUE_SECONDS if is_queued else 0
    # A rehearsal that has started is as good as over, so only its end is news.
    news = [row[2] if row[0] == Run.Actor.REHEARSAL else row for row in progress]
    mark = mark_of(news, others, clock)
    if any(row[0] == Run.Actor.REHEARSAL or row[1] == Run.Status.CANCELLED for row in progress):
        return Watch(mark, 300)
    return Watch(mark, pace, MODEL_PATIENCE)


@prepared
def _count_squads_at_work() -> QuerySet[Run, int]:
    return counting(Run.objects.filter(status__in=Run.ACTIVE), "draft")
