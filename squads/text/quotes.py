"""Whether a text holds a quotation, as a careful reader would really copy it out.

Every letter and figure must be the text's own. Spacing, width, case and punctuation may differ.
The quotation may leave out words where it shows an ellipsis, whole sentences or rows, and whole
clauses or cells of one line.
"""

import re

from squads.text.lexicon import fold

_LEAP = re.compile(r"…|⋯|\.{3}|·{3}|[。!?;\n]|\.\s| / |\|\s*\|")
_PAUSE = re.compile(r"[|\t:、]|(?<!\d),|,(?!\d{3}(?!\d))")
_SYMBOL = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)*|[^\W_]|%")
_LETTER = re.compile(r"[^\W\d_]")
_RUNS_ON = re.compile(r"[a-z\d.]")

_MARKS = r"(?>(?:[^\w%]|_)*)"
# 20 is not in 320, nor 5 in 3.5. A number does begin after a list's own, as in "1.3月12日".
_NUMBER_BEGINS = r"(?<!\d)(?:(?<!\d\.)|(?<=^\d\.)|(?<=^\d\d\.))"
_NUMBER_ENDS = r"(?!\.?\d)"


def passages(quotation: str) -> list[str]:
    """The parts of a quotation that may each come from a different place."""
    return [part for part in _LEAP.split(fold(quotation)) if _SYMBOL.search(part)]


def holds(text: str, passage: str) -> bool:
    """Whether the text has this one of a quotation's `passages`."""
    folded = fold(text)
    # A passage's pattern takes milliseconds to compile, and most quotations are exact.
    if _stands_whole(passage, folded):
        return True
    if any(letter not in folded for letter in _LETTER.findall(passage)):
        return False
    return _as_copied(passage).search(folded) is not None


def _stands_whole(passage: str, folded: str) -> bool:
    """Whether the text has these very characters, and they are no part of a number or a word."""
    if (start := folded.find(passage)) < 0:
        return False
    end = start + len(passage)
    return not _RUNS_ON.search(folded[start - 1 : start] + folded[end : end + 1])


def _as_copied(passage: str) -> re.Pattern[str]:
    first, *others = (_spelt(part) for part in _PAUSE.split(passage) if _SYMBOL.search(part))
    later_in_the_line = "".join(rf"(?>(?:{_MARKS}|[^\n]*?){clause})" for clause in others)
    return re.compile(first + later_in_the_line, re.MULTILINE)


def _spelt(clause: str) -> str:
    symbols = _SYMBOL.findall(clause)
    spelt = _MARKS.join(_number(each) if each[0].isdecimal() else each for each in symbols)
    # "likely" is not in "unlikely".
    begins = "(?<![a-z])" if "a" <= symbols[0] <= "z" else ""
    return begins + spelt


def _number(written: str) -> str:
    """1,740 is also 1740, and in a row of comma-separated values it may be two cells."""
    whole, point, fraction = written.partition(".")
    if "," in whole:
        whole = whole.replace(",", _MARKS)
    else:
        whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",?", whole)
    return _NUMBER_BEGINS + whole + re.escape(point + fraction) + _NUMBER_ENDS
