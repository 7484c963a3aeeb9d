"""What a person's answer settles. It is read in the light of the question.

On its own, 12.20 is a sum and 大梅沙 is nothing. After "which day, and where?" they are the facts.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace as with_fields
from itertools import pairwise

from squads.text.lexicon import fold, has, pattern, words
from squads.text.numbers.conflicts import Claim
from squads.text.numbers.dates import read_short_dates
from squads.text.numbers.figures import Figure, among, comparable, find_dates, find_quantities
from squads.text.numbers.topics import content_words, topics
from squads.text.scope import denied
from squads.text.spans import GONE, Span, apart, clauses, gap_for, holding, replace, tidy
from squads.text.tasks.facts import find_fact
from squads.text.tasks.facts.fields import find_fields, is_blank
from squads.text.tasks.facts.grammar import Word, tagged
from squads.text.tasks.facts.sightings import Wanted, listed

_LONGEST_PLACE = 40
_MOST_PARTICULAR_FIRST = ("period", "date", "figure", "place", "text")
_EDGES = " \n，,。.；;、：:！!（()）"


def definite(answer: str) -> str:
    """The answer without its shrugs and guesses, which settle nothing."""
    vague = []
    for clause in clauses(answer):
        folded = fold(clause.quote)
        if is_blank(clause.quote) or has("shrug", folded) or has("hedge", folded):
            vague.append(clause)
    # In "the 20th, but I'm not sure" the doubt is about the clause before it.
    for before, clause in pairwise(clauses(answer)):
        if has("second_thought", fold(clause.quote)):
            vague += [before, clause]
    return _less(answer, vague)


def _less(text: str, doomed: Iterable[Span]) -> str:
    gaps = [(clause, gap_for(clause.quote)) for clause in apart(doomed)]
    rest = tidy(replace(text, gaps)) if gaps else text
    return rest if clauses(rest) else ""


def with_dates_spelt_out(answer: str, *, is_english: bool) -> str:
    """12.20 as 12月20日, so that whoever reads it next takes it for a date too."""
    short = read_short_dates(fold(answer), is_english=is_english)
    return replace(answer, ((Span.of(answer, start, end), date) for start, end, date in short))


def supply(answer: str, asked: Sequence[Wanted]) -> tuple[dict[str, str], str]:
    """The words that the answer gives for each fact that was asked for, and the rest of it."""
    given: dict[str, str] = {}
    rest = _less(answer, (each for each in clauses(answer) if has("not_that", fold(each.quote))))
    in_order = sorted(asked, key=lambda fact: _MOST_PARTICULAR_FIRST.index(fact.type))
    # What is labelled, or has the shape of its type, is taken before what is known by elimination.
    for take in (_labelled, _recognised, _left_over):
        for fact in (each for each in in_order if each.id not in given):
            is_last = all(each.id in given or each is fact for each in asked)
            if span := take(rest, fact, is_last):
                given[fact.id] = span.quote
                rest = _without(rest, span, fact)
    return {fact.id: given[fact.id] for fact in asked if fact.id in given}, rest.strip(_EDGES)


def _labelled(text: str, fact: Wanted, is_last: bool) -> Span | None:
    found = _found(text, fact)
    values = (value for _, value in find_fields(text))
    return found if found and any(value.start == found.start for value in values) else None


def _recognised(text: str, fact: Wanted, is_last: bool) -> Span | None:
    if fact.type in ("period", "date"):
        times = [*listed("period", text), *find_dates(text), *listed(f"brief.{fact.type}", text)]
        if fact.type == "period":
            times = [each for each in times if not isinstance(each, Figure)]
        if times:
            return min(times, key=lambda each: (each.start, -each.end))
    if fact.type == "figure":
        counted = [holding(clauses(text), each.start) for each in find_quantities(text)]
        return Span.of(text, counted[0].start, counted[-1].end) if counted else None
    if fact.type == "text" and is_last:
        return None  # all that is left is its account, and not just one clause of it
    if fact.type == "place" and is_last and len(clauses(text)) == 1:
        return _left_over(text, fact, is_last) or _found(text, fact)
    return _found(text, fact)


def _found(text: str, fact: Wanted) -> Span | None:
    return find_fact([text], id=fact.id, name="", type=fact.type, cues=fact.cues)


def _left_over(text: str, fact: Wanted, is_last: bool) -> Span | None:
    """The clauses that could give a place or a description, which no pattern can recognise."""
    if fact.type not in ("place", "text"):
        return None
    said = [each for each in clauses(text) if _could_give(each.quote, fact)]
    if not said:
        return None
    last = said[-1] if is_last and fact.type == "text" else said[0]
    lead = words("answer_lead").match(fold(said[0].quote))
    return Span.of(text, said[0].start + (lead.end() if lead else 0), last.end)


def _could_give(clause: str, fact: Wanted) -> bool:
    folded = words("answer_lead").sub("", fold(clause))
    if len(folded) < 2 or has("about_the_draft", folded) or has("instruction", folded):
        return False
    if any(len(each.quote) >= len(folded) for each in _times_and_figures(folded)):
        return False
    if fact.type == "text":
        return True
    if len(folded) > _LONGEST_PLACE or has("no_place", folded) or has("doing", folded):
        return False
    return not find_quantities(folded) and all(map(_could_be_in_a_name, tagged(folded)))


def _could_be_in_a_name(word: Word) -> bool:
    if len(word.quote) == 1:
        return not has("function_word", word.quote)
    return word.tag not in ("v", "r", "d", "c", "t")  # verbs, pronouns, adverbs, links and times


def _times_and_figures(text: str) -> list[Span]:
    return [*find_dates(text), *find_quantities(text), *listed("brief.date", text)]


def _without(text: str, span: Span, fact: Wanted) -> str:
    """Less the words that gave the fact, and those that only led up to them: 日期是, 在."""
    clause = holding(clauses(text), span.start)
    lead = fold(text[clause.start : span.start])
    for cue in fact.cues:
        lead = lead.replace(fold(cue), "")
    start = span.start if words("answer_lead").sub("", lead).strip(" :") else clause.start
    return re.sub("^[ ，,。、]+", "", f"{text[:start]}，{text[span.end :].lstrip(_EDGES)}")


def choose(
    answer: str, claims: Sequence[Claim], titles: Sequence[str], *, is_only_conflict: bool
) -> Figure | None:
    """The one figure that the answer gives for a conflict: by its value, or by whose it is."""
    rivals = [claim.figure for claim in claims]
    is_date = rivals[0].unit == "date"
    stated = [
        each
        for each in (find_dates(answer) if is_date else find_quantities(answer))
        if comparable(each, rivals[0]) and _is_affirmed(answer, each)
    ]
    sides = among(rivals, stated)
    if is_date:
        days = {_number_in(each.quote) for each in listed("day_alone", answer)}
        sides = sides or [rival for rival in rivals if rival.value % 100 in days]
    new = [each for each in stated if not among([each], rivals)]
    # With several conflicts open, nobody can tell which of them a new bare number is for.
    new = [each for each in new if each.unit or is_only_conflict]
    new = [each for each in new if _is_about_the_same(_clause_of(answer, each), claims)]
    if len(sides) + len(new) > 1:  # "56 registered, but 41 came": the clause that decides wins
        deciding = [each for each in stated if has("deciding", _clause_of(answer, each))]
        sides = among(sides, deciding)
        new = [each for each in new if each in deciding]
    if not stated and not sides:
        sides = _named(answer, claims, titles)
    converted = [_in_unit(each, rivals[0]) for each in new]
    options = {each.value: each for each in (*sides, *converted)}
    # An answer that leaves two figures standing has settled nothing.
    return options.popitem()[1] if len(options) == 1 else None


def _is_about_the_same(clause: str, claims: Sequence[Claim]) -> bool:
    """Whether a clause counts what the claims do. In "41, of whom 5 were children", 5 does not."""
    subject = content_words(pattern("{reporting}|{deciding}").sub(" ", clause))
    known = (content_words(claim.clause.quote) for claim in claims)
    return not has("part", clause) and (not subject or any(subject & each for each in known))


def _number_in(day: str) -> int:
    return int(re.sub(r"\D", "", fold(day)))


def _clause_of(text: str, span: Span) -> str:
    return fold(holding(clauses(text), span.start).quote)


def _is_affirmed(text: str, span: Span) -> bool:
    return not denied(text, span.start, span.end) and not has("wrong", _clause_of(text, span))


def _in_unit(figure: Figure, rival: Figure) -> Figure:
    """Give a bare number the unit of the figure that it replaces."""
    if figure.unit or not (written := re.fullmatch(r"([\d.]+)(\D+)", fold(rival.quote))):
        return figure
    unit = re.sub("^[多余来]", "", written[2])
    return next(iter(find_quantities(figure.quote + unit)), with_fields(figure, unit=rival.unit))


def _named(answer: str, claims: Sequence[Claim], titles: Sequence[str]) -> list[Figure]:
    """The claims that the answer points to, as 以签到表为准 does, by words that only they have."""
    folded = fold(answer)
    marks = [content_words(f"{titles[claim.index]} {claim.clause.quote}") for claim in claims]
    common = frozenset.intersection(*marks)
    named = []
    for claim, own in zip(claims, marks, strict=True):
        places = [(folded.find(word), word) for word in own - common if word in folded]
        if any(_is_affirmed(answer, Span(word, at, at + len(word))) for at, word in places):
            named.append(claim.figure)
    return named


def besides(answer: str, known: Sequence[Figure]) -> str:
    """What else the answer says, so that a figure which it rejects does not come back."""
    used = []
    for clause in clauses(answer):
        figures = [*find_dates(clause.quote), *find_quantities(clause.quote)]
        if among(figures, known) or (not figures and has("deciding", fold(clause.quote))):
            used.append(clause)
    return _less(answer, used)


def without(text: str, claims: Sequence[Claim], *, whole: bool) -> str:
    """The text less these claims' clauses, or less only their figures."""
    figures = {claim.clause.quote: claim.figure.quote for claim in claims}
    changes = [
        (each, gap_for(each.quote) if whole else each.quote.replace(figures[each.quote], GONE))
        for each in clauses(text)
        if each.quote in figures
    ]
    return tidy(replace(text, changes)) if changes else text


def subject_of(claims: Sequence[Claim]) -> str:
    """The words that all the claims share, which say what they are about."""
    wordings = (claim.clause.quote.replace(claim.figure.quote, " ") for claim in claims)
    shared = frozenset.intersection(*map(content_words, wordings))
    first = fold(claims[0].clause.quote)
    return (" " if first.isascii() else "").join(sorted(shared, key=first.find))


def is_only_about(doubt: str, settled: str) -> bool:
    """Whether a doubt such as 人数待确认 asks for nothing but what has now been settled."""
    shared = topics(doubt) & topics(settled)
    rest = words("unconfirmed").sub(" ", fold(doubt))
    for topic in shared:
        rest = words(f"topic.{topic}").sub(" ", rest)
    return bool(shared) and content_words(rest) <= content_words(settled)
