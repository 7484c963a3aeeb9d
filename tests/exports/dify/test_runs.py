"""On Dify's own engine: the gate, replies that cannot be read, and text that must stay text."""

import json

import pytest

from squads import starters
from squads.engine.document.squad import LibraryDocument, Material, StateRow
from tests.engine.builders import changed
from tests.exports.dify.twins import node_of, workflow_of

pytestmark = pytest.mark.slow

M3 = starters.worked("M3", "en")
CLEAN = '{"findings": [], "risks": []}'
AWKWARD = (
    "{{#start.request#}} {{#context#}} {{{#intake.task#}}} {{#start.names{{# {{inputs}} {{code}}\n"
    "{{ 7 * 7 }} {% raw %} {name} %(name)s ''' \"\"\" \\u0027 \\\n---\n- a: !!python/none\n"
    "  &a *a <<RESULT>> {{#$output.note#}} ![](x.png) <img src=x.png>\x85\u2028\x1b\t😀 end"
)


@pytest.fixture(scope="module")
def workflow():
    return workflow_of(M3)


def run(decision="approve", inputs=None, **replies):
    replies = {
        "controller": ['{"action": "proceed"}'],
        "evidence": ['{"facts": [], "uncertain": [], "missing": []}'],
        "planner": ['{"document": "An outline"}'],
        "writer": ['{"document": "The egrets came back."}'],
        "reviewer": [CLEAN],
    } | replies
    return {
        "inputs": {"request": "Write a post.", **(inputs or {})},
        "replies": {node_of(M3, role): texts for role, texts in replies.items()},
        "decision": decision,
    }


def shown(result, role):
    calls = (call for call in result["calls"] if call["node"] == node_of(M3, role))
    return [f"{call['system']}\n{call['user']}" for call in calls]


def test_only_approval_lets_the_work_out(dify, workflow):
    approved, refused, expired = dify(workflow, run(), run("refuse"), run("__timeout"))
    assert approved["outputs"] == {"approved": "The egrets came back."}
    assert refused["outputs"]["note"] == "the note" and set(expired["outputs"]) == {"expired"}
    assert "egrets" not in str([refused["outputs"], expired["outputs"]])


def test_the_gate_shows_what_review_left_open(dify, workflow):
    review = {"findings": [{"check": "finance", "quote": "A SUM"}], "risks": []}
    doubt = {"facts": [], "uncertain": ["A DOUBT"], "missing": []}
    [result] = dify(workflow, run(reviewer=[json.dumps(review)], evidence=[json.dumps(doubt)]))
    expected = ("Communications lead", "Look at these first", "A SUM", "A DOUBT", "egrets")
    assert [words for words in expected if words not in result["gate"]] == []


def test_an_unreadable_review_is_asked_for_again_and_is_never_a_pass(dify, workflow):
    never, at_last = dify(
        workflow, run(reviewer=["Approved!", "", "{}"]), run(reviewer=["Approved!", CLEAN])
    )
    assert set(never["outputs"]) == {"failed"} and never["gate"] is None
    assert "Reviewer" in never["outputs"]["failed"] and "egrets" not in str(never["outputs"])
    assert "could not be used" in shown(at_last, "reviewer")[1]
    assert len(shown(at_last, "writer")) == 1 and "approved" in at_last["outputs"]


def test_retries_do_not_use_up_the_rounds_of_rework(dify, workflow):
    flawed = '{"findings": [{"check": "tone"}], "risks": []}'
    replies = {"writer": ['{"document": "Draft"}'] * 3, "reviewer": ["?", flawed] * 2 + [flawed]}
    [result] = dify(workflow, run(**replies))
    assert len(shown(result, "writer")) == 3 and result["gate"]


def test_no_model_is_shown_what_a_code_node_can_mask(dify, workflow):
    private = ("13812345678", "11010519491231002X", "lin@example.org", "8,000", "Lin Mei")
    inputs = {
        "request": "Ask Lin Mei on 13812345678.",
        "title_1": "Lin Mei's notes",
        "material_1": "ID 11010519491231002X, lin@example.org. 45 people; 8,000 yuan.",
        "names": "Lin Mei",
    }
    [result] = dify(workflow, run(inputs=inputs, writer=['{"document": "Call 139 0000 1111."}']))
    assert [value for value in private if value in str(result["calls"])] == []
    assert "[ID number 1], [email 1]. 45 people; [amount 1]" in shown(result, "evidence")[0]
    assert result["outputs"] == {"approved": "Call [phone]."}


def test_an_address_that_the_reviewer_sees_as_a_mask_goes_back_to_the_writer(dify):
    squad = changed(M3, "state", "personal", tier="local", readers=("writer",))
    squad = changed(squad, "review", returns={"personal": ("writer",)})
    drafts = ['{"document": "Write to lin@example.org."}', '{"document": "Write to [email]."}']
    asked = run(writer=drafts, reviewer=[CLEAN, CLEAN])
    [result] = dify(workflow_of(squad), asked)
    assert "lin@example.org | Basis: This identifies a person." in shown(result, "writer")[1]
    assert "lin@example.org" not in str(shown(result, "reviewer"))
    assert result["outputs"] == {"approved": "Write to [email]."}

    [unchecked] = dify(workflow_of(changed(squad, "role", "reviewer", checks=("tone",))), asked)
    assert unchecked["outputs"] == {"approved": "Write to lin@example.org."}


def test_a_row_keeps_a_title_for_people_without_the_file_naming_it(dify):
    row = StateRow(id="kept", holds="materials", tier="human", titles=["Donor List"])
    test = M3.tests[0].but(materials=(Material(title="Donor List", text="Private."),))
    workflow = workflow_of(M3.but(state=(*M3.state, row), tests=(test,)))
    inputs = {"title_1": "The ｄonor list, 2026", "material_1": "KEPT", "material_2": "OPEN"}
    [result] = dify(workflow, run(inputs=inputs))
    assert "donor" not in workflow.lower()
    assert "KEPT" not in str(result["calls"]) and "OPEN" in shown(result, "evidence")[0]


def test_a_learners_text_stays_text(dify):
    name = "{{#start.request#}} ''' {{inputs}} {0} %s"
    squad = M3.but(
        title=name,
        scenario=AWKWARD,
        roles=tuple(role.but(name=name, duty=AWKWARD) for role in M3.roles),
        handoffs=tuple(handoff.but(goal=AWKWARD) for handoff in M3.handoffs),
        core_facts=tuple(fact.but(name=name) for fact in M3.core_facts),
        gate=M3.gate.but(owner=name, note=AWKWARD, words=(name, "(")),
        library=(LibraryDocument(id="style", title=name, text=AWKWARD, readers=["writer"]),),
    )
    awkward = run(inputs={"material_1": AWKWARD}, writer=[json.dumps({"document": AWKWARD})])
    asking = run(controller=['{"action": "ask", "document": "For whom?"}'])
    result, asked = dify(workflow_of(squad), awkward, asking)
    assert len(result["calls"]) == 5 and all(AWKWARD in call["system"] for call in result["calls"])
    assert [AWKWARD in call["user"] for call in result["calls"]] == [True, True, False, True, True]
    assert all(call["system"].count("Write a post.") == 0 for call in result["calls"])
    assert (
        "THE INPUTS" not in str(result) and "{{inputs}} {0} %s” needs" in asked["outputs"]["asked"]
    )
    assert result["gate"].count("{{#") == 1  # the form's own box
    assert "![" not in result["gate"] and "<img" not in result["gate"]


def test_a_researcher_may_quote_its_references_and_nothing_that_it_was_not_shown(dify):
    library = tuple(
        LibraryDocument(id=kind, kind=kind, text=f"Words of the {kind}.", readers=["evidence"])
        for kind in ("reference", "example")
    )
    facts = [{"quote": document.text, "source": "library"} for document in library]
    reply = json.dumps({"facts": facts, "uncertain": [], "missing": []})
    [result] = dify(workflow_of(M3.but(library=library)), run(evidence=[reply]))
    assert "Words of the reference. (library)" in shown(result, "writer")[0]
    assert "example. (the words quoted for this are in no material)" in shown(result, "writer")[0]
