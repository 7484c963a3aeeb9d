"""Whether a draft's figure follows from the sources by arithmetic that a reader would accept."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import combinations, permutations
from typing import NamedTuple

from squads.text.drafts.amounts import Amount, comparable, share_a_table
from squads.text.drafts.folded import FoldedText
from squads.text.lexicon import fold, has, pattern, precedes

# With more operands than this, any number could be reached by chance.
MOST_OPERANDS = 48
_CONVERSION = Decimal("0.003")
_PER_LONGER_TIME = (7, 12, 24, 30, 60, 365)
_LOOSE = Decimal("0.1")


class Range(NamedTuple):
    low: Decimal
    high: Decimal

    def holds(self, value: Decimal) -> bool:
        return self.low <= value <= self.high


class Working(NamedTuple):
    value: Decimal
    operands: tuple[Amount, ...]
    form: str = "{}"  # the sum as it is written, with a place for each operand in turn


def leeway(claim: Amount) -> Range:
    """The exact values for which the figure is a fair way to write them."""
    value, written = claim.value, fold(claim.figure.quote)
    is_fraction = bool(re.search("成|分之[^十百]$", written)) and "百分之" not in written
    slack = Decimal(5) if is_fraction else value * _LOOSE
    if written[0] in "数几":
        return Range(2 * value, 10 * value)
    lead = claim.before + written[:1] * (written[0] in "近上过逾")
    if precedes("over", lead, len(lead)) or pattern("[多余几+]|{or_more}").search(
        written + claim.after[:2]
    ):
        return Range(value, value + max(2 * slack, _step(claim)))
    if precedes("under", lead, len(lead)):
        return Range(value - 2 * slack, value)
    if claim.figure.approximate or has("about", claim.before):
        if claim.written % 5 and not is_fraction:  # "about 44" is 44, and not a round number
            slack = min(slack, _step(claim)) if claim.written > 10 else slack
        elif claim.family == "%":
            slack = max(slack / 2, _step(claim) / 2)
        return Range(value - slack, value + slack)
    if is_fraction:
        return Range(value - 2, value + 2)
    if claim.family == "m2":  # a 亩 is no whole number of square metres
        return Range(value * (1 - _CONVERSION), value * (1 + _CONVERSION))
    is_rounded = claim.family in ("%", "fold") or re.search(r"[.万亿]", written)
    half = _last_place(claim) / 2 if is_rounded or has("average", claim.phrase) else Decimal(0)
    return Range(value - min(half, slack), value + min(half, slack))


def workings(claim: Amount, operands: Sequence[Amount], context: FoldedText) -> Iterator[Working]:
    """What the claim's own wording presents it as. `context` is its paragraph."""
    if claim.family in ("%", "fold"):
        yield from _shares(claim, operands)
        return
    alike = [each for each in operands if adds_up_to(claim, each)]
    for a, b in combinations(alike, 2):
        if _go_together(a, b) and _are_on_a_par(a, b):
            yield _difference(Working(a.value, (a,)), Working(b.value, (b,)))
            if a not in b.parts and b not in a.parts:
                yield Working(a.value + b.value, (a, b), "{} + {}")
    if context.has("total"):
        for group in combinations([each for each in alike if not each.is_total][:12], 3):
            if len({each.figure.unit for each in group}) == 1:
                total = sum((each.value for each in group), Decimal(0))
                yield Working(total, group, "{} + {} + {}")
    yield from _rates(claim, operands)


def _difference(one: Working, other: Working) -> Working:
    high, low = (one, other) if one.value >= other.value else (other, one)
    form = f"{high.form} − {low.form}"
    return Working(high.value - low.value, high.operands + low.operands, form)


def _quotient(one: Working, other: Working, scale: int) -> Working:
    form = f"({one.form}) ÷ ({other.form})"
    return Working(one.value / other.value * scale, one.operands + other.operands, form)


def adds_up_to(claim: Amount, operand: Amount) -> bool:
    """People counted at several sessions add up to visits."""
    if {claim.family, operand.family} == {"thing", "occasion"}:
        return False
    return comparable(claim, operand) or (claim.family, operand.family) == ("visit", "person")


def _go_together(a: Amount, b: Amount) -> bool:
    """Two cells are compared along a row or a column, and other figures if they count alike."""
    if a in b.parts or b in a.parts:
        return True
    if share_a_table(a, b):
        return a.row == b.row or a.before == b.before or bool(a.parts and b.parts)
    if not comparable(a, b):
        return False
    if a.statement is b.statement or a.subject & b.subject:
        return True
    return a.figure.unit == b.figure.unit or a.family == b.family != "thing"


def _rates(claim: Amount, operands: Sequence[Amount]) -> Iterator[Working]:
    """An average, or a count times what each one had."""
    is_average = claim.sentence.has("average")
    for amount in operands:
        if not (comparable(claim, amount) or {claim.family, amount.family} == {"visit", "person"}):
            continue
        if is_average and amount.parts:
            count_of_parts = len(amount.parts)
            yield Working(amount.value / count_of_parts, (amount,), f"{{}} ÷ {count_of_parts}")
        is_each = amount.clause.has("each")
        if is_each and is_average:
            for times in _PER_LONGER_TIME:
                yield Working(amount.value * times, (amount,), f"{{}} × {times}")
        for count in operands if is_average or is_each else ():
            is_in_line = not (amount.is_cell and count.is_cell) or amount.row == count.row
            if count is amount or not count.value or not is_in_line:
                continue
            for number in {count.value, count.written or count.value}:  # per metre, or per 亩
                if is_average:
                    yield Working(amount.value / number, (amount, count), "{} ÷ {}")
                if is_each:
                    yield Working(amount.value * number, (amount, count), "{} × {}")


def _are_on_a_par(a: Amount, b: Amount) -> bool:
    """The sum across a row means something only if its columns are in one unit."""
    if any(each.is_row_total and not each.family for each in (a, b)):
        return a in b.parts or b in a.parts
    return a.is_row_total == b.is_row_total or not (a.is_cell or b.is_cell)


def _is_a_share(part: Amount, whole: Amount) -> bool:
    # A column with no unit may count what the prose counts in 只 or 份.
    is_of_a_column = whole.is_total and not whole.family and part.table is None
    is_of_things = part.family == whole.family == "thing" and part.table is whole.table is None
    return (_go_together(part, whole) or is_of_a_column or is_of_things) and (
        part in whole.parts or _are_on_a_par(part, whole)
    )


def _shares(claim: Amount, operands: Sequence[Amount]) -> Iterator[Working]:
    scale = 100 if claim.family == "%" else 1
    clause = claim.clause
    counts = [each for each in operands if each.family != "%" and each.value]
    pairs = [(a, b) for a, b in permutations(counts, 2) if _is_a_share(a, b)]
    rates = [Working(each.value, (each,)) for each in operands if each.family == "%"]
    if has("points", fold(claim.figure.quote)) or clause.has("of_a_rate"):
        for a, b in pairs:
            if _is_rate(a, b):
                rates.append(Working(a.value / b.value * 100, (a, b), "{} ÷ {}"))
    is_change = clause.has("comparing")
    for one, other in combinations(rates[:MOST_OPERANDS], 2):
        yield _difference(one, other)
        if clause.has("of_a_rate") and one.value and other.value:
            low, high = sorted((one, other), key=lambda rate: rate.value)
            yield _quotient(low, high, scale) if scale == 100 else _quotient(high, low, scale)
    if has("points", fold(claim.figure.quote)):
        return
    for rate in rates:
        if len(rate.operands) < 2:
            yield Working(100 - rate.value, rate.operands, "100% − {}")
    for a, b in pairs:
        change = "({0} − {1}) ÷ {1}" if a.value > b.value else "({1} − {0}) ÷ {1}"
        for ratio in ratios(claim, a, b, is_change=is_change):
            is_share = ratio == a.value / b.value * scale
            yield Working(ratio, (a, b), "{} ÷ {}" if is_share else change)
        if a.statement is b.statement and not (a.parts or b.parts) and clause.has("share"):
            yield Working(a.value / (a.value + b.value) * scale, (a, b), "{0} ÷ ({0} + {1})")


def ratios(claim: Amount, a: Amount, b: Amount, *, is_change: bool) -> Iterator[Decimal]:
    """`a` as a share of `b`, or its change from `b`. "Rose by" allows only the one, one way."""
    scale = 100 if claim.family == "%" else 1
    ways = [
        way
        for way in ("rise", "fall")
        if pattern(rf"{{{way}}}[了约近达为 ]{{0,3}}\Z").search(claim.before)
    ]
    if not ways:
        yield a.value / b.value * scale
    is_one_thing = not (a.noun and b.noun) or set(a.noun) & set(b.noun)
    if is_change and is_one_thing and ("fall" if a.value > b.value else "rise") not in ways:
        yield abs(a.value - b.value) / b.value * scale


def _is_rate(part: Amount, whole: Amount) -> bool:
    return part.value <= whole.value and part.row == whole.row and part.source == whole.source


def is_named_in(amount: Amount, text: FoldedText) -> bool:
    """Whether the text names the row that a cell stands in."""
    first = amount.row_name
    return bool(first) and (first in text or not amount.row_subject.isdisjoint(text.bigrams))


def bare(like: Amount, value: Decimal) -> Amount:
    """A count that no text states, such as the rows of a table, as an operand."""
    figure = replace(like.figure, quote="", value=value, unit="fold")
    return replace(like, figure=figure, before="", after="", row="", table=None)


def _step(claim: Amount) -> Decimal:
    """What its last digit that is not a zero stands for: 100 in 一千二百多."""
    if claim.family == "%" and "成" in claim.figure.quote:
        return Decimal(10)
    return _power(claim.written.normalize()) * claim.value / (claim.written or 1)


def _last_place(claim: Amount) -> Decimal:
    """What its last digit stands for: 100 kg in 1.2吨."""
    digits = re.search(r"\d[\d,]*(?:\.\d+)?", fold(claim.figure.quote))
    written = Decimal(digits[0].replace(",", "") if digits else 0)
    return claim.value / written * _power(written) if written else Decimal(1)


def _power(number: Decimal) -> Decimal:
    return Decimal(10) ** int(number.as_tuple().exponent)
