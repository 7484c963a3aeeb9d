import asyncio
from unittest.mock import patch

from django.db import connections
from django.urls import reverse

from squads.design import drafts
from squads.design.edits import parts
from squads.engine.judging.trial import rehearsal_actor
from squads.llm.actor import Exchange, ModelActor
from squads.providers import supply
from squads.providers.models import Consent
from squads.runs import starting
from squads.runs.execution import playing, scheduler
from squads.runs.models import Run

REQUEST = "写一篇社区减塑活动的公众号推文。"
RECORD = (
    "2026年9月19日，青澜在梧桐里社区广场举办了社区减塑活动。活动环节有旧布改环保袋和自带杯打卡。"
)


def url(name, draft, *runs):
    return reverse(f"runs:{name}", args=[draft.pk, *(run.pk for run in runs)])


def change(draft, key, part_id, **values):
    drafts.edit(draft, lambda squad: parts.update(squad, key, part_id, values))


def rehearse(draft, test_id):
    return starting.rehearse_now(draft, [test_id])[0]


def consent(draft):
    """Its owner has seen what leaves the site for the service that their runs would use."""
    address = supply.for_person(draft.owner_id).service.address
    Consent.objects.get_or_create(owner=draft.owner, address=address)


def queue(draft, test_id="normal", actor="rehearsal"):
    """A queued run. Unless the test commits, no worker hears of it."""
    if actor == "model":
        consent(draft)
    return starting.start_tests(draft, [test_id], actor)[0]


def fresh(run):
    return Run.objects.get(pk=run.pk)


def play_queued():
    for run in Run.objects.filter(status="queued", actor="rehearsal"):
        starting.rehearse_queued(run.pk)


def work_with(run, alter):
    """Run the scheduler here, with rehearsal in the model's place. Returns the turns it played.

    `alter(turn, report)` runs in a thread while the call is under way, and may give another report.
    """
    rehearsal, turns = rehearsal_actor(playing.current_state(run)), []

    def in_thread(turn):
        try:
            return alter(turn, report := rehearsal(turn)) or report
        finally:
            connections.close_all()

    async def answer(actor, turn, toolbox):
        await actor._leave()
        turns.append(turn.id)
        report = await asyncio.to_thread(in_thread, turn)
        return report, Exchange("scripted", prompt=report.document, reply=report.document)

    with patch.object(ModelActor, "answer", answer):
        scheduler.work()
    return turns
