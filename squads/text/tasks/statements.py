"""A material sentence by sentence, with the standing of each: fact, target, doubt or chatter."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from squads.text import spans
from squads.text.lexicon import fold, has, remember, words
from squads.text.numbers.figures import find_dates, find_figures
from squads.text.numbers.tables import Row, find_tables, without_unit, written_unit
from squads.text.numbers.topics import content_words
from squads.text.spans import Span, apart, clauses, overlapping, sentences
from squads.text.tasks.chat import find_headers
from squads.text.tasks.kinds import MaterialKind
from squads.text.tasks.pending import find_unconfirmed

_LONGEST_HEADING = 16
_NUMBERED = re.compile(r"#|[一二三四五六七八九十]{1,2}、|\([一二三四五六七八九十]\)")
_PARTING = 2  # talk drifts off the subject in its last sentences


@dataclass(frozen=True)
class Text:
    """A request or a material. A kind that was only guessed decides nothing on its own."""

    title: str
    text: str
    kind: MaterialKind = "record"
    is_guessed: bool = True


@dataclass(frozen=True)
class Doubt(Span):
    #: A first-hand guess; somebody else's word or an impression; or called unconfirmed outright.
    standing: Literal["estimate", "hearsay", "unconfirmed"]


@dataclass(frozen=True)
class Statement(Span):
    standing: Literal["fact", "target", "chatter", "example"] = "fact"
    doubts: tuple[Doubt, ...] = ()  # the parts of it that are not sure
    row: Row | None = None

    @property
    def is_heading(self) -> bool:
        """Such as 二、项目目标, which says nothing on its own."""
        return (
            not self.row
            and bool(_NUMBERED.match(fold(self.quote)))
            and _is_heading(fold(self.quote))
        )

    @property
    def words(self) -> str:
        """What it says, readable on its own: a table's row takes its headings along."""
        if not self.row:
            return self.quote
        is_latin = self.quote.isascii()
        cells = [
            _with_heading(cell.heading, cell.quote, is_latin=is_latin, is_number=bool(cell.number))
            for cell in self.row.cells
            if cell.quote
        ]
        return ", ".join(cells) + "." if is_latin else "，".join(cells) + "。"


def read_statements(sources: Sequence[Text]) -> list[tuple[Statement, ...]]:
    """The statements of each text. They are read together, to tell what is off the subject."""
    return list(_read_together(tuple(sources)))


@remember  # core facts, the fact sheet and the audit all ask for the same texts
def _read_together(sources: tuple[Text, ...]) -> tuple[tuple[Statement, ...], ...]:
    read = [_read(source) for source in sources]
    mentions = Counter(word for source in sources for word in content_words(source.title))
    mentions.update(word for each in chain(*read) for word in content_words(each.quote))
    sorted_out = []
    for source, statements in zip(sources, read, strict=True):
        kept = []
        for place, each in enumerate(statements, start=-len(statements)):
            left = -place if len(statements) > _PARTING else _PARTING
            is_aside = _is_aside(each, source, mentions, left)
            kept.append(replace(each, standing="chatter") if is_aside else each)
        sorted_out.append(tuple(kept))
    return tuple(sorted_out)


def _is_aside(statement: Statement, source: Text, mentions: Counter[str], left: int) -> bool:
    """No list holds all small talk, but it shares no word with the work, and is offhand or last.

    `left` counts this statement and those after it.
    """
    if statement.standing != "fact" or statement.doubts or statement.row:
        return False
    shared = [mentions[word] > 1 for word in content_words(statement.quote)]
    if sum(shared) > (len(shared) // 3 if left <= _PARTING else 0):
        return False
    folded = fold(statement.quote)
    is_last_word = left == 1 and not any(shared)
    is_small_talk = _sounds_idle(folded, source, left <= _PARTING, is_last_word)
    return is_small_talk and not _has_digits(folded)


def _sounds_idle(folded: str, source: Text, is_parting: bool, is_last_word: bool) -> bool:
    if "“" in folded or (has("doing", folded) and not is_parting):
        return False
    if is_last_word and not has("doing", folded) and not has("sign.outcome", folded):
        return True
    if source.kind == "hearsay":
        return has("offhand", folded) and (is_parting or has("oneself", folded))
    return is_parting and has("offhand", folded)


def _has_digits(folded: str) -> bool:
    """People write the work's numbers in digits, and its dates in any way."""
    figures = find_figures(folded) if any(map(str.isdigit, folded)) else ()  # slow to read
    return any(each.quote[0].isdigit() for each in figures) or bool(find_dates(folded))


@remember  # an edit to one material leaves the others read
def _read(source: Text) -> tuple[Statement, ...]:
    tables = find_tables(source.text)
    rows = [
        Statement(
            row.quote, row.start, row.end, _standing_of_all(source), _doubts(source, row), row
        )
        for table in tables
        for row in table.rows
    ]
    # With the tables and the chat's headers blanked out, the rest keeps its offsets.
    aside = apart([*tables, *find_headers(source.text, source.title)])
    prose = spans.replace(source.text, ((span, "\n" * len(span.quote)) for span in aside))
    return tuple(sorted([*rows, *_in_prose(source, prose)], key=lambda each: each.start))


def _standing_of_all(source: Text) -> Literal["fact", "target", "example"]:
    if source.kind == "template":
        return "example"
    return "target" if source.kind == "plan" and not source.is_guessed else "fact"


def _in_prose(source: Text, prose: str) -> Iterator[Statement]:
    heading = ""
    for sentence in sentences(prose):
        folded = fold(sentence.quote)
        if _is_heading(folded):
            heading = folded
        standing: Literal["fact", "target", "chatter", "example"] = _standing_of_all(source)
        doubts = _doubts(source, sentence)
        if words("example_lead").match(folded):
            standing = "example"
        elif standing == "fact" and not doubts and _is_chatter(folded, source):
            standing = "chatter"
        elif standing == "fact" and has("target_heading", heading) and find_figures(sentence.quote):
            standing = "target"
        yield Statement(sentence.quote, sentence.start, sentence.end, standing, doubts)


def _is_heading(folded: str) -> bool:
    if len(folded) > _LONGEST_HEADING or re.search(r"[,。;!?]|:.", folded):
        return False
    return not find_figures(folded)


def _is_chatter(folded: str, source: Text) -> bool:
    """Private life and housekeeping. In a conversation, a question or a bare reply too."""
    if source.kind != "hearsay":
        return has("housekeeping", folded) and not _has_digits(folded)
    is_idle = has("small_talk", folded) or has("asking_back", folded) or not content_words(folded)
    return is_idle and not _has_digits(folded)


def _doubts(source: Text, sentence: Span) -> tuple[Doubt, ...]:
    if source.kind == "hearsay" and not source.is_guessed:
        if _is_chatter(fold(sentence.quote), source):
            return ()
        return (Doubt(sentence.quote, sentence.start, sentence.end, "hearsay"),)
    unconfirmed = overlapping(find_unconfirmed(source.text), sentence.start, sentence.end)
    found = [Doubt(each.quote, each.start, each.end, "unconfirmed") for each in unconfirmed]
    for start, end, standing in _hedged_clauses(sentence.quote):
        span = (sentence.start + start, sentence.start + end)
        found.append(Doubt.of(source.text, *span, standing=standing))
    return apart(found)


def _hedged_clauses(sentence: str) -> Iterator[tuple[int, int, str]]:
    """A hedge covers its own clause. "I hear" reaches on, and "I didn't see it" reaches back."""
    if not has("hedge", fold(sentence)):
        return
    parts = clauses(sentence)
    is_hedged = [has("guessing", fold(p.quote)) or has("retelling", fold(p.quote)) for p in parts]
    for index, clause in enumerate(parts):
        folded, first, last = fold(clause.quote), index, index
        if is_hedged[index]:
            if len(content_words(words("hedge").sub(" ", folded))) < 2 and not find_figures(folded):
                last = min(index + 1, len(parts) - 1) if _opens(folded) else index
                first = index if _opens(folded) or any(is_hedged[:index]) else max(index - 1, 0)
        elif has("disowning", folded):
            first = index if any(is_hedged) or find_figures(folded) else max(index - 1, 0)
        else:
            continue
        standing = "hearsay" if has("retelling", fold(sentence)) else "estimate"
        yield parts[first].start, parts[last].end, standing


def _opens(clause: str) -> bool:
    """Whether the clause ends on its hedge, as in "I hear, …"."""
    return any(found.end() == len(clause) for found in words("opening_hedge").finditer(clause))


def _with_heading(heading: str, value: str, *, is_latin: bool, is_number: bool) -> str:
    if not heading:
        return value
    space = " " if is_latin else ""
    if is_number:
        return f"{without_unit(heading)} {value}{space}{written_unit(heading)}".strip()
    return f"{heading}: {value}" if is_latin else f"{heading}：{value}"
