"""People's full names in prose. No one sign is enough, so the signs are added up."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

import rjieba

from squads.text.labels import Risk
from squads.text.lexicon import fold, follows, has, has_latin, narrow, pattern, precedes, words
from squads.text.people.name_shapes import (
    characters,
    is_a_word,
    is_everyday_word,
    is_rare,
    listed,
    part_of_speech,
    shape,
    surname_initials,
    surname_of,
)
from squads.text.people.named_things import find_named_things

_LIKELY, _SURE = 4, 5
_HAN = re.compile(r"[\u4e00-\u9fff]{2,200}")
_LATIN = re.compile(
    r"(?<![A-Za-z'])(?=((?:[A-Z][a-z]{1,14}(?:-[A-Za-z][a-z]{1,14})?)(?: [A-Z]\.)?"
    r"(?: (?:van |de |al-|O'|Mc|Mac)?[A-Z][a-z]{1,14}(?:-[A-Za-z][a-z]{1,14})?){1,2})(?![A-Za-z]))"
)
_JOINER = re.compile(r"[、和与跟及,/ ]|, | and ")


class _Candidate(NamedTuple):
    start: int
    end: int
    score: int


def find_names(text: str) -> Iterator[Risk]:
    """People's names, in order. One is sure only if both its shape and its context say so."""
    folded = fold(text)
    candidates = [*_chinese(folded), *_without_surname(folded), *_latin(text, folded)]
    things = find_named_things(folded) if candidates else set()
    candidates = [each for each in candidates if (each.start, each.end) not in things]
    for start, end, score in _accepted(folded, candidates):
        name = folded[start:end]
        # The dictionary has ordinary words and the famous, and neither is private.
        announced = _is_introduced(folded, start) or follows("person_after", folded, end)
        doubtful = is_a_word(name) or (rjieba.has_word(name) and not announced)
        yield Risk.of(text, start, end, label="name", sure=score >= _SURE and not doubtful)


def is_used_as_a_thing(folded: str, start: int, end: int) -> bool:
    """Whether a name that is a word too is the word here, as in 种了丁香 and 经许可后."""
    is_everyday = is_everyday_word(folded[start:end])
    signs = r"(?:{thing_before}|{everyday_before})\Z" if is_everyday else r"{thing_before}\Z"
    before = pattern(signs).search(folded, max(0, start - 8), start)
    return before is not None or words("thing_after").match(folded, end) is not None


def _cues(folded: str, start: int, end: int) -> int:
    """How strongly the words on either side announce a person. A cell of its own does a little."""
    before: int = 2 * _is_introduced(folded, start) or precedes("verb_before", folded, start)
    after: int = 2 * follows("person_after", folded, end) or _verb_follows(folded, end)
    alone = not (folded[start - 1 : start] + folded[end : end + 1]).strip(" \t\n,、:|()")
    if is_a_word(folded[start:end]):  # 有, 和 and 等 go with any noun
        before -= before == 1 and precedes("noun_before", folded, start)
        after -= after == 1 and follows("noun_after", folded, end)
        alone = False
    return (before + after or alone) + precedes("name_label", folded, start)


def _is_introduced(folded: str, start: int) -> bool:
    return precedes("person_before", folded, start)


def _verb_follows(folded: str, at: int) -> bool:
    tags = rjieba.tag(folded[at : at + 4])
    return follows("verb_after", folded, at) or (bool(tags) and tags[0][1] == "v")


def _chinese(folded: str) -> Iterator[_Candidate]:
    """A surname that starts a dictionary word or stands alone, and one or two characters more."""
    initials = surname_initials()
    for run in _HAN.finditer(folded):
        if initials.isdisjoint(run[0][:-1]):
            continue
        edges = _edges(folded, *run.span())
        for start in edges - {run.end()}:
            if folded[start] in initials:
                yield from _starting_at(folded, start, run.end(), edges)
        # The dictionary finds 长江 in 队长江海燕, so the words after a title are cut anew.
        for title in pattern("{title_ending}").finditer(folded, *run.span()):
            start, stop = title.end(), min(title.end() + 6, run.end())
            if start not in edges and _is_introduced(folded, start):
                yield from _starting_at(folded, start, stop, _edges(folded, start, stop))


def _edges(folded: str, start: int, end: int) -> set[int]:
    return set(accumulate(map(len, rjieba.cut(folded[start:end], False)), initial=start))


def _starting_at(folded: str, start: int, stop: int, edges: set[int]) -> Iterator[_Candidate]:
    middle = start + len(surname_of(folded[start : start + 2]))
    # 居 is a surname, but 居民 is a resident, whatever follows.
    if middle == start or words("person_before").fullmatch(folded, start, start + 2):
        return
    best = None
    for end in range(middle + 1, min(middle + 2, stop) + 1):
        name = folded[start:end]
        form = shape(name)
        if form is None or follows("place_after", folded, end):
            continue
        if is_a_word(name) and is_used_as_a_thing(folded, start, end):
            continue
        cuts_a_word = end not in edges and not follows("person_after", folded, end)
        if cuts_a_word and name[-1] in characters("word_opener"):  # 韩梅一起来
            continue
        score = form + _cues(folded, start, end) - 2 * cuts_a_word
        # Half a mask gives the name away and spoils the sentence.
        if best is not None and end in edges and _is_stranded(folded, end - 1, edges):
            score = max(score, best)
        best = score
        yield _Candidate(start, end, score)


def _is_stranded(folded: str, at: int, edges: set[int]) -> bool:
    """Whether a character would be left with no job if the name before it stopped short."""
    char = folded[at]
    if at not in edges or follows("person_after", folded, at) or follows("verb_after", folded, at):
        return False
    if is_rare(char):
        return True
    if char in characters("loose_ending") or char in characters("word_opener"):
        return False
    ends_the_clause = not re.match(r"\w", folded[at + 1 : at + 2])
    if char in characters("given_name") and (ends_the_clause or _verb_follows(folded, at + 1)):
        return True
    tag = part_of_speech(char)
    return tag.startswith(("n", "x")) or tag.endswith("g")  # a noun, or only ever part of a word


def _without_surname(folded: str) -> Iterator[_Candidate]:
    return (_Candidate(*found.span(), _SURE) for found in words("other_name").finditer(folded))


def _latin(text: str, folded: str) -> Iterator[_Candidate]:
    for found in _LATIN.finditer(narrow(text)) if has_latin(folded) else ():
        start, end = found.span(1)
        name = folded[start:end]
        if has("not_a_name", name) or has("form_of_address", name):
            continue
        first = name.split()[0]
        known = first in listed("first_name") or bool(words("pinyin_name").fullmatch(name))
        if not follows("place_after", folded, end):
            yield _Candidate(start, end, 2 + 2 * known + _cues(folded, start, end))


def _accepted(folded: str, candidates: list[_Candidate]) -> Iterator[_Candidate]:
    """The best candidate at each place, if it is likely. To stand in a list of names is a sign."""
    likely_starts = {each.start for each in candidates if each.score >= _LIKELY}
    last = 0
    for start, end, score in sorted(candidates, key=lambda c: (c.start, -c.score, -c.end)):
        follows_one = bool(last and _JOINER.fullmatch(folded, last, start))
        leads_one = folded[end : end + 1] == "、" and end + 1 in likely_starts
        score += 2 if follows_one else leads_one
        if start >= last and score >= _LIKELY:
            yield _Candidate(start, end, score)
            last = end
