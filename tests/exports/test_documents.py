import re

import pytest
from django.utils import translation

from squads import starters
from squads.design import drafts
from squads.engine.document.squad import Gate, Material, Role, StateRow
from squads.exports import files
from squads.homework import entries, loading, snapshot
from squads.homework.feedback import Feedback, Pin
from squads.llm.prompts import standing_prompt
from squads.runs import starting
from squads.teaching import reviewing
from tests.exports.reading import FORMATS, page, text_of
from tests.homework.work import break_controller, hand_in, mend_controller
from tests.locating.helpers import locate_all

EVERY_TEXT = [
    (what, extension)
    for what, extensions in files.OFFERED.items()
    for extension in extensions
    if extension != "png"
]


def rows_of(homework, what="homework"):
    tables = page(files.make(homework, what, "md").content, "md")
    return [[cell.text_content() for cell in row] for row in tables.iter("tr")]


def record(homework, number):
    return next(row for row in rows_of(homework) if row[0] == str(number))


def checks(squad):
    rows = rows_of(snapshot.of_squad(squad), "release")
    return [row[1] for row in rows[1:5]]


@pytest.fixture(scope="module")
def worked():
    return snapshot.of_squad(starters.worked("M3"))


@pytest.mark.parametrize("extension", FORMATS)
def test_every_format_holds_the_whole_homework(worked, extension):
    squad, text = worked.squad, text_of(worked, extension)
    expected = [
        squad.scenario,
        *(role.forbidden for role in squad.roles),
        *(handoff.stop for handoff in squad.handoffs),
        *(row.name for row in squad.state),
        *dict(worked.closing).values(),
        squad.gate.note,
        *("错误代价高", "这是草稿", "5/5 通过（演练）", "修正清单", "分层验收清单"),
    ]
    assert [part for part in expected if part not in text] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", [*starters.MODULES, *starters.GALLERY])
def test_an_english_example_exports_with_no_chinese(name):
    with translation.override("en"):
        homework = snapshot.of_squad(starters.worked(name, "en"), traces=True)
        for what in files.OFFERED.keys() - {"diagram"}:
            text = text_of(homework, {"dify": "yml", "skill": "zip"}.get(what, "md"), what)
            # The workflow's patterns know Chinese numbers, whatever the squad's language.
            assert not re.findall("[一-鿿]+", re.sub(r'(?m)^ *"\w+": "\(\?.*', "", text))


@pytest.fixture(scope="module")
def with_secrets():
    squad = starters.worked("M3")
    secret = Material(title="底价单", text="未公开的底价是七万三千元。", human_only=True)
    row = StateRow(id="key", name="保险柜", tier="human", text="钥匙放在第三个花盆下面。")
    squad = squad.but(
        scenario="有事打 13812345678。钥匙放在第三个花盆下面。",
        state=(*squad.state, row),
        tests=tuple(test.but(materials=(*test.materials, secret)) for test in squad.tests),
    )
    return snapshot.of_squad(squad, traces=True)


@pytest.mark.parametrize(("what", "extension"), EVERY_TEXT)
def test_no_file_holds_human_only_text_or_personal_data(with_secrets, what, extension):
    text = text_of(with_secrets, extension, what)
    assert "资料员" in text
    assert [s for s in ("底价", "七万三千", "个花盆", "13812345678") if s in text] == []


def test_an_owners_own_snapshot_is_redacted_on_the_way_out(draft):
    drafts.edit(draft, lambda squad: squad.but(scenario="有事打 13812345678"))
    assert "13812345678" not in text_of(loading.own_draft(draft))


@pytest.mark.parametrize(("what", "extension"), [*EVERY_TEXT, ("diagram", "png")])
def test_a_blank_squad_exports_with_no_query(draft, what, extension, django_assert_num_queries):
    drafts.edit(draft, lambda squad: starters.start("other", "blank"))
    if what == "dify":  # which needs somewhere for work to start
        drafts.edit(draft, lambda squad: squad.but(roles=(Role(id="first", kind="controller"),)))
    homework = loading.of_draft(draft)
    with django_assert_num_queries(0):
        assert files.make(homework, what, extension).name.endswith(f".{extension}")


def test_a_result_from_before_an_edit_is_marked_and_not_counted(draft):
    starting.rehearse_now(draft)
    break_controller(draft)
    homework = loading.of_draft(draft)
    assert record(homework, 1)[-2:] == ["通过（已过期）", "演练"]
    assert "5 条还没有结果" in text_of(homework) and homework.passes == 0


def test_a_model_run_is_named(worked):
    on_model = worked.with_attempts(lambda attempt: attempt.but(actor="model", source="qwen-plus"))
    on_model = on_model.but(rows=tuple(row.but(actor="model") for row in on_model.rows))
    assert record(on_model, 1)[-1] == "实测 · qwen-plus"
    assert "都来自演练" in text_of(worked, what="release")
    assert "都来自演练" not in text_of(on_model, what="release")


def test_a_hand_entered_path_is_labelled_before_and_after_it_is_accepted(draft, instructor):
    test = draft.squad.test("normal")
    entries.enter_path(draft, test, test.expected, "扣子")
    submission = hand_in(draft)
    verdict, how = record(loading.of_submission(submission), 1)[-2:]
    assert (verdict == "通过", how) == (False, "手工填写 · 扣子")

    reviewing.record(submission, instructor, Feedback(decision="passed", accepted=("normal",)))
    verdict, how = record(loading.of_submission(submission), 1)[-2:]
    assert (verdict, how.startswith("手工填写 · 扣子")) == ("通过", True)


def test_the_fix_list_has_the_learners_words_and_the_run_that_confirmed_them(draft):
    break_controller(draft)
    starting.rehearse_now(draft)
    locate_all(draft)
    entries.write(draft, "confusable", location="主控的卡", fix="补上追问")
    mend_controller(draft)
    starting.rehearse_now(draft)
    homework = loading.of_draft(draft)
    assert record(homework, 3)[4:7] == ["角色卡“主控” · 主控的卡", "补上追问", "通过"]
    assert "角色卡“主控” · 规则" in text_of(homework)
    assert "复测" in text_of(homework)


def test_a_long_fix_is_cut_in_the_record_table_and_whole_in_the_fix_list(draft):
    entries.write(draft, "normal", fix="改" * 1500)
    homework = loading.of_draft(draft)
    assert record(homework, 1)[5] == "改" * 200 + "……（全文见修正清单）"
    assert all("改" * 1500 in text_of(homework, what=what) for what in ("homework", "release"))


def test_feedback_is_in_the_homework_and_among_the_open_items(submission, instructor):
    pin = Pin(part="role", id="writer", field="duty", text="再写窄一点")
    feedback = Feedback(decision="returned", comment="交接包要重写", pins=(pin,))
    reviewing.record(submission, instructor, feedback)
    homework = loading.of_submission(submission)
    assert "周老师" in text_of(homework)
    for what in ("homework", "release"):
        text = text_of(homework, what=what)
        assert "交接包要重写" in text
        assert "写作员 · 只负责什么：再写窄一点" in text


def test_the_steps_show_a_planted_draft_and_its_return():
    squad = starters.worked("M3")
    text = text_of(snapshot.of_squad(squad, traces=True))
    assert squad.test("rework").planted_draft in text
    assert "退回资料员：无来源数字" in text


def test_each_of_lesson_fives_checks_follows_the_design():
    squad = starters.worked("M3")
    squad = squad.but(
        roles=tuple(r.but(duty=f"做好{r.name}那一步", **own_texts(r, CARD)) for r in squad.roles),
        handoffs=tuple(h.but(**own_texts(h, PACKET)) for h in squad.handoffs),
    )
    met, unmet = "已满足", "未满足"
    assert checks(squad) == [met] * 4
    first, *roles = squad.roles
    assert checks(squad.but(roles=(first.but(duty=""), *roles))) == [unmet, met, met, met]
    first, *handoffs = squad.handoffs
    assert checks(squad.but(handoffs=(first.but(goal="x"), *handoffs))) == [met, unmet, met, met]
    assert checks(squad.but(gate=squad.gate.but(owner=""))) == [met, met, unmet, met]
    assert checks(squad.but(gate=Gate(owner="主任")))[2:] == [unmet, unmet]


CARD = {"reading": "机构去年的年报", "output": "一页要点清单", "forbidden": "不替别人拍板"}
PACKET = {
    "goal": "把河道巡查写成短文",
    "inputs": "志愿者的巡查日志",
    "confirmed": "巡查日期和河段",
    "uncertain": "排污口到底有几个",
    "output": "三段正文加标题",
    "risks": "可能提到工厂名字",
    "stop": "日志缺页就停下",
    "next": "值班的那位同事",
}


def own_texts(part, texts):
    return {field: f"{text}（{part.id}）" for field, text in texts.items()}


def test_the_tracker_claims_nothing_of_other_lessons(worked):
    status = {row[1]: row[2] for row in rows_of(worked, "tracker")}
    assert (status["测试记录表"], status["角色卡"]) == ("已完成", "未完成")
    assert status["10 问诊断"] == status["缺陷分级"] == "请自行填写"


@pytest.mark.parametrize("what", ["release", "tracker"])
def test_lesson_five_files_do_not_pass_for_the_courses_templates(worked, what):
    assert "不是课程的官方模板" in text_of(worked, what=what)


def test_the_prompt_pack_has_each_roles_prompt_its_packet_and_the_rules(worked):
    squad = worked.squad
    pack = page(files.make(worked, "prompts", "md").content, "md")
    blocks = [block.text_content() for block in pack.iter("pre")]
    assert len(blocks) == len(squad.roles) + len(squad.handoffs)
    for role, prompt in zip(squad.roles, blocks, strict=False):
        assert prompt.startswith(standing_prompt(role, squad.language))
        assert squad.handoffs_from(role.id)[0].goal in prompt
    assert all(words in pack.text_content() for words in ("等宣传负责人决定", "supervisor"))


def test_prompts_stay_in_the_squads_language(worked):
    with translation.override("en"):
        text = text_of(worked, what="prompts")
    assert all(words in text for words in ("System prompts", "## 做完之后", "任务目标："))


def test_a_squad_with_no_gate_is_not_given_one_in_its_prompts():
    text = text_of(snapshot.of_squad(starters.worked("M3").but(gate=Gate())), what="prompts")
    assert "没有生效的人审" in text
