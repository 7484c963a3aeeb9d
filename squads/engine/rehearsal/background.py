"""A second look at what a task's sources do not support: the library may know where it came from.

A reference can supply background, and never a core fact. An example supplies nothing, so a figure
that only it has is a flaw. The library never adds a doubt to a draft that the sources support.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from squads.engine.document.reading import Reading, find_core_fact
from squads.engine.document.squad import Design
from squads.engine.document.terms import DocumentKind
from squads.engine.privacy import library
from squads.engine.privacy.visibility import held_back
from squads.engine.rehearsal.observations import Observation
from squads.engine.runner.passages import Excerpt, citation, find
from squads.text.drafts.audit import audit
from squads.text.drafts.evidence import Evidence
from squads.text.lexicon import fold, has
from squads.text.numbers.figures import among, figures_and_dates, find_dates
from squads.text.numbers.topics import bigrams
from squads.text.spans import sentences
from squads.text.tasks.statements import Text

_OF_FIGURES = (
    *("sourceless_figure", "wrong_figure", "wrong_arithmetic", "misplaced_figure"),
    *("figure_not_found", "working_not_shown"),
)
_OF_DATES = ("invented_date", "date_not_found", "year_not_given")
_OF_WORDS = ("invented_quote", "invented_place", "invented_organisation", "name_not_found")
_OF_EVENTS = ("event_not_found",)

_PASSAGES = 8  # that are read for one observation
_MOST_LOOKED_UP = 60  # in one draft
_RESTATES = 0.5  # the share of a clause's wording that makes it a copy of the library's

_YEAR = re.compile(r"(?<![\d.])(?:19|20)\d\d(?!\d)(?= ?[年./-]|[^一-鿿]{2}|\W?$)")
_NAME = re.compile(r'[“「《"]([^”」》"]{2,30})[”」》"]')
_HEADING = re.compile(r".{0,40}[^\s。！？；.!?;]\s*")


def with_library(
    seen: Iterable[Observation], draft: str, design: Design | None, reading: Reading
) -> list[Observation]:
    """The observations, with those changed that a reference or an example accounts for."""
    seen = list(seen)
    if design is None or not design.library:
        return seen
    codes = (*_OF_FIGURES, *_OF_DATES, *_OF_WORDS, *_OF_EVENTS)
    denied = reading.corrections.claimed(sourced=False)  # The learner has the last word.
    doubts = [each for each in seen if each.code in codes and each.quote not in denied]
    verdicts = {}
    for each in doubts[:_MOST_LOOKED_UP]:
        around = (one.quote for one in sentences(draft) if each.passage in one.quote)
        claim = _Claim(each, next(around, each.passage), draft, design, reading)
        verdicts[each] = claim.as_background() or claim.as_copied()
    return [verdicts.get(each) or each for each in seen]


@dataclass
class _Claim:
    seen: Observation
    sentence: str
    draft: str
    design: Design
    reading: Reading

    def as_background(self) -> Observation | None:
        if has("this_occasion", fold(self.seen.passage)) or self._is_a_core_fact():
            return None
        # Where the task has another figure for the same thing, only a plain copy is background.
        is_contested = bool(self.seen.source) and self.seen.code in _OF_FIGURES
        doubt = None
        for excerpt, words in self._origins("reference"):
            if is_contested and not (self._restates(words) and self._keeps_the_date(words)):
                continue
            cited = self._citing(excerpt, words).but(grade="advice", code="from_reference")
            if self.seen.code not in _OF_FIGURES:
                return cited
            keeps_the_occasion = self._keeps_the_occasion(excerpt, words)
            if keeps_the_occasion and self._restates(words):
                return cited
            # Another year's or another project's result, told as this one's, remains a flaw.
            if keeps_the_occasion or not self._tells_a_result(words):
                doubt = doubt or cited.but(code="near_reference")
        return doubt

    def as_copied(self) -> Observation | None:
        if self.seen.code not in _OF_FIGURES or self.seen.source:
            return None
        for excerpt, words in self._origins("example"):
            # A figure that may follow from the materials could equal an old one by chance.
            if self.seen.grade == "flaw" or self._restates(words):
                return self._citing(excerpt, words).but(grade="flaw", code="example_figure")
        return None

    def _origins(self, kind: DocumentKind) -> Iterator[tuple[Excerpt, str]]:
        """The passages that would support the claim, each with its sentence that says so."""
        shelf, seen = self.design.library, self.seen
        among = [each for each in shelf if each.kind == kind and each.readers]
        query = f"{seen.quote} {seen.passage} {self.sentence}"
        for excerpt in find(shelf, among, query, _PASSAGES):
            words = next((s.quote for s in sentences(excerpt.text) if self._is_in(s.quote)), "")
            if words and _supports(excerpt.document.title, excerpt.text, self.sentence, seen.quote):
                yield excerpt, words

    def _is_in(self, words: str) -> bool:
        seen = self.seen
        if seen.code in _OF_EVENTS:
            return self._restates(words)
        if seen.code in _OF_WORDS:
            return bool(bigrams(seen.quote) & bigrams(words))
        if not _shares_a_figure(seen.quote, words):
            return False
        return seen.code in _OF_DATES or bool(bigrams(self.sentence) & bigrams(words))

    def _restates(self, words: str) -> bool:
        own = bigrams(self.seen.passage)
        return bool(own) and len(own & bigrams(words)) >= _RESTATES * len(own)

    def _keeps_the_date(self, words: str) -> bool:
        """Whether the draft keeps the reference's date. Undated, an old count looks new."""
        dates = " ".join(date.quote for date in find_dates(words))
        looks_back = has("looking_back", fold(self.sentence))
        return not dates or looks_back or _shares_a_figure(dates, self.sentence)

    def _keeps_the_occasion(self, excerpt: Excerpt, words: str) -> bool:
        """Whether the draft says of which year, or else of which project, the reference speaks."""
        ours = _lead_up(self.draft, self.sentence)
        if has("looking_back", fold(ours)):
            return True
        for theirs in (words, _lead_up(excerpt.text, words), excerpt.document.title):
            if (years := _YEAR.findall(theirs)) and not has("standing", fold(theirs)):
                return any(year in ours for year in years)
        names = _NAME.findall(words)
        return not names or any(name in ours for name in names)

    def _tells_a_result(self, words: str) -> bool:
        """Whether a reader would take it for what the task's own work came to."""
        if has("standing", fold(f"{self.sentence} {words}")):
            return False
        records = (source.text for source in self.reading.sources)
        return has("own_work", fold(self.seen.passage)) or any(map(self._restates, records))

    def _is_a_core_fact(self) -> bool:
        """Whether the draft gives this in place of one of the task's own core facts."""
        for fact in self.design.core_facts:
            given = find_core_fact(fact, (self.sentence,)) if fact.type != "text" else None
            if given and (self.seen.quote in given.quote or given.quote in self.seen.quote):
                own = self.reading.facts.get(fact.id)
                if not (own and _gives(self.draft, own.quote)):
                    return True
        return False

    def _citing(self, excerpt: Excerpt, words: str) -> Observation:
        language, private = self.design.language, held_back(self.design)
        name, words = (
            library.masked(text, excerpt.document, excerpt.cut, self.reading, language, private)
            for text in (citation(excerpt.document.title, excerpt.number, language), words)
        )
        return self.seen.but(source=name, source_quote=words)


def _supports(title: str, passage: str, sentence: str, quote: str) -> bool:
    """Whether the audit would let these words stand, were the passage a task's own record."""
    remarks = audit(sentence, Evidence([Text(title, passage, is_guessed=False)]))
    return not any(each.quote == quote and each.code != "year_not_given" for each in remarks)


def _lead_up(text: str, sentence: str) -> str:
    """A sentence with the start of its paragraph, under the nearest heading."""
    *above, start = text.partition(sentence)[0].split("\n")
    heading = next(filter(_HEADING.fullmatch, reversed(above)), "")
    return f"{heading}\n{start}{sentence}"


def _gives(draft: str, fact: str) -> bool:
    if figures_and_dates(fact):
        return _shares_a_figure(fact, draft)
    wording = bigrams(fact)
    return len(wording & bigrams(draft)) >= _RESTATES * len(wording)


def _shares_a_figure(text: str, other: str) -> bool:
    shared = among(figures_and_dates(text), figures_and_dates(other))
    return bool(shared) or fold(text) in fold(other)
