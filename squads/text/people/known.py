"""Where private values that are already known stand in a text.

Quoted alone, a name loses the words that showed it to be one, so it is found by its value. The
same characters may also be part of something else, which is left whole.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, count

import rjieba

from squads.text.lexicon import HAN, fold, follows
from squads.text.people.familiar_names import is_familiar, is_part_of_other_words
from squads.text.people.masks import find_masks
from squads.text.people.name_shapes import is_a_word, is_everyday_word
from squads.text.people.names import is_used_as_a_thing
from squads.text.spans import Span, holding

# A line break inside a value, or the padding in 白 杨, makes it no other value.
# Each branch opens with a plain character, which lets the search skip ahead.
_GAP = re.compile(
    r"  ?\r?\n {0,4}|\r\n {0,4}|\n {0,4}"
    rf"| (?<=(?<!{HAN}){HAN} ) ?(?={HAN}(?!{HAN}))"
)


@dataclass(frozen=True)
class Place(Span):
    key: str


def key_of(value: str) -> str:
    """The form in which two spellings of one value are equal."""
    return _GAP.sub("", value.replace("\u3000", " "))


class Known:
    """Some values, ready to be looked for. The cost follows the text, however many they are."""

    def __init__(self, values: Iterable[str], chosen: Iterable[str] = ()) -> None:
        """Words that a person has `chosen` are found even where they read as something else."""
        self._chosen = {key_of(value) for value in chosen}
        self._keys = ({key_of(value) for value in values} | self._chosen) - {""}
        self._lengths: dict[str, list[int]] = {}
        for key in sorted(self._keys, key=len, reverse=True):
            lengths = self._lengths.setdefault(key[0], [])
            if len(key) not in lengths:
                lengths.append(len(key))

    def __contains__(self, value: str) -> bool:
        return key_of(value) in self._keys

    def places(self, text: str) -> Iterator[Place]:
        """Where the known values occur, in order and without overlap. The longest match wins."""
        if not self._keys or self._lengths.keys().isdisjoint(text):
            return
        closed = key_of(text)
        if not (hits := list(self._hits(closed))):
            return
        offsets = _offsets(text)
        masks, taken = find_masks(text) if "[" in text else (), 0
        for start, key in hits:
            if start >= taken:
                first, last = offsets[start], offsets[start + len(key) - 1] + 1
                if _is_cut_from_more(text, first, last) or _is_in(masks, first, last):
                    continue
                if key in self._chosen or not _is_another_word(text, first, last, key):
                    yield Place(text[first:last], first, last, key)
                    taken = start + len(key)

    def _hits(self, closed: str) -> Iterator[tuple[int, str]]:
        """Each offset at which a value stands, with the value, the longest first."""
        lengths = self._lengths
        for start in compress(count(), map(lengths.__contains__, closed)):
            for length in lengths[closed[start]]:
                if (key := closed[start : start + length]) in self._keys:
                    yield start, key


def _offsets(text: str) -> list[int]:
    """The offset of each character that is in no gap."""
    spaced = text.replace("\u3000", " ")
    offsets: list[int] = []
    start = 0
    for gap in _GAP.finditer(spaced):
        offsets += range(start, gap.start())
        start = gap.end()
    offsets += range(start, len(text))
    return offsets


def _is_in(masks: Sequence[Span], start: int, end: int) -> bool:
    """Whether a match is inside a mask. A text may be masked twice, and [姓名1] names nobody."""
    return bool(masks) and (around := holding(masks, start)).start <= start and end <= around.end


def _is_cut_from_more(text: str, start: int, end: int) -> bool:
    """Whether a match is part of a longer number or word, as 800 is of 1800, or Lin of Linden."""
    edges = (text[start - 1 : start + 1] if start else "", text[end - 1 : end + 1])
    return any(re.fullmatch(r"\d\d|[A-Za-z]{2}", edge) for edge in edges)


def _is_another_word(text: str, start: int, end: int, value: str) -> bool:
    """Whether a short name is an ordinary word here, as 夏令 is in 夏令营, or 许可 in 经许可后."""
    if len(value) > 3 or not re.match(HAN, value):
        return False
    before = fold(text[max(0, start - 24) : start])
    near = before + value + fold(text[end : end + 12])
    start, end = len(before), len(before) + len(value)
    if is_familiar(value):
        return is_part_of_other_words(near, start, end)
    if _is_inside_a_word(near, start, end):
        return True
    if not is_a_word(value) or follows("person_after", near, end):
        return False
    return is_used_as_a_thing(near, start, end)


def _is_inside_a_word(near: str, start: int, end: int) -> bool:
    """Whether the dictionary reads the value as a piece of a longer, ordinary word."""
    for word, first, last in rjieba.tokenize(near, "default", False):
        if first <= start and end <= last and last - first > end - start:
            return is_a_word(word)
    return is_everyday_word(near[start : end + 1]) and end < len(near)
