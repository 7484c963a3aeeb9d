"""How paths, steps and documents are shown."""

import re

import pytest
from django.template import Context, Template

from squads import starters
from squads.engine.judging.trial import rehearse
from squads.engine.privacy.projection import Projection
from squads.runs.display import diffs, markup, timeline
from squads.wording.results import route_text


def state_of(name, test_id):
    squad = starters.worked(name, "zh-Hans")
    return rehearse(squad, squad.test(test_id))


def render(source, **context):
    return Template("{% load runs %}" + source).render(Context(context))


def test_a_rework_shows_who_was_spared_and_what_changed():
    first, second = timeline.passes(state_of("M3", "rework"))
    evidence, planner, writer, _reviewer = (entry for (entry,) in second.batches)

    assert first.batches[3][0].step.planted
    assert second.spared == ["controller", "planner"]
    assert (planner.step, planner.packets[0].template.id) == (None, "planner-writer")
    assert (writer.version, evidence.changes) == (2, [])
    assert "".join(chunk.removed for chunk in writer.changes) == "\n当天共有 56 人到场。"


def test_parallel_roles_share_a_batch():
    state = state_of("purchase-dispute", "normal")
    batches = timeline.passes(state)[0].batches

    assert [len(batch) for batch in batches][:3] == [1, 2, 1]
    assert "2 个角色并行" in render("{% run_steps state %}", state=state)
    paths = render("{% compared_paths s.design s.path s.path %}", s=state)
    assert (paths.count("expected alongside"), paths.count("actual alongside")) == (1, 1)
    short = [*state.path[:2], "stopped"]
    paths = render("{% compared_paths s.design short s.path %}", s=state, short=short)
    assert (paths.count("expected alongside"), paths.count("actual alongside")) == (0, 1)


def test_a_branch_is_shown_with_its_reason():
    state = state_of("front-desk", "normal")
    summary = render("{% run_steps state %}", state=state).split("</summary>")[0]

    assert "分派给" in summary
    assert state.steps[0].report.reason in summary


@pytest.mark.slow
@pytest.mark.parametrize("name", [*starters.MODULES, *starters.gallery("zh-Hans")])
def test_every_step_and_packet_of_every_example_is_shown_once(name):
    squad = starters.worked(name, "zh-Hans")
    for test in squad.tests:
        state = Projection(squad).of(rehearse(squad, test))
        entries = [e for each in timeline.passes(state) for batch in each.batches for e in batch]

        assert tuple(entry.step for entry in entries if entry.step) == state.steps
        assert sum(len(entry.packets) for entry in entries) == len(state.crossed)
        assert render("{% run_steps state %}", state=state).count("看到了什么") == len(state.steps)


def test_only_the_first_difference_between_paths_is_marked():
    html = render(
        "{% compared_paths design expected actual %}",
        design=starters.worked("M3", "zh-Hans"),
        expected=["controller", "asked"],
        actual=["controller", "evidence", "writer", "human"],
    )
    (marked,) = (column for column in html.split("<li") if "从这里不同" in column)
    assert marked.index("追问") < marked.index("资料员")


@pytest.mark.parametrize(
    ("before", "after", "chunks"),
    [
        ("", "新的。", [("", "", "新的。")]),
        (
            "甲，乙。\n丙",
            "甲，丁。\n\n丙",
            [("甲，", "", ""), ("", "乙。", "丁。"), ("\n\n丙", "", "")],
        ),
        ("Yes, 3.5 kg.", "Yes, 3.6 kg.", [("Yes,", "", ""), ("", " 3.5 kg.", " 3.6 kg.")]),
    ],
)
def test_a_diff_marks_only_the_clauses_that_changed(before, after, chunks):
    assert diffs.compare(before, after) == chunks


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("# 标题", "<h4>标题</h4>"),
        ("要点：\n- 一\n- 二", "<p>要点：</p>\n<ul>\n<li>一</li>\n<li>二</li>\n</ul>"),
        ("<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"),
        ("![图](a.png) [点我](javascript:x)", "<p>![图](a.png) [点我](javascript:x)</p>"),
        ("[电话1]: 已遮盖", "<p>[电话1]: 已遮盖</p>"),
        ("```{.x #y}\n码\n```", "<pre><code>码\n</code></pre>"),
    ],
)
def test_a_document_keeps_its_structure_and_nothing_active(text, html):
    assert markup.render(text) == html


def test_a_table_of_millions_of_empty_cells_stays_text():
    def table(columns, rows):
        return f"{'a|' * columns}a\n{'-|' * columns}-\n" + "a\n" * rows

    assert "<table>" in markup.render(table(5, 50))
    assert "<table>" not in markup.render(table(2000, 1000))


def test_roles_that_work_at_once_share_a_place_on_a_path():
    state = state_of("purchase-dispute", "rework")
    html = render("{% path_chips design path %}", design=state.design, path=state.path)
    places = [re.findall(r"材料编目员|条款摘录员", place) for place in html.split("<li>")]
    assert [names for names in places if names] == [["材料编目员", "条款摘录员"]] * 2
    assert "主控 → 材料编目员 + 条款摘录员 → 争点梳理员" in route_text(state.design, state.path)
