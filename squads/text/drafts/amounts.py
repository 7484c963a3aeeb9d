"""Figures bound to what they count, their unit and their standing."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import takewhile
from typing import Literal

import rjieba

from squads.text.drafts.folded import FoldedText
from squads.text.lexicon import fold, has, pattern, words
from squads.text.numbers.figures import Figure, find_figures, find_quantities
from squads.text.numbers.numerals import NUMERAL, parse
from squads.text.numbers.tables import without_unit
from squads.text.numbers.topics import bigrams
from squads.text.numbers.units import DURATIONS, MEASURES
from squads.text.scope import is_target
from squads.text.spans import Span, clauses, holding, overlapping
from squads.text.tasks.statements import Statement

Standing = Literal[
    "result", "target", "estimate", "hearsay", "unconfirmed", "disputed", "example", "chatter"
]

DOUBTED = ("estimate", "hearsay", "unconfirmed", "disputed")

_EXACT_UNITS = (*MEASURES, "秒", "微克", "毫克", "分贝")
_OCCASIONS = ("occasion", "lesson", "期", "批", "轮", "届", "遍", "班次", "车次")
# A writer counts up to so many things in passing: three steps, two lessons, five villages.
_HANDFUL = 5
_HANDFUL_IN_WORDS = 10
_LONGEST_OUTLINE = 20
_REACH = 40  # characters on either side of a figure that can say what it counts
_SHORT_DATE = re.compile(r"(?<![\d.])\d\d?/\d\d?(?![\d.])")
_TENTHS = re.compile("(?<=[一二两三四五]米)[一二三四五六七八九](?![十百千个])")
_PHRASE_END = re.compile(r"[、()]|和|与|及| and ")


@dataclass(frozen=True, eq=False)
class Amount:
    figure: Figure
    sentence: "Sentence"
    standing: Standing
    source: int  # which of the texts has it
    before: str  # the folded words of its own phrase; for a cell, its column's heading
    after: str = ""
    row: str = ""  # for a cell, the words of its row
    table: int | None = None  # tells the tables of one text apart
    is_total: bool = False
    parts: tuple["Amount", ...] = ()  # what was added up, if no text states the total

    @property
    def statement(self) -> Statement:
        return self.sentence.statement

    @cached_property
    def value(self) -> Decimal:
        return self.figure.value

    @cached_property
    def written(self) -> Decimal:
        """The number as it stands, before its unit is converted: 3 for 3吨."""
        if self.parts:
            return sum((part.written for part in self.parts), Decimal(0))
        return _written(self.figure)

    @property
    def phrase(self) -> str:
        return f"{self.before} {self.after}"

    @cached_property
    def passage(self) -> Span:
        """The clause or row that it stands in."""
        statement = self.statement
        if statement.row:
            return statement
        clause = holding(clauses(statement.quote), self.figure.start - statement.start)
        return Span(clause.quote, statement.start + clause.start, statement.start + clause.end)

    @cached_property
    def clause(self) -> FoldedText:
        """The words of its `passage`."""
        return self.sentence.part(self.passage)

    @cached_property
    def noun(self) -> str:
        """What it counts, if a noun beside it says so: the 塑料瓶 of 320个塑料瓶 or 塑料瓶320个."""
        return _leading_noun(self.after) or _trailing_noun(self.before)

    @cached_property
    def subject(self) -> frozenset[str]:
        """The words of its phrase that could tell it from another figure."""
        return bigrams(words("counting").sub(" ", self.phrase))

    @property
    def row_name(self) -> str:
        """The first cell of words in its row."""
        return self.row.partition(" ")[0]

    @cached_property
    def row_subject(self) -> frozenset[str]:
        return bigrams(self.row)

    @cached_property
    def is_a_rate(self) -> bool:
        """Whether its statement says how much there is for each of something."""
        return self.sentence.is_of_rates

    @cached_property
    def family(self) -> str:
        """Figures of one family can be compared. A bare number has none, and 个 goes with any."""
        unit = self.figure.unit
        if unit == "yuan" and self.figure.quote.endswith("块"):  # pieces of soap, or yuan
            return ""
        if unit == "岁":
            return "year"
        if unit == "litre":  # water is weighed in tonnes or measured in cubic metres
            return "kg"
        if unit in (*_EXACT_UNITS, "person", "visit", "household", ""):
            return unit
        if unit in _OCCASIONS:
            return "occasion"
        if unit in ("个", "家", "组") and (not self.noun or has("people_noun", self.noun)):
            return "count"
        return "thing"

    @cached_property
    def is_article(self) -> bool:
        """一场 and "one" are as often "a" as a count."""
        return not self.parts and bool(words("article").match(fold(self.figure.quote)))

    @cached_property
    def outline(self) -> str:
        """What it counts, if that is how the writer divides the text: 三个阶段, 以下6条建议."""
        if self.value > _LONGEST_OUTLINE or not words("general_classifier").fullmatch(
            self.figure.unit
        ):
            return ""
        found = pattern(" ?(?:主要|关键|重要|不同)?的?({division})").match(self.after)
        if not found and has("pointing_to_a_list", self.before):
            found = pattern("({list_item})").search(self.after[:8])
        return found[1] if found else ""

    @cached_property
    def is_handful(self) -> bool:
        """Whether it is so few that a writer may count them, and two such are equal by chance."""
        in_digits = self.figure.quote[0].isdigit()
        if self.family in DURATIONS:
            return self.figure.approximate or (self.written <= 3 and not in_digits)
        if self.is_measure:  # 一亩地 is "each 亩"
            return self.written == 1 and not in_digits and self.family != "%"
        return bool(self.outline) or self.value <= (_HANDFUL if in_digits else _HANDFUL_IN_WORDS)

    @cached_property
    def is_cell(self) -> bool:
        """Whether it is one row's number, which says little without the row's name."""
        return self.table is not None and bool(self.row) and not self.is_total and not self.after

    @property
    def is_row_total(self) -> bool:
        """Such a sum is often meaningless, so it is only ever the whole that a share is of."""
        return bool(self.parts) and self.table is not None and not self.before

    @cached_property
    def is_measure(self) -> bool:
        return self.family in _EXACT_UNITS


class Sentence(FoldedText):
    """A statement, with what is worked out once for all its amounts."""

    def __init__(self, statement: Statement) -> None:
        super().__init__(statement.quote)
        self.statement = statement
        self._parts: dict[int, FoldedText] = {}

    def part(self, passage: Span) -> FoldedText:
        if passage.start not in self._parts:
            self._parts[passage.start] = FoldedText(passage.quote)
        return self._parts[passage.start]

    @cached_property
    def is_of_rates(self) -> bool:
        return has("each", fold(self.statement.words))

    @cached_property
    def amounts(self) -> dict[Decimal, list[Amount]]:
        """By value."""
        found = defaultdict(list)
        for each in self._in_order:
            found[each.value].append(each)
        return dict(found)

    @cached_property
    def followed_by_a_noun(self) -> dict[str, list[Amount]]:
        """The amounts that have a noun, by the words after each."""
        found = defaultdict(list)
        for each in self._in_order:
            if each.noun:
                found[each.after].append(each)
        return dict(found)

    @cached_property
    def figure_values(self) -> frozenset[Decimal]:
        return frozenset(each.value for each in find_figures(self.statement.quote))

    @cached_property
    def _in_order(self) -> list[Amount]:
        return list(read_amounts([self.statement]))


def comparable(a: Amount, b: Amount) -> bool:
    families = {a.family, b.family}
    if len(families) == 1 or "" in families:
        return "%" not in families or len(families) == 1
    if a.is_measure or b.is_measure:
        return False
    return "count" in families or families == {"thing", "occasion"}


def share_a_table(a: Amount, b: Amount) -> bool:
    return a.table is not None and (a.source, a.table) == (b.source, b.table)


def read_amounts(statements: Sequence[Statement], source: int = 0) -> Iterator[Amount]:
    table, last_row_end = 0, None
    for statement in statements:
        if not statement.row:
            last_row_end = None
            yield from _in_phrases(Sentence(statement), statement, source)
            continue
        table += last_row_end is None
        last_row_end = statement.end
        yield from _in_row(statement, source, table)


def numbers_written(prose: str) -> set[Decimal]:
    """What `written` is for each of its amounts, without the cost of reading what they count."""
    return set(map(_written, _joined(prose)))


def _written(figure: Figure) -> Decimal:
    found = pattern(NUMERAL).search(fold(figure.quote))
    return parse(found[0]) if found else figure.value


def _in_row(statement: Statement, source: int, table: int) -> Iterator[Amount]:
    assert statement.row  # noqa: S101
    row, sentence = statement.row, Sentence(statement)
    named = [
        cell.quote for cell in row.cells if not cell.number and not find_quantities(cell.quote)
    ]
    label = fold(without_unit(" ".join(named)))
    for cell in row.cells:
        heading = fold(without_unit(cell.heading))
        if cell.number:
            amounts = [Amount(cell.number, sentence, _standing(statement, cell), source, "")]
        else:
            amounts = list(_in_phrases(sentence, cell, source))
        is_aim = has("target_label", heading) or has("target_label", label)
        for amount in amounts:
            yield replace(
                amount,
                standing="target" if is_aim and amount.standing == "result" else amount.standing,
                before=f"{heading} {amount.before}".strip(),
                row=label,
                table=table,
                is_total=row.is_total,
            )


def _in_phrases(sentence: Sentence, part: Span, source: int) -> Iterator[Amount]:
    """A figure's phrase runs to the next figure, or to the end of its item in a list."""
    text, figures = part.quote, _joined(part.quote)
    folded = fold(text)
    ends = [each.end for each in figures if each.value != 1]  # 一条路 is as often an article
    for index, figure in enumerate(figures):
        clause = holding(clauses(text), figure.start)
        last = bisect_right(ends, figure.start)
        start = max(clause.start, figure.start - _REACH, ends[last - 1] if last else 0)
        end = min(clause.end, *(each.start for each in figures[index + 1 : index + 2]), len(text))
        before = _PHRASE_END.split(folded[start : figure.start])[-1]
        after = _PHRASE_END.split(folded[figure.end : min(end, figure.end + _REACH)])[0]
        placed = replace(figure, start=part.start + figure.start, end=part.start + figure.end)
        standing = _standing(sentence.statement, placed)
        lead = folded[max(0, figure.start - 2 * _REACH) : figure.start]
        lead = words("against_the_target").sub(" ", lead)
        if standing == "result" and (is_target(lead) or words("of_the_target").match(after)):
            standing = "target"
        yield Amount(placed, sentence, standing, source, before, after)


def _joined(text: str) -> list[Figure]:
    """The figures, with one such as 1小时20分钟 taken whole."""
    figures: list[Figure] = []
    for figure in find_quantities(text):
        if not figure.unit and _SHORT_DATE.search(text, max(0, figure.start - 3), figure.end + 3):
            continue
        last = figures[-1] if figures else None
        if tenths := _TENTHS.match(text, figure.end) if figure.unit == "m" else None:
            whole, value = text[figure.start : tenths.end()], figure.value + parse(tenths[0]) / 10
            figures.append(replace(figure, quote=whole, end=tenths.end(), value=value))  # 一米二
        elif last and last.end == figure.start and last.unit == figure.unit in MEASURES:
            whole, value = text[last.start : figure.end], last.value + figure.value
            figures[-1] = replace(last, quote=whole, end=figure.end, value=value)
        else:
            figures.append(figure)
    return figures


def _standing(statement: Statement, at: Span) -> Standing:
    doubts = overlapping(statement.doubts, at.start, at.start + 1) if statement.doubts else ()
    if doubts and statement.standing != "example":
        return doubts[0].standing
    return "result" if statement.standing == "fact" else statement.standing


def _leading_noun(after: str) -> str:
    return "".join(_nouns(rjieba.tag(after.strip()[:12])))


def _trailing_noun(before: str) -> str:
    tagged = rjieba.tag(words("before_a_figure").sub("", before.strip())[-12:])
    return "".join(reversed(_nouns(reversed(tagged))))


def _nouns(tagged: Iterable[tuple[str, str]]) -> list[str]:
    """The words up to the first that is no noun."""
    return [word for word, _tag in takewhile(lambda each: _is_noun(*each), tagged)]


def _is_noun(word: str, tag: str) -> bool:
    is_chinese = "\u4e00" <= word[0] <= "\u9fff"
    is_a_time = tag == "t" and has("time_word", word)  # the tagger takes 月季 for a time too
    return (
        is_chinese
        and (tag[0] in "nxtl" or (tag == "vn" and has("generic_noun", word)))
        and not is_a_time
        and not pattern("{counting}|{after_a_noun}").fullmatch(word)
    )
