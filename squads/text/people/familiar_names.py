"""What neighbours and colleagues call a person: 老李, 小周, 阿芳, 王阿姨, 孙师傅."""

from collections.abc import Iterator

import rjieba

from squads.text.labels import Risk
from squads.text.lexicon import HAN, fold, follows, pattern, precedes, remember, words
from squads.text.people.name_shapes import characters, is_a_word, listed

_LEADS = "老小阿"
_LONGEST_WORD = 4


@remember  # each view of a squad asks for those of all its materials
def find_familiar_names(text: str) -> tuple[Risk, ...]:
    """In order and apart. None is sure, since many people answer to each."""
    folded = fold(text)
    found: list[Risk] = []
    for start, end in sorted((*_after_a_lead(folded), *_before_a_title(folded))):
        if not found or start >= found[-1].end:
            found.append(Risk.of(text, start, end, label="name", sure=False))
    return tuple(found)


def is_familiar(name: str) -> bool:
    """Whether a name has one of these forms, and so is no full name."""
    if len(name) == 2 and name[0] in _LEADS:
        return True
    return pattern("(?:.|{long_surname}){familiar_title}").fullmatch(name) is not None


def is_part_of_other_words(folded: str, start: int, end: int) -> bool:
    """Whether the characters belong to their neighbours, as in 小马达, 养老金 and 任何大爷."""
    if follows("familiar_place", folded, end):
        return True
    if folded[start] not in _LEADS:
        is_counted = pattern("{counted_surname}").match(folded, start) is not None
        is_one_character = words("familiar_title").fullmatch(folded, end - 2, end) is None
        return (
            is_counted
            or _is_in_a_word(folded, start)
            or (is_one_character and _runs_on(folded, end))
        )
    # The dictionary reads 从小王那里 as 从小, but no other word would leave 王 by itself.
    if folded[start + 1] not in characters("plain_surname") and _is_in_a_word(folded, start):
        return True
    return _runs_on(folded, end)


def _after_a_lead(folded: str) -> Iterator[tuple[int, int]]:
    for found in pattern(f"[{_LEADS}](?=({HAN}))").finditer(folded):
        start, end, char = found.start(), found.end(1), found[1]
        is_known = _is_a_surname(char) or (
            found[0] != "老" and char in characters("familiar_given")
        )
        if found[0] == "阿":
            is_a_name = is_known or _is_made_up(folded, start, end)
        else:
            is_a_name = is_known and _is_a_person(folded, start, end)
        if is_a_name and not is_part_of_other_words(folded, start, end):
            yield start, end


def _before_a_title(folded: str) -> Iterator[tuple[int, int]]:
    for title in words("familiar_title").finditer(folded):
        at, end = title.span()
        is_long = folded[max(0, at - 2) : at] in listed("long_surname")
        start = at - 2 if is_long else at - 1
        if start < 0 or not (is_long or _is_a_surname(folded[start])):
            continue
        if not is_part_of_other_words(folded, start, end):
            yield start, end


def _is_a_surname(char: str) -> bool:
    """Most rare surnames are far more often words: 老师, 小区, 小麦, 向师傅."""
    keys = ("common_surname", "wordlike_name", "thinglike_name")
    return any(char in characters(key) for key in keys)


def _is_made_up(folded: str, start: int, end: int) -> bool:
    """Few words start with 阿, so nearly any character after it makes a name: 阿苇, 阿浪."""
    if rjieba.has_word(folded[start:end]) or folded[end - 1] in characters("never_given"):
        return False
    return _is_shown(folded, start, end) or _acts(folded, start, end)


def _is_a_person(folded: str, start: int, end: int) -> bool:
    """老李 always is. 老马 is if it acts as one, and 小熊 only if it is called one or speaks."""
    if folded[end - 1] in characters("thinglike_name"):
        return _is_shown(folded, start, end)
    if folded[end - 1] in characters("wordlike_name"):
        return _is_shown(folded, start, end) or _acts(folded, start, end)
    return True


def _is_shown(folded: str, start: int, end: int) -> bool:
    return (
        precedes("person_before", folded, start)
        or follows("person_after", folded, end)
        or follows("human_deed", folded, end)
    )


def _acts(folded: str, start: int, end: int) -> bool:
    """Whether it stands by a verb, or by itself as in a list or a cell."""
    is_alone = not (folded[start - 1 : start] + folded[end : end + 1]).strip(" \t\n,、:|()")
    is_subject = follows("verb_after", folded, end) or follows("deed_done", folded, end)
    return is_alone or is_subject or precedes("verb_before", folded, start)


def _is_in_a_word(folded: str, at: int) -> bool:
    """Whether the dictionary joins the character at this offset to the one before it."""
    first = max(0, at - 2 * _LONGEST_WORD)
    pieces = rjieba.tokenize(folded[first : at + _LONGEST_WORD], "default", False)
    return any(start < at - first < end for _, start, end in pieces)


def _runs_on(folded: str, end: int) -> bool:
    """Whether a word starts in the last two characters and takes what follows them."""
    if follows("after_a_familiar_name", folded, end):
        return False
    reach = 0
    for start in (end - 2, end - 1):
        for stop in range(end + 1, min(start + _LONGEST_WORD, len(folded)) + 1):
            word = folded[start:stop]
            # The dictionary has many full names, such as 李明 in 老李明天来.
            is_plain = word[0] in characters("plain_surname")
            if rjieba.has_word(word) and (not is_plain or is_a_word(word)):
                reach = max(reach, stop - end)
    if not reach:
        return False
    # 老张开车 has 张开 in it, but 开车 is a longer reading of what follows.
    following, tag = rjieba.tag(folded[end : end + _LONGEST_WORD], False)[0]
    return len(following) <= reach or tag.startswith("n")
