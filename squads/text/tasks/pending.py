"""Items that are still to be confirmed: said so in the materials, or marked so in a draft."""

from collections.abc import Iterator

from squads.text.lexicon import fold, follows, has, pattern, remember, words
from squads.text.numbers.figures import among, figures_and_dates, find_figures
from squads.text.numbers.topics import content_words, topics
from squads.text.people.masks import find_masks
from squads.text.scope import around, meant
from squads.text.spans import (
    GONE,
    SQUARE_BODY,
    Span,
    across_lines,
    apart,
    clauses,
    holding,
    replace,
    sentences,
    tidy,
)

_BRACKETED = rf"【[^【】\n]*+】|\[{SQUARE_BODY}\]|\([^()\n]*+\)"
_ROUND = str.maketrans("【】[]［］", "（）()（）")


def mark(item: str, language: str) -> str:
    """The item as a placeholder. Its brackets become round, so that only its masks keep theirs."""
    item = " ".join(item.split())
    item = replace(item.translate(_ROUND), ((each, each.quote) for each in find_masks(item)))
    return f"[to confirm: {item}]" if language == "en" else f"【待确认：{item}】"


def _marks(text: str) -> Iterator[Span]:
    for found in pattern(_BRACKETED).finditer(fold(text)):
        body, (start, end) = found[0][1:-1].strip(), found.span()
        if words("pending_tag").fullmatch(body):
            # A bare tag speaks for the words that it follows or, failing those, precedes.
            clause = holding(clauses(text), start)
            yield Span.of(text, clause.start, clause.end if clause.start == start else end)
        elif pattern(r"\A{pending_tag}|{pending_tag}\Z").search(body):
            yield Span.of(text, start, end)


@remember  # the audit, the review and the judge each ask about one draft
def find_marks(text: str) -> tuple[Span, ...]:
    """Each placeholder with its item, such as 【待确认：…】, [TBC: …] or 56人（待确认）."""
    return apart(_marks(text))


def without_marks(text: str) -> str:
    marks = find_marks(text)
    return tidy(replace(text, ((each, GONE) for each in marks))) if marks else text


@remember  # each sentence asks about the whole text
@across_lines
def find_unconfirmed(text: str) -> tuple[Span, ...]:
    """Each clause that calls something unconfirmed, with the one before if that names the thing."""
    every = clauses(text)
    found = []
    for hit in meant(text, words("unconfirmed")):
        before, after = around(text, every, hit.start, hit.end)
        clause = holding(every, hit.start)
        if has("marking", f"{before} {after}") or _is_part_of_the_story(before, hit, after):
            continue
        start = clause.start
        if not (find_figures(clause.quote) or _subject(clause.quote)):
            start = max(holding(every, start - 1).start, holding(sentences(text), start).start)
        found.append(Span.of(text, start, _end_of_guess(text, clause)))
    return apart(found)


def _is_part_of_the_story(before: str, hit: Span, after: str) -> bool:
    """That residents were unsure which bin to use is a fact, and leaves nothing to confirm."""
    if not has("unsure", before[-1:] + fold(hit.quote)) or topics(before + after):
        return False
    return has("not_the_writer", before) or follows("of_a_kind", after, 0)


def _end_of_guess(text: str, clause: Span) -> int:
    """Where an open item ends. In "人数待确认，印象里三十人左右" it takes in the rough figure."""
    following = holding(clauses(text), clause.end + 1)
    same_sentence = following.end <= holding(sentences(text), clause.start).end
    is_rough = same_sentence and any(each.approximate for each in find_figures(following.quote))
    return following.end if is_rough else clause.end


def _subject(text: str) -> frozenset[str]:
    """Its content words, less those that only call it unconfirmed."""
    return content_words(words("unconfirmed").sub(" ", fold(text)))


def refers_to(note: str, item: str) -> bool:
    """Whether the note is about the item: the same figure or date, topic or content words."""
    if item.strip() and fold(item.strip()) in fold(note):
        return True
    ours, theirs = (figures_and_dates(each)[:50] for each in (note, item))
    if among(ours, theirs) or topics(note) & topics(item):
        return True
    said, asked = _subject(note), _subject(item)
    return bool(said & asked) and 2 * len(said & asked) >= min(len(said), len(asked))
