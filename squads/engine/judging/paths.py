"""Comparing an expected path with the actual one."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal, NamedTuple

from squads.engine.document.flow import CannotRun, flow_of
from squads.engine.document.squad import Design
from squads.engine.judging.results import Problem


class Column(NamedTuple):
    """One position of two aligned paths. None is a gap."""

    expected: str | None
    actual: str | None
    status: Literal["same", "ignored", "differs"]


def align(design: Design, expected: Sequence[str], actual: Sequence[str]) -> list[Column]:
    """Line two paths up. They match when no column `differs`."""
    optional = {role.id for role in design.roles if role.traits.optional} - set(expected)
    counted = [stop for stop in actual if stop not in optional]
    pairs = _pair_up(_in_actual_order(design, expected, counted), counted)
    columns: list[Column] = []
    remaining = list(actual)
    for wanted, taken in pairs:
        while taken is not None and (stop := remaining.pop(0)) != taken:
            columns.append(Column(None, stop, "ignored"))
        columns.append(Column(wanted, taken, "same" if wanted == taken else "differs"))
    return columns + [Column(None, stop, "ignored") for stop in remaining]


def first_difference(
    design: Design, expected: Sequence[str], actual: Sequence[str]
) -> Column | None:
    """Where the paths first differ: the stop expected next, and the stop that came next."""
    columns = [] if expected == actual else align(design, expected, actual)
    for index, column in enumerate(columns):
        if column.status == "differs":
            rest = [other for other in columns[index:] if other.status != "ignored"]
            wanted = next((other.expected for other in rest if other.expected), None)
            return Column(wanted, next((o.actual for o in rest if o.actual), None), "differs")
    return None


def path_problems(
    design: Design, expected: Sequence[str] | None, actual: Sequence[str]
) -> tuple[Problem, ...]:
    if expected and (parting := first_difference(design, expected, actual)):
        return (Problem(code="path_differs", ids=(parting.expected or "", parting.actual or "")),)
    return ()


def stages(design: Design, path: Sequence[str]) -> list[list[str]]:
    """The stops of a path, with the roles that work at the same time in one list."""
    try:
        flow = flow_of(design)
    except CannotRun:
        return [[stop] for stop in path]
    found: list[list[str]] = []
    for stop in path:
        if found and all(flow.are_parallel(stop, other) for other in found[-1]):
            found[-1].append(stop)
        else:
            found.append([stop])
    return found


def _in_actual_order(design: Design, expected: Sequence[str], actual: Sequence[str]) -> list[str]:
    """Reorder the roles of `expected` that work in parallel, as far as that makes it match."""
    flow = flow_of(design)
    waiting, ordered = list(expected), []
    for stop in actual:
        if stop not in waiting or not all(
            flow.are_parallel(stop, s) for s in waiting[: waiting.index(stop)]
        ):
            break
        waiting.remove(stop)
        ordered.append(stop)
    return ordered + waiting


def _pair_up(expected: list[str], actual: list[str]) -> list[tuple[str | None, str | None]]:
    # The shared beginning is paired first, so that the first difference is never reported early.
    shared = next(
        (i for i, pair in enumerate(zip_longest(expected, actual)) if len(set(pair)) > 1),
        len(actual),
    )
    pairs: list[tuple[str | None, str | None]] = [(stop, stop) for stop in actual[:shared]]
    expected, actual = expected[shared:], actual[shared:]
    for _, a1, a2, b1, b2 in SequenceMatcher(None, expected, actual, autojunk=False).get_opcodes():
        pairs += zip_longest(expected[a1:a2], actual[b1:b2])
    return pairs
