import json

import pytest

from squads import starters
from squads.engine.runner import loop
from squads.llm import probe
from squads.llm.actor import ModelActor, NoAnswer
from squads.llm.faults import Fault
from squads.llm.service import PRESETS, preset_at
from tests.llm.fixtures import KEY
from tests.model_server import HTML, Response, error, listing, said, well


def test_the_models_that_write_are_listed_by_name(model_server, service):
    names = ("small", "large", "small", "text-embedding-3", "big-tts", "a\0b", "x" * 201)
    model_server.pages["/v1/models"] = listing(*names)
    assert probe.list_models(service) == ["large", "small"]
    assert model_server.lookups == [("/v1/models", f"Bearer {KEY}")]


@pytest.mark.parametrize(
    "answer", [error(404), error(405), HTML, listing(7), Response('{"data":null}')]
)
def test_a_service_may_keep_no_list(model_server, service, answer):
    model_server.pages["/v1/models"] = answer
    assert probe.list_models(service) == []


def test_a_refused_key_is_not_taken_for_an_empty_list(model_server, service):
    model_server.pages["/v1/models"] = error(401)
    with pytest.raises(Fault, match="bad_key"):
        probe.list_models(service)


def test_ollama_is_known_by_its_port():
    assert preset_at("http://localhost:11434/v1") is PRESETS["ollama"]
    assert preset_at("http://localhost:8080/v1") is PRESETS["custom"]


@pytest.fixture
def ollama(model_server, service):
    loaded = {"models": [{"name": "scripted:latest", "context_length": 4096}]}
    model_server.pages["/api/ps"] = Response(json.dumps(loaded))
    return service.but(preset=PRESETS["ollama"])


def counting(read, written=90):
    def answer(request):
        usage = {"prompt_tokens": read, "completion_tokens": written}
        return Response(json.dumps(json.loads(well(request).body) | {"usage": usage}))

    return answer


def first_turn():
    squad = starters.worked("M3", "zh-Hans")
    return loop.ready(loop.start(squad, squad.test("normal")))[0]


@pytest.mark.parametrize("answer", [counting(4096), counting(3900, 300), counting(100)])
def test_a_reply_to_a_prompt_that_ollama_cut_is_not_used(model_server, service, ollama, answer):
    model_server.default = answer
    with pytest.raises(NoAnswer, match="small_context"):
        ModelActor(ollama)(first_turn())
    assert ModelActor(service)(first_turn()).action == "proceed"


def test_a_repair_from_which_ollama_dropped_the_task_is_not_used(model_server, ollama):
    model_server.script(said("好的。" * 1500), counting(3000))
    with pytest.raises(NoAnswer, match="small_context"):
        ModelActor(ollama)(first_turn())
    assert len(model_server.requests) == 2


def test_a_prompt_that_fits_is_answered_and_the_context_is_told(model_server, ollama):
    model_server.default = counting(3000)
    assert ModelActor(ollama)(first_turn()).action == "proceed"
    assert [tried.context for tried in probe.probe(ollama)] == [4096]
