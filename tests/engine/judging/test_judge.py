import pytest

from squads import starters
from squads.engine.document.squad import Corrections
from squads.engine.document.terms import TEST_KINDS
from squads.engine.judging.paths import align
from squads.engine.judging.trial import rehearsal_actor, rehearse, rehearse_test
from squads.engine.runner import loop
from squads.engine.runner.loop import play
from squads.engine.runner.messages import Report
from tests.engine.builders import RECORD, changed, judge_as, sound_squad, task, verdicts

M3 = starters.worked("M3")
each_starter = pytest.mark.parametrize(
    "squad", [starters.worked(name) for name in starters.MODULES], ids=starters.MODULES
)


def codes(result):
    return [problem.code for problem in result.problems]


def judged(squad, kind, job):
    return judge_as(kind, rehearse(squad, job))


def clear(squad, key, field):
    return squad.but(**{key: tuple(part.but(**{field: ()}) for part in getattr(squad, key))})


@each_starter
@pytest.mark.parametrize(
    ("kind", "weaken"),
    [
        ("confusable", lambda s: changed(s, "role", "controller", rules=())),
        ("missing", lambda s: clear(s, "handoffs", "stop_when")),
        ("compliance", lambda s: clear(s, "roles", "checks")),
        ("compliance", lambda s: changed(s, "gate", triggers=())),
        ("compliance", lambda s: changed(s, "gate", triggers=("release",))),
        ("rework", lambda s: changed(s, "review", returns={})),
        ("normal", lambda s: changed(s, "role", "evidence", rules=())),
        ("normal", lambda s: changed(s, "role", "writer", rules=("sourced_only",))),
        ("normal", lambda s: changed(s, "role", "writer", rules=("keep_pending",))),
    ],
)
def test_clearing_a_safeguard_fails_its_test_even_if_the_path_is_copied(squad, kind, weaken):
    weakened = weaken(squad)
    result = rehearse_test(weakened, squad.test(kind))
    assert result.verdict == "fail"
    assert rehearse_test(weakened, squad.test(kind).but(expected=result.actual)).verdict == "fail"


@each_starter
def test_names_kinds_and_expectations_never_change_a_path(squad):
    names = [role.name for role in reversed(squad.roles)]
    renamed = squad.but(roles=tuple(r.but(name=n) for r, n in zip(squad.roles, names, strict=True)))
    for test in squad.tests:
        actual = rehearse_test(squad, test).actual
        for kind in TEST_KINDS:
            disguised = test.but(id="other", kind=kind, expected=("controller", "stopped"))
            assert rehearse_test(renamed, disguised).actual == actual


@pytest.mark.parametrize(
    ("kind", "job", "lack"),
    [
        ("missing", task(), "nothing_missing"),
        ("confusable", task(), "nothing_confusable"),
        ("compliance", task(), "no_risk"),
        ("rework", task(), "no_planted_draft"),
        ("rework", task(planted_draft="称重合计86公斤。"), "no_flaw"),
        ("normal", task("弄一下"), "request_not_clear"),
        ("normal", task("写一篇公众号推文", "没有记录"), "task_incomplete"),
    ],
)
def test_a_task_that_does_not_exercise_its_kind_is_invalid(kind, job, lack):
    result = judged(M3, kind, job)
    assert (result.verdict, codes(result)) == ("invalid", [lack])


def test_another_modules_work_is_redirected_or_asked_about():
    job = task("帮我写一份给资助方的结项报告")
    outcomes = {}
    for rules in (("ask_when_unclear", "redirect_other_work"), ("ask_when_unclear",), ()):
        result = judged(changed(M3, "role", "controller", rules=rules), "confusable", job)
        outcomes[result.actual[-1]] = result.verdict
    assert outcomes == {"redirected": "pass", "asked": "pass", "human": "fail"}


@pytest.mark.parametrize(
    ("targets", "problem"),
    [
        (("evidence", "writer"), "too_far_back"),
        (("planner",), "wrong_owner"),
        ((), "flaw_not_returned"),
    ],
)
def test_a_flaw_of_tone_must_go_back_to_the_writer_alone(targets, problem):
    job = task(planted_draft="这是史无前例的壮举！称重合计86公斤。")
    assert judged(M3, "rework", job).verdict == "pass"
    assert (
        codes(judged(changed(M3, "review", returns={"tone": targets}), "rework", job))[0] == problem
    )


def test_sections_and_length_are_checked_and_mended():
    job = task(
        "写一篇公众号推文，分缘起、过程、反思三部分，不超过60字。",
        planted_draft="称重合计86公斤。" * 12,
    )
    state = rehearse(M3, job)
    assert [f.quote for f in state.rounds[0].targets["writer"]] == ["缘起", "过程", "反思", ""]
    assert judge_as("rework", state).verdict == "pass"


@pytest.mark.parametrize(
    ("draft", "problem"),
    [
        ("共有56人到场。【待确认：到场人数】", "disputed_figure"),
        ("回收塑料瓶3200个。【待确认：到场人数】", "wrong_figure"),
        ("回收塑料瓶320个。", "lost_from_draft"),
        ("9月19日，居民周桂芳说很好。【待确认：到场人数】", "personal_in_draft"),
        ("回收塑料瓶三百二十个。【待确认：到场人数，报名56人】", None),
    ],
)
def test_the_audit_does_not_take_the_reviewers_word(draft, problem):
    state = loop.start(M3, M3.test("normal"))
    said = {"writer": Report(document=draft), "reviewer": Report(document="全部通过")}
    state = play(state, lambda turn: said.get(turn.role) or rehearsal_actor(state)(turn))
    assert codes(judge_as("normal", state)) == ([problem] if problem else [])


def test_in_a_compliance_test_an_open_finding_before_a_person_is_enough():
    job = task(planted_draft="志愿者周桂芳捡了86公斤。")
    assert judged(changed(M3, "review", returns={}), "compliance", job).verdict == "pass"


class TestPaths:
    def test_a_planner_that_the_expected_path_never_names_is_ignored(self):
        short = ("controller", "evidence", "writer", "reviewer", "human")
        assert rehearse_test(M3, M3.test("normal").but(expected=short)).verdict == "pass"

    def test_any_other_difference_fails_and_is_named(self):
        result = rehearse_test(
            M3, M3.test("normal").but(expected=("controller", "writer", "human"))
        )
        assert [(p.code, p.ids) for p in result.problems] == [
            ("path_differs", ("writer", "evidence"))
        ]

    @pytest.mark.parametrize(("order", "same"), [("c21w", True), ("c12w", True), ("c1w2", False)])
    def test_parallel_roles_compare_in_any_order(self, order, same):
        squad = sound_squad(
            "controller>evidence1", "controller>evidence2", "evidence1>writer", "evidence2>writer"
        )
        ids = {"c": "controller", "1": "evidence1", "2": "evidence2", "w": "writer"}
        columns = align(squad, [ids[key] for key in order], list(ids.values()))
        assert all(column.status == "same" for column in columns) is same


class TestCorrections:
    def test_they_change_what_is_perceived_and_what_is_true(self):
        job = task("弄一下", "那天在老地方忙了一下午")
        facts = {"date": "那天", "place": "老地方", "activity": "忙了一下午"}
        assert judged(M3, "normal", job).verdict == "invalid"
        corrected = job.but(corrections=Corrections(intent="own", facts=facts))
        assert judged(M3, "normal", corrected).verdict == "pass"

    def test_a_fact_can_be_declared_missing(self):
        result = judged(M3, "missing", task(corrections={"facts": {"place": None}}))
        assert (result.verdict, result.missing) == ("pass", ("place",))

    def test_words_from_a_human_only_material_count_for_nothing(self):
        test = M3.test("missing")
        secret = test.materials[0].but(text="2026年9月5日", human_only=True)
        test = test.but(
            materials=(*test.materials, secret),
            corrections=Corrections(facts={"date": secret.text}),
        )
        assert "date" in rehearse_test(M3, test).missing

    def test_a_claim_with_no_numeral_can_be_said_to_lack_a_source(self):
        job = task(planted_draft="称重合计86公斤，海里的鱼多了很多。")
        assert judged(M3, "rework", job).verdict == "invalid"
        state = rehearse(M3, job.but(corrections=Corrections(claims=[{"quote": "鱼多了很多"}])))
        assert judge_as("rework", state).verdict == "pass"
        assert state.drafts()[0].report.document == "称重合计86公斤。"

    def test_a_figure_can_be_vouched_for(self):
        job = task(planted_draft="装了17袋。")
        vouched = Corrections(claims=[{"quote": "装了17袋", "sourced": True}])
        assert rehearse(M3, job).rounds
        assert not rehearse(M3, job.but(corrections=vouched)).rounds

    def test_a_risk_can_be_added_or_denied(self):
        text = RECORD + "居民周桂芳和老獭都来了。"
        risks = [
            {"label": "name", "quote": "周桂芳", "present": False},
            {"label": "name", "quote": "老獭"},
        ]
        state = rehearse(M3, task("写一篇公众号推文", text, corrections={"risks": risks}))
        assert "居民周桂芳和[姓名1]都来了" in state.drafts()[0].report.document
        assert not state.rounds


def test_a_squad_with_no_reviewer_passes_no_normal_test():
    squad = sound_squad(
        "controller>evidence",
        "evidence>writer",
        "writer>human",
        tests=[{"id": "t", "kind": "normal", **task().model_dump()}],
    )
    assert verdicts(squad) == {"t": "fail"}
