"""What in the sources stands behind each figure, date and quotation of a draft.

It accuses nobody. That is the audit's work, and where the audit has a remark, the remark stands.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from itertools import chain, islice
from typing import Literal

from squads.text import quotes
from squads.text.drafts.amounts import DOUBTED, Amount, read_amounts
from squads.text.drafts.arithmetic.derivation import Derivation
from squads.text.drafts.arithmetic.sums import Working
from squads.text.drafts.calendar import Calendar, Day
from squads.text.drafts.dates import days_written
from squads.text.drafts.evidence import Evidence
from squads.text.drafts.hedges import Hedges
from squads.text.drafts.quotations import find_quotations, nearest_to
from squads.text.drafts.subjects import affinity, fits, is_spoken_of
from squads.text.lexicon import pattern
from squads.text.numbers.dates import agree
from squads.text.numbers.figures import figures_and_dates, find_dates, same
from squads.text.numbers.topics import bigrams
from squads.text.spans import Span, sentences
from squads.text.tasks.pending import find_marks, refers_to
from squads.text.tasks.statements import Statement, Text, read_statements

Given = Literal["stated", "target", "quoted"]
Derived = Literal["sum", "rounded", "counted", "span"]
Unsure = Literal["doubted", "open"]  # by a source's word, or by the draft's own
How = Given | Derived | Unsure | Literal["unplaced"]
#: The number of a text, and its words.
Passage = tuple[int, str]

_MOST_PARTS = 12  # of a total that is written out
_MOST_WORKINGS = 50


@dataclass(frozen=True)
class Support(Span):
    how: How
    passages: tuple[Passage, ...] = ()
    working: str = ""  # such as 48人 ÷ 60人


def find_support(draft: str, evidence: Evidence) -> list[Support]:
    """For each open item, quotation, date and figure. A quotation may hold figures."""
    hedges, calendar = Hedges(draft), Calendar(evidence)
    return [
        *_of_placeholders(draft, calendar),
        *_of_quotations(draft, evidence),
        *_of_dates(draft, calendar, hedges),
        *_of_figures(draft, Derivation(evidence, calendar, hedges)),
    ]


def _at(span: Span, how: How, passages: Iterable[Passage] = (), working: str = "") -> Support:
    return Support(span.quote, span.start, span.end, how, tuple(dict.fromkeys(passages)), working)


def _of_placeholders(draft: str, calendar: Calendar) -> Iterator[Support]:
    evidence = calendar.evidence
    for placeholder in find_marks(draft):
        doubts = (
            (source, each.words)
            for source, each in evidence.statements
            if each.doubts and refers_to(placeholder.quote, each.quote)
        )
        given = figures_and_dates(placeholder.quote)
        sides = (
            (side.index, side.clause.quote)
            for side in chain(*evidence.conflicts)
            if any(same(side.figure, figure) for figure in given)
        )
        # Where no source is in doubt, whoever settles the item needs what they say of its day.
        days = (
            _words_of(each, evidence)
            for _place, day in days_written(placeholder.quote)
            for each in calendar.days
            if day.day and (day.falls_on(each) or each.falls_on(day))
        )
        yield _at(placeholder, "open", list(islice(chain(sides, doubts), 3)) or islice(days, 3))


def _of_quotations(draft: str, evidence: Evidence) -> Iterator[Support]:
    for span, saying, is_spoken in find_quotations(draft):
        found = [_holder(part, evidence) for part in quotes.passages(saying)]
        if found and all(found):
            yield _at(span, "quoted", filter(None, found))
        elif is_spoken:  # Otherwise it is a name or a slogan.
            source, nearest = nearest_to(saying, evidence) or (0, None)
            is_near = nearest and bigrams(saying) & bigrams(nearest.quote)
            yield _at(span, "unplaced", [(source, nearest.words)] if nearest and is_near else [])


def _holder(words: str, evidence: Evidence) -> Passage | None:
    for source, statement in evidence.statements:
        if statement.standing != "example" and quotes.holds(statement.quote, words):
            return source, statement.words
    return None


def _of_dates(draft: str, calendar: Calendar, hedges: Hedges) -> Iterator[Support]:
    wording = cache(bigrams)  # One sentence of a source may have many days.
    for sentence in sentences(draft):
        spoken = bigrams(sentence.quote)
        for place, day in days_written(sentence.quote):
            at = Span(place.quote, sentence.start + place.start, sentence.start + place.end)
            best = max(
                (each for each in calendar.on(day) if not day.year or each.year in (0, day.year)),
                key=lambda e: (bool(e.day) == bool(day.day), len(spoken & wording(e.quote))),
                default=None,
            )
            passages = [_words_of(best, calendar.evidence)] if best else []
            if sides := _sides_on(day.packed, calendar.evidence):
                yield _at(at, "doubted", sides)
            elif hedges.is_open(at):
                yield _at(at, "open", passages)
            elif best:
                is_doubted = _is_doubted(best.quote, day.month, calendar.evidence)
                yield _at(at, "doubted" if is_doubted else "stated", passages)
            else:
                yield _at(at, "unplaced")


def _words_of(day: Day, evidence: Evidence) -> Passage:
    """The source's words for a day: a row with its headings, or chat without its speaker."""
    own = (each for source, each in evidence.statements if source == day.source)

    def is_it(each: Statement) -> bool:
        return each.quote == day.quote or (bool(each.words) and day.quote.endswith(each.words))

    return day.source, next((each.words for each in own if is_it(each)), day.quote)


def _sides_on(date: int, evidence: Evidence) -> list[Passage]:
    """The words of each side, if the sources disagree on this date."""
    for sides in evidence.conflicts:
        if any(s.figure.unit == "date" and agree(int(s.figure.value), date) for s in sides):
            return [(side.index, side.clause.quote) for side in sides]
    return []


def _is_doubted(sentence: str, month: int, evidence: Evidence) -> bool:
    """Whether a source's sentence is unsure of its date in this month."""
    doubts = (d for _, each in evidence.statements if each.quote in sentence for d in each.doubts)
    return any(day.month == month for doubt in doubts for _, day in days_written(doubt.quote))


def _of_figures(draft: str, derivation: Derivation) -> Iterator[Support]:
    [statements] = read_statements([Text("", draft)])
    claims = [claim for claim in read_amounts(statements) if not claim.is_article]
    found: dict[Amount, Support] = {}
    for _attempt in range(2):  # A sum may rest on a figure that comes after it.
        for claim in claims:
            if claim not in found or found[claim].how == "unplaced":
                found[claim] = _of_figure(claim, derivation)
                if found[claim].how not in ("unplaced", "doubted", "open"):
                    derivation.accept(claim)
    return iter(found.values())


def _of_figure(claim: Amount, derivation: Derivation) -> Support:
    evidence, at = derivation.evidence, claim.figure
    equal = [each for each in evidence.equal_to(claim.value) if fits(claim, each)]
    if claim.family != "%":  # A number with no unit may be in the one that the draft writes.
        equal += [each for each in evidence.equal_to(claim.written) if not each.family]
    best = _likeliest(claim, equal)
    if derivation.hedges.is_open(at):
        return _at(at, "open", _passages(best, evidence) if best else ())
    if best and not _may_be_chance(claim, best):
        return _resting_on(claim, best, evidence)
    if not best and derivation.is_a_span(claim):
        return _at(at, "span", islice(_days_named(claim, derivation.calendar), 3))
    if not best and (rounded := _likeliest(claim, derivation.rounded_from(claim))):
        how: How = "doubted" if rounded.standing in DOUBTED else "rounded"
        return _at(at, how, _passages(rounded, evidence), _written(rounded))
    if working := _likeliest_working(claim, derivation):
        return _worked(claim, working, derivation)
    if rows := _rows_counted(claim, evidence):
        return _at(at, "counted", [(each.source, each.statement.words) for each in rows])
    if best:
        return _resting_on(claim, best, evidence)
    return _at(at, "unplaced")


def _likeliest(claim: Amount, sources: Iterable[Amount]) -> Amount | None:
    def likeness(source: Amount) -> tuple[bool, int, bool, bool]:
        is_copied = source.statement.words in claim.statement.quote
        return is_copied, affinity(claim, source), source.standing == claim.standing, not source.row

    facts = (each for each in sources if each.standing != "example")
    alike = (each for each in facts if not _is_of_another_sort(claim, each))
    return max(alike, key=likeness, default=None)


def _is_of_another_sort(claim: Amount, source: Amount) -> bool:
    """Whether one counts occasions and the other things, with no wording to tie the two."""
    sorts = {claim.family, source.family}
    is_mixed = "occasion" in sorts and not sorts.isdisjoint({"thing", "count"})
    return is_mixed and not is_spoken_of(source, claim, claim.clause.bigrams)


def _may_be_chance(claim: Amount, source: Amount) -> bool:
    """Whether the two may be equal by chance, as "12 short of the target" and a row's 12."""
    if source.statement.words in claim.statement.quote:
        return False
    is_relative = claim.clause.has("comparing")
    return affinity(claim, source) < 2 and (source.is_cell or is_relative or not claim.noun)


def _resting_on(claim: Amount, source: Amount, evidence: Evidence) -> Support:
    passages = _passages(source, evidence)
    if source.standing in DOUBTED:
        return _at(claim.figure, "doubted", passages)
    if source.parts:
        return _at(claim.figure, "sum", passages, _written(source))
    return _at(claim.figure, "target" if source.standing == "target" else "stated", passages)


def _likeliest_working(claim: Amount, derivation: Derivation) -> Working | None:
    """The sum whose operands the claim's sentence best gives or names. Others fit by chance."""
    if claim.outline:
        return None
    sentence, evidence = claim.sentence, derivation.evidence

    def is_beside(operand: Amount) -> bool:
        return any(each.figure != claim.figure for each in sentence.amounts.get(operand.value, ()))

    def shown(working: Working) -> int:
        return sum(map(is_beside, working.operands))

    def likeness(working: Working) -> tuple[int, int, Decimal]:
        named = sum(is_spoken_of(each, claim, sentence.bigrams) for each in working.operands)
        return shown(working), named, -abs(working.value - claim.value)

    found = list(islice(derivation.workings(claim), _MOST_WORKINGS))
    is_stated = any(fits(claim, each) for each in evidence.equal_to(claim.value))
    if is_stated or _rows_counted(claim, evidence):
        # "Fell by 12" is a difference, but "fell to 12" is the figure that the source has.
        is_relative = claim.family == "%" or pattern(r"{comparing}[了出 ]?\Z").search(claim.before)
        found = [each for each in found if is_relative and shown(each)]
    if claim.family == "thing":  # Three tasks are not eight machines less five.
        units = ("", "个", claim.figure.unit)
        found = [each for each in found if any(o.figure.unit in units for o in each.operands)]
    if claim.family == "thing" or (claim.family == "count" and claim.after and not claim.noun):
        # Nearly any small count is the difference of two others.
        found = [each for each in found if claim.value >= 10 or any(likeness(each)[:2])]
    best = max(found, key=likeness, default=None)
    # Many shares are about a fifth, and nothing may tell which of them the writer meant.
    is_loose = claim.family == "%" and not claim.figure.quote[0].isdigit()
    is_a_guess = best and is_loose and not shown(best) and len({w.value for w in found}) > 1
    return None if is_a_guess else best


def _worked(claim: Amount, working: Working, derivation: Derivation) -> Support:
    evidence = derivation.evidence
    terms, passages = [], []
    for each in working.operands:
        terms.append(f"({_written(each)})" if each.parts else _written(each))
        if each in evidence.amounts:  # Any other is the draft's own figure, with its own support.
            passages += _passages(each, evidence)
    is_doubted = any(each.standing in DOUBTED for each in working.operands)
    how: How = "doubted" if is_doubted else "sum"
    return _at(claim.figure, how, passages, working.form.format(*terms))


def _rows_counted(claim: Amount, evidence: Evidence) -> tuple[Amount, ...]:
    """A cell from each row of a table that lists what the claim counts, and as many of them."""
    for column in () if claim.is_measure else evidence.totals:
        row = column.statement.row
        if not (row and column.before and len(column.parts) == claim.value):
            continue
        first = row.cells[0]
        is_a_log = claim.family == "occasion" and find_dates(row.quote)
        is_headed = set(first.heading) & set(claim.figure.unit + claim.noun)
        if is_a_log or is_headed or first.quote in claim.statement.quote:
            return column.parts
    return ()


def _days_named(claim: Amount, calendar: Calendar) -> Iterator[Passage]:
    """The sources' words for the dates that stand beside a length of time."""
    for _place, day in days_written(claim.statement.quote):
        yield from (_words_of(each, calendar.evidence) for each in calendar.on(day)[:1])


def _written(amount: Amount) -> str:
    if not amount.parts:
        return amount.figure.quote or f"{amount.value.normalize():f}"
    terms = [_written(part) for part in amount.parts]
    return " + ".join(terms if len(terms) <= _MOST_PARTS else [*terms[:_MOST_PARTS], "…"])


def _passages(amount: Amount, evidence: Evidence) -> list[Passage]:
    """Its own words, those of its parts, or those of each side of its dispute."""
    if amount.parts:
        return [each for part in amount.parts[:_MOST_PARTS] for each in _passages(part, evidence)]
    for sides in evidence.conflicts if amount.standing == "disputed" else ():
        if any((s.index, s.figure.start) == (amount.source, amount.figure.start) for s in sides):
            return [(side.index, side.clause.quote) for side in sides]
    return [(amount.source, amount.statement.words)]
