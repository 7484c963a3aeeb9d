"""Group chats and transcripts: telling the messages from who sent them and when."""

import re

from squads.text.lexicon import fold, has
from squads.text.spans import Span

_DAY = r"(?:\d{4}[-/.年])?\d{1,2}[-/.月]\d{1,2}日?"
_STAMP = rf"[\[(【]?(?:{_DAY} ?)?(?:[上下中]午|晚上)? ?\d{{1,2}}:\d\d(?::\d\d)?(?: ?[ap]m)?[\])】]?"
_SPEAKER = r"[^\s\d:,。!?|][^\n:,。!?|]{0,11}?"
_STAMPED = re.compile(
    rf"(?m)^ {{0,4}}(?:{_STAMP} ?{_SPEAKER}: ?|{_SPEAKER} {{1,3}}{_STAMP}(?::| |$) ?)(?![-—~至])"
)
_MINUTES = re.compile(r":\d\d")  # Every stamp has them, and few texts do.
_SIGNED = re.compile(rf"(?m)^ {{0,4}}{_SPEAKER}: ?")


def is_conversation(title: str, text: str) -> bool:
    return has("conversation_title", fold(title)) or len(_stamped(text)) > 1


def find_headers(text: str, title: str = "") -> tuple[Span, ...]:
    """The sender and time that open each message. Neither is part of what was said."""
    stamped = _stamped(text)
    if stamped and is_conversation(title, text):
        return stamped
    return _openings(_SIGNED, text) if has("chat_title", fold(title)) else ()


def _stamped(text: str) -> tuple[Span, ...]:
    return _openings(_STAMPED, text) if _MINUTES.search(fold(text)) else ()


def _openings(expression: re.Pattern[str], text: str) -> tuple[Span, ...]:
    found = (each for each in expression.finditer(fold(text)) if not has("field_label", each[0]))
    return tuple(Span.of(text, *each.span()) for each in found)
