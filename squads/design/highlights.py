"""A text cut into sentences, and each sentence into plain and highlighted pieces."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

_SENTENCE = re.compile(r"(?>(?:[^。！？!?\n.]|\.(?!\s))*)[。！？!?.]*+\n*")


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    style: Literal["fact", "doubt", "risk"]
    label: str
    sure: bool = True


@dataclass(frozen=True)
class Piece:
    text: str
    mark: Mark | None
    ending: Sequence[Mark]  # the marks that end here, whose labels follow the piece


def highlight(text: str, marks: Sequence[Mark]) -> list[list[Piece]]:
    """Cut a text into sentences, and each sentence into marked and unmarked pieces.

    Where marks overlap the shorter one shows, so that a name in a long quote stays visible.
    """
    shown: list[Mark | None] = [None] * len(text)
    ending: dict[int, list[Mark]] = {}
    for mark in sorted(dict.fromkeys(marks), key=lambda mark: mark.start - mark.end):
        shown[mark.start : mark.end] = [mark] * (mark.end - mark.start)
        ending.setdefault(mark.end, []).append(mark)
    spans = (sentence.span() for sentence in _SENTENCE.finditer(text) if sentence[0])
    return [_cut(text, start, end, shown, ending) for start, end in spans]


def _cut(
    text: str, start: int, end: int, shown: list[Mark | None], ending: dict[int, list[Mark]]
) -> list[Piece]:
    pieces = []
    for at in range(start + 1, end + 1):
        if at == end or at in ending or shown[at] is not shown[start]:
            pieces.append(Piece(text[start:at], shown[start], ending.get(at, ())))
            start = at
    return pieces
