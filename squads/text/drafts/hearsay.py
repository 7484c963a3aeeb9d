"""Hearsay with no figure in it, which a draft gives as fact."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import rjieba

from squads.text.drafts.evidence import Evidence
from squads.text.drafts.folded import FoldedText
from squads.text.drafts.remarks import Remark
from squads.text.lexicon import fold, has, pattern, words
from squads.text.numbers.figures import find_figures
from squads.text.numbers.topics import bigrams
from squads.text.spans import Span
from squads.text.tasks.statements import Doubt

_MOST_RUMOURS = 50
_A_FEW = 2
_BRIEF = 8  # pairs of characters


class Rumour(NamedTuple):
    source: int
    quote: str
    marks: frozenset[str]  # the pairs of characters that only the doubtful words have
    nouns: frozenset[str]


class Rumours:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence

    def repeated_in(self, sentence: Span) -> Iterator[Remark]:
        """For a sentence that does not hedge."""
        said = FoldedText(sentence.quote)
        for rumour in self._all:
            shared = rumour.marks & said.bigrams
            nouns = {noun for noun in rumour.nouns if noun in said}
            if not nouns and len(shared) < 2:
                continue
            # One noun is enough if the rumour is little more than that noun.
            is_named = 2 * len(nouns) >= len(rumour.nouns) > 0
            is_brief = len(rumour.marks) <= _BRIEF
            is_repeated = len(shared) > 2 or 3 * len(shared) >= len(rumour.marks)
            is_firm = is_brief or len(shared) > 1 or said.has("for_certain")
            is_sure = is_repeated or (is_named and is_firm)
            code = "hearsay_as_fact" if is_sure else "maybe_hearsay"
            at = (sentence.quote, sentence.start, sentence.end)
            yield Remark(*at, code, sentence.quote, rumour.source, rumour.quote)

    @cached_property
    def _all(self) -> list[Rumour]:
        doubting = [(source, each) for source, each in self.evidence.statements if each.doubts]
        firm = self.evidence.said.text
        for _, statement in doubting[:_MOST_RUMOURS]:
            for doubt in statement.doubts:
                firm = firm.replace(_doubted_words(doubt), " ")
        known, found = bigrams(firm) if doubting else frozenset(), []
        for source, statement in doubting[:_MOST_RUMOURS]:
            doubts = [each for each in statement.doubts if has("hedge", fold(each.quote))]
            if doubts and not self._is_about_a_figure(source, statement, doubts):
                told = words("telling").sub(" ", " ".join(map(_doubted_words, doubts)))
                tagged = rjieba.tag(told)
                nouns = frozenset(w for w, tag in tagged if tag[0] == "n" and bigrams(w) - known)
                nouns = frozenset(noun for noun in nouns if not has("people_noun", noun))
                found.append(Rumour(source, statement.quote, bigrams(told) - known, nouns))
        return found

    def _is_about_a_figure(self, source: int, statement: Span, doubts: list[Doubt]) -> bool:
        """Where a count is guessed at or disputed, the thing itself is not in doubt."""
        sides = (side for conflict in self.evidence.conflicts for side in conflict)
        if any(
            s.index == source and statement.start <= s.figure.start < statement.end for s in sides
        ):
            return True
        return any(figure.value > _A_FEW for each in doubts for figure in find_figures(each.quote))


def _doubted_words(doubt: Doubt) -> str:
    """In "that big print looks like a tiger's", the print is certain and only the tiger is not."""
    folded = fold(doubt.quote)
    hedge = pattern("{retelling}|{guessing}").search(folded)
    rest = folded[hedge.end() :] if hedge else ""
    return rest if len(rest) > 2 else folded
