"""Places and organisations in a draft that no source has."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

import rjieba

from squads.text.drafts.evidence import Evidence
from squads.text.drafts.remarks import Remark
from squads.text.lexicon import fold, has, pattern, words
from squads.text.numbers.topics import bigrams
from squads.text.spans import Span
from squads.text.tasks.facts.fields import find_fields

_LONGEST_RUN = 20
_REACH = 60  # characters before a name that can say that it is a place
_HAN_RUN = re.compile(r"[\u4e00-\u9fff]+\Z")
_KNOWN_NAMES = ("ns", "nr", "nz", "nt")  # as the tagger marks them
_PROPER = (*_KNOWN_NAMES, "x")  # with the words that it does not know
_GRAMMAR = "pcurdmqfy"  # prepositions, particles, pronouns and the like, which end a name


def check_names(sentence: Span, evidence: Evidence) -> Iterator[Remark]:
    """A name is known by its ending, such as 村 or 协会, and by the words before that."""
    folded, taken = fold(sentence.quote), 0
    ending = pattern("(?P<organisation>{organisation_word})|{place_word}")
    if not (endings := list(ending.finditer(folded))):
        return
    tokens = rjieba.tag(folded)
    starts = list(accumulate((len(word) for word, _ in tokens[:-1]), initial=0))
    is_a_suggestion = has("suggesting", folded)
    for found in endings:
        place = bisect_right(starts, found.start()) - 1
        word, tag = tokens[place]
        is_inside_a_word = found.start() != starts[place] and not word.endswith(found[0])
        if is_inside_a_word and tag[:2] not in _PROPER:
            continue  # the 商会 of 协商会
        if ending.match(folded, found.end()):
            continue  # the 湿地 of 湿地研究所
        run = _HAN_RUN.search(folded, max(taken, found.start() - _LONGEST_RUN), found.start())
        if not run or run[0][-2:] + found[0] in evidence.said:
            continue
        if found["organisation"]:
            name, is_sure = _organisation(run[0], found[0], evidence)
        else:
            name, is_sure = _place(run[0], found, evidence)
        if name:
            span = Span.of(sentence.quote, found.start() - len(name), found.end())
            code = "invented_organisation" if found["organisation"] else "invented_place"
            is_sure = is_sure and not is_a_suggestion
            yield Remark.within(sentence, span, code if is_sure else "name_not_found")
            taken = found.end()


def check_place_fields(draft: str, evidence: Evidence) -> Iterator[Remark]:
    """What follows 地点： is a place, whatever it ends in."""
    for label, value in find_fields(draft):
        named = bigrams(value.quote)
        new = named - evidence.bigrams
        if has("place_label", label) and len(new) > 2 and 3 * len(new) > 2 * len(named):
            yield Remark(value.quote, value.start, value.end, "invented_place", value.quote)


def _organisation(run: str, ending: str, evidence: Evidence) -> tuple[str, bool]:
    name, is_proper = "", False
    for word, tag in reversed(rjieba.tag(run)):
        if _ends_a_name(word, tag) or len(name) > 9 or (name and tag == "v" and len(word) > 1):
            break
        name, is_proper = word + name, is_proper or tag[:2] in _PROPER or len(word) == 1
    new = bigrams(name) - evidence.bigrams
    # Two characters are a whole name if they are a known place's or person's, as in 南京大学.
    if new and len(name) == 2 and rjieba.tag(name)[0][1][:2] in _KNOWN_NAMES:
        return name, ending not in evidence.said
    is_new = 2 * len(new) > len(bigrams(name)) if ending in evidence.said else len(new) > 1
    if not is_new or not (is_proper or ending not in evidence.said):
        return "", False
    return name, len(name) > 3 - is_proper and not has("doing", name[:2])


def _place(run: str, ending: re.Match[str], evidence: Evidence) -> tuple[str, bool]:
    for length in (1, 2):  # 月牙礁南滩, where a source has 月牙礁北滩
        stem = run[-length - 2 : -length]
        if len(stem) == 2 and not has("not_a_stem", stem):
            theirs = stem in evidence.said and re.search(
                rf"{stem}[\u4e00-\u9fff]{{{length}}}{ending[0]}", evidence.said.text
            )
            if (
                theirs
                and not has("not_a_stem", run[-length:] + theirs[0])
                and _is_a_name(run[-length - 2 :] + ending[0])
            ):
                return run[-length - 2 :], True
    last, last_tag = rjieba.tag(run + ending[0])[-1]
    if len(last) > len(ending[0]) and last_tag[:2] not in _PROPER and rjieba.has_word(last):
        return "", False  # the ending is part of a common word, as in 海滩 or 思路
    name = ""
    for word, tag in reversed(rjieba.tag(run)):
        if _ends_a_name(word, tag) or _is_whole(name) or (tag[0] == "v" and len(word) > 1):
            break
        name = word + name
    if (
        has("not_a_stem", name)
        or len(name) < 2
        or words("kind_of_place").fullmatch(name)
        or name[:2] in evidence.bigrams
        or (name[-2:] in evidence.bigrams and not has("kind_of_place", name))
        or has("common_place", name)
    ):
        return "", False
    start = ending.start() - len(name)
    lead = ending.string[max(0, start - _REACH) : start]
    is_where = pattern(r"{at_a_place}[^,。;\n的]{0,10}\Z").search(lead)
    opens_a_clause = not lead.strip(" *#-") or lead.endswith(",")
    is_sure = (
        is_where
        or (words("settlement_word").fullmatch(ending[0]) and _is_a_name(name))
        or last_tag == "ns"
        or (opens_a_clause and ending.string.startswith("的", ending.end()))
    )
    return name, bool(is_sure) and not has("not_a_place_name", name)


def _is_whole(name: str) -> bool:
    """The 森林 of 鸥浦森林公园 says what kind of park it is, and the name comes before it."""
    return len(name) > 1 and not words("kind_of_place").fullmatch(name)


def _is_a_name(words_: str) -> bool:
    return not any(tag[0] in _GRAMMAR + "v" and tag != "f" for _, tag in rjieba.tag(words_))


def _ends_a_name(word: str, tag: str) -> bool:
    return tag[0] in _GRAMMAR or bool(words("before_a_name").fullmatch(word))
