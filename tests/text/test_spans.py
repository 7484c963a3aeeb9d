import pytest

from squads.text.spans import clauses, drop_clause, sentences


def quotes(spans):
    return [span.quote for span in spans]


def test_a_sentence_keeps_its_closing_punctuation_and_a_clause_does_not():
    text = " 他说：“来了。”签到41人，天很热！\nIt rained, so we left. Done"
    assert quotes(sentences(text)) == [
        "他说：“来了。”",
        "签到41人，天很热！",
        "It rained, so we left.",
        "Done",
    ]
    assert quotes(clauses(text))[2:] == ["天很热", "It rained", "so we left", "Done"]


@pytest.mark.parametrize(
    "text",
    [
        "共1,200.5公斤",
        "还剩３２，５００元",
        "write to jo.reed@example.org today",
        "on March 3, 2025 with Dr. Reed",
        "人数【待确认：报名56人；签到41人。】见表",
        "[to confirm: 56, or 41; ask [name 1].] here",
        "1. 背景",
    ],
)
def test_nothing_is_split_inside_a_number_address_date_or_mark(text):
    assert quotes(clauses(text)) == quotes(sentences(text)) == [text]


@pytest.mark.parametrize(
    ("text", "quote", "left"),
    [
        ("甲来了，乙来了，丙来了。", "乙", "甲来了，丙来了。"),
        ("甲来了，乙来了。丙来了。", "乙", "甲来了。丙来了。"),
        ("乙来了。丙来了，乙走了。", "乙", "丙来了。"),
        ("A ran. B fell. C won.", "B", "A ran. C won."),
        ("结果：下降80%，清除5个。", "80%", "结果：清除5个。"),
        ("村民（在场，住某处）走了。", "在场", "（住某处）走了。"),
        ("- 甲\n- 乙\n- 丙", "乙", "- 甲\n- 丙"),
        ("甲来了。", "乙", "甲来了。"),
        ("甲来了。", "", "甲来了。"),
    ],
)
def test_a_dropped_clause_leaves_tidy_punctuation(text, quote, left):
    assert drop_clause(text, quote) == left
