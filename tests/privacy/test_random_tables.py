"""A secret in every place that can be private, under random state tables.

Which secrets must stay in is worked out here from the rows alone, with no help from the engine.
"""

import json
import random
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.management import call_command

from squads import starters
from squads.engine.document.squad import Material, StateRow
from squads.engine.privacy.projection import project
from squads.engine.runner import loop
from squads.exports import files
from squads.homework import snapshot
from squads.llm import solo, transport
from squads.llm.actor import ModelActor
from tests.exports.reading import read

M3 = starters.worked("M3")
ROLES = [role.id for role in M3.roles]
TITLES = ("走访笔记", "采购合同", "Donor List", "走访合同")
TITLE_WORDS = ("走访", "合同", "donor", "笔记")
EXPORTS = [
    (what, extension)
    for what, extensions in files.OFFERED.items()
    for extension in extensions
    if extension != "png"  # It is drawn from the same picture as the SVG.
]
SEEDS = range(24)


def random_rows(chance):
    """The worked example's own table, most of the time, and a few more rows of any kind."""
    rows = [row for row in M3.state if chance.random() < 0.8]
    kinds = ["materials"] * 5 + ["note", "note", "request", "draft", "facts", "personal", "finance"]
    for number in range(chance.randint(2, 6)):
        holds = chance.choice(kinds)
        words = chance.sample(TITLE_WORDS, chance.choice([0, 1, 1, 1, 2]))
        row = StateRow(
            id=f"row{number}",
            holds=holds,
            tier=chance.choice(["global", "local", "human"]),
            readers=chance.sample(ROLES, chance.randint(1, len(ROLES))),
            titles=words if holds == "materials" else (),
            text=f"ROW{'ABCDEF'[number]}WORDS",
        )
        rows.append(row)
    chance.shuffle(rows)
    return tuple(rows)


def planted(seed):
    """A squad with one test, the secrets that must stay in, and those that need not."""
    chance = random.Random(seed)
    rows = random_rows(chance)
    closed = [row for row in rows if row.tier == "human"]
    private, public = [], []

    def plant(secret, is_private):
        (private if is_private else public).append(secret)
        return secret

    def is_closed(holds):
        return any(row.holds == holds for row in closed)

    for row in rows:
        if row.id.startswith("row"):
            plant(row.text, row.tier == "human")
    test = M3.test(chance.choice(["normal", "rework"]))
    materials = list(test.materials)
    for letter, title in zip("ABCD", TITLES, strict=True):
        is_flagged = chance.random() < 0.25
        is_private = is_flagged or any(
            not row.titles or any(word in title.lower() for word in row.titles)
            for row in closed
            if row.holds == "materials"
        )
        name, short, masked = (plant(f"{x}{letter}", is_private) for x in ("TITLE", "QZ", "ILL"))
        text = f"{short}。志愿者王秀兰确诊了{masked}。"
        materials.append(Material(title=f"{title}{name}", text=text, human_only=is_flagged))
    is_closed_whole = any(row.holds == "materials" and not row.titles for row in closed)
    name = plant("周桂芳", is_closed_whole or is_closed("personal"))
    amount = plant("37,251", is_closed_whole or is_closed("finance"))
    text = f"联系人：{name}，电话{plant('13955501234', True)}。项目预算还剩{amount}元，尚未公开。"
    test = test.but(
        request=test.request + plant("ASKED", is_closed("request")),
        materials=(*materials, Material(title="备忘", text=text)),
        planted_draft=test.planted_draft
        and test.planted_draft + plant("DRAFTED", is_closed("draft")),
    )
    return M3.but(state=rows, tests=(test,)), private, public


def sent(squad, service, server):
    """Every request of a run, of the same run once sent back, and of the single assistant."""
    [test] = squad.tests
    server.learn(squad)
    actor = ModelActor(service)
    state = loop.play(loop.start(squad, test), actor)
    if "return" in loop.choices(state):
        back = loop.Decision(pass_no=state.pass_no, action="return", role="writer", text="改")
        loop.play(loop.decide(state, back), actor)
    transport.run(solo.ask_alone(actor, loop.start(squad, test)))
    return json.dumps([request.body for request in server.requests], ensure_ascii=False)


def exported(squad, seed):
    """The whole snapshot that every export is made from, a class starter, and some of the files."""
    homework = snapshot.of_squad(squad, traces=True)
    texts = [homework.model_dump_json(), project(squad).model_dump_json()]
    for what, extension in EXPORTS[seed % 8 :: 8]:
        content = files.make(homework, what, extension).content
        if extension in ("docx", "xlsx", "zip"):
            parts = ZipFile(BytesIO(content))
            names = (name for name in parts.namelist() if ".xml" in name or ".md" in name)
            texts += [parts.read(name).decode() for name in names]
        else:
            texts.append(read(content, extension) if extension == "pdf" else content.decode())
    return "\n".join(texts)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_request_holds_a_secret(seed, service, model_server):
    squad, private, _ = planted(seed)
    requests = sent(squad, service, model_server)
    assert [secret for secret in private if secret in requests] == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_no_export_holds_a_secret_or_loses_what_is_open(seed):
    squad, private, public = planted(seed)
    shown = exported(squad, seed)
    assert [secret for secret in private if secret in shown] == []
    assert [secret for secret in public if secret not in shown and secret != "周桂芳"] == []


def test_every_kind_of_secret_is_private_under_some_seed_and_open_under_another():
    private, public = ({s for seed in SEEDS for s in planted(seed)[side]} for side in (1, 2))
    kinds = {"TITLEA", "QZB", "ILLC", "ROWAWORDS", "ASKED", "DRAFTED", "周桂芳", "37,251"}
    assert kinds <= private & public


def test_with_everything_open_the_search_finds_them_in_the_requests(service, model_server):
    squad, private, public = planted(1)
    [test] = squad.tests
    test = test.but(materials=tuple(m.but(human_only=False) for m in test.materials))
    rows = tuple(row.but(tier="global", titles=()) for row in squad.state)
    requests = sent(squad.but(state=rows, tests=(test,)), service, model_server)
    notes = {row.text for row in squad.state if row.holds != "note"}  # Descriptions are never sent.
    assert {s for s in (*private, *public) if s not in requests} - notes == {"13955501234"}


def test_the_command_line_sends_no_copy_of_a_flagged_material(model_server, tmp_path, monkeypatch):
    notes = Material(title="走访笔记", text="志愿者确诊了乙肝。")
    copies = zip(M3.tests, (notes, notes.but(human_only=True)), strict=False)
    tests = tuple(test.but(materials=(*test.materials, copy)) for test, copy in copies)
    (tmp_path / "squad.json").write_text(M3.but(tests=tests).model_dump_json(), "utf-8")
    monkeypatch.setenv("OPENAI_BASE_URL", model_server.address)
    monkeypatch.setenv("OPENAI_MODEL", "scripted")
    with pytest.raises(SystemExit):  # The script knows neither test, so neither passes.
        call_command("squad", "test", tmp_path / "squad.json", "--actor", "model")
    requests = "".join(request.text for request in model_server.requests)
    assert ("梧桐里" in requests, "乙肝" in requests) == (True, False)
