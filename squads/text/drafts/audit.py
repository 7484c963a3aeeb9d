"""The audit of a draft: what is proved wrong, what is doubtful, and what code cannot tell."""

from collections.abc import Iterator, Sequence

from squads.text.drafts.amounts import read_amounts
from squads.text.drafts.calendar import Calendar
from squads.text.drafts.dates import check_dates
from squads.text.drafts.events import check_events
from squads.text.drafts.evidence import Evidence
from squads.text.drafts.figures import FigureCheck
from squads.text.drafts.hearsay import Rumours
from squads.text.drafts.hedges import Hedges
from squads.text.drafts.names import check_names, check_place_fields
from squads.text.drafts.quotations import check_quotations
from squads.text.drafts.remarks import Remark
from squads.text.spans import Span, overlapping, sentences
from squads.text.tasks.statements import Text, read_statements


def audit(draft: str, evidence: Evidence) -> list[Remark]:
    """In the order of the draft."""
    hedges = Hedges(draft)
    remarks = (each for each in _remarks(draft, evidence, hedges) if not hedges.is_open(each))
    return sorted(remarks, key=lambda each: each.start)


def _remarks(draft: str, evidence: Evidence, hedges: Hedges) -> Iterator[Remark]:
    fresh = [
        each
        for each in sentences(draft)
        if each.quote not in evidence.settled and not _is_within(hedges.open_items, each)
    ]
    if not fresh:
        return
    calendar, rumours = Calendar(evidence), Rumours(evidence)
    [statements] = read_statements([Text("", draft)])
    claims = [
        claim
        for claim in read_amounts([s for s in statements if s.quote not in evidence.settled])
        if not claim.is_article and not hedges.is_open(claim.figure)
    ]
    yield from FigureCheck(evidence, calendar, hedges).remarks(claims)
    yield from check_quotations(draft, evidence)
    yield from check_place_fields(draft, evidence)
    for sentence in fresh:
        is_hedged = hedges.is_hedged(sentence)
        yield from check_dates(sentence, calendar, is_hedged=is_hedged)
        yield from check_names(sentence, evidence)
        if not is_hedged:
            yield from rumours.repeated_in(sentence)
        yield from check_events(sentence, evidence)


def _is_within(items: Sequence[Span], sentence: Span) -> bool:
    touched = overlapping(items, sentence.start, sentence.end)
    return any(item.start <= sentence.start and sentence.end <= item.end for item in touched)
