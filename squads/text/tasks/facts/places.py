"""Where something took place: a name that ends as places do, in a clause that tells of it."""

import re
from collections.abc import Iterator, Sequence

from squads.text.lexicon import fold, follows, has, has_latin, narrow, pattern, precedes, words
from squads.text.numbers.figures import find_dates
from squads.text.spans import Span, apart, clauses, holding, overlaps, sentences
from squads.text.tasks.facts.grammar import Word, is_unreal, tagged
from squads.text.tasks.facts.sightings import Sighting, Wanted, listed

_ENGLISH_NAME = re.compile(
    r"(?:\b(?i:at|in|on|along|near|to|of|visited) (?:the )?|(?:\d|\d \w{3,9}), (?=\w+ [A-Z]))"
    r"([A-Z][\w']{1,20}(?: [A-Z][\w']{1,20}){0,4})"
)
_TITLE = re.compile("《[^《》\n]{1,40}》|“[^“”\n]{1,30}”")
# Verbs, adverbs, conjunctions, pronouns, prepositions, particles, times and idioms.
_NEVER_IN_A_NAME = ("v", "d", "c", "r", "p", "u", "t", "i", "y")
_COULD_END_A_PLACE = ("n", "s", "f", "j", "b")
_LONGEST_NAME = 24
_REACH = 40


def find_places(text: str, fact: Wanted) -> Iterator[Sighting]:
    for span, sure in _candidates(text):
        if not has("vague_place", fold(span.quote)) and not is_unreal(text, span):
            yield span, sure


def _candidates(text: str) -> Iterator[Sighting]:
    """One by one, since the caller stops at the first that is sure."""
    for found in _ENGLISH_NAME.finditer(narrow(text)) if has_latin(fold(text)) else ():
        yield Span.of(text, *found.span(1)), True
    yield from ((span, True) for span in listed("sure_place", text))
    yield from _chinese_places(text)
    yield from ((span, False) for span in listed("loose_place", text))


def _chinese_places(text: str) -> Iterator[Sighting]:
    """Named places come before such as "the library", and otherwise the first comes first."""
    titles = (Span.of(text, *found.span()) for found in _TITLE.finditer(text))
    taken = apart([*titles, *find_dates(text), *listed("not_in_a_name", text)])
    unnamed = []
    for clause in clauses(text):
        folded = fold(clause.quote)
        sentence = holding(sentences(text), clause.start)
        is_dated = overlaps(find_dates(text), sentence.start, sentence.end)
        free = [
            word
            for word in tagged(folded)
            if not overlaps(taken, clause.start + word.start, clause.start + word.end)
        ]
        for phrase in _noun_phrases(folded, free):
            if not (name := _place_in(folded, phrase, is_dated=is_dated)):
                continue
            start, end = name[0].start, name[-1].end
            before = folded[max(0, start - _REACH) : start]
            if has("elsewhere", before):
                continue
            span = Span.of(text, clause.start + start, clause.start + end)
            if len(name) == 1 and not name[0].is_proper:
                unnamed.append((span, False))
            else:
                yield span, _is_led_to(folded, start) and not has("not_the_venue", before)
    yield from unnamed


def _is_led_to(clause: str, start: int) -> bool:
    """Whether a word such as 在 or 来到 says that a place comes next."""
    return precedes("toward", clause, start)


def _noun_phrases(clause: str, free: Sequence[Word]) -> Iterator[list[Word]]:
    phrase: list[Word] = []
    for word in free:
        is_led_to = _is_led_to(clause, word.start)
        if phrase and (word.start > phrase[-1].end or is_led_to):
            yield phrase
            phrase = []
        if not phrase:
            is_expected = is_led_to
        if _belongs(clause, word, phrase, is_expected=is_expected):
            phrase.append(word)
    if phrase:
        yield phrase


def _belongs(clause: str, word: Word, phrase: Sequence[Word], *, is_expected: bool) -> bool:
    """Whether the word can carry on the name that the phrase begins."""
    if word.quote == " " and is_expected and phrase:  # some type a space on each side of a number
        return phrase[-1].quote.isdigit() or clause[word.end : word.end + 1].isdigit()
    if word.tag == "w" or _is_a("function_word", word.quote):
        return False
    if is_expected and _is_a("pointing" if phrase else "our", word.quote):
        return True
    if word.tag == "m" and word.quote.isascii():
        return is_expected
    # A single character's tag says little, since names are made of any.
    if len(word.quote) == 1 or _opens_a_site(clause, word):
        return True
    if word.tag.startswith(_NEVER_IN_A_NAME):
        # A verb may say what a place is for, as in 共享花园, unless the name is already whole.
        is_whole = bool(phrase) and _is_a("named_site", phrase[-1].quote)
        is_purpose = word.tag.startswith("v") and follows("site", clause, word.end)
        return is_expected and is_purpose and not is_whole
    return is_expected or not has("somebody", word.quote) or follows("site", clause, word.end)


def _opens_a_site(clause: str, word: Word) -> bool:
    site = words("site").match(clause, word.start)
    return site is not None and site.end() >= word.end


def _is_a(key: str, word: str) -> bool:
    return bool(words(key).fullmatch(word))


def _place_in(clause: str, phrase: list[Word], *, is_dated: bool) -> list[Word]:
    """The words of the phrase that name a place, if any do."""
    is_expected = _is_led_to(clause, phrase[0].start)
    phrase = [word for word in phrase if word.end - phrase[0].start <= _LONGEST_NAME]
    if is_expected and follows("circumstance", clause, phrase[0].start):
        return []
    # In notes a place stands alone beside the date, between commas or bars.
    before, after = clause[max(0, phrase[0].start - 3) : phrase[0].start], phrase[-1].end
    is_alone = is_dated and _is_a("set_apart", f"{before}@{clause[after : after + 1]}")
    ends = [i for i, w in enumerate(phrase) if _ends_a_place(clause, w, is_expected or is_alone)]
    if not ends:
        return phrase if is_expected and _is_a_venue(clause, phrase) else []
    name = phrase[: ends[-1] + 1]
    if is_expected:
        is_named = len(name) > 1 or len(name[0].quote) > 1
        return name if is_named and not follows("abstraction", clause, name[-1].end) else []
    # With no word to announce it, a name may as well be an organiser's, or part of one.
    if name[-1].end - name[0].start < 2 or _is_a_body(clause, name):
        return []
    is_one_of_a_kind = len(name) > 1 or name[0].is_proper
    return name if is_one_of_a_kind or (is_alone and name == phrase) else []


def _ends_a_place(clause: str, word: Word, is_expected: bool) -> bool:
    if has("not_a_site", word.quote):
        return False
    if is_expected and word.tag == "ns" and len(word.quote) > 1:
        return True
    if len(word.quote) > 1 and not word.tag.startswith(_COULD_END_A_PLACE):
        return _is_a("site", word.quote)
    ending = pattern(r"{site}\Z" if is_expected else r"{named_site}\Z")
    if len(word.quote) > 1 and has("locative", word.quote[-1]):  # 山脚下 and 区内 are single words
        return any(ending.search(clause, max(0, end - 8), end) for end in (word.end, word.end - 1))
    return bool(ending.search(clause, max(0, word.end - 8), word.end))


def _is_a_venue(clause: str, phrase: Sequence[Word]) -> bool:
    """Whether a phrase names a venue. Any name does between 在 and a word such as 举行."""
    start, end = phrase[0].start, phrase[-1].end
    if end - start < 2 or has("abstract_ending", clause[start:end]):
        return False
    if not precedes("at", clause, start):
        return False
    is_unheard_of = sum(len(word.quote) == 1 for word in phrase) > 1
    is_a_name = is_unheard_of or any(word.is_proper for word in phrase)
    return follows("holding", clause, end) or (is_a_name and follows("doing", clause, end))


def _is_a_body(clause: str, name: Sequence[Word]) -> bool:
    """Whether a centre or a college is named as an organisation, or as doing something."""
    written, rest = (
        clause[name[0].start : name[-1].end],
        clause[name[-1].end : name[-1].end + _REACH],
    )
    acts = has("institution", written) and bool(rest) and not has("hosting", rest)
    return acts or has("organisation", written) or follows("body", rest, 0)
