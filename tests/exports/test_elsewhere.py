"""The skill, the sheet for Coze, and examples in prompts."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
import yaml
from django.urls import reverse

from squads import starters
from squads.design import drafts
from squads.engine.document.squad import Handoff, LibraryDocument, Material, Role, StateRow
from squads.engine.document.terms import HUMAN
from squads.exports import files
from squads.exports.coze import sheet
from squads.exports.coze.wiring import START, Wiring
from squads.exports.documents.prompts import system_prompt
from squads.exports.documents.routing import return_rules
from squads.homework import snapshot
from squads.library.skills import read_skill
from tests.engine.builders import without_role
from tests.exports.reading import read, text_of
from tests.test_squad_command import squad as command

M3 = starters.worked("M3")
SHIPPED = [*starters.MODULES, *starters.GALLERY]


def unpacked(content):
    archive = ZipFile(BytesIO(content))
    return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.mark.parametrize(
    ("title", "name"),
    [("青澜: #1 小队", "communications-squad"), ("News_Desk -- 2", "news-desk-2")],
)
def test_the_skill_is_one_folder_with_valid_front_matter_and_its_references(title, name):
    squad = M3.but(title=title, scenario="a\n---\nname: <b>" + "长" * 1900)
    file = files.make(snapshot.of_squad(squad), "skill", "zip")
    texts = unpacked(file.content)
    _, front, body = texts.pop(f"{name}/SKILL.md").split("---", 2)
    about = yaml.safe_load(front)

    assert (file.name, list(about), about["name"]) == (f"{name}.zip", ["name", "description"], name)
    assert title in about["description"] and "<" not in about["description"]
    assert len(about["description"]) <= 1024
    assert [f"{name}/{path}" for path in re.findall(r"references/\S+?\.md", body)] == list(texts)
    assert all(role.duty in text for role, text in zip(squad.roles, texts.values(), strict=True))


def test_the_command_writes_a_skill_that_the_library_reads(tmp_path):
    assert command("export", "M3", "--format", "skill", "--output", tmp_path / "s.zip")[0] == 0
    skill = read_skill((tmp_path / "s.zip").read_bytes())
    assert skill.title == "communications-squad" and "role-1.md" in skill.left_out
    assert all(role.duty in skill.text for role in M3.roles)


@pytest.mark.parametrize("address", ["skill.zip", "coze"])
def test_only_documents_that_a_role_may_read_go_out_and_masked(client, draft, address):
    library = (
        LibraryDocument(
            id="a", text="不用感叹号。联系人：王秀英，13912345678。", readers=["writer"]
        ),
        LibraryDocument(id="b", title="捐赠底账", text="只给人看的话", readers=["writer"]),
        LibraryDocument(id="c", text="没有人读的话"),
    )
    kept = StateRow(id="kept", holds="materials", tier="human", titles=["底账"])
    drafts.edit(draft, lambda squad: squad.but(library=library, state=(*squad.state, kept)))
    client.force_login(draft.owner)
    content = client.get(reverse("exports:draft", args=[draft.pk]) + address).getvalue()
    text = content.decode() if address == "coze" else read(content, "zip")

    assert "不用感叹号" in text
    assert not re.findall("王秀英|13912345678|只给人看的话|没有人读的话|捐赠底账", text)


def test_a_packets_facts_are_marked_as_an_example_wherever_they_are_in_a_prompt():
    homework, facts = snapshot.of_squad(M3), M3.handoffs[1].confirmed.strip()
    coze = "".join(text for step in sheet.steps(M3) for _, text in step.texts)
    for text in (text_of(homework, "md", "prompts"), text_of(homework, "zip", "skill"), coze):
        assert text.count(facts) == text.count(f"（示例，请替换）{facts}") > 0
    assert "都是示例" in text_of(homework)


@pytest.mark.parametrize("name", SHIPPED)
def test_each_text_for_coze_uses_just_its_nodes_variables(name):
    squad = starters.worked(name)
    typed = (role.but(duty="{{request}} {% if x %} {{{y}}}") for role in squad.roles)
    for step in sheet.steps(squad.but(roles=tuple(typed))):
        if pasted := "".join(text for _, text in step.texts):
            assert re.findall(r"\{[{%#](\w*)", pasted) == [name for name, _ in step.inputs]


@pytest.mark.parametrize("name", SHIPPED)
def test_coze_is_wired_as_the_handoffs_are(name):
    wiring = Wiring(starters.worked(name))
    lines = set()
    for role in wiring.roles:
        lines |= {(role.id, to) for each in wiring.choices(role).values() for to in each}
    assert lines == {(each.sender, each.receiver) for each in wiring.squad.handoffs}
    assert HUMAN in {to for _, to in lines}


def test_a_node_gets_only_the_materials_that_the_table_opens_to_it():
    others = tuple(row for row in M3.state if row.holds != "materials")
    first, second = M3.roles[1].id, "writer"
    rows = (
        StateRow(id="a", holds="materials", tier="local", readers=[first], titles=["台账"]),
        StateRow(id="b", holds="materials", tier="local", readers=[second], titles=["访谈"]),
    )
    wiring = Wiring(M3.but(state=(*others, *rows)))
    given = {(r.id, each.name) for r in wiring.roles for each in wiring.inputs(r)}
    assert {each for each in given if "materials" in each[1]} == {
        (first, "materials_2"),
        (second, "materials_3"),
    }


def rows_of(squad, holds, *rows):
    return squad.but(state=(*(row for row in squad.state if row.holds != holds), *rows))


def inputs_of(squad, role):
    return {(each.node, each.output) for each in Wiring(squad).inputs(squad.role(role))}


def test_returned_work_brings_the_draft_only_to_a_role_that_may_read_it():
    row = StateRow(id="d", holds="draft", tier="local", readers=["reviewer"])
    returns = {"unsourced": ("evidence", "writer")}
    squad = rows_of(M3, "draft", row).but(review=M3.review.but(returns=returns))
    returned = {(START, "last_draft"), (START, "reasons")}
    assert inputs_of(squad, "evidence") & returned == {(START, "reasons")}
    assert inputs_of(squad, "writer") >= returned


def test_in_coze_too_only_a_redactors_fact_sheet_goes_past_it():
    squad = starters.worked("M2")
    [evidence], [redactor] = squad.roles_of("evidence"), squad.roles_of("redactor")
    squad = rows_of(squad, "facts", StateRow(id="f", holds="facts", tier="global"))
    given = inputs_of(squad, squad.roles_of("writer")[0].id)
    assert (redactor.id, "work") in given and (evidence.id, "work") not in given
    assert (evidence.id, "work") in inputs_of(squad, redactor.id)


def test_the_question_in_coze_shows_each_review_and_all_that_is_handed_to_the_person():
    ways = (("writer", "k"), ("k", "reviewer"), ("controller", HUMAN))
    added = (Handoff.model_validate({"id": a + b, "from": a, "to": b}) for a, b in ways)
    squad = M3.but(roles=(*M3.roles, Role(id="k", kind="checker")), handoffs=(*M3.handoffs, *added))
    assert {each.node for each in Wiring(squad).reviews()} == {"controller", "k", "reviewer"}


def test_title_words_are_told_unless_they_are_for_people_only():
    def row(name, reader):
        local = {"tier": "local", "readers": [reader]} if reader else {"tier": "human"}
        return StateRow(
            id=f"r{ord(name[0])}", name=name[0], holds="materials", titles=[name], **local
        )

    rows = (row("台账", "planner"), row("访谈", "evidence"), row("名册", "writer"), row("底价", ""))
    kept = tuple(
        Material(title=title, text="不公开", human_only=True) for title in ("访谈", "名册")
    )
    squad = rows_of(M3, "materials", *rows).but(tests=(M3.tests[0].but(materials=kept),))
    homework = snapshot.of_squad(squad)
    shown = homework.redacted().squad
    boxes = dict(sheet.steps(shown)[0].inputs)

    for text in (text_of(homework, "zip", "skill"), str(boxes)):
        assert "台账" in text and not re.findall("访谈|名册|底价|\\[人工保留", text)
    for role, name in (("evidence", "访"), ("writer", "名")):
        given = [boxes[box] for _, box in inputs_of(shown, role) if "materials" in box]
        assert given == [f"属于“{name}”的材料"]


def test_a_squad_that_cannot_run_gets_a_reason_and_no_steps(client, draft):
    drafts.edit(draft, lambda squad: type(squad)())
    client.force_login(draft.owner)
    page = client.get(reverse("exports:draft_coze", args=[draft.pk]))
    assert "主控" in page.context["refusal"] and "data-copy" not in page.text


def test_where_branches_join_it_is_the_receiver_that_is_told_to_stop():
    squad = starters.worked("three-researchers", "en")
    researcher, writer = (system_prompt(squad, squad.role(role)) for role in ("garden", "writer"))
    assert "stop and ask if any of these is missing" not in researcher
    assert "stop and ask if any of these is missing" in writer
    assert "A fact that any has is not missing." in writer


def test_a_squad_with_no_reviewer_is_not_said_to_return_work():
    assert list(return_rules(M3))
    assert not list(return_rules(without_role(M3, "reviewer")))
    unreached = M3.but(handoffs=tuple(h for h in M3.handoffs if h.receiver != "reviewer"))
    assert not list(return_rules(unreached))
