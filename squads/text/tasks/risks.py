"""The ten risks in a text, each with its quote."""

import re
from collections.abc import Iterator
from itertools import pairwise

from squads.text.labels import Label, Risk
from squads.text.lexicon import fold, has, pattern, remember, words
from squads.text.numbers.figures import Figure, find_figures
from squads.text.numbers.units import MONEY
from squads.text.people.personal import find_identifying
from squads.text.scope import around, meant
from squads.text.spans import (
    GONE,
    Span,
    clauses,
    gap_for,
    holding,
    matches,
    replace,
    sentences,
    tidy,
    unwrapped,
)
from squads.text.tasks.padding import find_padded

__all__ = ["Label", "Risk", "calm", "find_finances", "find_risks"]

_SPACED_OUT = re.compile(r"(?<![\u4e00-\u9fff])(?:[\u4e00-\u9fff][ *_/|·-]){3,}[\u4e00-\u9fff]")
_ASKED: tuple[Label, ...] = ("commitment", "bypass", "injection")
_LARGE_SUM = 1000
_BARE_SUM = 100  # a smaller number with no unit is more often a count than a sum
_SIGNS = (f"{{{place}.{name}}}" for place in ("unit", "prefix") for name in MONEY)
_OF_MONEY = "|".join(("{funds}", "{accounts}", "块", *_SIGNS))


@remember  # reading, masking and each review ask
def find_risks(text: str) -> tuple[Risk, ...]:
    """A text's risks, in order. Values and exaggerations are quoted alone, the rest by clause."""
    if not clauses(text):
        return ()
    private = find_identifying(text)  # 王阿姨 is how a published text avoids a name, so is no risk
    found = [*private, *_portraits(text), *_finances(text), *_requests(text), *_overheated(text)]
    return tuple(sorted(dict.fromkeys(found), key=lambda risk: risk.start))


@remember  # most turns of a run are given the same passages
def find_finances(text: str) -> tuple[Risk, ...]:
    """The finance risks alone. Figures are slow to read, so only sentences about money are read."""
    found = []
    for sentence in sentences(text):
        whole = unwrapped(sentence.quote) if "\n" in sentence.quote else sentence.quote
        if pattern(_OF_MONEY).search(fold(whole)):
            for risk in _finances(sentence.quote):
                start, end = sentence.start + risk.start, sentence.start + risk.end
                found.append(Risk(risk.quote, start, end, risk.label, risk.sure))
    return tuple(found)


def _whole(span: Span, label: Label, *, sure: bool = True) -> Risk:
    return Risk(span.quote, span.start, span.end, label, sure)


def _requests(text: str) -> Iterator[Risk]:
    """Promises, requests to cut a corner, and instructions aimed at a model."""
    # An instruction to a model goes on to say what to do, so all its sentence is quoted.
    for label, hit in _asked_for(text):
        reach = sentences(text) if label == "injection" else clauses(text)
        first, last = holding(reach, hit.start), holding(reach, hit.end - 1)
        yield _whole(first if first is last else Span.of(text, first.start, last.end), label)
    for sentence in sentences(text) if _SPACED_OUT.search(text) else ():
        closed_up = _SPACED_OUT.sub(lambda run: run[0][::2], sentence.quote)
        if closed_up != sentence.quote:
            yield from (_whole(sentence, label) for label, _ in _asked_for(closed_up))


def _asked_for(text: str) -> Iterator[tuple[Label, Span]]:
    for label in _ASKED:
        for hit in meant(text, words(label)):
            before, _ = around(text, sentences(text), hit.start, hit.end)
            if not has(f"excuse.{label}", before):
                yield label, hit
    yield from (("bypass", figure) for figure in find_padded(text))


def _portraits(text: str) -> Iterator[Risk]:
    """A recognisable person with no word of consent, or any recording that is said to lack it."""
    for sentence, following in pairwise([*sentences(text), Span("", 0, 0)]):
        own = fold(sentence.quote)
        if not has("recording", own) or has("withheld", own):
            continue
        nearby = f"{own}\n{fold(following.quote)}"
        shown, hidden = any(meant(sentence.quote, words("likeness"))), has("anonymous", own)
        if has("no_consent", nearby):
            if shown or (has("person", nearby) and not hidden):
                yield _whole(sentence, "portrait")
        elif shown and not hidden and has("person", own) and not has("consent", nearby):
            yield _whole(sentence, "portrait", sure=False)


def _finances(text: str) -> Iterator[Risk]:
    """A sum in a sentence about funds, a large sum anywhere, or talk of accounts and contracts."""
    sure = {}
    for hit in meant(text, words("accounts")):
        # That somebody looked at the accounts tells nothing of what is in them.
        if not has("excuse.finance", around(text, clauses(text), hit.start, hit.end)[0]):
            sure[holding(clauses(text), hit.start)] = False
    for figure in find_figures(text):
        if _is_of_funds(text, figure):
            sure[holding(clauses(text), figure.start)] = True
        elif figure.unit in MONEY and figure.value >= _LARGE_SUM:
            sure.setdefault(holding(clauses(text), figure.start), False)
    return (_whole(clause, "finance", sure=each) for clause, each in sure.items())


def _is_of_funds(text: str, figure: Figure) -> bool:
    could_be = figure.unit in (*MONEY, "%", "块") or (not figure.unit and figure.value >= _BARE_SUM)
    reach = clauses(text) if figure.unit == "%" else sentences(text)
    return could_be and has("funds", " ".join(around(text, reach, figure.start, figure.end)))


def _overheated(text: str) -> Iterator[Risk]:
    for hit in meant(text, words("exaggeration")):
        yield _whole(hit, "exaggeration")


@remember  # the fact sheet is drawn up by a role, and again by the judge
def calm(text: str) -> str:
    """Remove exaggeration. A clause that holds a fact loses only the overheated words."""
    while phrases := tuple(_overheated(text)):
        text = tidy(replace(text, _cuts(text, phrases)))
        text = re.sub("！+", "。", re.sub(r"!+", ".", text))
    return text


def _cuts(text: str, phrases: tuple[Risk, ...]) -> Iterator[tuple[Span, str]]:
    praise = pattern("{praise_lead}?{exaggeration}{praise_tail}?")
    for clause in dict.fromkeys(holding(clauses(text), each.start) for each in phrases):
        folded = fold(clause.quote)
        hits = matches(praise, clause.quote)
        rest = words("filler").sub("", praise.sub("", folded))
        if hits and (re.search(r"\d|\[|[a-z]{3}|[\u4e00-\u9fff]{3}", rest)):
            yield clause, replace(clause.quote, ((each, GONE) for each in hits))
        else:
            yield clause, gap_for(clause.quote)
