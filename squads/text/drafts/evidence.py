"""All that a task's texts establish, arranged for holding drafts against."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from itertools import chain

from squads.text.drafts.amounts import Amount, read_amounts
from squads.text.drafts.folded import FoldedText
from squads.text.numbers.conflicts import Claim
from squads.text.tasks.statements import Statement, Text, read_statements

_MOST_TOTALS = 200


class Evidence:
    """Each part is worked out on first use: a draft copied from the facts needs few of them."""

    def __init__(self, texts: Sequence[Text], conflicts: Sequence[Sequence[Claim]] = ()) -> None:
        """A claim's `index` counts in `texts`."""
        self.texts, self.conflicts = texts, conflicts

    @cached_property
    def statements(self) -> list[tuple[int, Statement]]:
        read = enumerate(read_statements(self.texts))
        return [(source, each) for source, statements in read for each in statements]

    @cached_property
    def said(self) -> FoldedText:
        """The titles and words of everything but templates and their examples."""
        records = [each for each in self.texts if each.kind != "template"]
        whole = "\n".join(f"{each.title}\n{each.text}" for each in records)
        for _, statement in self.statements:
            whole = whole.replace(statement.quote, "") if statement.standing == "example" else whole
        return FoldedText(whole)

    @property
    def bigrams(self) -> frozenset[str]:
        return self.said.bigrams

    @cached_property
    def settled(self) -> frozenset[str]:
        """The sentences that a draft may repeat word for word."""
        disputed = {claim.clause.quote for claim in chain(*self.conflicts)}
        return frozenset(
            each.words
            for _, each in self.statements
            if each.standing == "fact"
            and not each.doubts
            and not any(clause in each.quote for clause in disputed)
        )

    @cached_property
    def stated(self) -> list[Amount]:
        disputed = {(claim.index, claim.figure.start) for claim in chain(*self.conflicts)}
        return [
            replace(each, standing="disputed") if (source, each.figure.start) in disputed else each
            for source, statements in enumerate(read_statements(self.texts))
            for each in read_amounts(statements, source)
        ]

    @cached_property
    def totals(self) -> list[Amount]:
        """Of each table's columns and rows, and of each list of like figures in a sentence."""
        groups: dict[object, list[Amount]] = defaultdict(list)
        for each in self.stated:
            if each.standing in ("result", "target") and each.family != "%":
                kind = (each.source, each.standing, each.figure.unit)
                if each.table is not None and not each.is_total:
                    groups["column", each.table, each.before, *kind].append(each)
        columns = [replace(_total(group), row="") for group in groups.values() if len(group) > 1]
        return (columns + list(self._sums_across(columns)))[:_MOST_TOTALS]

    def _sums_across(self, columns: list[Amount]) -> Iterator[Amount]:
        groups: dict[object, list[Amount]] = defaultdict(list)
        for each in self.stated:
            if each.standing == "result" and each.family != "%":
                groups[each.source, each.statement.start, each.family].append(each)
                if each.table is None and each.figure.unit and each.value != 1:
                    groups["listed", each.source, each.figure.unit, each.noun].append(each)
        for each in columns:
            groups["columns", each.source, each.table, each.standing, each.family].append(each)
        for group in sorted(groups.values(), key=lambda group: not group[0].is_total):
            if len(group) > 1:
                yield replace(_total(group), before="", is_total=group[0].is_total)

    @cached_property
    def amounts(self) -> list[Amount]:
        return self.stated + self.totals

    def equal_to(self, value: Decimal) -> list[Amount]:
        return self._by_value.get(value, [])

    def between(self, low: Decimal, high: Decimal) -> list[Amount]:
        """The amounts in this range, in the order of `amounts`."""
        first = bisect_left(self._ascending, (low, 0))
        last = bisect_left(self._ascending, (high, len(self.amounts)))
        places = sorted(place for _, place in self._ascending[first:last])
        return [self.amounts[place] for place in places]

    @cached_property
    def counts(self) -> list[Amount]:
        """The amounts that a sum could use. 一场 and "one" are too often mere articles."""
        return [each for each in self.amounts if not each.is_article]

    @cached_property
    def has_tables(self) -> bool:
        return any(each.table is not None for each in self.stated)

    @cached_property
    def written(self) -> frozenset[Decimal]:
        return frozenset(each.written for each in self.stated)

    @cached_property
    def _ascending(self) -> list[tuple[Decimal, int]]:
        return sorted((each.value, place) for place, each in enumerate(self.amounts))

    @cached_property
    def _by_value(self) -> dict[Decimal, list[Amount]]:
        found = defaultdict(list)
        for each in self.amounts:
            found[each.value].append(each)
        return found


def _total(group: list[Amount]) -> Amount:
    first, value = group[0], sum((each.value for each in group), Decimal(0))
    figure = replace(first.figure, value=value)
    return replace(first, figure=figure, after="", is_total=True, parts=tuple(group))
