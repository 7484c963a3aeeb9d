"""Finding a draft's figure in the sources when none of them states it."""

import re
from bisect import bisect_left, insort
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from itertools import chain, islice

import rjieba

from squads.text.drafts.amounts import DOUBTED, Amount, numbers_written
from squads.text.drafts.arithmetic import sums
from squads.text.drafts.arithmetic.guesswork import possible_values, within_a_sentence
from squads.text.drafts.arithmetic.subtotals import Subtotals
from squads.text.drafts.calendar import Calendar
from squads.text.drafts.evidence import Evidence
from squads.text.drafts.folded import FoldedText
from squads.text.drafts.hedges import Hedges
from squads.text.drafts.subjects import affinity, fits, is_spoken_of, names_another_thing
from squads.text.lexicon import fold, has, pattern, words
from squads.text.numbers.numerals import NUMERAL, parse
from squads.text.numbers.topics import bigrams
from squads.text.numbers.units import DURATIONS, unit_after

_LIST = re.compile(r"(?m)(?:^ {0,4}(?:[-*•]|\d{1,2}[.、)]).*\n{0,2})+")
_HALF = Decimal("0.5")
_MINUTES = {"minute": 1, "day": 1440, "month": 43800, "year": 525600}
_CLAUSE_REACH = 300  # characters. A list with no full stop is one clause, however long.
_NEAREST = 6  # of the draft's own figures, so many can be operands
_WEEKS_SLACK = Decimal(3)  # nineteen days are "three weeks"


def _leeway(claim: Amount) -> sums.Range:
    fair = sums.leeway(claim)
    if claim.family == "day" and not claim.value % 7:
        return sums.Range(fair.low - _WEEKS_SLACK, fair.high + _WEEKS_SLACK)
    return fair


@dataclass
class Derivation:
    evidence: Evidence
    calendar: Calendar
    hedges: Hedges
    #: The draft's figures that were found sound, by offset. Another sum may build on them.
    _shown: dict[int, Amount] = field(default_factory=dict)
    #: Their offsets in order, each with how many were found before it.
    _starts: list[tuple[int, int]] = field(default_factory=list)

    def accept(self, claim: Amount) -> None:
        stated = (each for each in self.evidence.equal_to(claim.value) if fits(claim, each))
        known = max(stated, key=lambda each: affinity(claim, each), default=None)
        own = replace(claim, table=None, row="", standing="result")
        if claim.figure.start not in self._shown:
            insort(self._starts, (claim.figure.start, len(self._shown)))
        self._shown[claim.figure.start] = known or own

    def rounded_from(self, claim: Amount) -> list[Amount]:
        """The figures for which the claim is a fair round number."""
        fair = sums.leeway(claim)
        near = self.evidence.between(*fair) if fair.low < fair.high else []
        return [each for each in near if each.standing != "example" and fits(claim, each)]

    def follows(self, claim: Amount) -> bool:
        """Whether it is a rounding, a span of time, or a sum that the draft presents as one."""
        rounded = self.rounded_from(claim)
        if any(not names_another_thing(claim, each, self.evidence) for each in rounded):
            return True
        return self.is_a_span(claim) or (not rounded and any(self.workings(claim)))

    def is_a_span(self, claim: Amount) -> bool:
        """Whether it is the time from one given moment to another."""
        if claim.family not in DURATIONS:
            return False
        return any(map(_leeway(claim).holds, self._lengths_of_time(claim.family)))

    def workings(self, claim: Amount) -> Iterator[sums.Working]:
        """Each sum that gives it, of those that the draft's wording presents it as."""
        fair, context = _leeway(claim), self._paragraph(claim)
        for working in chain(
            sums.workings(claim, self._operands(claim, context), context),
            self._subtotals.workings(claim),
        ):
            if fair.holds(working.value) and self._is_meant(claim, working):
                yield working

    def may_follow(self, claim: Amount) -> bool:
        """Whether some sum that the draft does not show would give it."""
        fair = sums.leeway(claim)
        said = self.evidence.said
        if said.has("converting") and claim.clause.has("equating"):
            return True
        if claim.written == _HALF and "半" in said:
            return True
        usable = ("result", "target", "disputed")
        amounts = [each for each in self.evidence.counts if each.standing in usable]
        if any(map(fair.holds, within_a_sentence(claim, amounts))):
            return True
        is_new_noun = bigrams(claim.noun) and not bigrams(claim.noun) & self.evidence.bigrams
        is_new_unit = all(each.figure.unit != claim.figure.unit for each in amounts)
        is_a_difference = claim.family != "%" and pattern(r"{comparing}[了出]?\Z").search(
            claim.before
        )
        if is_new_noun and is_new_unit:
            return False
        if not is_a_difference and self._is_about_something_new(claim):
            return False
        amounts.sort(key=lambda each: each.is_cell)
        operands = list(dict.fromkeys([*self.shown_beside(claim), *amounts]))
        return any(map(fair.holds, possible_values(claim, operands, self._paragraph(claim))))

    def is_listed(self, claim: Amount) -> bool:
        """Whether it counts the rows of a table, or the items of a list in any of the texts."""
        return not claim.is_measure and claim.value in self._list_lengths

    def is_written_somewhere(self, claim: Amount) -> bool:
        """A source may give a number in a form that the reader does not take for a figure."""
        return claim.written not in self.evidence.written and claim.written in self._loose_numbers

    def _lengths_of_time(self, unit: str) -> Iterator[Decimal]:
        """From one moment to another, less any break; and those stated in another unit."""
        stated = [each for each in self.evidence.stated if each.family in DURATIONS][:_NEAREST]
        for span in self.calendar.spans(unit):
            yield span
            yield from (span - each.value for each in stated if each.family == unit == "minute")
        lengths = [(each.value, each.family) for each in stated]
        lengths += [
            (_HALF * unit_after(word).factor, unit_after(word).name) for word in self._halves
        ]
        for value, written_in in lengths:
            yield round(value * _MINUTES[written_in] / _MINUTES[unit], 1)

    def _is_meant(self, claim: Amount, working: sums.Working) -> bool:
        """Among many figures, some share rounds to almost any percentage by chance."""
        is_rounded = claim.family == "%" and working.value != claim.value
        in_digits = claim.figure.quote[0].isdigit() and not has("about", claim.before)
        return not (is_rounded and in_digits and self._is_about_something_new(claim))

    def _is_about_something_new(self, claim: Amount) -> bool:
        """Whether its clause speaks of things that no source does, as 满意度达96% may."""
        at = max(0, claim.figure.start - claim.passage.start)
        near = claim.passage.quote[max(0, at - _CLAUSE_REACH) : at + _CLAUSE_REACH]
        wording = words("reckoning").sub(" ", f"{fold(near)} {claim.before}")
        if bigrams(wording) & self.evidence.bigrams:
            return False
        return any("n" in tag and len(word) > 1 for word, tag in rjieba.tag(wording))

    def _operands(self, claim: Amount, context: FoldedText) -> list[Amount]:
        """All but a table's cells, and the cells of those rows that the paragraph speaks of."""
        usable = {"result", "target", *(DOUBTED if self.hedges.is_hedged(claim.figure) else ())}
        if claim.family == "%":  # those who signed in, as a share of those who registered
            usable.add("disputed")
        wants_any_row = claim.sentence.has("most")
        nearby = numbers_written(context.text) if self.evidence.has_tables else set()
        cells: list[Amount] = []
        related: list[Amount] = []
        others: list[Amount] = []
        for each in self.evidence.counts:
            if each.standing not in usable:
                continue
            if not each.is_cell and not (each.row and each.is_row_total):
                (related if is_spoken_of(each, claim, context.bigrams) else others).append(each)
            elif len(cells) < sums.MOST_OPERANDS // 2 and (
                wants_any_row or each.written in nearby or sums.is_named_in(each, context)
            ):
                cells.append(each)
        chosen = [*cells, *(related + others)[: sums.MOST_OPERANDS]]
        if context.has("average") and claim.family not in ("%", "fold"):
            chosen += (sums.bare(claim, count) for count in self._counts_to_average_over)
        return list(dict.fromkeys([*self.shown_beside(claim), *chosen]))

    def shown_beside(self, claim: Amount) -> list[Amount]:
        """The nearest of the draft's figures that were found sound."""
        at = claim.figure.start
        place = bisect_left(self._starts, (at,))
        around = self._starts[max(0, place - _NEAREST) : place + _NEAREST]
        around.sort(key=lambda each: (abs(each[0] - at), each[1]))
        return [self._shown[start] for start, _ in around[:_NEAREST] if start != at]

    @cached_property
    def _subtotals(self) -> Subtotals:
        return Subtotals(self.evidence, FoldedText("\n".join(self.hedges.notes)))

    @cached_property
    def _halves(self) -> set[str]:
        return set(words("half_a_time").findall(self.evidence.said.text))

    @cached_property
    def _counts_to_average_over(self) -> list[Decimal]:
        """The rows of each table, and the days or months of a period, a quarter or a year."""
        counts = {Decimal(len(each.parts)) for each in self.evidence.totals}
        counts |= {*self.calendar.spans("month"), *map(Decimal, (3, 6, 12))}
        return [*sorted(counts)[:12], *islice(self.calendar.spans("day"), 6)]

    @cached_property
    def _list_lengths(self) -> set[int]:
        lengths = {len(each.parts) for each in self.evidence.totals}
        for text in (self.evidence.said.text, fold(self.hedges.draft)):
            for part in re.split(r"[。\n:]", text):
                commas = max(part.count("、"), part.count(";"))
                lengths |= {commas + 1, commas + 2} if commas else set()  # 和 may join the last
            for block in _LIST.finditer(text):
                lengths.add(len(block[0].strip().replace("\n\n", "\n").splitlines()))
        return lengths

    @cached_property
    def _loose_numbers(self) -> set[Decimal]:
        undated = words("clock_or_date").sub(" ", self.evidence.said.text)
        return {parse(found[0]) for found in re.finditer(NUMERAL, undated)}

    def _paragraph(self, claim: Amount) -> FoldedText:
        draft, at = self.hedges.draft, claim.figure
        before = draft[max(0, at.start - 150) : at.start].rpartition("\n")[2]
        return FoldedText(before + draft[at.start : at.end + 80].partition("\n")[0])
