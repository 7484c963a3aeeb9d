"""Which fields make up one card or packet, and which lines carry on a field's value."""

import re
from dataclasses import dataclass, field, replace
from itertools import takewhile

from squads.text.paste.labels import FIELDS, REMARK, ROLE_NAME, TITLES, ItemType, Label, is_one_of
from squads.text.paste.lines import COLONS, Line, is_time_alone, split_lead
from squads.text.paste.routes import WORDS, says

_ENDS = re.compile(
    r"(\w[\w ]{0,20}?)\s*(?:[→➡➔⇒⟶]\ufe0f?|[-—=]+>|[交传发送]给|\bto\b)\s*(\w[\w ]{0,20})"
)
# These join other things too, so they count only between two roles.
_LOOSE_ENDS = re.compile(r"从?(\w{1,20}?)\s*(?:[-—–~～]+|交?[到给至])\s*(\w{1,20})")
_SECTION = re.compile(rf"(?:{WORDS['section_number']})\s*\w{{2,10}}", re.I)  # 三、心得
_NUMBERED_TITLE = re.compile(r"第.{1,2}[张份个]|表\s?\d|(?:再|还有|下一)[一张份个]")


@dataclass(eq=False)
class Entry:
    """A labelled line and the lines between it and the next one."""

    line: Line
    label: Label
    before: list[Line]
    follows_empty: bool  # the label before this one has nothing on its own line
    after: list[Line] = field(default_factory=list)

    @property
    def is_set_apart(self) -> bool:
        return any(line.kind in ("blank", "divider") or is_title(line) for line in self.before)

    @property
    def is_titled(self) -> bool:
        return any(line.kind == "title" for line in self.before)


def find_entries(lines: list[Line]) -> tuple[list[Line], list[Entry]]:
    """The lines before the first label, and then each label's entry."""
    opening: list[Line] = []
    entries: list[Entry] = []
    for line in lines:
        since = entries[-1].after if entries else opening
        if line.label and not (entries and _is_part_of_value(line, entries[-1])):
            follows_empty = bool(entries) and not entries[-1].line.value
            entries.append(Entry(line, line.label, since, follows_empty))
            continue
        if is_time_alone(line) and since and since[-1].kind == "text" and len(since[-1].text) < 20:
            since[-1] = replace(since[-1], kind="divider")  # the sender, on a line of their own
        since.append(replace(line, kind="text") if line.label else line)
    return opening, entries


def _is_part_of_value(line: Line, entry: Entry) -> bool:
    """A value may list other fields' names, as an output format often does."""
    above = entry.line
    if line.form == "cell" or (entry.after and entry.after[-1].kind in ("divider", "title")):
        return False
    if line.form == "loose" and line.label and not line.label.usual:
        unlike = above.form != "loose" or line.marker != above.marker
        return not line.marker.startswith("#") and (
            unlike or line.label.fields == entry.label.fields
        )
    if above.value or entry.label.fields.get("role") == "name" or not line.marker:
        return False
    return line.is_under(above) and not line.marker.startswith("#")


def group_entries(entries: list[Entry]) -> list[list[Entry]]:
    """Cut the entries into items. One that fits no neighbour is a group by itself."""
    groups: list[list[Entry]] = []
    current: list[Entry] = []
    for index, entry in enumerate(entries):
        ahead = entries[index : index + len(FIELDS["handoff"])]
        together = [entry, *takewhile(lambda other: not other.is_set_apart, ahead[1:])]
        joining = _one_item(together) if entry.is_set_apart else [entry]
        if current and not entry.is_titled and types_of(current + joining):
            current.append(entry)
        elif current and not entry.is_set_apart and (stray := _stray(current, together)):
            current[:] = [other for other in (*current, entry) if other is not stray]
            groups.append([stray])
        else:
            current = [entry]
            groups.append(current)
    return groups


def types_of(entries: list[Entry]) -> list[ItemType]:
    """The types of item that could hold all of these entries, each in a field of its own."""
    kinds = []
    for kind in FIELDS:
        fields = {entry.label.fields.get(kind) for entry in entries} - {None}
        if len(fields) == len(entries):
            kinds.append(kind)
    return kinds


def _one_item(entries: list[Entry]) -> list[Entry]:
    """As many of the first entries as could be one item."""
    size = 1
    while size < len(entries) and types_of(entries[: size + 1]):
        size += 1
    return entries[:size]


def _stray(current: list[Entry], together: list[Entry]) -> Entry | None:
    """The entry to leave over, if the first of `together` interrupts an item and starts none.

    It may be a packet's label in a card, or a second label for a field that is already filled.
    """
    entry, *following = together[:3]
    rival = next((other for other in current if _fill_alike(current, other, entry)), None)
    if not types_of(current + (following[:1] if rival else following)):
        return None
    if not rival:
        return entry
    if rival.label.wording == entry.label.wording or "name" in entry.label.fields.values():
        return None
    # Of two labels for who is next, the earlier is usually the receiver, named at the top.
    is_surer = entry.label.usual or "next" in entry.label.fields.values()
    return rival if is_surer and not rival.label.usual else entry


def _fill_alike(current: list[Entry], first: Entry, second: Entry) -> bool:
    kind = types_of(current)[0]
    return first.label.fields[kind] == second.label.fields.get(kind)


def take_title(first: Entry) -> str:
    """An item's title. It is marked as one, so that it cannot pass for the end of a value."""
    lines = first.before
    for index in reversed(range(len(lines))):
        line = lines[index]
        if line.kind in ("blank", "divider") or (line.kind == "title" and not line.text):
            continue
        if line.kind == "title" or (is_title(line) and not _ends_a_value(first, index)):
            lines[index] = Line("divider" if names_item(line.text) else "title", line.text)
            return line.text
        if line.kind != "aside":
            break
    return ""


def _ends_a_value(first: Entry, index: int) -> bool:
    """Whether a line that looks like a title ends the value above, as 审核员 under 下一步交给."""
    earlier, line = first.before[:index], first.before[index]
    if any(title.match(split_lead(line.text)[1]) for title in TITLES.values()):
        return False
    if first.follows_empty and all(other.kind == "blank" for other in earlier):
        return True
    return bool(line.marker and earlier and earlier[-1].marker == line.marker)


def is_title(line: Line) -> bool:
    """Whether the line reads as the title of a card or a packet, marked as one or not."""
    if line.kind not in ("text", "aside") or line.form == "cell":
        return line.kind == "title"
    if line.indent or line.marker in ("-", "*", "•") or len(line.text) > 50:
        return False
    return names_item(line.text) or bool(_NUMBERED_TITLE.match(line.text))


def names_item(title: str) -> bool:
    ends = find_ends(title)
    return bool(
        any(words.search(title) for words in TITLES.values())
        or (ends and ROLE_NAME.fullmatch(ends[0]))
        or find_name(title)
    )


def find_ends(title: str) -> tuple[str, str] | None:
    """Who hands over to whom, from a title such as 交接包：写作员 → 审核员."""
    words = _without_title_words(title)
    found = _ENDS.search(words)
    if not found and (loose := _LOOSE_ENDS.search(words)) and ROLE_NAME.fullmatch(loose[1]):
        is_to_a_role = ROLE_NAME.fullmatch(loose[2].removesuffix("的"))
        found = loose if is_to_a_role or says("a_person", loose[2]) else None
    if not found:
        return None
    return found[1].strip().removeprefix("从"), found[2].strip().removesuffix("的")


def find_name(title: str) -> str:
    """The role that a title such as 角色卡2：资料员 names, if it names one."""
    name = _without_title_words(title).strip(f" *#【】[]{COLONS}-—·的")
    name = name[1:-1] if name.startswith(("(", "（")) else name
    return name if ROLE_NAME.fullmatch(name) and not find_ends(name) else ""


def _without_title_words(title: str) -> str:
    words = "|".join(pattern.pattern for pattern in TITLES.values())
    numbered = rf"(?:{words})(?: packet)?\s?[\d一二三四五六七八九十]*|表\s?\d+|第.{{1,2}}[张份个]"
    return re.sub(numbered, "：", split_lead(title[:100])[1], flags=re.I)


def read_value(entry: Entry, lines: list[Line], *, last: bool) -> tuple[str, list[Line]]:
    """An entry's whole value, and those of the lines after it that are not part of it."""
    value = [entry.line.value] if entry.line.value else []
    gap = False
    for index, line in enumerate(lines):
        if line.kind == "blank":
            gap = True
        elif gap and entry.line.form == "cell":  # Its table has ended.
            return "\n".join(value), lines[index:]
        elif _carries_on(entry.line, line, value) and not (
            gap and last and value and _is_prose(line)
        ):
            value.append(line.text)
        else:
            return "\n".join(value), lines[index:]
    return "\n".join(value), []


def _carries_on(above: Line, line: Line, so_far: list[str]) -> bool:
    if above.value and not line.indent and _SECTION.fullmatch(line.text):
        # It is part of a list that starts within this value, or else the homework's next part.
        return line.text.lstrip("(（").startswith("一") or any(map(_SECTION.match, so_far))
    if line.kind == "text":
        return line.is_under(above) or not REMARK.match(line.text)
    if line.kind != "aside" or line.form == "cell":
        return False
    label = re.split(f"[{COLONS}】]", split_lead(line.text)[1])[0]
    if is_one_of("asides", label):
        return line.indent > above.indent
    # 时间：… under 已确认事实 is more of it, unless it is numbered or bracketed like the fields.
    is_a_peer = line.text.startswith("【") or (line.marker and line.marker == above.marker)
    is_listing = len(so_far) != 1 or any(colon in so_far[0] for colon in COLONS)
    is_a_detail = is_listing or is_one_of("details", label)
    return line.is_under(above) or (is_a_detail and not is_a_peer and line.text[-1] not in COLONS)


def _is_prose(line: Line) -> bool:
    return not line.marker and not line.indent
