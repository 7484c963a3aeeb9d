"""Keeping a page up to date while its runs are under way, for one small query a poll."""

import hashlib
import time
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Count, QuerySet
from django.http import HttpRequest

from squads.runs.models import Run

QUEUE_SECONDS = 5  # how old a place in the model's queue may be when it is shown


@dataclass(frozen=True)
class Watch:
    mark: str  # changes whenever there is something new to show
    is_brief: bool  # a rehearsal is under way, so the first look comes early

    def is_seen_by(self, request: HttpRequest) -> bool:
        return "HX-Request" in request.headers and request.GET.get("seen") == self.mark


def watch(runs: QuerySet[Run], other_work: Iterable[object] = ()) -> Watch | None:
    """None if no run is under way. Call it before loading what is shown, so nothing is missed."""
    active = runs.filter(status__in=Run.ACTIVE).order_by("pk")
    progress = list(active.values_list("pk", "actor", "status").annotate(Count("steps")))
    others = list(other_work)
    if not progress and not others:
        return None
    is_queued = others or any(row[1:3] == (Run.Actor.MODEL, Run.Status.QUEUED) for row in progress)
    clock = time.time() // QUEUE_SECONDS if is_queued else 0
    mark = hashlib.sha256(repr((progress, others, clock)).encode()).hexdigest()[:16]
    return Watch(mark, any(actor == Run.Actor.REHEARSAL for _, actor, *_ in progress))
