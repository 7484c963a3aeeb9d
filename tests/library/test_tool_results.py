"""What the runner and the audit make of calculated figures and of what the web says."""

from decimal import Decimal

import pytest

from squads.engine.diagnosis.departure import departures
from squads.engine.document.squad import StateRow
from squads.engine.judging.audit import audit
from squads.engine.judging.marks import marks_in_run
from squads.engine.runner import loop
from squads.engine.runner.state import Decision
from squads.runs.gate import GateBriefing
from squads.text.numbers.figures import find_figures
from squads.text.numbers.rounding import states
from tests.engine.builders import judge_as
from tests.library.helpers import (
    OPENING,
    WITH_BUDGET,
    play,
    reporting,
    script,
    with_library,
    with_tools,
)
from tests.model_server import calling
from tests.search_server import EXCERPT, TITLE

SEARCH = calling(("web_search", {"query": "旧物集市"}))


def sums(*expressions):
    return calling(*(("calculate", {"expression": each}) for each in expressions))


def seen_in(state):
    about_figures = (each for each in audit(state) if any(map(str.isdigit, each.quote)))
    return [(each.grade, each.code) for each in about_figures]


@pytest.fixture
def written(model_server, service, search_server):
    """`written(sentence, *rounds)` is a run whose writer made these calls, and then wrote it."""

    def run(sentence, *rounds):
        squad = with_tools()
        script(model_server, squad, writer=[*rounds, reporting(document=OPENING + sentence)])
        return play(service, squad, search=search_server.service())

    return run


@pytest.mark.parametrize(
    ("exact", "figure", "expected"),
    [
        ("47.95", "47.95米", True),
        ("47.95", "48米", True),
        ("47.95", "约50米", True),
        ("47.95", "50米", False),
        ("47.95", "47米", False),
        ("1.4", "1公斤", False),
        ("0.9024", "90.2%", True),
        ("90.24", "90%", True),
        ("0.9024", "92%", False),
        ("12345", "1.2万元", True),
        ("2040", "2.04吨", True),
        ("2.04", "2.04吨", True),
        ("-300", "300元", True),
        ("78", "78万人", False),
    ],
)
def test_a_result_may_be_rounded_fairly(exact, figure, expected):
    assert states(find_figures(figure)[0], Decimal(exact)) is expected


CLOTH = "折合每户节约棉布 104.2 厘米。"


def test_without_the_calculation_the_figure_is_not_cleared(written):
    assert seen_in(written(CLOTH))


@pytest.mark.parametrize("expressions", [["137*0.35/46*100"], ["137*0.35", "47.95/46*100"]])
def test_a_result_of_sourced_operands_has_a_source(written, expressions):
    state = written(CLOTH, sums(*expressions))
    assert seen_in(state) == [("advice", "calculated")]
    working = f"{expressions[-1]} "
    assert any(
        working in fact.text for fact in state.latest["reviewer"].view.packets[0].cargo.facts
    )
    mark = marks_in_run(OPENING + CLOTH, state)[-1]
    assert mark.status == "derived" and working in mark.cited[0].words


@pytest.mark.parametrize(
    ("expressions", "figure", "lacking"),
    [
        (["137 * 19"], "2603", ("19",)),
        (["2603"], "2603", ("2603",)),
        (["137 * 19", "2603 + 46"], "2649", ("2603",)),
        (["137 * 83"], "11371", ("83",)),  # only hearsay has it
    ],
)
def test_a_result_of_an_unsourced_operand_has_none(written, expressions, figure, lacking):
    state = written(f"少用塑料袋 {figure} 只。", sums(*expressions))
    assert state.latest["writer"].report.calls[-1].unsourced == lacking
    assert seen_in(state) == [("flaw", "unsourced_operand")]
    assert not state.latest["writer"].report.facts


def test_a_calculation_does_not_turn_hearsay_into_fact(written):
    state = written("隔壁社区来了 83 人。", sums("137 - 46 - 46 + 38", "46 + 46 - (46 - 37)"))
    assert seen_in(state) == [("flaw", "hearsay_as_fact")]


def test_a_later_role_may_build_on_an_earlier_roles_result(model_server, service):
    squad = with_tools("evidence")
    squad = squad.but(roles=tuple(role.but(tools=("calculate", "count")) for role in squad.roles))
    script(model_server, squad, evidence=[sums("137*0.35")], writer=[sums("47.95/46")])
    assert play(service, squad).latest["writer"].report.calls[0].unsourced == ()


def test_an_operand_may_come_from_a_reference_that_an_earlier_role_read(model_server, service):
    squad = with_library(with_tools(), evidence="保护区共有 58 块样地。", reviewer="另有 73 块。")
    script(model_server, squad, writer=[sums("137/58", "137/73")])
    calls = play(service, squad).latest["writer"].report.calls
    assert [call.unsourced for call in calls] == [(), ("73",)]


def test_evidence_may_cite_only_a_sourced_result(model_server, service):
    facts = [
        {"text": "共用布 47.95 米。", "quote": "137*0.35 = 47.95", "source": "计算"},
        {"text": "三个摊位回收 50.6 公斤。", "quote": "回收（公斤）合计 50.6", "source": "统计"},
        {"text": "少用塑料袋 2603 只。", "quote": "137*19 = 2603", "source": "计算"},
        {"text": "少用了 2603 只塑料袋。", "quote": "", "source": "活动记录"},
    ]
    squad = with_tools("evidence")
    rounds = [sums("137*0.35", "137*19"), calling(("count", {"material": "称重表"}))]
    script(model_server, squad, evidence=[*rounds, reporting(facts=facts)])
    report = play(service, squad).latest["evidence"].report
    assert [fact.source for fact in report.facts] == ["由有来源的数字算出", "由材料统计得出"]
    assert ["没有来源的数字：19" in item.text for item in report.uncertain] == [True, True]


@pytest.mark.parametrize(
    ("sentence", "seen"),
    [
        ("旧物集市吸引了 3600 人次。", [("flaw", "web_as_fact")]),
        ("据网上报道称，旧物集市吸引了 3600 人次。", [("advice", "from_the_web")]),
        ("据报道，旧物集市吸引了 3600 人次。", [("advice", "from_the_web")]),
        ("旧物集市吸引了 3600 人次（待确认）。", []),
        ("【待确认：旧物集市吸引了 3600 人次】", []),
        ("旧物集市吸引了 4700 人次。", [("flaw", "sourceless_figure")]),
    ],
)
def test_a_draft_may_not_give_a_web_result_as_fact(written, sentence, seen):
    assert seen_in(written(sentence, SEARCH)) == seen


@pytest.mark.parametrize(
    ("sentence", "status"),
    [
        ("旧物集市吸引了 3600 人次。", "flawed"),
        ("据报道，旧物集市吸引了 3600 人次。", "uncertain"),
        ("【待确认：旧物集市吸引了 3600 人次】", "uncertain"),
    ],
)
def test_a_web_figure_is_marked_with_its_page(written, search_server, sentence, status):
    briefing = GateBriefing(written(sentence, SEARCH))
    mark = briefing.marks[-1]
    assert (mark.status, mark.cited[0].words) == (status, EXCERPT)
    assert search_server.page in mark.cited[0].source
    assert any(search_server.page in text for _, text in briefing.concerns.values())


def test_a_web_figure_is_no_operand(written):
    state = written("", SEARCH, sums("3600/46"))
    assert state.latest["writer"].report.calls[-1].unsourced == ("3600",)


def test_the_person_is_asked_to_confirm_what_any_role_found(written, search_server):
    concerns = GateBriefing(written("", SEARCH)).concerns.values()
    assert any(search_server.page in text and "2026-03-12" in text for _, text in concerns)


@pytest.mark.parametrize(
    "fact",
    [
        {"quote": EXCERPT, "source": "活动记录"},
        {"text": "那个集市很热闹。", "source": TITLE},
        {"text": "青禾镇的集市一年有 3600 人次。", "source": "活动记录"},
    ],
)
def test_a_fact_from_the_web_is_uncertain(model_server, service, search_server, fact):
    own = {"quote": "现场发放环保袋 137 个", "source": "活动记录"}
    script(
        model_server,
        squad := with_tools("evidence"),
        evidence=[SEARCH, reporting(facts=[own, fact])],
    )
    state = play(service, squad, search=search_server.service())
    cargo = GateBriefing(state).cargo
    assert [each.text for each in cargo.facts] == [own["quote"]]
    (doubt,) = [item.text for item in cargo.uncertain if search_server.page in item.text]
    assert doubt.startswith(fact.get("text", EXCERPT)) and "2026-03-12" in doubt


def test_a_person_confirms_a_web_result_in_their_note(written):
    state = written("旧物集市吸引了 3600 人次。", SEARCH)
    note = Decision(
        pass_no=1, action="return", role="writer", text="已核实，旧物集市有 3600 人次。"
    )
    report = state.latest["writer"].report
    state = loop.play(loop.decide(state, note), lambda turn: state.latest[turn.role].report)
    assert state.latest["writer"].report.document == report.document
    assert seen_in(state) == [("advice", "from_the_web")]


def test_a_reviewer_is_not_blamed_for_letting_a_sourced_result_pass(written):
    def blamed(state):
        found = departures(state, judge_as("normal", state))
        return [each.problem.code for each in found if each.step.role == "reviewer"]

    sentence = "少用塑料袋 2205.7 只。"
    assert "missed_flaw" in blamed(written(sentence))
    assert "missed_flaw" not in blamed(written(sentence, sums("137*46*0.35")))


def test_only_the_part_of_a_count_that_was_used_travels(model_server, service):
    squad = with_tools("evidence")
    rounds = [calling(("count", {})), reporting(document="共回收 50.6 公斤。")]
    script(model_server, squad, evidence=rounds)
    facts = play(service, squad).latest["evidence"].report.facts
    assert [fact.text for fact in facts] == ["回收（公斤）合计 50.6"]


def test_no_working_takes_a_sum_of_money_to_a_role_that_may_not_read_it(model_server, service):
    squad = with_tools("evidence")
    row = StateRow(id="money", holds="finance", tier="local", readers=("evidence",))
    squad = squad.but(state=(*(each for each in squad.state if each.holds != "finance"), row))
    script(
        model_server, squad, evidence=[sums("3480/12500*100"), reporting(document="用了 27.84%。")]
    )
    state = play(service, squad, WITH_BUDGET)
    assert state.latest["evidence"].report.calls[0].unsourced == ()
    assert "3480" not in state.latest["writer"].view.model_dump_json()
