"""Facts that are told in words: a project's name, what was done, and how it turned out."""

from collections.abc import Iterator

from squads.text.lexicon import family, fold, has
from squads.text.numbers.figures import find_dates, find_figures
from squads.text.numbers.tables import find_tables
from squads.text.scope import around, is_target
from squads.text.spans import Span, clauses, holding, overlaps, sentences
from squads.text.tasks.facts.fields import is_blank
from squads.text.tasks.facts.grammar import is_unreal, tagged
from squads.text.tasks.facts.sightings import Sighting, Wanted, listed
from squads.text.tasks.intent import find_cues

_LONGEST_CLAUSE = 100


def find_accounts(text: str, fact: Wanted) -> Iterator[Sighting]:
    if fact.id == "project":
        names = [(each, True) for each in listed("project_name", text)]
        names += [(each, False) for each in listed("title", text)]
        yield from (each for each in names if not has("not_a_project", fold(each[0].quote)))
    # An outcome comes at the end of a story.
    for clause in reversed(clauses(text)) if fact.id == "outcome" else clauses(text):
        if _gives_account(fold(clause.quote), fact) and _is_in_earnest(text, clause, fact):
            # "A month later" only opens the account, which is the rest of its sentence.
            reach = sentences(text) if has("lead_in", fold(clause.quote)) else clauses(text)
            yield Span.of(text, clause.start, holding(reach, clause.start).end), False


def _is_in_earnest(text: str, clause: Span, fact: Wanted) -> bool:
    if fact.id == "outcome":
        return _could_be_an_outcome(text, clause)
    return not fact.is_built_in or _is_told(text, clause)


def guess_accounts(text: str, fact: Wanted) -> Iterator[Sighting]:
    """An account by the shape of the text: no list holds every deed, and a wrong stop is costly."""
    if fact.id not in family("sign"):
        return
    if fact.id == "outcome":
        yield from ((each, False) for each in sentences(text) if _compares_two_times(each.quote))
        yield from ((each, False) for each in _counted_later(text))
        guesses = _ending(text)
    else:
        # A plan's aims and a table's headings still say what kind of work it is.
        yield from ((c, False) for c in clauses(text) if _gives_account(fold(c.quote), fact))
        guesses = filter(_tells_a_deed, clauses(text))
    if not has("about_the_draft", fold(text[:200])):
        yield from ((each, False) for each in guesses if ":" not in fold(each.quote))


def _compares_two_times(sentence: str) -> bool:
    """One measure on two dates, as in 10月为25厘米，6月为80厘米, shows how things turned out."""
    units = [figure.unit for figure in find_figures(sentence)]
    return len(find_dates(sentence)) == len(units) == 2 and units[0] == units[1]


def _counted_later(text: str) -> Iterator[Span]:
    """What was counted on a later day than the story began, as in 9月28日收获720公斤."""
    for clause in dict.fromkeys(holding(clauses(text), day.start) for day in find_dates(text)[1:]):
        is_ending = _could_be_an_outcome(text, clause) and not has("no_ending", fold(clause.quote))
        if is_ending and find_figures(clause.quote):
            yield clause


def _is_told(text: str, clause: Span) -> bool:
    """Whether it is prose about what was done, and neither an aim nor part of a table."""
    lead, _ = around(text, sentences(text), clause.start, clause.end)
    is_aim = is_target(lead + fold(clause.quote[:_LONGEST_CLAUSE]))
    return not is_aim and not overlaps(find_tables(text), clause.start, clause.end)


def _could_be_an_outcome(text: str, clause: Span) -> bool:
    """Whether a clause is other than a wish, a feeling, the weather, an appeal or a heading."""
    if tables := find_tables(text):
        table = holding(tables, clause.start)
        if table.start <= clause.start < table.rows[0].start:
            return False
    return not is_unreal(text, clause) and not has("aside", fold(clause.quote))


def _ending(text: str) -> Iterator[Span]:
    """The last clause of a story, if it tells of a change and does not just pass the matter on."""
    told = list(clauses(text))
    while told and not _could_be_an_outcome(text, told[-1]):
        told.pop()
    if not told:
        return
    *story, last = told
    wording = fold(last.quote)
    acted = any(has("sign.story", fold(each.quote)) or _tells_a_deed(each) for each in story)
    if len(story) <= (1 if acted else 2) or has("no_ending", wording):
        return
    # A mere 了 closes any remark, so it does not count where the tellers speak of themselves.
    has_changed = has("change", wording) or (
        has("finished", wording) and not has("narrator", wording)
    )
    if has_changed or find_figures(wording) or wording.isascii():
        yield last


def _tells_a_deed(clause: Span) -> bool:
    """Whether a clause tells of something done, other than attendance, photos or the weather."""
    wording = fold(clause.quote[:_LONGEST_CLAUSE])
    if has("no_deed", wording):
        return False
    if has("past_verb", wording) or has("deed_at_a_place", wording):
        return True
    return any(word.tag == "v" for word in tagged(wording)[:-1])


def _gives_account(wording: str, fact: Wanted) -> bool:
    label, _, value = wording.rpartition(":")
    if fact.has("sign", wording):
        told = not fact.has("off", wording) and not has("heading_of_a_name", label)
    else:
        told = any(len(wording) > len(cue.quote) + 2 for cue in find_cues(wording, fact.cues))
    return told and not is_blank(value) and not has("about_the_draft", wording)
