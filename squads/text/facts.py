"""Whether a core fact is given, and where. To mention a fact is not to give it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from squads.text.figures import Figure, find_dates, find_figures
from squads.text.intent import find_cues
from squads.text.lexicon import family, fold, follows, has, pattern, precedes, remember, words
from squads.text.scope import around, is_target
from squads.text.spans import Span, clauses, holding, overlaps, sentences
from squads.text.units import DURATIONS, MONEY


@dataclass(frozen=True)
class Found(Span):
    index: int
    sure: bool


@dataclass(frozen=True)
class _Fact:
    id: str
    type: str
    cues: tuple[str, ...]

    @property
    def kind(self) -> str:
        """The key of its built-in vocabulary: its id's, or failing that its type's."""
        return self.id if self.id in family("label") else self.type


_Sighting = tuple[Span, bool]
_FIELD = re.compile(
    r"(?:^|(?<=[\s,;。|]))[*#【\[-]{0,3}([^\n,;。:|\t【】]{1,24}?)(?:\**:|】:?|\t| \| )[* ]{0,4}"
)


def find_fact(
    texts: Sequence[str], *, id: str, name: str, type: str, cues: Sequence[str]
) -> Found | None:
    """The best evidence for a fact in the materials' texts and, last of them, the request's."""
    own = (cue for cue in (name, *cues) if cue.strip())
    return _find(tuple(texts), _Fact(id, type, tuple(own)))


@remember
def _find(texts: tuple[str, ...], fact: _Fact) -> Found | None:
    found = [
        Found(span.quote, span.start, span.end, index, sure)
        for look in (_in_fields, _in_prose)
        for index, text in enumerate(texts)
        for span, sure in look(text, fact)
    ]
    if sure := next((each for each in found if each.sure), None):
        return sure
    # Someone's word that the fact is not known outweighs a mere trace of it.
    return next(iter(found), None) if not any(_disowned(text, fact) for text in texts) else None


def _is_label(label: str, fact: _Fact) -> bool:
    if any(fold(cue) in label for cue in fact.cues):
        return True
    built_in = fact.id in family("label")
    return (
        built_in
        and bool(pattern(f"{{label.{fact.id}}}\\W*\\Z").search(label))
        and not _is_off(label, fact)
    )


def _is_off(wording: str, fact: _Fact) -> bool:
    """Whether the words make it something else: a deadline for a date, or a target for a result."""
    return fact.kind in family("off") and has(f"off.{fact.kind}", wording)


def _fields(text: str, fact: _Fact) -> Iterator[Span]:
    """What follows each "label:" for this fact, on its line or, if that is empty, on the next."""
    folded = fold(text)
    for field in _FIELD.finditer(folded):
        if _is_label(field[1], fact):
            start = field.end()
            if folded[start : start + 1] == "\n" and not _FIELD.match(folded, start + 1):
                start += 1
            value = pattern(r"(?:(?![ ,;][^\s,;:\d]{2,8}:|\. )[^\n。|]){0,300}").match(
                folded, start
            )
            yield Span.of(text, start, value.end() if value else start)


def _is_blank(value: str) -> bool:
    first = re.split("[,;]", fold(value))[0]
    return (
        not re.search(r"[^\W_]", first)
        or has("unknown", first)
        or bool(pattern(r"\W*{blank}\W*").fullmatch(first))
    )


def _in_fields(text: str, fact: _Fact) -> Iterator[_Sighting]:
    for value in _fields(text, fact):
        if _is_blank(value.quote):
            continue
        if fact.type in ("text", "place") or _is_of_type(value.quote, fact):
            yield value, True
        elif fact.type != "figure":
            yield value, False


def _is_of_type(text: str, fact: _Fact) -> bool:
    if fact.type == "figure":
        return bool(find_figures(text))
    return bool(find_dates(text)) or any(_periods(text, fact))


def _disowned(text: str, fact: _Fact) -> bool:
    blank = (_is_blank(value.quote) for value in _fields(text, fact))
    return any(blank) or bool(_doubts_about(text, fact))


def _doubts_about(text: str, fact: _Fact) -> list[Span]:
    return [doubt for doubt in _doubts(text) if _is_about(fold(doubt.quote), fact)]


def _is_about(doubt: str, fact: _Fact) -> bool:
    if any(fold(cue) in doubt for cue in fact.cues):
        return True
    if fact.type != "figure" and has("topic.headcount", doubt):
        return False
    return fact.kind in family("asking") and has(f"asking.{fact.kind}", doubt)


@remember
def _doubts(text: str) -> tuple[Span, ...]:
    """The clauses that say something is not known, each with any question just before it."""
    every, doubts = clauses(text), []
    for index, clause in enumerate(every):
        if has("unknown", fold(clause.quote)):
            earlier = every[index - 1] if index else clause
            if (
                earlier is not clause
                and has("question", fold(earlier.quote))
                and earlier not in doubts[-1:]
            ):
                doubts.append(earlier)
            doubts.append(clause)
    return tuple(doubts)


def _in_prose(text: str, fact: _Fact) -> Iterator[_Sighting]:
    if not clauses(text):
        return
    own = fact.id not in family("label")
    cued = find_cues(text, fact.cues)
    # Not knowing how many came says nothing against a date or place in the same clause.
    doubts = _doubts(text) if fact.type in ("text", "figure") else _doubts_about(text, fact)
    for span, sure in _FINDERS[fact.type](text, fact):
        if overlaps(doubts, span.start, span.end):
            continue
        sentence = holding(sentences(text), span.start)
        near_cue = overlaps(cued, sentence.start, sentence.end)
        # A figure of the learner's own could be any figure, so it needs one of their words.
        if near_cue or not (own and fact.type == "figure"):
            yield span, sure and (near_cue or not own)


def _dates(text: str, fact: _Fact) -> Iterator[_Sighting]:
    folded = fold(text)
    exact = [
        (Span.of(text, each.start, each.end), each.value % 100 > 0) for each in find_dates(text)
    ]
    loose = [(Span.of(text, *each.span()), False) for each in words("loose_date").finditer(folded)]
    for span, sure in exact + loose:
        wording = " ".join(around(text, clauses(text), span.start, span.end))
        if fact.id not in family("label") or not (
            follows("deadline", folded, span.end) or has("off.date", wording)
        ):
            yield span, sure


def _periods(text: str, fact: _Fact) -> Iterator[_Sighting]:
    folded = fold(text)
    for key in ("period", "loose_period"):
        for found in words(key).finditer(folded):
            yield Span.of(text, *found.span()), key == "period"


def _places(text: str, fact: _Fact) -> Iterator[_Sighting]:
    folded = fold(text)
    for key in ("place", "loose_place"):
        for found in words(key).finditer(folded):
            if not has("vague_place", found[0]):
                yield Span.of(text, *found.span()), key == "place"
    for found in pattern(
        r"\b(?:[Aa]t|[Ii]n|[Oo]n|[Aa]long|[Nn]ear|to|visited) (?:the )?([A-Z][\w']{1,20}(?: [A-Z][\w']{1,20}){0,4})"
    ).finditer(text):
        if not has("calendar", fold(found[1])):
            yield Span.of(text, *found.span(1)), True


def _figures(text: str, fact: _Fact) -> Iterator[_Sighting]:
    for figure in find_figures(text):
        lead, _ = around(text, sentences(text), figure.start, figure.end)
        clause = holding(clauses(text), figure.start)
        if fact.id not in ("results", "targets"):
            yield clause, bool(figure.unit)
        elif _counts_work(figure, lead) and is_target(lead) == (fact.id == "targets"):
            yield clause, bool(figure.unit) and figure.quote[0].isdigit()


def _counts_work(figure: Figure, lead: str) -> bool:
    """Not the project's money or length, where it ran, or something asked of the draft."""
    if figure.unit in (*MONEY, *DURATIONS):
        return False
    return not has("writing_task", lead) and not precedes("setting_out", lead, len(lead))


def _texts(text: str, fact: _Fact) -> Iterator[_Sighting]:
    folded = fold(text)
    if fact.id == "project":
        for found in words("project_name").finditer(folded):
            if not words("not_a_project").search(found[0]):
                yield Span.of(text, *found.span()), True
    for clause in clauses(text):
        wording = fold(clause.quote)
        if has("writing_task", wording) or _is_blank(wording.rpartition(":")[2]):
            continue
        if (
            fact.id in family("sign")
            and has(f"sign.{fact.id}", wording)
            and not _is_off(wording, fact)
        ):
            if not (":" in wording and _is_other_field(wording, fact)):
                yield clause, False
        elif (cued := find_cues(clause.quote, fact.cues)) and len(clause.quote) > len(
            cued[0].quote
        ) + 2:
            yield clause, False


def _is_other_field(wording: str, fact: _Fact) -> bool:
    label = wording.partition(":")[0]
    return any(
        has(f"label.{name}", label)
        for name in ("project", "date", "place", "outcome")
        if name != fact.id
    )


_FINDERS: dict[str, Callable[[str, _Fact], Iterator[_Sighting]]] = {
    "date": _dates,
    "period": _periods,
    "place": _places,
    "figure": _figures,
    "text": _texts,
}
