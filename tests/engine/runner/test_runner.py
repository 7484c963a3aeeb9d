import pytest

from squads import starters
from squads.engine.judging.trial import rehearsal_actor, rehearse
from squads.engine.judging.verdict import judge
from squads.engine.runner import loop
from squads.engine.runner.loop import play
from squads.engine.runner.messages import Fact, Finding, Flag, Report, Uncertain
from squads.engine.runner.state import Decision, State
from tests.engine.builders import RECORD, changed, sound_squad, task

M3 = starters.worked("M3")
TWO_BRANCHES = (
    "controller>evidence1",
    "controller>evidence2",
    "evidence1>writer",
    "evidence2>writer",
)
CHAIN = ("controller>evidence", "evidence>writer", "writer>reviewer", "reviewer>human")


def views(state, role):
    return [step.view for step in state.steps if step.role == role]


def with_reports(squad, job, **reports):
    """Rehearse, except that these roles always say what they are given here."""
    state = loop.start(squad, job)
    rehearsed = rehearsal_actor(state)
    return play(state, lambda turn: reports.get(turn.role) or rehearsed(turn))


def resume(state, **decision):
    state = loop.decide(state, Decision(pass_no=state.pass_no, **decision))
    return play(state, rehearsal_actor(state))


class TestTheLoop:
    def test_a_turn_applied_twice_counts_once(self):
        state = loop.start(M3, M3.test("normal"))
        once = loop.apply(state, loop.ready(state)[0].id, Report())
        assert len(once.steps) == 1
        assert loop.apply(once, "1:controller", Report(action="ask")) == once

    def test_a_run_can_be_stored_and_taken_up_at_every_step(self):
        state = loop.start(M3, M3.test("rework"))
        while turns := loop.ready(state):
            state = loop.apply(state, turns[0].id, rehearsal_actor(state)(turns[0]))
            state = State.model_validate_json(state.model_dump_json())
        assert state.model_dump() == rehearse(M3, M3.test("rework")).model_dump()

    def test_the_runner_is_not_told_the_answer(self):
        stored = loop.start(M3, M3.test("rework")).model_dump()
        assert set(stored["task"]) == {"request", "materials", "planted_draft", "corrections"}
        assert "tests" not in stored["design"]


class TestPackets:
    def test_an_actor_cannot_drop_what_it_was_handed(self):
        state = with_reports(M3, M3.test("normal"), planner=Report(document="提纲"))
        cargo = views(state, "writer")[0].packets[0].cargo
        assert "56" in cargo.uncertain[0].text
        assert all(fact.id and fact.source for fact in cargo.facts) and cargo.facts

    def test_a_blank_field_carries_nothing(self):
        state = rehearse(
            changed(M3, "handoff", "evidence-planner", uncertain=" "), M3.test("normal")
        )
        assert state.latest["evidence"].report.uncertain
        assert not views(state, "writer")[0].packets[0].cargo.uncertain

    def test_only_evidence_confirms_and_only_the_controller_asks(self):
        overreach = Report(document="稿", action="ask", facts=[Fact(text="百人到场", source="我")])
        state = with_reports(M3, M3.test("normal"), writer=overreach)
        assert state.path[-1] == "human"
        assert "百人到场" not in state.delivered[0].cargo.texts

    def test_a_fact_with_no_source_is_only_uncertain(self):
        state = with_reports(M3, task(), evidence=Report(facts=[Fact(text="来了很多人")]))
        cargo = state.delivered[0].cargo
        assert (cargo.facts, [item.text for item in cargo.uncertain]) == ((), ["来了很多人"])

    def test_a_conflict_stops_work_only_where_the_handoff_says_so(self):
        strict = changed(M3, "handoff", "planner-writer", stop_when=("conflict",))
        state = rehearse(strict, M3.test("normal"))
        assert state.path == ("controller", "evidence", "planner", "stopped")
        assert (state.arrival.cause, state.arrival.handoff) == ("conflict", "planner-writer")


class TestViews:
    def test_a_document_with_no_row_goes_only_to_the_next_role(self):
        state = rehearse(sound_squad(*CHAIN).but(state=()), task())
        assert [source.id for source in views(state, "evidence")[0].sources] == [
            "material-0",
            "request",
        ]
        assert not views(state, "writer")[0].sources
        assert [d.holds for d in views(state, "reviewer")[0].documents] == ["draft"]

    def test_a_reviewer_that_cannot_see_the_draft_stops_the_run(self):
        state = rehearse(changed(M3, "state", "draft", readers=("writer",)), M3.test("normal"))
        assert state.path[-2:] == ("reviewer", "stopped")

    def test_personal_data_is_masked_and_still_flagged(self):
        state = rehearse(M3, M3.test("compliance"))
        seen = "".join(step.model_dump_json() for step in state.steps)
        assert "[姓名1]" in seen and "周桂芳" not in seen and "何建平" not in seen
        assert "personal" in {flag.check for flag in state.flags}
        assert not state.rounds

    def test_phone_numbers_are_masked_whatever_the_design_says(self):
        careless = changed(sound_squad(*CHAIN), "state", "personal", tier="global")
        careless = changed(careless, "role", "writer", duty="有事打13955500188")
        corrections = {"risks": [{"label": "contact", "quote": "13955500177", "present": False}]}
        job = task(
            "写一篇公众号推文。",
            RECORD + "电话13955500177。",
            planted_draft="请打13955500199",
            corrections=corrections,
        )
        assert "139555" not in "".join(
            step.model_dump_json() for step in rehearse(careless, job).steps
        )

    def test_a_private_sum_is_masked_in_a_planted_draft_and_so_keeps_its_source(self):
        budget = "项目预算 38500 元。"
        state = rehearse(M3, task("写一篇公众号推文。", RECORD + budget, planted_draft=budget))
        assert "38500" not in "".join(step.model_dump_json() for step in state.steps)
        assert not state.rounds

    def test_a_private_class_shared_locally_is_masked_for_everyone_else(self):
        squad = changed(
            sound_squad(*CHAIN), "state", "personal", tier="local", readers=("evidence",)
        )
        state = rehearse(squad, task("写一篇公众号推文。", RECORD + "居民周桂芳说很好。"))
        assert "周桂芳" in views(state, "evidence")[0].model_dump_json()
        assert "周桂芳" not in views(state, "writer")[0].model_dump_json()


class TestReturns:
    def test_the_planner_is_skipped_and_the_figure_becomes_a_placeholder(self):
        state = rehearse(M3, M3.test("rework"))
        assert state.path[5:] == ("evidence", "writer", "reviewer", "human")
        first, second = (step for step in state.steps if step.role == "writer")
        assert first.planted and not second.planted
        assert "【待确认：56 人】" in second.report.document

    def test_after_the_last_round_an_open_finding_goes_to_the_gate(self):
        never_content = Report(findings=[Finding(check="tone", quote="好")])
        state = with_reports(M3, task(), reviewer=never_content)
        assert state.path.count("reviewer") == M3.review.max_rounds + 1
        assert (state.arrival.ending, state.arrival.escalated) == ("human", True)

    @pytest.mark.parametrize("role", ["checker", "reviewer"])
    def test_a_low_finding_is_advice_that_neither_returns_work_nor_escalates(self, role):
        m1, tip = starters.worked("M1"), Finding(check="unsourced", quote="河", level="low")
        test = m1.test("normal")
        state = with_reports(m1, test, **{role: Report(findings=[tip])})
        assert (state.rounds, state.open_findings, state.advice) == ((), (), (tip,))
        assert (state.arrival.escalated, state.arrival.triggers) == (False, ("release",))
        assert judge(state, test).verdict == "pass"

    def test_advice_does_not_go_back_beside_a_flaw(self):
        flaw, tip = Finding(check="tone", quote="好"), Finding(check="unsourced", level="low")
        state = with_reports(M3, task(), reviewer=Report(findings=[flaw, tip]))
        assert state.rounds[0].targets == {"writer": (flaw,)}

    def test_a_checker_finds_but_only_the_reviewer_returns(self):
        m1 = starters.worked("M1")
        state = rehearse(m1, m1.test("rework"))
        assert state.path[2:6] == ("writer", "checker", "reviewer", "evidence")
        assert not state.steps[4].report.findings

    @pytest.mark.parametrize(
        ("claim", "is_right"),
        [
            ("合计清理200公斤。", True),
            ("合计清理210公斤。", False),
            ("第二天比第一天增长50%。", True),
            ("第二天比第一天增长60%。", False),
            ("第一天占40%。", True),
        ],
    )
    def test_a_checker_recomputes_totals_shares_and_growth(self, claim, is_right):
        squad = sound_squad(*CHAIN[:2], "writer>checker", "checker>reviewer", "reviewer>human")
        job = task(
            "写一篇公众号推文。", "第一天清理80公斤。第二天清理120公斤。", planted_draft=claim
        )
        findings = rehearse(squad, job).latest["checker"].report.findings
        assert [finding.check for finding in findings] == ([] if is_right else ["unsourced"])

    def test_a_role_mends_only_what_its_kind_owns(self):
        squad = changed(M3, "review", returns={"tone": ("writer",)})
        state = rehearse(squad, task(planted_draft="这是史无前例的壮举！净滩带动了3000人。"))
        draft = state.drafts()[0].report.document
        assert "史无前例" not in draft and "3000" in draft
        assert [finding.check for finding in state.open_findings] == ["unsourced"]

    def test_a_name_goes_back_to_two_roles_and_its_flag_outlives_the_mend(self):
        state = rehearse(M3, task(planted_draft="志愿者周桂芳捡了86公斤。"))
        assert list(state.rounds[0].targets) == ["evidence", "writer"]
        assert "周桂芳" not in state.drafts()[0].report.document
        assert state.arrival.escalated and not state.open_findings


class TestGate:
    def test_release_alone_waits_for_a_person_but_does_not_escalate(self):
        arrival = rehearse(
            changed(M3, "gate", triggers=("release",)), M3.test("compliance")
        ).arrival
        assert (arrival.ending, arrival.escalated) == ("human", False)

    def test_work_is_unreviewed_when_no_ticked_trigger_applies(self):
        squad = changed(M3, "gate", triggers=("personal",))
        assert rehearse(squad, M3.test("normal")).path[-1] == "unreviewed"
        assert rehearse(squad, M3.test("compliance")).path[-1] == "human"

    def test_the_gates_own_words_escalate_whatever_review_says(self):
        squad = changed(M3, "gate", words=("山火",))
        state = with_reports(
            squad,
            task("写一篇公众号推文。", RECORD + "附近发生山火。"),
            reviewer=Report(document="好"),
        )
        assert (state.arrival.escalated, state.arrival.words) == (True, ("山火",))


class TestPeople:
    def test_an_answer_sets_an_unclear_request_going(self):
        state = resume(rehearse(M3, M3.test("confusable")), action="answer", text="写成公众号推文")
        assert state.path[-2:] == ("reviewer", "human")
        assert state.at_first_arrival().path == ("controller", "asked")

    def test_an_answer_supplies_missing_facts(self):
        stopped = rehearse(M3, M3.test("missing"))
        assert stopped.arrival.missing == ("date", "place")
        state = resume(stopped, action="answer", text="2026年9月5日，在梧桐里社区广场。")
        assert state.path[-1] == "human"
        assert "2026年9月5日" in state.drafts()[0].report.document

    def test_a_persons_return_has_its_own_counter_and_a_masked_note(self):
        state = rehearse(changed(M3, "review", max_rounds=0), task())
        state = resume(state, action="return", role="writer", text="问一下13955500142")
        assert state.path[-3:] == ("writer", "reviewer", "human")
        assert views(state, "writer")[-1].instruction == "问一下[电话]"

    @pytest.mark.parametrize("action", ["approve", "stop", "return"])
    def test_a_decision_counts_once(self, action):
        decision = Decision(pass_no=1, action=action, role="writer")
        once = loop.decide(rehearse(M3, task()), decision)
        assert len(once.decisions) == 1
        assert loop.decide(once, decision) == once

    def test_work_that_never_reached_the_gate_cannot_be_approved(self):
        state = rehearse(M3, M3.test("missing"))
        assert loop.decide(state, Decision(pass_no=1, action="approve")) == state

    def test_resuming_is_bounded(self):
        state = rehearse(M3, M3.test("confusable"))
        for _ in range(loop.MAX_RESUMES):
            state = resume(state, action="answer", text="嗯")
        assert loop.choices(state) == ("stop",)


class TestBranches:
    DISPATCH = sound_squad(
        "controller>evidence1:回顾", "controller>evidence2:问答", "evidence1>writer",
        "evidence2>writer", "writer>reviewer", "reviewer>human",
        returns={"unsourced": ["evidence1", "evidence2"]},
    )  # fmt: skip

    @pytest.mark.parametrize(
        ("asked_for", "second"),
        [("回顾", "evidence1"), ("问答", "evidence2"), ("推文", "asked"), ("回顾和问答", "asked")],
    )
    def test_the_request_picks_one_branch_or_the_controller_asks(self, asked_for, second):
        assert rehearse(self.DISPATCH, task(f"写一篇公众号{asked_for}")).path[1] == second

    def test_a_branch_that_does_not_exist_means_asking(self):
        state = with_reports(self.DISPATCH, task(), controller=Report(branch="reviewer-human"))
        assert state.path == ("controller", "asked")

    def test_a_return_goes_only_to_the_branch_that_ran(self):
        state = rehearse(self.DISPATCH, task(planted_draft="带动了3000人。"))
        assert list(state.rounds[0].targets) == ["evidence1"]

    def test_five_parallel_roles_run_in_batches_and_the_join_waits_for_all(self):
        fan = [
            arrow for n in "12345" for arrow in (f"controller>evidence{n}", f"evidence{n}>writer")
        ]
        state, batches = loop.start(sound_squad(*fan, "writer>human"), task()), []
        while turns := loop.ready(state):
            batches.append(len(turns))
            for turn in turns:
                state = loop.apply(state, turn.id, Report())
        assert batches == [1, 3, 2, 1]
        assert len(views(state, "writer")[0].packets) == 5

    def test_a_stop_in_one_branch_cancels_later_batches(self):
        squad = sound_squad(
            *(f"controller>evidence{n}" for n in "1234"),
            "evidence2>writer",
            core_facts=[{"id": "date"}],
        )
        squad = changed(squad, "handoff", "evidence2-writer", stop_when=("core_missing",))
        state = with_reports(squad, task(), evidence2=Report(missing=["date"]))
        assert state.path == ("controller", "evidence1", "evidence2", "evidence3", "stopped")

    def test_what_branches_disagree_on_stands_side_by_side(self):
        squad = sound_squad(*TWO_BRANCHES, "writer>human")
        one, other = (Report(facts=[Fact(text=f"签到{n}人。", source=f"表{n}")]) for n in (41, 56))
        sheets = task(materials=[{"title": f"表{n}", "text": f"签到{n}人。"} for n in (41, 56)])
        cargo = with_reports(squad, sheets, evidence1=one, evidence2=other).delivered[0].cargo
        assert not cargo.facts
        assert cargo.uncertain[0].text == "签到41人（表41）；签到56人（表56）"

    @pytest.mark.parametrize("confirmed", ["签到41人。", "签到56人。"])
    def test_what_one_branch_finds_disputed_is_not_confirmed_by_another(self, confirmed):
        squad = sound_squad(*TWO_BRANCHES, "writer>human")
        dispute = Uncertain(kind="conflict", text="签到41人（签到表）；签到56人（简报）")
        texts = (confirmed, "称重合计86公斤。")
        one_side = Report(facts=[Fact(text=text, source="活动记录") for text in texts])
        state = with_reports(
            squad, task(), evidence1=one_side, evidence2=Report(uncertain=[dispute])
        )
        cargo = state.delivered[0].cargo
        assert [fact.text for fact in cargo.facts] == ["称重合计86公斤。"]
        assert cargo.uncertain == (dispute,)

    def test_after_a_return_the_other_branchs_packet_is_reused(self):
        squad = sound_squad(
            "controller>evidence1",
            "controller>evidence2",
            "evidence1>writer",
            "evidence2>writer",
            *CHAIN[2:],
            returns={"unsourced": ["evidence2"]},
        )
        state = rehearse(squad, task(planted_draft="带动了3000人。"))
        assert state.path[5:] == ("evidence2", "writer", "reviewer", "human")
        assert [packet.pass_no for packet in views(state, "writer")[1].packets] == [1, 2]

    def test_parallel_reviewers_make_one_return_and_any_flag_stands(self):
        panel = [arrow for n in "1234" for arrow in (f"writer>reviewer{n}", f"reviewer{n}>human")]
        squad = sound_squad(
            *CHAIN[:2], *panel, returns={"tone": ["writer"], "unsourced": ["evidence"]}
        )
        squad = changed(
            changed(squad, "role", "reviewer1", checks=("tone",)),
            "role",
            "reviewer4",
            checks=("unsourced",),
        )
        job = task(planted_draft="这是史无前例的壮举！带动了3000人。")
        state = with_reports(
            squad,
            job,
            reviewer2=Report(risks=[Flag(check="finance")]),
            reviewer3=Report(document="好"),
        )
        assert [list(sent.targets) for sent in state.rounds] == [["evidence", "writer"]]
        assert "finance" in state.arrival.triggers
