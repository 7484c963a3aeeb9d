"""Finding a report in a chat's text, and mending its punctuation without losing a word of it.

json-repair mends commas, comments and literals. It has to guess where a string ends, though, and
drops the rest when it guesses wrong. A report's keys are known, and a string runs up to the next
one, so the strings are set aside first and the library sees only the frame around them.
"""

import json
import re
from collections.abc import Iterable
from typing import Any

import json_repair

from squads.engine.document.base import storable
from squads.engine.runner.messages import Fact, Finding, Flag, Report, Uncertain

DEEPEST = 8  # A report goes three brackets deep.
MOST_OPENINGS = 20  # Thinking may try out a few reports before the answer.

_QUOTES = "\"“”＂'‘’"
_QUOTE = f"[{_QUOTES}]"
_PUNCTUATION = str.maketrans("，：｛｝［］", ",:{}[]")


def _key(names: Iterable[str]) -> str:
    # Copied as Markdown, an underscore gains a backslash.
    spelt = "|".join(name.replace("_", r"\\?_") for name in names)
    return rf"(?<!\\){_QUOTE}({spelt}){_QUOTE}\s*[:：]\s*"


_RECORDS = (Report, Fact, Uncertain, Flag, Finding)
_ANY_KEY = re.compile(_key(name for record in _RECORDS for name in record.model_fields))
_OPENING = re.compile(rf"[{{｛]\s*(?:{_key(Report.model_fields)})")
_ANY_OPENING = re.compile(r'\{\s*"\w+"\s*:')
_FRAME = rf"(?:[\s,，\[\]{{}}｛｝［］]|//[^\n{_QUOTES}]*+)"
_BEFORE_A_KEY = re.compile(rf"{_QUOTE}(?>{_FRAME}*)\Z")
_BEFORE_THE_END = re.compile(rf"{_QUOTE}[\s,，\]］]*+[}}｝]")
_LIST_OF_STRINGS = re.compile(rf"[\[［]\s*{_QUOTE}(.*?){_QUOTE}[\s,，]*+[\]］]", re.DOTALL)
_BETWEEN_STRINGS = re.compile(rf"{_QUOTE}\s*+[,，、]\s*+{_QUOTE}")
_ESCAPE = re.compile(r'\\(?:u[0-9a-fA-F]{4}|["\\/bfnrt])(?:\\u[0-9a-fA-F]{4})*|\\([^\w\s]|_)')


class CutShort(ValueError):
    """A report that begins, and does not end."""


class Garbled(ValueError):
    """A report that could be read only by guessing."""


def report_in(text: str) -> dict[str, Any] | None:
    """The last report in the text, since thinking comes first. None if it has none."""
    found: dict[str, Any] | ValueError | None = None
    start = _ANY_OPENING.search(text)  # A sound report may begin with a key that is not ours.
    if not (start and _whole(text, start.start())):
        start = _OPENING.search(text)
    for _ in range(MOST_OPENINGS):
        if not start:
            break
        whole = _whole(text, start.start())
        following = _OPENING.search(text, whole[1] if whole else start.end())
        try:
            end = following.start() if following else len(text)
            report = whole[0] if whole else _mended(text[start.start() : end])
            # Chat after the answer may show one key as an example.
            if len(report) > 1 or not isinstance(found, dict):
                found = report
        except (CutShort, Garbled) as fault:
            found = fault
        start = following
    if start:
        raise Garbled
    if isinstance(found, ValueError):
        raise found
    return found


def unescaped(text: str) -> str:
    """With JSON's escapes read, and the backslashes that Markdown adds taken out."""
    return storable(_ESCAPE.sub(lambda escape: escape[1] or json.loads(f'"{escape[0]}"'), text))


def _whole(text: str, start: int) -> tuple[dict[str, Any], int] | None:
    """The object that starts here and where it ends, if it is a report that needs no mending."""
    try:
        found, end = json.JSONDecoder(strict=False).raw_decode(text, start)
    except (ValueError, RecursionError):
        return None
    return (found, end) if found.keys() & Report.model_fields.keys() else None


def _mended(text: str) -> dict[str, Any]:
    strings: dict[str, str] = {}  # by the stand-in that each has in the frame
    _brace, *parts = _ANY_KEY.split(text)
    frame, depth = "{", 1
    for number, (key, value) in enumerate(zip(parts[::2], parts[1::2], strict=True), start=1):
        try:
            rest = _frame_of(value, strings)
        except CutShort:
            raise (CutShort if number * 2 == len(parts) else Garbled) from None
        frame += f'"{unescaped(key)}": '
        for character in rest:
            frame += character
            depth += (character in "[{") - (character in "]}")
            if depth > DEEPEST:
                raise Garbled
            if not depth:
                return _filled(frame, strings)
    raise CutShort


def _frame_of(value: str, strings: dict[str, str]) -> str:
    """What stands between two keys, with its strings set aside."""

    def set_aside(string: str) -> str:
        stand_in = f"s{len(strings)}"
        strings[stand_in] = unescaped(string)
        return f'"{stand_in}"'

    if listed := _LIST_OF_STRINGS.match(value):
        items = ", ".join(map(set_aside, _BETWEEN_STRINGS.split(listed[1])))
        return f"[{items}]" + value[listed.end() :].translate(_PUNCTUATION)
    if not value.startswith(tuple(_QUOTES)):
        return value.translate(_PUNCTUATION)
    ends = [*_BEFORE_A_KEY.finditer(value, 1)] or [*_BEFORE_THE_END.finditer(value, 1)]
    if not ends:
        raise CutShort
    end = ends[-1].start()
    return set_aside(value[1:end]) + value[end + 1 :].translate(_PUNCTUATION)


def _filled(frame: str, strings: dict[str, str]) -> dict[str, Any]:
    """The mended frame with its strings put back. Every one must find its place."""

    def fill(held: Any) -> Any:
        if isinstance(held, dict):
            return {key: fill(value) for key, value in held.items()}
        if isinstance(held, list):
            return [fill(value) for value in held]
        if isinstance(held, str) and held not in strings:  # a text that had no quotes
            raise Garbled
        return strings.pop(held) if isinstance(held, str) else held

    report = fill(json_repair.loads(frame))
    if strings or not isinstance(report, dict) or report.keys() - Report.model_fields.keys():
        raise Garbled
    return report
