"""A stored run holds references to its design and task, and no copies."""

import gc
import random

import pytest
from zstandard import ZstdError

from squads.engine.document.squad import Material, Task
from squads.engine.judging import trial
from squads.llm import prompts
from squads.runs import packing, starting
from squads.runs.execution import scheduler
from squads.runs.execution.playing import Play
from squads.runs.models import Run, Step
from tests.model_server import said, well
from tests.runs.helpers import REQUEST, fresh, queue


def stored_bytes(run):
    steps = Step.objects.filter(run=run).values_list("packed", "prompt", "reply")
    return len(fresh(run).packed_state) + sum(len(part) for step in steps for part in step)


def test_a_model_run_is_small_and_gives_back_exactly_what_was_said(model_site, draft):
    model_site.learn(draft.squad)
    run = queue(draft, actor="model")
    scheduler.work()

    sent = [prompts.transcript(request.body["messages"]) for request in model_site.requests]
    assert [step.prompt for step in fresh(run).read_steps()] == sent
    assert len("".join(sent).encode()) > 20_000 and stored_bytes(run) < 8000


def test_a_finished_run_leaves_the_workers_memory_at_once(model_site, draft):
    run = queue(draft, actor="model")
    gc.disable()
    try:
        scheduler.work()
        plays = [each for each in gc.get_objects() if type(each) is Play]
    finally:
        gc.enable()
    assert fresh(run).status == "done" and run not in [play.job for play in plays]


def test_a_long_material_is_not_stored_again(agreed, draft):
    letters = random.Random(1).choices([chr(0x6C34 + number) for number in range(500)], k=19_000)
    task = Task(request=REQUEST, materials=(Material(text="".join(letters)),))
    run = starting.start_task(draft, task, "model")
    scheduler.work()

    assert max(len(step.prompt) for step in fresh(run).read_steps()) > 19_000
    assert fresh(run).state.task == task and stored_bytes(run) < 8000


def test_a_run_from_before_packing_goes_on(model_site, draft):
    model_site.learn(draft.squad)
    run = queue(draft, actor="model")
    first = trial.rehearse(draft.squad, run.task).steps[0]
    report = first.report.model_dump()
    Step.objects.create(run=run, turn_id=first.id, report=report, prompt="旧的", model_name="old")
    model_site.script(well, said("no"), said("still no"))
    scheduler.work()
    starting.retry(fresh(run))
    scheduler.work()

    run = Run.objects.get()
    assert (run.verdict, run.model_name) == ("pass", "old, scripted")
    assert [step.prompt == "旧的" for step in run.read_steps()] == [True] + [False] * 4


def test_another_source_is_noticed():
    source = "梧桐里社区的减塑活动有五十六人参加".encode() * 3
    packed = packing.pack(source[6:], source)
    assert packing.unpack(packed, source) == source[6:]
    with pytest.raises(ZstdError):
        packing.unpack(packed, source.replace("五".encode(), "六".encode()))
