"""Arithmetic that a writer may have done without showing it.

Among many figures some such sum comes out right by chance. So a match here clears nothing: it only
means that the audit has no proof against the figure.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, islice, permutations, product

from squads.text.drafts.amounts import Amount, comparable, share_a_table
from squads.text.drafts.arithmetic.sums import ratios
from squads.text.drafts.folded import FoldedText

_MOST = 24


def possible_values(
    claim: Amount, amounts: Sequence[Amount], context: FoldedText
) -> Iterator[Decimal]:
    """`context` is the paragraph of the claim."""
    if claim.family in ("%", "fold"):
        yield from _ratios(claim, amounts[: 2 * _MOST])
        return
    alike = list(islice((each for each in amounts if comparable(claim, each)), _MOST))
    for a, b in combinations(alike, 2):
        yield abs(a.value - b.value)
    in_prose = [each.value for each in alike if each.table is None][:10]
    for place, whole in enumerate(in_prose):
        others = in_prose[:place] + in_prose[place + 1 :]
        yield from (whole - one - other for one, other in combinations(others, 2))  # the rest
    cells = [each.value for each in amounts if each.is_cell and comparable(claim, each)]
    yield sum(cells, Decimal(0))
    if claim.family == "m2":
        lengths = [each.value for each in amounts if each.family == "m"][:6]
        yield from (a * b for a, b in combinations(lengths, 2))
    yield from _by_rates(alike, amounts, is_average=context.has("average"))


def within_a_sentence(claim: Amount, amounts: Sequence[Amount]) -> Iterator[Decimal]:
    """A rate and its count are told in one breath: 40 panels, of 550 watts each."""
    prose = [each for each in amounts if each.table is None and not each.parts][: 2 * _MOST]
    for a, b in permutations(prose, 2):
        if a.statement is b.statement and b.written and a.sentence.has("per"):
            whole = a.written * b.written
            if claim.family == "%":
                yield from (
                    each.value / whole * 100 for each in prose if whole and comparable(each, b)
                )
            else:
                scale = claim.value / claim.written if claim.written else Decimal(1)
                yield from (whole, whole * scale, a.value * b.written, a.written / b.written)
    for each in prose:
        if comparable(claim, each) and each.sentence.has("doubling"):
            yield 2 * each.value


def _ratios(claim: Amount, amounts: Sequence[Amount]) -> Iterator[Decimal]:
    for a, b in permutations(amounts, 2):
        if b.value and a.family != "%" and comparable(a, b) and _are_in_line(a, b):
            # With rounding allowed too, nearly any percentage would be reached.
            found = ratios(claim, a, b, is_change=True)
            yield from (each for each in found if claim.figure.approximate or each == claim.value)


def _are_in_line(a: Amount, b: Amount) -> bool:
    """Two cells that share neither a row nor a column have nothing to do with each other."""
    return not share_a_table(a, b) or a.row == b.row or a.before == b.before


def _by_rates(
    alike: list[Amount], amounts: Sequence[Amount], *, is_average: bool
) -> Iterator[Decimal]:
    """So much for each, times how many; or the reverse."""
    rates = list(islice((each for each in amounts if each.is_a_rate), _MOST))
    counts = {each.written for each in amounts[: 2 * _MOST] if each.table is None or each.is_total}
    counts |= {Decimal(len(each.parts)) for each in amounts if each.parts}
    counts.discard(Decimal(0))
    per_unit = [each.value for each in alike if each in rates]
    per_unit += [abs(a - b) for a, b in combinations(per_unit[:6], 2)]
    prose = sorted(
        {each.written for each in amounts[:_MOST] if each.table is None and each.written}
    )
    # How many may itself take a step: 12 homes with 2 bins each, or 1,500 bags less 1,380.
    stepped = {step for a, b in combinations(prose, 2) for step in (a * b, b - a)}
    stepped |= {a / b for a, b in permutations(counts, 2) if is_average}
    yield from (rate * count for rate, count in product(per_unit[:4], stepped))
    for rate, count in product(per_unit, counts):
        yield rate * count
        yield from (abs(rate * count - each.value) for each in alike if each.is_total)
    divisors = counts if is_average else {each.written for each in rates if each.written}
    yield from (each.value / count for each, count in product(alike, divisors))
