"""Fitting words into a box. SVG does not wrap text, and the reader's font is unknown."""

import re
import unicodedata

# What a line never breaks inside, with the punctuation that must stay beside it: a Latin word,
# a short item of a Chinese list, or any other single character.
_PIECE = re.compile(
    r" ?[（“《]?(?:[!-~À-ɏ’]+|(?<=[、：])[一-鿿]{1,7}(?=、|$)|.)[，。、；：！？）”》]?"
)


def clean(text: str) -> str:
    """One line, without the control and unassigned characters that XML or a reader trips on."""
    kept = (char for char in text if char.isspace() or unicodedata.category(char)[0] != "C")
    return " ".join("".join(kept).split())


def measure(text: str, size: float) -> float:
    """A slightly generous guess at the width of `text` in pixels."""
    return size * sum(map(_ems, text))


def wrap(text: str, width: float, size: float, lines: int) -> tuple[str, ...]:
    """Break `text` into at most this many lines, with an ellipsis if some of it is left out."""
    rows = [""]
    for piece in _PIECE.findall(clean(text)):
        for part in [piece] if measure(piece.lstrip(), size) <= width else piece:
            if measure(rows[-1] + part, size) <= width:
                rows[-1] += part
            elif len(rows) < lines:
                rows.append(part.lstrip())
            else:
                return (*rows[:-1], _trail_off(rows[-1] + part, width, size))
    return tuple(filter(None, rows))


def _trail_off(text: str, width: float, size: float) -> str:
    while text and measure(f"{text}…", size) > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


def _ems(char: str) -> float:
    if char in " fijlrtI.,:;!'’|()":
        return 0.33
    if char in "mwMW@%·" or char > "ӿ":
        return 1.25 if unicodedata.category(char) == "So" else 1  # emoji are wider than Chinese
    return 0.7 if char.isupper() else 0.58
