"""Whose work a request is."""

import re
from collections.abc import Mapping, Sequence
from enum import IntEnum

from squads.text.lexicon import family, fold, follows, has, pattern, precedes, remember
from squads.text.lexicon import words as listed
from squads.text.scope import around, denied
from squads.text.spans import Span, apart, clauses, holding, matches, sentences

_MODULES = {"report": "M1", "case": "M2", "post": "M3"}


class Rank(IntEnum):
    """How directly a request asks for something."""

    ABSENT = 0
    HINTED = 1
    NAMED = 2
    TO_WRITE = 3


def find_cues(text: str, words: Sequence[str]) -> tuple[Span, ...]:
    """Where any of the words occurs and is not negated, whatever its case or width."""
    return _affirmed(text, _any_of(tuple(words)))


@remember  # two thirds of the design checks' time, which ask the same of every field
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    cues = sorted({fold(word).strip() for word in words} - {""}, key=len, reverse=True)
    return re.compile("|".join(map(_whole_word, cues)) or "(?!)")


def _whole_word(cue: str) -> str:
    before = "(?<![a-z])" if cue[0].isascii() and cue[0].isalpha() else ""
    after = "(?:e?s)?(?![a-z])" if cue[-1].isascii() and cue[-1].isalpha() else ""
    return before + re.escape(cue) + after


def _affirmed(text: str, expression: re.Pattern[str]) -> tuple[Span, ...]:
    found = matches(expression, text)
    if not found or not clauses(text):
        return ()
    return apart(each for each in found if not denied(text, each.start, each.end))


def read_intent(request: str, *, module: str, accepts: Sequence[str]) -> str:
    """Returns "own", "unclear", or the name of the module whose work it is."""
    ranks = {_MODULES[name]: _rank_of_product(request, name) for name in family("product")}
    if _rank_of_words(request, accepts) >= max(Rank.HINTED, *ranks.values()):
        return "own"
    wanted, is_named = _wanted(request, ranks)
    if wanted == module:
        return "own"
    return wanted if is_named else "unclear"  # a hint is too little to send someone elsewhere


def choose(request: str, alternatives: Mapping[str, Sequence[str]]) -> tuple[str, ...]:
    """The keys of the alternatives whose words the request asks for most directly."""
    ranks = {key: _rank_of_words(request, words) for key, words in alternatives.items()}
    needed = max([Rank.HINTED, *ranks.values()])
    if has("either", fold(request)) or has("as_well", fold(request)):
        needed = min(needed, Rank.NAMED)  # one verb may serve them all
    return tuple(key for key, rank in ranks.items() if rank >= needed)


def _wanted(request: str, ranks: Mapping[str, Rank]) -> tuple[str, bool]:
    """The one module whose product is asked for most directly, and whether it is asked by name."""
    best = max(ranks.values())
    leaders = [module for module, rank in ranks.items() if rank == best]
    if best == Rank.ABSENT or len(leaders) > 1:
        return "unclear", False
    several = sum(rank > Rank.ABSENT for rank in ranks.values()) > 1
    undecided = has("undecided", fold(request)) or (several and has("either", fold(request)))
    is_named = best >= Rank.NAMED
    return "unclear" if undecided and (several or not is_named) else leaders[0], is_named


def _rank_of_product(request: str, name: str) -> Rank:
    ranks = [Rank.HINTED for _ in _affirmed(request, listed(f"hint.{name}"))]
    for hit in _affirmed(request, listed(f"product.{name}")):
        if not _is_called_off(request, hit):
            ranks.append(_rank_of_mention(request, hit))
    return max(ranks, default=Rank.ABSENT)


def _rank_of_words(request: str, words: Sequence[str]) -> Rank:
    """A learner's words rank as a product's do, but may also name what the squad works on."""
    folded = fold(request)
    makes_something = has("making", folded)
    ranks = []
    for cue in find_cues(request, words):
        rest = pattern(" ?{rest_of_a_name}").match(folded, cue.end)  # 结项 stands for 结项报告
        hit = Span.of(request, cue.start, rest.end() if rest else cue.end)
        if _is_called_off(request, hit) or denied(request, hit.start, hit.end):
            continue
        # 把年报改短 and 把采购纠纷写成一页纸 may be the squad's work. 把年报改成讲稿 is not.
        is_used_up = makes_something and precedes("document", folded, hit.end)
        ranks.append(_rank_of_mention(request, hit) or (Rank.ABSENT if is_used_up else Rank.HINTED))
    return max(ranks, default=Rank.ABSENT)


def _rank_of_mention(request: str, hit: Span) -> Rank:
    """A source, and what is only mentioned in passing, count as absent."""
    before, after = around(request, clauses(request), hit.start, hit.end)
    if follows("as_a_form", after, 0):
        return Rank.NAMED
    if follows("to_be_written", after, 0) and not has("drawing_on", before):
        return Rank.TO_WRITE
    if _is_source(request, hit, before) or follows("incidental", after, 0):
        return Rank.ABSENT
    return Rank.TO_WRITE if has("writing", f"{before} {fold(hit.quote)}") else Rank.NAMED


def _is_source(request: str, hit: Span, before: str) -> bool:
    if precedes("source", before, len(before), 40):
        return True
    # With other words between, it is a source only if something is written from it.
    sentence = " ".join(around(request, sentences(request), hit.start, hit.end))
    return precedes("distant_source", before, len(before), 60) and has("writing", sentence)


def _is_called_off(request: str, hit: Span) -> bool:
    """As in 申请已经寄了，不用再写, where the next clause names nothing of its own."""
    following = holding(clauses(request), holding(clauses(request), hit.start).end + 2)
    is_next = hit.end <= following.start < holding(sentences(request), hit.start).end
    return is_next and listed("called_off").fullmatch(fold(following.quote[:40])) is not None
