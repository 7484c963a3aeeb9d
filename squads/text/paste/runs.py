"""Fields that have run together on one line, as they do when a paste loses its line breaks."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from squads.text.paste.labels import USUAL, Label, find_label, is_one_of
from squads.text.paste.lines import COLONS, Line, read_line, split_lead

_SURELY_A_RUN = 4  # labels on one line
_MARK = re.compile(rf"[{COLONS}(（“)）”]|【[^【】]{{1,30}}】")
_WORD_START = re.compile(rf"(?<=[\s;；。，,|｜】{COLONS}])\S")
_JOINED_LABEL = re.compile(f"(?:{'|'.join(USUAL)})$")
_OTHER_LABEL = re.compile(r"(?<=[\s;；。])[一-鿿]{1,6}$")
_JOINTS = " \t\u3000;；,，|｜"

Cut = tuple[int, Label | None]


def split_runs(lines: list[Line]) -> Iterator[Line]:
    """Put each field on a line of its own.

    A value may quote a label or two. So a short run is cut only before fields that the paste
    needs: those of the right type that start no line of their own.
    """
    leading = [line.label.fields for line in lines if line.label]
    taken = {pair for fields in leading for pair in fields.items()}
    types = {kind for fields in leading if len(fields) == 1 for kind in fields}
    wanted = types or {"role", "handoff"}
    for line in lines:
        if line.form == "cell" or line.kind in ("blank", "divider"):
            yield line
            continue
        cuts = list(_find_cuts(line))
        if sum(label is not None for _, label in cuts) + bool(line.label) < _SURELY_A_RUN:
            cuts = [
                (at, label)
                for at, label in cuts
                if label
                and (not line.label or wanted & label.fields.keys())
                and (_follows_speaker(line, at) or not taken & label.fields.items())
                and (label.usual or not line.marker or len(cuts) > 1)
            ]
        yield from _cut(line, [at for at, _ in cuts])


def _follows_speaker(line: Line, at: int) -> bool:
    before = line.text[:at].rstrip()
    return not line.label and before[-1] in f"{COLONS}】" and not is_one_of("asides", before)


def _find_cuts(line: Line) -> Iterator[Cut]:
    """Where each label after the line's first one starts, outside brackets and quotes."""
    text, depth = line.text, 0
    floor = len(text) - len(line.value) if line.label else len(split_lead(text)[0]) + 1
    for mark in _MARK.finditer(text, floor):
        if mark[0] in "(（“)）”":
            depth = max(0, depth + (1 if mark[0] in "(（“" else -1))
        elif mark[0].startswith("【"):
            if label := find_label(mark[0]):
                yield mark.start(), label
            floor = mark.end()
        elif not depth:
            yield from _label_before(text, max(floor, mark.start() - 30), mark.start())
            floor = mark.end()


def _label_before(text: str, start: int, colon: int) -> Iterator[Cut]:
    for word in _WORD_START.finditer(text, start, colon):
        words = text[word.start() : colon]
        if not re.search("[;；。，,|｜]", words) and (label := find_label(split_lead(words)[1])):
            yield word.start(), label
            return
    if joined := _JOINED_LABEL.search(text, start, colon):
        yield joined.start(), find_label(joined[0])
    elif (other := _OTHER_LABEL.search(text, start, colon)) and (
        text[other.start() - 1].isspace() or is_one_of("asides", other[0])
    ):
        yield other.start(), None


def _cut(line: Line, cuts: list[int]) -> Iterator[Line]:
    if not cuts:
        yield line
        return
    for start, end in pairwise([0, *cuts, None]):
        piece = line.text[start:end]
        part = read_line(piece.rstrip(_JOINTS) if end else piece)
        yield replace(part, indent=line.indent, marker=line.marker)
