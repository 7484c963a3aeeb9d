"""Which fields make up one card or packet, and which lines carry on a field's value."""

import re
from dataclasses import dataclass, field, replace

from squads.text.paste.labels import FIELDS, REMARK, ROLE_NAME, TITLES, ItemType, Label, is_one_of
from squads.text.paste.lines import COLONS, Line, is_time_alone, split_lead

_ENDS = re.compile(r"(\w[\w ]{0,20}?)\s*(?:[→➡➔⇒⟶]\ufe0f?|[-—=]+>|交给|\bto\b)\s*(\w[\w ]{0,20})")
_NUMBERED_TITLE = re.compile(r"第.{1,2}[张份个]|表\s?\d|(?:再|还有|下一)[一张份个]")


@dataclass
class Entry:
    """A labelled line and the lines between it and the next one."""

    line: Line
    label: Label
    before: list[Line]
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
            entries.append(Entry(line, line.label, since))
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
    if line.form == "loose" and line.label and not line.label.usual and above.form != "loose":
        return not line.marker.startswith("#")
    if above.value or entry.label.fields.get("role") == "name" or not line.marker:
        return False
    return line.indent > above.indent or (line.form == "loose" and line.is_under(above))


def group_entries(entries: list[Entry]) -> list[list[Entry]]:
    """Cut the entries into items. One that fits neither neighbour is an item by itself."""
    groups: list[list[Entry]] = []
    current: list[Entry] = []
    for index, entry in enumerate(entries):
        block = _block(entries[index : index + len(FIELDS["handoff"])])
        if current and not entry.is_titled:
            if types_of(current + (block if entry.is_set_apart else [entry])):
                current.append(entry)
                continue
            if _is_stray(entry, current, entries[index + 1 : index + 3]):
                groups.append([entry])
                continue
        current = [entry]
        groups.append(current)
    return groups


def types_of(entries: list[Entry]) -> list[ItemType]:
    """The types of item that could hold all of these entries, each in a field of its own."""
    return [
        kind
        for kind in FIELDS
        if len({entry.label.fields.get(kind) for entry in entries} - {None}) == len(entries)
    ]


def _block(entries: list[Entry]) -> list[Entry]:
    """The first entries that stand together and could be one item."""
    size = 1
    while size < len(entries) and not entries[size].is_set_apart and types_of(entries[: size + 1]):
        size += 1
    return entries[:size]


def _is_stray(entry: Entry, current: list[Entry], following: list[Entry]) -> bool:
    """Whether this is a packet's label in the middle of a card, or the other way round."""
    foreign = not set(types_of(current)) & entry.label.fields.keys()
    return foreign and not entry.is_set_apart and bool(types_of(current + following))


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
    found = _ENDS.search(_without_title_words(title))
    return (found[1].strip(), found[2].strip()) if found else None


def find_name(title: str) -> str:
    """The role that a title such as 角色卡2：资料员 names, if it names one."""
    name = _without_title_words(title).strip(f" *#【】[]{COLONS}-—·的")
    name = name[1:-1] if name.startswith(("(", "（")) else name
    return name if ROLE_NAME.fullmatch(name) and not _ENDS.search(name) else ""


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
        elif _carries_on(entry.line, line) and not (gap and last and value and _is_prose(line)):
            value.append(line.text)
        else:
            return "\n".join(value), lines[index:]
    return "\n".join(value), []


def _carries_on(above: Line, line: Line) -> bool:
    if line.kind == "text":
        return line.is_under(above) or not REMARK.match(line.text)
    if line.kind != "aside" or line.form == "cell":
        return False
    label = re.split(f"[{COLONS}】]", split_lead(line.text)[1])[0]
    if is_one_of("asides", label):
        return line.indent > above.indent
    other_form = above.form in ("bracket", "loose") and not line.text.startswith("【")
    return line.is_under(above) or (other_form and not above.value and line.text[-1] not in COLONS)


def _is_prose(line: Line) -> bool:
    return not line.marker and not line.indent
