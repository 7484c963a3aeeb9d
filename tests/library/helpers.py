"""A squad whose roles have tools, played by a scripted model."""

import json
from collections import deque
from functools import partial

from squads import starters
from squads.design.edits import parts
from squads.engine.document.squad import LibraryDocument, Material, Task
from squads.engine.runner import loop
from squads.library.tools.toolbox import Toolbox
from squads.llm import transport
from squads.llm.actor import ModelActor
from squads.wording.tools import TOOLS
from tests.model_server import ALL_IS_WELL, said

REQUEST = "写一篇社区减塑活动的公众号推文。"
RECORD = (
    "2026年9月19日，青澜在梧桐里社区广场举办了社区减塑活动。活动环节有旧布改环保袋和自带杯打卡。\n"
    "现场发放环保袋 137 个。每个环保袋用布 0.35 米。共有 46 户居民领取。\n"
    "听说隔壁社区来了 83 人。居民周桂芳说，以后会自己带布袋。她的电话是 139 5550 0142。"
)
LEDGER = "摊位\t回收（公斤）\n东门\t12.5\n西门\t30.2\n南门\t7.9"
TASK = Task(
    request=REQUEST,
    materials=(Material(title="活动记录", text=RECORD), Material(title="称重表", text=LEDGER)),
)
BUDGET = Material(title="账目", text="项目预算 12,500 元，已报销 3480 元。")
WITH_BUDGET = TASK.but(materials=(*TASK.materials, BUDGET))
OPENING = "2026年9月19日，青澜在梧桐里社区广场举办了社区减塑活动。"


def with_tools(role="writer", tools=tuple(TOOLS)):
    return parts.update(starters.worked("M3"), "roles", role, {"tools": tools})


def with_library(squad, **texts_by_reader):
    documents = (
        LibraryDocument(id=reader, title="鸥鹭志", text=text, readers=(reader,))
        for reader, text in texts_by_reader.items()
    )
    return squad.but(library=tuple(documents))


def reporting(**changes):
    return said(json.dumps(ALL_IS_WELL | changes, ensure_ascii=False))


def script(server, squad, **answers_by_role):
    """Each role gets its answers in turn, and then reports that all is well."""
    waiting = {squad.role(role).name: deque(answers) for role, answers in answers_by_role.items()}

    def answer(request):
        own = next((left for name, left in waiting.items() if request.is_for(name)), None)
        return own.popleft() if own else reporting()

    server.default = answer


def play(service, squad, task=TASK, search=None, **options):
    state, reports = loop.start(squad, task), {}
    actor = partial(ModelActor(service, **options).report, toolbox=Toolbox(state, reports, search))
    return transport.run(loop.play_at_once(state, actor, reports))


def results_in(server):
    """What the model was told of its calls, by the last request that has any."""
    told = (
        [message["content"] for message in request.body["messages"] if message["role"] == "tool"]
        for request in reversed(server.requests)
    )
    return next(filter(None, told), [])
