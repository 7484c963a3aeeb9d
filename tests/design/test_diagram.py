import re
import struct
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from xml.etree import ElementTree

import pytest
from django.conf import settings
from django.template import Context, Template
from django.utils import translation
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from squads.design import diagram
from squads.design.diagram.drawing import draw
from squads.design.diagram.fitting import measure, wrap
from squads.design.diagram.layout import Link, Size, lay_out
from squads.design.diagram.shapes import COLOURS
from squads.engine.document.checks import CHECKS
from squads.engine.document.kinds import KINDS
from squads.engine.document.squad import Design, Gate, Handoff, Review, Role
from squads.engine.judging.results import Location
from squads.starters import LANGUAGES, MODULES, start, worked

SVG = "{http://www.w3.org/2000/svg}"
M3 = worked("M3")


def lines(design, **options):
    root = ElementTree.fromstring(diagram.svg(design, **options))
    return [text.text for text in root.iter(f"{SVG}text")]


def renamed(name):
    return M3.but(roles=(M3.roles[0].but(name=name), *M3.roles[1:]))


def test_it_shows_roles_stops_returns_and_the_gate():
    shown = lines(M3)
    assert {role.name for role in M3.roles} <= set(shown)
    assert {"按提纲写出公众号初稿", "缺核心事实就停", "退回", "语气夸张"} <= set(shown)
    assert "人审 · 宣传负责人" in shown
    assert "对外发送或发布" in "".join(shown)


def test_each_return_ends_at_its_target():
    drawing = draw(M3, None)
    boxes = {card.kind: box for box, card in drawing.cards}
    tips = [re.findall(r"[\d.]+", arrow.head)[:2] for arrow in drawing.returns if arrow.head]
    assert [tuple(map(float, tip)) for tip in tips] == [
        (boxes[kind].right, boxes[kind].middle) for kind in ("evidence", "writer")
    ]


def test_a_branch_shows_its_words():
    branch = M3.handoffs[0].but(when=("推文",))
    assert "提到：推文" in lines(M3.but(handoffs=(branch, *M3.handoffs[1:])))


def test_roles_past_a_gap_are_shown_as_unreached():
    broken = M3.but(handoffs=(*M3.handoffs[:3], M3.handoffs[4]))
    assert [card.kind for _, card in draw(broken, None).cards if not card.reached] == [
        "reviewer",
        "human",
    ]
    assert "任务走不到这里（审核员、人审）" in diagram.describe(broken)


@pytest.mark.parametrize(
    ("marked", "place"),
    [
        (("role", "writer"), "写作员"),
        (("handoff", "evidence-planner"), "资料员 → 结构员"),
        (("review", "unsourced"), "退回资料员"),
        (("review", "finance"), "审核员"),
        (("gate", None), "人审"),
    ],
)
def test_a_failure_is_marked_once_and_in_words(marked, place):
    assert lines(M3, marked=marked).count("失败位置") == 1
    assert f"失败位置（{place}）" in diagram.describe(M3, marked)


@pytest.mark.parametrize("marked", [None, ("test", "normal"), ("role", "deleted")])
def test_a_place_that_is_not_drawn_marks_nothing(marked):
    assert "失败位置" not in diagram.svg(M3, marked=marked)


@pytest.mark.parametrize("name", ["<script>", r'a"\N&amp;', "{{ x }}", "🌱 主控", "<<b>x</b>>"])
def test_a_name_stays_text(name):
    assert name in lines(renamed(name))


def test_control_characters_are_left_out():
    assert "主控 台" in lines(renamed("主\x00\u202e控\n台"))


def test_it_needs_nothing_that_the_page_policy_forbids_and_has_no_ids():
    root = ElementTree.fromstring(diagram.svg(M3, marked=("gate", None)))
    assert not {name for node in root.iter() for name in node.attrib} & {"style", "id", "href"}
    assert not {node.tag for node in root.iter()} & {f"{SVG}style", f"{SVG}script", f"{SVG}use"}


def test_labels_follow_the_readers_language():
    with translation.override("en"):
        assert "Overheated tone" in lines(M3)


def test_the_tag_inlines_it():
    page = Template("{% load diagram %}{% diagram squad marked=place %}")
    assert page.render(Context({"squad": M3})) == diagram.svg(M3)
    place = Location(part="role", id="writer", field="rules")
    assert "失败位置" in page.render(Context({"squad": M3, "place": place}))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("module", MODULES)
def test_a_starter_fits_a_phone_without_shrinking_much(module, language):
    with translation.override(language):
        assert draw(worked(module, language), None).frame.width <= 375


def test_the_png_is_three_times_the_size_and_draws_chinese():
    picture, frame = diagram.png(M3), draw(M3, None).frame
    assert struct.unpack(">II", picture[16:24]) == (3 * frame.width, 3 * frame.height)
    assert diagram.png(renamed("主管")) != picture  # Without the font both would be boxes.


def test_the_png_leaves_out_emoji_instead_of_drawing_boxes():
    assert diagram.png(renamed("主控🌱")) == diagram.png(M3)


def test_a_blank_start_draws_the_gate_alone():
    assert lines(start("other", "blank")) == ["人审", "任务走不到这里"]


def test_colours_match_the_stylesheet():
    css = (settings.ASSETS_DIR / "static/css/base.css").read_text("utf-8")
    found = re.findall(r"\.kind-(\w+) { --kind: (#\w+); --kind-tint: (#\w+); }", css)
    assert {kind: (ink, tint) for kind, ink, tint in found} == COLOURS


def test_threads_get_the_same_layouts_as_one_caller():
    def place(width):
        sizes = tuple((key, Size(width, 40)) for key in "abc")
        return lay_out(sizes, (Link("a", "b"), Link("a", "c")))

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(place, range(50, 110))) == list(map(place, range(50, 110)))


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("check every figure twice", ("check every", "figure twice")),
        ("一二三四五六七。八", ("一二三四五六", "七。八")),
        ("隐私、对外承诺、资金", ("隐私、", "对外承诺、资金")),
        ("长" * 30, ("长" * 7, "长" * 6 + "…")),
        ("  ", ()),
    ],
)
def test_wrapping(text, rows):
    assert wrap(text, 70, 10, 2) == rows


@st.composite
def drafts(draw_from):
    words = st.text(max_size=60)
    kinds = draw_from(st.lists(st.sampled_from(tuple(KINDS)), min_size=1, max_size=12))
    roles = [
        Role(id=f"r{index}", kind=kind, name=draw_from(words), duty=draw_from(words))
        for index, kind in enumerate(kinds)
    ]
    ids = st.sampled_from([role.id for role in roles])
    ends = st.tuples(ids, ids | st.just("human"), st.lists(words, max_size=2))
    handoffs = [
        Handoff(id=f"h{index}", sender=sender, receiver=receiver, when=when)
        for index, (sender, receiver, when) in enumerate(draw_from(st.lists(ends, max_size=24)))
    ]
    returns = draw_from(st.dictionaries(st.sampled_from(tuple(CHECKS)), st.lists(ids, max_size=3)))
    gate = Gate(owner=draw_from(words))
    return Design(roles=roles, handoffs=handoffs, review=Review(returns=returns), gate=gate)


@hypothesis_settings(max_examples=60, derandomize=True, deadline=None)
@given(drafts())
def test_any_draft_draws_with_its_cards_apart_and_its_words_inside(design):
    ElementTree.fromstring(diagram.svg(design))
    drawing = draw(design, None)
    assert len(drawing.handoffs) >= len(design.handoffs)
    for (a, _), (b, _) in combinations(drawing.cards, 2):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y
    for box, card in drawing.cards:
        assert all(measure(text, 12) < box.width and y < box.height for y, text in card.body)
