"""Which of a draft's figures its sources support, as they stand or by a simple sum."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, permutations

from squads.text.figures import Figure, comparable, find_figures, find_quantities, same
from squads.text.lexicon import fold, has, precedes
from squads.text.pending import find_marks
from squads.text.scope import around
from squads.text.spans import clauses, overlaps

# With more operands than this, nearly any number could be reached by chance.
_OPERANDS = 12
_LOOSE = Decimal("0.1")


def unsourced(draft: str, sources: Sequence[str]) -> tuple[Figure, ...]:
    """The figures that no source states, and that cannot be worked out as the draft says."""
    known = [figure for source in sources for figure in find_quantities(source)]
    by_value: dict[Decimal, dict[str, Figure]] = {}
    by_unit: dict[str, list[Figure]] = {}
    for figure in known:
        by_value.setdefault(figure.value, {})[figure.unit] = figure
        by_unit.setdefault(figure.unit, []).append(figure)
    marks = find_marks(draft)
    return tuple(
        figure
        for figure in find_figures(draft)
        if not overlaps(marks, figure.start, figure.end)
        and not any(same(figure, each) for each in by_value.get(figure.value, {}).values())
        and not any(_rounds_to(draft, figure, each) for each in _workings(draft, figure, by_unit))
    )


def _workings(draft: str, figure: Figure, by_unit: dict[str, list[Figure]]) -> Iterator[Decimal]:
    """The values that the figure's own clause presents it as."""
    wording = " ".join(around(draft, clauses(draft), figure.start, figure.end))
    groups = [group[:_OPERANDS] for group in by_unit.values()]
    alike = [each.value for group in groups if comparable(group[0], figure) for each in group]
    alike = alike[:_OPERANDS]
    if figure.approximate or re.search(r"[.万亿]", fold(figure.quote)):
        yield from (each.value for each in by_unit.get(figure.unit, [])[: _OPERANDS * 20])
    if has("total", wording) and figure.unit != "%":
        yield sum((each.value for each in by_unit.get(figure.unit, [])), Decimal(0))
        for size in (2, 3, 4):
            yield from (sum(parts, Decimal(0)) for parts in combinations(alike, size))
    if has("difference", wording) and (figure.unit != "%" or has("points", fold(figure.quote))):
        yield from (abs(a - b) for a, b in combinations(alike, 2))
    if has("average", wording):
        counts = [each.value for group in groups[:_OPERANDS] for each in group[:3] if each.value]
        yield from (amount / count for amount in alike for count in counts)
        yield sum(alike, Decimal(0)) / max(1, len(alike))
    if figure.unit in ("%", "fold"):
        for group in groups[:_OPERANDS]:
            if group[0].unit != "%":
                yield from _ratios([each.value for each in group if each.value], figure, wording)


def _ratios(values: list[Decimal], figure: Figure, wording: str) -> Iterator[Decimal]:
    scale = 100 if figure.unit == "%" else 1
    rising, falling = has("rise", wording), has("fall", wording)
    share = has("share", wording) or (figure.unit == "fold" and not rising)
    for a, b in permutations(values, 2):
        if (rising and a > b) or (falling and a < b):
            yield abs(a - b) / b * scale
        if share:
            yield a / b * scale
    if share:
        yield from (value / sum(values) * scale for value in values if len(values) > 1)


def _rounds_to(draft: str, figure: Figure, exact: Decimal) -> bool:
    """Whether the figure is a fair way to write the exact value."""
    if figure.approximate:
        low, high = _leeway(draft, figure)
        return low <= exact <= high
    return abs(exact - figure.value) * 2 <= min(_last_place(figure), figure.value * _LOOSE)


def _leeway(draft: str, figure: Figure) -> tuple[Decimal, Decimal]:
    """A tenth either way for "about", one way for "nearly" and "over", and 20 to 99 for 几十."""
    value, slack = figure.value, figure.value * _LOOSE
    lead = fold(draft[max(0, figure.start - 24) : figure.start + (figure.quote[0] in "近上过逾")])
    if figure.quote[0] in "数几":
        return 2 * value, 10 * value
    if precedes("over", lead, len(lead)) or re.search("[多余几+]", figure.quote):
        return value, value + max(2 * slack, Decimal(10) ** int(value.normalize().as_tuple()[2]))
    return value - slack, value if precedes("under", lead, len(lead)) else value + slack


def _last_place(figure: Figure) -> Decimal:
    """What its last digit stands for: 100 kg in 1.2吨."""
    digits = re.search(r"\d[\d,]*(?:\.\d+)?", fold(figure.quote))
    written = Decimal(digits[0].replace(",", "") if digits else 0)
    return (
        figure.value / written * Decimal(10) ** int(written.as_tuple()[2]) if written else written
    )
