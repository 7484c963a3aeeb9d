import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from squads import starters
from squads.design.models import Draft
from squads.homework import entries
from squads.homework.feedback import Feedback
from squads.runs.models import Run
from squads.runs.starting import rehearse_now, start_tests
from squads.teaching import lessons, material, memo, reviewing
from squads.teaching.board import seats_of
from tests.cast import make_learner
from tests.homework.work import break_controller, edit_role, hand_in, in_own_words, mend_controller
from tests.teaching.helpers import rehearse_and_hand_in, send_back, start, url

HOUR = timedelta(hours=1)


@pytest.fixture
def busy_class(classroom, instructor):
    classroom.roster.create(name="田雨禾", organisation="南坡自然学校")
    make_learner(classroom, "何青禾", "谷雨农耕社")
    failing = start(classroom, "宋雁归")
    break_controller(failing)
    rehearse_now(failing)
    rehearse_and_hand_in(start(classroom, "陈远山", starters.worked("M1")))
    send_back(hand_in(start(classroom, "韩松岭")), instructor)
    return classroom


def seat_of(draft):
    return next(seat for seat in seats_of(draft.classroom) if seat.name == draft.owner.name)


def shown(client, classroom, **query):
    return [seat.name for seat in client.get(url("board", classroom), query).context["seats"]]


def test_everyone_has_a_row_with_where_they_stand(busy_class):
    assert [(s.name, s.status, s.module, s.passes) for s in seats_of(busy_class)] == [
        ("何青禾", "idle", "", 0),
        ("宋雁归", "working", "M3", 4),
        ("陈远山", "submitted", "M1", 5),
        ("韩松岭", "returned", "M3", 0),
        ("田雨禾", "absent", "", 0),
    ]


def test_it_filters_searches_and_sorts(busy_class, teaching):
    assert shown(teaching, busy_class, show="absent") == ["田雨禾"]
    assert shown(teaching, busy_class, show="unsubmitted") == ["何青禾", "宋雁归"]
    assert shown(teaching, busy_class, module="M1") == ["陈远山"]
    assert shown(teaching, busy_class, q=" 谷雨") == ["何青禾"]
    by_pinyin = ["陈远山", "韩松岭", "何青禾", "宋雁归", "田雨禾"]
    assert shown(teaching, busy_class, order="name") == by_pinyin
    assert shown(teaching, busy_class, order="attention")[0] == "陈远山"
    assert len(shown(teaching, busy_class, show="nonsense", order="\0")) == 5


def test_the_reminder_names_those_with_something_to_do(busy_class, teaching):
    make_learner(busy_class, "何青禾", "海湾之友", username="何青禾2")
    assert teaching.get(url("board", busy_class)).context["reminder"] == (
        "【秋季一班】作业提醒\n\n"
        "还没加入班级：\n@田雨禾\n\n"
        "还没提交作业：\n@何青禾(谷雨农耕社) @宋雁归 @何青禾(海湾之友)\n\n"
        "作业已退回，请修改后再交：\n@韩松岭"
    )


def test_a_row_follows_each_kind_of_change(draft):
    assert seat_of(draft).outcomes[0] is None
    rehearse_now(draft)
    assert seat_of(draft).outcomes[0] == "pass"
    entries.write(draft, "normal", actor="hand")
    assert seat_of(draft).outcomes[0] is None
    test = draft.squad.test("normal")
    entries.enter_path(draft, test, test.expected, "扣子")
    assert seat_of(draft).outcomes[0] == "unaccepted"
    edit_role(draft, "writer", duty="改过了")
    assert seat_of(draft).outcomes[0] == "stale"


def test_a_submitted_row_shows_what_was_handed_in_and_the_tier_awarded(classroom, instructor):
    draft = start(classroom, "陈远山", in_own_words())
    submission = rehearse_and_hand_in(draft)
    break_controller(draft)
    assert (seat_of(draft).passes, seat_of(draft).tier) == (5, "advanced")
    lowered = Feedback(decision="passed", tier="basic", tier_reason="讲不清分工")
    reviewing.record(submission, instructor, lowered)
    assert (seat_of(draft).status, seat_of(draft).tier) == ("passed", "basic")


def test_failing_again_and_again_is_stuck_until_a_test_begins_to_pass(draft):
    rehearse_now(draft)
    break_controller(draft)
    statuses = []
    for _ in range(3):
        rehearse_now(draft, ["confusable"])
        statuses.append(seat_of(draft).status)
    assert statuses == ["working", "working", "stuck"]
    mend_controller(draft)
    rehearse_now(draft, ["confusable"])
    assert seat_of(draft).status == "working"


@pytest.mark.parametrize(("fails", "status"), [(True, "stuck"), (False, "working")])
def test_stopping_is_stuck_only_at_a_failed_test(draft, fails, status):
    if fails:
        break_controller(draft)
    rehearse_now(draft, ["confusable"])
    Run.objects.update(created=timezone.now() - HOUR)
    Draft.objects.update(updated=timezone.now() - HOUR)
    assert seat_of(draft).status == status


def test_late_respects_an_extension_and_work_handed_in_on_time(classroom, teaching):
    hand_in(start(classroom, "按时"))
    classroom.due_at = timezone.now()
    classroom.save()
    hand_in(start(classroom, "迟交"))
    make_learner(classroom, "没交")
    make_learner(classroom, "延期").memberships.update(extended_to=timezone.now() + HOUR)
    assert shown(teaching, classroom, show="late") == ["迟交", "没交"]


def test_a_poll_sends_nothing_until_something_changes(draft, classroom, teaching):
    first = teaching.get(url("board_rows", classroom), {"q": "林", "module": ""})
    assert first["HX-Replace-Url"] == url("board", classroom) + "?q=%E6%9E%97"
    query = {"q": "林", "seen": re.search(r'name="seen" value="(\w+)"', first.text)[1]}
    assert teaching.get(url("board_rows", classroom), query).status_code == 204
    rehearse_now(draft, ["normal"])
    assert "正常任务 · 通过" in teaching.get(url("board_rows", classroom), query).text


def test_it_counts_the_runs_of_this_class_alone(draft, classroom, other_instructor, teaching):
    rehearse_now(draft, ["normal", "missing"])
    start_tests(draft, ["rework"])
    rehearse_now(start(other_instructor.taught_classes.get(), "别班"), ["normal"])
    usage = teaching.get(url("board", classroom)).context["usage"]
    assert (usage["rehearsals"], usage["active"], usage["model"].runs) == (3, 1, 0)


def test_each_bar_knows_the_learners_concerned(busy_class):
    def read(bars):
        return [(bar.label, bar.part, bar.total, [s.name for s in bar.seats]) for bar in bars]

    edit_role(start(busy_class, "马北辰"), "writer", checks=("tone",))
    seats = seats_of(busy_class)
    assert read(lessons.by_kind(seats))[1:3] == [
        ("缺资料", 2, 2, []),
        ("易混任务", 1, 2, ["宋雁归"]),
    ]
    assert read(lessons.by_module(seats)) == [
        ("M1 项目文书", 5, 5, []),
        ("M3 传播", 4, 5, ["宋雁归"]),
    ]
    assert read(lessons.failing(seats)) == [("角色卡“主控” · 规则", 1, 4, ["宋雁归"])]
    assert [names for *_, names in read(lessons.warnings(busy_class, seats))] == [["马北辰"]]


def test_the_projector_names_nobody(busy_class, teaching):
    assert "宋雁归" in teaching.get(url("lessons", busy_class)).text
    projected = teaching.get(url("projector", busy_class)).text
    assert "角色卡“主控” · 规则" in projected
    for seat in seats_of(busy_class):
        assert seat.name not in projected
        assert seat.organisation not in projected


def test_query_counts_do_not_grow_with_the_class(classroom, instructor, teaching):
    def grow(number):
        classroom.roster.create(name=f"缺席{number}")
        send_back(hand_in(start(classroom, f"退回{number}")), instructor)
        draft = start(classroom, f"学员{number}", in_own_words())
        rehearse_now(draft, ["normal"])
        return hand_in(draft)

    def count(page):
        memo.store.clear()
        with CaptureQueriesContext(connection) as queries:
            assert teaching.get(page).status_code == 200
        return len(queries)

    material.add_test(classroom, starters.worked("M3"), "normal")
    submission = grow(0)
    pages = [url(name, classroom) for name in ("board", "board_rows", "lessons", "material")]
    pages += [url(name, submission) for name in ("review", "alike")]
    small = [count(page) for page in pages]
    grow(1), grow(2)
    assert [count(page) for page in pages] == small
