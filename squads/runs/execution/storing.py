"""Writing what plays have made. Each function belongs in its caller's transaction."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.utils.text import Truncator

from squads.llm.faults import OF_THE_SERVICE
from squads.providers import breaker
from squads.providers.models import Setup, UsageRecord
from squads.runs.execution import leases
from squads.runs.execution.playing import Play
from squads.runs.models import MODEL_NAME, FailedCall, Step
from workbench.classroom.models import Classroom, User


def store(plays: Sequence[Play]) -> None:
    """Store new steps and outcomes, except of jobs that are no longer this worker's."""
    with_news = [play for play in plays if play.steps or play.outcome is not None]
    held = leases.lock_held([play.job for play in with_news])
    steps, going = [], defaultdict(list)
    for play in with_news:
        play.is_stored = False
        if (play.job.pk, play.job.lease_token) in held:
            steps += play.steps
            if play.outcome is None:
                going[_models_of(play)].append(play.job)
            else:
                _end(play, play.outcome)
    for model_name, jobs in going.items():
        leases.note_progress(jobs, model_name)
    # If a commit's answer is lost, the same steps come again.
    Step.objects.bulk_create(steps, ignore_conflicts=True)


def name_model(plays: Sequence[Play], model_name: str) -> None:
    """Name the model that is about to be asked, unless one has already played a step."""
    for play in plays:
        if not play.players and play.job.model_name != model_name:
            play.job.row.update(model_name=model_name)
            play.job.model_name = model_name


def charge(setup: Setup, plays: Sequence[Play]) -> None:
    """Record what ended plays used, and tell the breaker.

    A failing service costs nothing. Nor does a job that goes on elsewhere, and is charged there.
    """
    elsewhere = leases.let_go([play.job for play in plays if not play.is_stored])
    records = []
    for play in plays:
        if not (play.actor and play.actor.calls):
            continue
        on_own_key, was_cut_off = play.job.on_own_key, play.outcome is None
        if not (on_own_key or was_cut_off):
            breaker.note(setup, play.fault)
        was_served = play.fault not in (*OF_THE_SERVICE, "rate_limited")
        # The web is searched on the site's account, whoever's key the model is on.
        used_the_site = bool(play.queries) if on_own_key else was_served
        record = UsageRecord(
            owner_id=play.job.draft.owner_id,
            classroom_id=play.job.draft.classroom_id,
            is_charged=used_the_site and play.job.pk not in elsewhere,
            on_own_key=on_own_key,
            calls=play.actor.calls,
            prompt_tokens=sum(said.prompt_tokens for said in play.actor.exchanges),
            reply_tokens=sum(said.reply_tokens for said in play.actor.exchanges),
        )
        # Its job may have gone with its owner or its class, whose rows it would point at.
        if play.is_stored or _still_has_owner(record):
            records.append(record)
    UsageRecord.objects.bulk_create(records)


def _models_of(play: Play) -> str:
    return Truncator(", ".join(play.players)).chars(MODEL_NAME)


def _end(play: Play, outcome: dict[str, Any]) -> None:
    fields = {"model_name": _models_of(play), **outcome} if play.players else outcome
    if play.fault:
        play.is_stored = leases.fail(play.job, play.fault, **fields)
    else:
        play.is_stored = leases.finish(play.job, **fields)
    if play.is_stored and play.failed_call:
        FailedCall.objects.filter(run=play.job.pk).delete()
        play.failed_call.save()


def _still_has_owner(record: UsageRecord) -> bool:
    if record.classroom_id and not Classroom.objects.filter(pk=record.classroom_id).exists():
        record.classroom_id = None
    return User.objects.filter(pk=record.owner_id).exists()
