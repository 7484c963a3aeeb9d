"""The parts of a whole homework other than its cards and packets, in the learner's own words.

They are lifted out first, so that none of them is taken for more of a card's last field.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from squads.text.paste import routes
from squads.text.paste.items import find_ends
from squads.text.paste.labels import REMARK, ROLE_NAME, TITLES, find_label
from squads.text.paste.lines import COLONS, split_lead
from squads.text.paste.routes import WORDS, says, says_only
from squads.text.paste.tables import Row, cells_of, is_alignment

_LONGEST = 3_000  # characters in a line that could be one of these parts
_SHORT = 20
_TIER = re.compile("|".join(f"(?P<{tier}>{words})" for tier, words in WORDS["tiers"].items()), re.I)
_TIER_LABEL = re.compile(rf"(?:{_TIER.pattern})[*\s]*[{COLONS}=＝]", re.I)
_NUMBERED = re.compile(rf"[#*\s]*(?:{WORDS['section_number']})|#+", re.I)
_IN_FIGURES = re.compile(r"[#*\s]*(\d{1,2})[.、．)）](?!\d)")
_LISTED = re.compile(r"[、,，;；/\v](?![^()（）]*[)）])|(?<=[一-鿿]) (?=[一-鿿])(?!.*[)）])")
_NUMBERS = {"一": 1, "两": 2, "二": 2, "三": 3, "四": 4, "五": 5}


class Shared(NamedTuple):
    name: str
    tier: str
    readers: str = ""
    text: str = ""


class Return(NamedTuple):
    roles: str
    reasons: str


class Extra(NamedTuple):
    """What an export lists under the card of this name, or the packet of these two ends."""

    owner: tuple[str, ...]
    text: str
    name: str  # ticks, when or note


@dataclass
class Sections:
    routes: list[str] = field(default_factory=list)
    returns: list[Return] = field(default_factory=list)
    rounds: int | None = None
    extras: list[Extra] = field(default_factory=list)
    state: list[Shared] = field(default_factory=list)
    gate: dict[str, str] = field(default_factory=dict)  # owner, triggers, note
    records: list[dict[str, str]] = field(default_factory=list)  # by column, with its `kind`
    closing: dict[str, str] = field(default_factory=dict)


def lift_sections(text: str) -> tuple[Sections, str]:
    """The sections, and the text with a rule in place of each line that they took."""
    reader, rest = _Reader(), []
    lines = text.split("\n")
    for at, line in enumerate(lines):
        below = next(filter(str.strip, lines[at + 1 : at + 3]), "")
        is_taken = len(line) <= _LONGEST and reader.take(line, below)
        rest.append(reader.filler if is_taken else line)
    return reader.found, "\n".join(rest)


class _Reader:
    def __init__(self) -> None:
        self.found = Sections()
        self.columns: dict[str, int] = {}  # of the record table, while in it
        self.owner: tuple[str, ...] = ()  # of the card or packet last begun
        self.awaited = ""  # the gate's field that the next line gives
        self.listed: dict[str, str] = {}  # the record that is being read a line at a time
        self.tiers: list[str] = []  # of the state table's columns, while in it
        self.is_in_returns = False  # a table of reasons, and who gets the work back
        self.is_in_gate = False  # under the gate's heading
        self.is_in_field = False  # the line above is a card's or a packet's
        self.is_listing = False  # in a numbered list within such a field
        self.is_in_item = False  # no blank line or heading has followed the last such field
        self.next_figure = 0  # what would carry on a list such as 1. 2. 3. in that field
        self.cards: set[str] = set()
        self.filler = "---"  # for the line last taken

    def take(self, line: str, below: str) -> bool:
        row, body = cells_of(line), split_lead(line.strip())[1].replace("**", "")
        self.filler = "---"
        if len(row) > 1:
            self.is_in_gate = False
            tables = (self._record, self._tiers_across, self._returns_table)
            return any(read(row) for read in tables) or self._row(row, below)
        self.columns = {} if body else self.columns
        self.tiers, self.is_in_returns = [], False
        if self._heading(line, body):
            return True
        if ends := find_ends(body):
            self.owner = ends
            if (
                ends[0] in self.cards
                and len(routes.read_route(body)) == 2
                and find_label(cells_of(below)[0])
            ):
                self.filler = f"Handoff: {body}"  # a title, whatever its roles are called
                return True
        if body and (name := self.awaited):  # The line above was its heading.
            self.found.gate[name], self.awaited = body, ""
            return True
        readers = (self._closing, self._gate, self._state, self._flow)
        return (
            self._listed_record(body, below)
            or any(read(body) for read in (*readers, self._returns_said))
            or (len(body) < _SHORT and self._rounds(body))
            or self._under_gate(body)
        )

    def _heading(self, line: str, body: str) -> bool:
        """Whether the line only names a part. Any heading ends the part above it."""
        numbered = _NUMBERED.match(line.strip())
        if not numbered and self._heading_in_figures(line):
            return True
        title = line.strip()[numbered.end() :] if numbered else body
        title = title.strip(f" *{COLONS}")
        # A list that starts at 一 under a field, such as an outline, is that field's own.
        is_first = line.strip().lstrip("(（").startswith("一")
        self.is_listing = bool(numbered) and (self.is_listing or (is_first and self.is_in_field))
        self.is_in_field = find_label(_labelled(body)[0]) is not None
        topic = _which("topics", title) if numbered and not self.is_listing else ""
        is_known = bool(topic or says_only("heading", title))
        if is_known or numbered:
            self.is_in_gate, self.awaited = topic == "gate", ""
        goes_on = bool(body) and not (is_known or (numbered and not self.is_listing))
        self.is_in_item = self.is_in_field or (self.is_in_item and goes_on)
        return is_known

    def _heading_in_figures(self, line: str) -> bool:
        """Such as 3. 交接. Fields and lists have figures too, so the title must be known."""
        numbered = _IN_FIGURES.match(line)
        if not numbered:
            inline = re.findall(r"(\d{1,2})[.、．)）]", line)  # 输出格式：1. 背景
            self.next_figure = int(inline[-1]) + 1 if inline else 1
            return False
        figure = int(numbered[1])
        is_in_list = self.is_in_item and figure == self.next_figure
        self.next_figure = figure + 1 if is_in_list else 0
        topic = "" if is_in_list else _which("topics", line[numbered.end() :].strip())
        if topic:
            self.is_in_gate, self.awaited = topic == "gate", ""
            self.is_in_field = self.is_in_item = False
        return bool(topic)

    # ---- Tables

    def _tiers_across(self, row: Row) -> bool:
        """A state table with a column for each tier."""
        named = [tier.lastgroup or "" for cell in row if (tier := _TIER.fullmatch(cell))]
        if len(set(named)) == len(row):
            self.tiers = named
        elif len(row) > len(self.tiers):
            return False
        elif not is_alignment(row):
            for column, names in zip(self.tiers, row, strict=False):
                self._share(column, names)
        return True

    def _returns_table(self, row: Row) -> bool:
        if len(row) != 2 or find_label(row[0]):
            self.is_in_returns = False
        elif says_only("return_column", row[1]):
            self.is_in_returns = True
        elif self.is_in_returns and not is_alignment(row):
            roles = re.sub(f"^(?:{WORDS['returning']})", "", row[1], flags=re.I)
            self.found.returns.append(Return(roles, row[0]))
        return self.is_in_returns

    def _record(self, row: Row) -> bool:
        columns = {name: at for at, cell in enumerate(row) if (name := _which("columns", cell))}
        if {"expected", "task"} <= columns.keys():
            self.columns = columns
            return True
        if not self.columns or is_alignment(row):
            return bool(self.columns)
        record = {name: "".join(row[at : at + 1]) for name, at in self.columns.items()}
        for cell in row[: self.columns["task"] + 1]:
            for kind, words in WORDS["kinds"].items():
                if "kind" not in record and (
                    named := re.match(rf"[\W\d]*(?:{words})\W?", cell, re.I)
                ):
                    record["kind"] = kind
                    record["task"] = record["task"].removeprefix(named[0]).strip()
        if "kind" not in record:
            return False
        record["task"] = re.sub(rf"\s(?:{WORDS['origin']})$", "", record["task"], flags=re.I)
        blank = [name for name, cell in record.items() if says_only("nothing", cell)]
        others = (cell for at, cell in enumerate(row) if at not in self.columns.values())
        record["others"] = " | ".join(cell for cell in others if not _only_numbers_a_row(cell))
        self.found.records.append(record | dict.fromkeys(blank, ""))
        return True

    def _row(self, row: Row, below: str) -> bool:
        label, value = row[:2]
        if (known := find_label(label)) and known.fields.get("role") == "name":
            self.owner = (value,)
            self.cards.add(value)
        if tier := _TIER.fullmatch(value):
            self.found.state.append(Shared(label, tier.lastgroup or "", *row[2:4]))
        elif (tier := _TIER.fullmatch(label)) and len(row) < 4:
            self._share(tier.lastgroup or "", value, "".join(row[2:]))
        elif len(row) > 2:  # Only the headings of the state table belong here.
            return any(map(_TIER.fullmatch, cells_of(below)[1:2]))
        elif self.owner and (extra := _which("extras", label)):
            self.found.extras.append(Extra(self.owner, value, extra))
            self.filler = ""
        elif (back := re.match(WORDS["returning"], value, re.I)) and not known:
            self.found.returns.append(Return(value[back.end() :], label))
        else:
            labelled = f"{label}: {value}"
            return (
                self._rounds(f"{label} {value}") or self._closing(labelled) or self._gate(labelled)
            )
        return True

    # ---- Lines

    def _listed_record(self, body: str, below: str) -> bool:
        """A record written as lines: its kind, and then a column's label on each."""
        label, value = _labelled(body)
        unnumbered = re.sub(WORDS["test_number"], "", label, flags=re.I).strip(" ()（）-—·、.")
        if kind := _which("kinds", unnumbered or (value if label else "")):
            task = "" if _which("kinds", value) else value
            self.listed = {"kind": kind, "task": task, "expected": "", "others": ""}
            return bool(_which("columns", _labelled(split_lead(below.strip())[1])[0]))
        column = _which("columns", label)
        if not (self.listed and column and value):
            self.listed = {} if body else self.listed
            return False
        self.listed[column] = "" if says_only("nothing", value) else value
        if not any(record is self.listed for record in self.found.records):
            self.found.records.append(self.listed)
        return True

    def _closing(self, body: str) -> bool:
        for name, words in WORDS["closing"].items():
            label = re.match(rf"(?:{words['label']})\s*[{COLONS}]\s*", body, re.I)
            if label or re.match(rf"\W*(?:{words['says']})", body, re.I):
                sentence = body[label.end() if label else 0 :]
                point = re.search(
                    rf"(?:{WORDS['gate']['note']})\s*(?:[{COLONS}]|在)", sentence, re.I
                )
                if point and not label:
                    self.found.gate.setdefault("note", sentence[point.end() :].strip())
                self.found.closing[name] = sentence
                return True
        return False

    def _gate(self, body: str) -> bool:
        label, value = _labelled(body)
        if name := _which("gate", label):
            self.awaited = "" if value else name
            self.found.gate |= {name: value} if value else {}
        return bool(name)

    def _under_gate(self, body: str) -> bool:
        """Free text under the gate's heading says who decides, and when."""
        label, value = _labelled(body)
        is_an_item = find_label(label) or any(title.search(body) for title in TITLES.values())
        if is_an_item or REMARK.match(body):
            self.is_in_gate = False
        if not (self.is_in_gate and body):
            return False
        gate = self.found.gate
        if value and says_only("gate_owner_label", label):
            gate["owner"] = value
            return True
        if owner := says("gate_owner_said", body):
            gate.setdefault("owner", owner[1])
        gate["note"] = f"{gate.get('note', '')}\n{body}".strip()
        return True

    def _returns_said(self, body: str) -> bool:
        """A line of sentences, each of which sends work back or limits the rounds.

        Within a card or a packet, such a sentence is that field's own unless it is labelled.
        """
        label, value = _labelled(body)
        is_labelled = says_only("return_label", label)
        if not is_labelled and (value or self.is_in_item or not says("returning", body)):
            return False
        clauses = {said: _read_return(said) for said in _clauses(value if is_labelled else body)}
        if not clauses or not all(back or says("rounds", said) for said, back in clauses.items()):
            return False
        backs = [back for said, back in clauses.items() if back and not says("rounds", said)]
        if not (is_labelled or (backs and all(_starts_with_role(back.roles) for back in backs))):
            return False
        self.found.returns += backs
        for said in clauses:
            self._rounds(said)
        return True

    def _state(self, body: str) -> bool:
        listed = re.sub(f"^{WORDS['state_label']}", "", body, flags=re.I).strip()
        if not _TIER_LABEL.match(listed):
            return False
        labels = list(_TIER_LABEL.finditer(listed))
        for label, end in zip(labels, [*(each.start() for each in labels[1:]), None], strict=True):
            self._share(label.lastgroup or "", listed[label.end() : end])
        return True

    def _share(self, tier: str, names: str, readers: str = "") -> None:
        for name, aside in map(routes.read_stop, _LISTED.split(names)):
            if name := name.strip(" 。."):
                self.found.state.append(Shared(name, tier, aside or readers))

    def _flow(self, body: str) -> bool:
        label = re.match(WORDS["flow_label"], body, re.I)
        parts = routes.split_routes(body[label.end() if label else 0 :])
        if not parts or not routes.has_arrow(parts[0]) or TITLES["handoff"].search(body):
            return False
        first, *later = routes.read_route(parts[0])
        if not label and not all(ROLE_NAME.fullmatch(stop.name) for stop in first):
            return False
        # Two roles and an arrow are a packet's title.
        goes_on = len(later) > 1 or len(parts) > 1 or _is_an_exit(later[0][0].name)
        if not goes_on:
            return False
        for part in parts:
            self._route(part)
        return True

    def _route(self, text: str) -> None:
        stops = routes.read_route(text)[-1]
        backs = [re.match(WORDS["returning"], stop.name, re.I) for stop in stops]
        if backs[0]:
            for back, stop in zip(backs, stops, strict=True):
                self.found.returns.append(
                    Return(stop.name[back.end() if back else 0 :], stop.aside)
                )
        elif not self._rounds(text):
            self.found.routes.append(text)

    def _rounds(self, text: str) -> bool:
        if found := says("rounds", text):
            number = found[found.lastindex or 0]
            self.found.rounds = _NUMBERS.get(number) or int(number)
        return found is not None


def _labelled(line: str) -> tuple[str, str]:
    label, _, value = re.sub(f"[{COLONS}]", ":", line, count=1).partition(":")
    return label, value.strip()


def _clauses(text: str) -> list[str]:
    """Its sentences, cut again at a comma that stands between two returns."""
    clauses = []
    for sentence in re.split("[;；。]", text):
        pieces, start = re.split("[，,]", sentence), 0
        ends = [at + 1 for at, piece in enumerate(pieces) if says("returning", piece)]
        for end in (*ends[:-1], len(pieces)):
            clauses.append("，".join(pieces[start:end]).strip())
            start = end
    return [clause for clause in clauses if clause]


def _read_return(said: str) -> Return | None:
    """From 如果数字没有来源，审核员就退给资料员: the reason, without the role that finds it."""
    if not (clause := re.fullmatch(WORDS["return_clause"], said)):
        return None
    pieces = re.sub(WORDS["return_condition"], "", clause[1]).split("，")
    reasons = [piece for piece in pieces if not ROLE_NAME.fullmatch(piece)]
    return Return(clause[2], "，".join(reasons or pieces))


def _starts_with_role(words: str) -> bool:
    return any(ROLE_NAME.fullmatch(words[:end]) for end in range(2, len(words) + 1))


def _only_numbers_a_row(cell: str) -> bool:
    kinds = "|".join(WORDS["kinds"].values())
    return re.fullmatch(rf"[\W\d]*(?:{kinds})?", cell, re.I) is not None


def _is_an_exit(name: str) -> bool:
    return any(says(key, name) for key in ("returning", "asking", "redirecting", "stopping"))


def _which(group: str, label: str) -> str:
    plain = label.strip("* ")
    return next(
        (key for key, words in WORDS[group].items() if re.fullmatch(words, plain, re.I)), ""
    )
