"""What one line of a paste is, judged by itself."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from squads.text.paste.labels import TITLES, Label, find_label, find_set_off_label, is_one_of

BREAK = "\v"  # a new line inside a table's cell
COLONS = ":：︰﹕∶"

# Bullets, numbering, emoji and Markdown marks. Word's own bullets arrive as the letters l, n, u.
_LEAD = re.compile(
    r"(?>(?:[(（]\w{1,2}[)）]|[^\w【\[「〖《\"“]|_|[①-⓿❶-➓]|\d+(?![\d年月日])"
    r"|[一二三四五六七八九十]+[、.．]|[A-Za-z][.)]\s|[lnuØü]\s){0,12})"
)
_BRACKETED = re.compile(rf"[【\[「〖]([^】\]」〗]{{1,60}})[】\]」〗][*_]*\s*[{COLONS}]?")
_BEFORE_COLON = re.compile(
    rf"((?>(?:[(（][^()（）]{{0,40}}[)）]|[^{COLONS}=＝｜]){{1,50}}))[{COLONS}=＝｜]"
)
_LOOSE_END = re.compile(r"[*_]*(?:\s*(?:[—–－→]+|-+>|=>|--+|[?？])|\s+-\s|(?<![a-z])-|\s|$)|\*\*")
_UNKNOWN_LABEL = re.compile(
    rf"(?:[^\W\d][\w/]{{0,9}}|[A-Za-z]+(?: [A-Za-z]+){{0,2}})[*_ ]*[{COLONS}](?!//)(?<!\d.(?=\d))"
)
_RULE = re.compile(r"(?:```|~~~).*|[-—–=_*~·.… ─━]{3,}|第 ?\d+ ?页\W*(?:共 ?\d+ ?页)?")
_TITLE = re.compile(r"#{1,6}\s*\S.*|\*\*[^*]+\*\*|【[^】]+】")

_DATE = (
    r"(?:(?:\d{2,4}[-/.年])?\d{1,2}[-/.月]\d{1,2}日?|昨天|今天|前天|(?:星期|周)[一二三四五六日天]"
    r"|yesterday|today)"
)
_TIME = r"(?:[上下中]午|[早晚]上|凌晨)?\s?\d{1,2}[:：]\d\d(?::\d\d)?(?:\s?[ap]m)?"
_WHEN = rf"[\[(（]?(?:{_DATE},?\s{{0,2}}){{0,2}}{_TIME}[\])）]?"
_WHO = rf"[^{COLONS}，。；、]{{1,30}}"
_CHAT_HEADER = re.compile(
    rf"(?:{_WHO}(?:\s|(?=[(（\[])))?{_WHEN}[{COLONS}]?|(?=\[){_WHEN}\s?{_WHO}[{COLONS}]?"
    rf"|{_WHEN}\s{_WHO}[{COLONS}]|[-—–]+\s*{_DATE}\s*[-—–]+"
    rf"|\[(?:图片|语音|视频|表情|动画表情|photo|sticker)\]|{_WHO}撤回了一条消息",
    re.I,
)
_TIME_ALONE = re.compile(_WHEN, re.I)


@dataclass(frozen=True)
class Line:
    """`aside` has a label that fills no field. `divider` is a rule, page number or chat header."""

    kind: Literal["field", "text", "aside", "title", "blank", "divider"]
    text: str = ""
    label: Label | None = None
    value: str = ""
    form: Literal["colon", "bracket", "loose", "cell"] = "colon"  # how the label is set off
    indent: int = 0
    marker: str = ""  # the shape of its bullet or number, the same for 1、 and 2、

    def is_under(self, other: "Line") -> bool:
        """Whether this is laid out as a sub-item of the other line."""
        return self.indent > other.indent or self.marker not in ("", other.marker)


def read_line(raw: str) -> Line:
    text = raw.strip()
    if not text:
        return Line("blank")
    if _RULE.fullmatch(text):
        return Line("divider", text)
    lead, body = split_lead(text)
    indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
    line = Line("text", text, indent=indent, marker=_shape(lead))
    if field := _read_field(line, lead, body):
        return field
    if not indent and lead.strip() not in ("-", "*", "•") and _CHAT_HEADER.fullmatch(text):
        return replace(line, kind="divider")
    return replace(line, kind=_kind_without_label(text, body))


def split_lead(text: str) -> tuple[str, str]:
    """A line's bullet or numbering, and the rest."""
    body = _LEAD.sub("", text, count=1)
    return text[: len(text) - len(body)], body


def is_time_alone(line: Line) -> bool:
    return _TIME_ALONE.fullmatch(line.text) is not None


def _shape(lead: str) -> str:
    plain = re.sub(r"\*\*|__|\s", "", lead).translate(str.maketrans("（）．、", "().."))
    plain = re.sub("[①-⓿❶-➓]", "(o)", plain)  # a number, and no bullet
    return re.sub(
        r"[^\x00-\x7f一]+", "•", re.sub("[一二三四五六七八九十]+", "一", re.sub(r"\d+", "1", plain))
    )


def _read_field(line: Line, lead: str, body: str) -> Line | None:
    if body.startswith("【") and body.endswith("】") and body.count("【") == 1:
        body = body[1:-1] if _BEFORE_COLON.match(body) else body
    if (found := _BRACKETED.match(body)) and (label := find_set_off_label(found[1])):
        line = replace(line, form="bracket")
    elif not ((found := _BEFORE_COLON.match(body)) and (label := find_set_off_label(found[1]))):
        found, label = _find_loose_label(body)
        line = replace(line, form="loose")
    if not (found and label):
        return None
    value = body[found.end() :].strip()
    if (lead + body[: found.end()]).count("**") % 2:  # the bold closes after the colon, or the line
        value = value.replace("**", "", 1).strip()
    return replace(line, kind="field", label=label, value=value)


def _find_loose_label(body: str) -> tuple[re.Match[str] | None, Label | None]:
    """A label with no colon: alone on its line, or before a dash, a question mark or a space."""
    for end in reversed(list(_LOOSE_END.finditer(body[:40]))):
        words = body[: end.start()]
        opens_a_sentence = words.isascii() and end[0] == " " and body[end.end()] != " "
        if (
            not opens_a_sentence
            and words == words.rstrip("—–－→-> ")
            and (label := find_label(words))
        ):
            return end, label
    return None, None


def _kind_without_label(text: str, body: str) -> Literal["title", "aside", "text"]:
    names_an_item = any(title.search(text) for title in TITLES.values())
    if _TITLE.fullmatch(text) and (names_an_item or text.startswith("#")):
        return "title"
    if _BRACKETED.match(body) and body.startswith("【") and "待" not in body[:3]:
        return "aside"
    return "aside" if _UNKNOWN_LABEL.match(body) or is_one_of("asides", body[:20]) else "text"
