"""Doing a worker's bookkeeping by hand, one job at a time."""

from squads.llm.actor import Exchange
from squads.providers.models import Setup
from squads.runs.execution import queue, storing
from squads.runs.execution.playing import Play


def take(most=100, playing=(), spare=0):
    return queue.take_for_model(Setup.locked(), most, playing, spare)


def finish_next(fault="", calls=1):
    return end(Play(*take(1), outcome={}, fault=fault), calls)


def end(play, calls=1):
    """Stand in for a worker, with no call made."""
    setup, job = Setup.locked(), play.job
    play.use_model(setup.service)
    play.actor.calls = calls
    play.actor.exchanges = [Exchange("scripted", prompt_tokens=700, reply_tokens=90)] * calls
    storing.store([play])
    storing.charge(setup, [play])
    return job.draft


def errors(draft):
    return sorted(draft.runs.values_list("error", flat=True))


def left(draft):
    return queue.allowance_left(Setup.current(), draft.owner_id)
