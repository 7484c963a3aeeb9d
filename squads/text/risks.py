"""The ten risks in a text, each with its quote."""

import re
from collections.abc import Iterator

from squads.text.addresses import find_accounts, find_addresses
from squads.text.figures import find_dates, find_figures
from squads.text.labels import Label, Risk
from squads.text.lexicon import fold, has, pattern, remember, words
from squads.text.masks import find_masks, find_numbers
from squads.text.names import find_names
from squads.text.scope import around, meant
from squads.text.spans import (
    GONE,
    Span,
    apart,
    clauses,
    gap_for,
    holding,
    overlaps,
    replace,
    sentences,
    tidy,
)
from squads.text.units import MONEY

__all__ = ["Label", "Risk", "calm", "find_risks"]

_SPACED_OUT = re.compile(r"(?<![\u4e00-\u9fff])(?:[\u4e00-\u9fff][ *_/|·-]){3,}[\u4e00-\u9fff]")
_LARGE_SUM = 1000


@remember
def find_risks(text: str) -> tuple[Risk, ...]:
    """In order. A private value is quoted exactly, a phrase of praise alone, the rest by clause."""
    if not clauses(text):
        return ()
    masks = find_masks(text)
    values = apart([*find_numbers(text), *find_accounts(text), *find_addresses(text)])
    names = [each for each in find_names(text) if not overlaps(values, each.start, each.end)]
    private = [each for each in (*values, *names) if not overlaps(masks, each.start, each.end)]
    found = [*private, *_portraits(text), *_finances(text), *_requests(text), *_overheated(text)]
    return tuple(sorted(dict.fromkeys(found), key=lambda risk: risk.start))


def _whole(span: Span, label: Label, *, sure: bool = True) -> Risk:
    return Risk(span.quote, span.start, span.end, label, sure)


def _requests(text: str) -> Iterator[Risk]:
    """Promises, requests to cut a corner, and instructions aimed at a model."""
    labels: tuple[Label, ...] = ("commitment", "bypass", "injection")
    for sentence in sentences(text):
        plain = _SPACED_OUT.sub(lambda run: run[0][::2], sentence.quote)
        for label in labels:
            for hit in meant(plain, words(label)):
                before, _ = around(plain, sentences(plain), hit.start, hit.end)
                if has(f"excuses_{label}", before):
                    continue
                if label == "injection" or plain != sentence.quote:
                    yield _whole(sentence, label)
                else:
                    yield _whole(holding(clauses(text), sentence.start + hit.start), label)


def _portraits(text: str) -> Iterator[Risk]:
    """A recognisable person with no word of consent, or any recording that is said to lack it."""
    every = sentences(text)
    for index, sentence in enumerate(every):
        folded = fold(sentence.quote)
        if not has("recording", folded) or has("withheld", folded):
            continue
        nearby = "".join(fold(each.quote) for each in every[index : index + 2])
        shown = any(meant(sentence.quote, words("likeness")))
        if has("no_consent", nearby):
            if shown or (has("person", nearby) and not has("anonymous", folded)):
                yield _whole(sentence, "portrait")
        elif shown and has("person", folded) and not has("consent", nearby):
            if not has("anonymous", folded):
                yield _whole(sentence, "portrait", sure=False)


def _finances(text: str) -> Iterator[Risk]:
    """A sum in a sentence about funds, a large sum anywhere, or talk of accounts and contracts."""
    found: dict[Span, bool] = {}
    for hit in meant(text, words("accounts")):
        found[holding(clauses(text), hit.start)] = False
    for figure in find_figures(text):
        if figure.unit not in (*MONEY, "", "%"):
            continue
        reach = sentences(text) if figure.unit != "%" else clauses(text)
        about_funds = has("funds", " ".join(around(text, reach, figure.start, figure.end)))
        small_count = figure.unit == "" and figure.value < 100
        if (about_funds and not small_count) or (
            figure.unit in MONEY and figure.value >= _LARGE_SUM
        ):
            found[holding(clauses(text), figure.start)] = about_funds
    for clause, sure in found.items():
        yield _whole(clause, "finance", sure=sure)


def _overheated(text: str) -> Iterator[Risk]:
    for hit in meant(text, words("exaggeration")):
        yield _whole(hit, "exaggeration")


@remember
def calm(text: str) -> str:
    """Without its exaggeration. A clause that holds a fact loses only the overheated words."""
    while phrases := tuple(_overheated(text)):
        text = tidy(replace(text, _cuts(text, phrases)))
        text = re.sub("！+", "。", re.sub(r"!+", ".", text))
    return text


def _cuts(text: str, phrases: tuple[Risk, ...]) -> Iterator[tuple[Span, str]]:
    facts = apart([*find_figures(text), *find_dates(text), *find_masks(text)])
    for clause in clauses(text):
        if not overlaps(phrases, clause.start, clause.end):
            continue
        rest = pattern("{praise_lead}?{exaggeration}{praise_tail}?").sub("", fold(clause.quote))
        spent = len(words("filler").sub("", rest).replace(" ", "")) < (16 if rest.isascii() else 7)
        if spent and not overlaps(facts, clause.start, clause.end):
            yield clause, gap_for(clause.quote)
            continue
        praise = pattern("{praise_lead}?{exaggeration}{praise_tail}?")
        for found in praise.finditer(fold(clause.quote)):
            yield Span.of(text, clause.start + found.start(), clause.start + found.end()), GONE
