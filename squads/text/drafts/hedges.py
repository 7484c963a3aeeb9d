"""Where a draft says that something is not sure, in any of the ordinary ways."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from squads.text.lexicon import LINE, fold, has, pattern, remember, words
from squads.text.spans import Span, apart, holding, overlaps, replace, sentences
from squads.text.tasks.pending import find_marks, refers_to

_NUMBERING = r"(?:[一二三四五六七八九十\d]{1,2}[、.)]|\([一二三四五六七八九十\d]{1,2}\))"
_DRESSING = rf"[\s#*>|【\[(•-]{{0,8}}{_NUMBERING}?[\s*【]{{0,4}}"
_HEADING = re.compile(
    r"\s{0,4}(?:#|[一二三四五六七八九十]{1,2}、|\([一二三四五六七八九十]\)|\*\*[^*]{1,20}\*\*:?$|【[^:】]{1,10}】)"
)


@dataclass
class Hedges:
    draft: str
    _hedged: dict[int, bool] = field(default_factory=dict, init=False)  # by each sentence's start

    @property
    def open_items(self) -> tuple[Span, ...]:
        """Marks, lines labelled 待确认 and whole sections of such items. None of it is a claim."""
        return _open_items(self.draft)

    @property
    def notes(self) -> list[str]:
        """Every piece of the draft that keeps something open."""
        return list(_notes(self.draft))

    def is_open(self, at: Span) -> bool:
        return overlaps(self.open_items, at.start, at.end)

    def is_hedged(self, at: Span) -> bool:
        """Whether its sentence, or a remark just after it, says that this is not established."""
        sentence = holding(sentences(self.draft), at.start)
        if sentence.start not in self._hedged:
            self._hedged[sentence.start] = self._hedges(sentence)
        return self._hedged[sentence.start] or self.is_open(at)

    def _hedges(self, sentence: Span) -> bool:
        marks = find_marks(sentence.quote)
        prose = replace(sentence.quote, ((mark, "") for mark in marks))
        if has("hedging", fold(prose)):
            return True
        # A mark that opens a line is a label for it.
        is_labelled = prose.strip() and self.draft[sentence.start - 1 : sentence.start] in "\n"
        if any(refers_to(m.quote, prose) if m.start else is_labelled for m in marks):
            return True
        following = holding(sentences(self.draft), sentence.end + 1)
        is_same_line = "\n" not in self.draft[sentence.end - 1 : following.start]
        is_aside = is_same_line and following != sentence and not find_marks(following.quote)
        return is_aside and has("taking_back", fold(following.quote))


@remember  # the audit, the review and the judge each ask about one draft
def _open_items(draft: str) -> tuple[Span, ...]:
    return apart([*find_marks(draft), *_listed(draft)])


@remember  # asked in each rehearsal of a diagnosis
def _notes(draft: str) -> tuple[str, ...]:
    hedged = [each.quote for each in sentences(draft) if has("hedging", fold(each.quote))]
    lines = (line for item in _open_items(draft) for line in item.quote.splitlines())
    return (*lines, *hedged)


def _listed(draft: str) -> Iterator[Span]:
    label = pattern(rf"{_DRESSING}[^\n,。:]{{0,4}}?{{open_heading}}[^\n,。:|】]{{0,6}}")
    section: int | None = None
    for line in LINE.finditer(fold(draft)):
        opening = label.match(line[0])
        rest = line[0][opening.end() :] if opening else ""
        if opening and not rest.strip("*】]): "):
            section = line.end()
        elif _HEADING.match(line[0]) and not words("open_heading").search(line[0]):
            section = None
        elif section is not None or (opening and rest.lstrip("* ")[:1] in ":】]|"):
            yield Span.of(draft, *line.span())
