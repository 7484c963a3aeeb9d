"""People's full names. No one sign is enough, so the signs are added up."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

import rjieba

from squads.text.labels import Risk
from squads.text.lexicon import entries, fold, follows, has, narrow, pattern, precedes, words
from squads.text.spans import apart

_LIKELY, _SURE = 4, 5
_HAN = re.compile(r"[\u4e00-\u9fff]{2,200}")
_LATIN = re.compile(
    r"(?<![A-Za-z'])(?=((?:[A-Z][a-z]{1,14}(?:-[A-Za-z][a-z]{1,14})?)(?: [A-Z]\.)?"
    r"(?: (?:van |de |al-|O'|Mc|Mac)?[A-Z][a-z]{1,14}(?:-[A-Za-z][a-z]{1,14})?){1,2})(?![A-Za-z]))"
)
_LISTED = r"(?:[、和与跟及,/ ]|, | and )\Z"


@cache
def _characters(key: str) -> frozenset[str]:
    return frozenset("".join(entries(key)))


@cache
def _listed(key: str) -> frozenset[str]:
    return frozenset(entries(key))


def _tag(word: str) -> str:
    tags = rjieba.tag(word)
    return str(tags[0][1]) if len(tags) == 1 else ""


def _cues(folded: str, start: int, end: int) -> int:
    """How strongly the words on either side announce a person. A cell of its own does a little."""
    before = 2 * precedes("person_before", folded, start) or precedes("verb_before", folded, start)
    after = 2 * follows("person_after", folded, end) or follows("verb_after", folded, end)
    alone = not (folded[start - 1 : start] + folded[end : end + 1]).strip(" \t\n,、:|")
    return (before + after or alone) + precedes("name_label", folded, start)


def _shape(surname: str, given: str) -> int | None:
    """How much the characters look like a name, or None if they cannot be one."""
    name = surname + given
    if set(given) & _characters("never_given") or words("not_a_name").match(name):
        return None
    if words("form_of_address").search(given) or words("place_ending").fullmatch(given[-1]):
        return None
    tagged = _tag(name).startswith("nr")
    typical = sum(char in _characters("given_name") for char in given)
    if rjieba.has_word(name) and not (tagged and typical):
        return None
    common = len(surname) == 2 or surname in _characters("common_surname")
    score = common + tagged + (typical == len(given)) + (typical > 0 and len(given) == 2)
    return score - (not typical and not tagged) - 2 * (not typical and rjieba.has_word(given))


def _chinese(folded: str) -> Iterator[tuple[int, int, int]]:
    surnames = _characters("common_surname") | _characters("rare_surname") | _listed("long_surname")
    for run in _HAN.finditer(folded):
        edges = set(accumulate(map(len, rjieba.cut(run[0], False)), initial=run.start()))
        for start in sorted(edges)[:-1]:
            middle = start + (2 if folded[start : start + 2] in surnames else 1)
            if (surname := folded[start:middle]) not in surnames:
                continue
            for end in range(min(middle + 2, run.end()), middle, -1):
                shape = _shape(surname, folded[middle:end])
                if shape is not None and not follows("place_after", folded, end):
                    yield start, end, shape + _cues(folded, start, end) - 2 * (end not in edges)


def _latin(text: str, folded: str) -> Iterator[tuple[int, int, int]]:
    for found in _LATIN.finditer(narrow(text)):
        start, end = found.span(1)
        name = folded[start:end]
        if has("not_a_name", name) or has("form_of_address", name):
            continue
        first = name.split()[0]
        known = first in _listed("first_name") or bool(words("pinyin_name").fullmatch(name))
        if not follows("place_after", folded, end):
            yield start, end, 2 + 2 * known + _cues(folded, start, end)


def find_names(text: str) -> tuple[Risk, ...]:
    """A name also counts where it continues a list of names, and wherever it is repeated."""
    folded = fold(text)
    candidates = sorted(
        [*_chinese(folded), *_latin(text, folded)], key=lambda c: (c[0], -c[2], -c[1])
    )
    scores: dict[str, int] = {}
    last = -9
    for start, end, score in candidates:
        in_list = last < start and pattern(_LISTED).match(folded, last, start) if last > 0 else None
        if start >= last and (score := score + 2 * bool(in_list)) >= _LIKELY:
            scores[text[start:end]] = max(score, scores.get(text[start:end], 0))
            last = end
    return apart(
        Risk.of(text, start, end, label="name", sure=scores[text[start:end]] >= _SURE)
        for start, end, _ in candidates
        if text[start:end] in scores
    )
