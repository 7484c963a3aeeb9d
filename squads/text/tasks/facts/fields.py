"""Labelled values in a record: "地点：银沙湾" on a line, or a cell under its column's heading."""

import re
from collections.abc import Iterator
from itertools import pairwise

from squads.text.lexicon import LINE, fold, has, pattern, remember, words
from squads.text.spans import Span, apart, split_cells

Field = tuple[str, Span]  # the folded label, and the value

_LABEL = re.compile(r"(?<![^\s,;。])[*#【\[-]{0,3}([^\n\t,;。:|【】]{1,24}?)(?:\**:|】:?)[* ]{0,4}")
_VALUE = re.compile(r"(?:(?![ ,;][^\s,;:\d]{2,8}:|\. )[^\n\t。|]){0,300}")
_NUMBER = r"(?:#{1,4} ?|[一二三四五六七八九十\d]{1,2}[、.] ?)"
_HEADED = re.compile(
    rf"(?m)^{_NUMBER}?([\u4e00-\u9fff]{{2,6}})(?: {{1,4}}|\n{{1,2}})"
    rf"(?!{_NUMBER})(?=([^\n:。]++)(?!:))"
)
_MOST_GAPS = 0.25  # of a value that is real, but has a name struck out
_CELL = re.compile(r"(?:^|(?<=[\t|]))[^\t|]*")


@remember  # each core fact asks
def find_fields(text: str) -> tuple[Field, ...]:
    return (*_labelled(text), *_headed(text), *_tabled(text))


def is_blank(value: str) -> bool:
    """Whether a value says nothing, as 未填, "/" and "n/a" do."""
    first = re.split("[,;]", fold(value))[0]
    if has("unknown", first) or _is_placeholder(value):
        return True
    return bool(
        pattern(r"[\W_]*+(?:{blank}|(?:{lead_to_a_lack} ?){0,4}{not_learnt})?\W*+").fullmatch(first)
    )


def find_placeholders(text: str) -> tuple[Span, ...]:
    """What a form says where nobody has filled it in."""
    return apart(value for _, value in find_fields(text) if _is_placeholder(value.quote))


def _is_placeholder(value: str) -> bool:
    """An instruction, an example, unticked boxes, or words that are largely gaps."""
    folded = fold(value)
    first = re.split("[,;]", folded)[0]
    gaps = sum(len(gap) for gap in words("gap").findall(first))
    return has("placeholder", folded) or gaps > len(first) * _MOST_GAPS


def _labelled(text: str) -> Iterator[Field]:
    """The value is on the label's line or, if that is empty, on the next."""
    folded = fold(text)
    for label in _LABEL.finditer(folded):
        below = label.end() + 1 + folded.startswith("\n\n", label.end())
        on_next_line = folded.startswith("\n", label.end()) and not _LABEL.match(folded, below)
        if value := _VALUE.match(folded, below if on_next_line else label.end()):
            yield label[1], Span.of(text, *value.span())


def _headed(text: str) -> Iterator[Field]:
    """A short label with no colon, and its value after a space or on the next line."""
    return ((each[1], Span.of(text, *each.span(2))) for each in _HEADED.finditer(fold(text)))


def _tabled(text: str) -> Iterator[Field]:
    """A table of three columns or more has its labels on top; one of two has them on the left."""
    folded = fold(text)
    if "\t" not in folded and "|" not in folded:
        return
    rows = [_cells(text, line) for line in LINE.finditer(folded) if line[0].strip("|-: ")]
    for row, below in pairwise([*rows, []]):
        if len(row) > 2 and len(below) > 1 and not any(map(_has_digit, row)):
            pairs = zip(row, below, strict=False)
        else:
            pairs = zip(row[:1], row[1:2] if len(row) == 2 else [], strict=False)
        yield from ((fold(label.quote), value) for label, value in pairs)


def _cells(text: str, line: re.Match[str]) -> list[Span]:
    start = line.start() + line[0].startswith("|")
    return split_cells(_CELL, text, line[0].removeprefix("|").removesuffix("|"), start)


def _has_digit(cell: Span) -> bool:
    return any(char.isdigit() for char in cell.quote)
