"""What of the library a role may be given, and how it is masked on the way."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from squads.engine.document import limits
from squads.engine.document.reading import Reading
from squads.engine.document.squad import Design, LibraryDocument, Material, Squad, Task
from squads.engine.document.terms import PERSONAL_VALUES, Holds, Language, RiskLabel
from squads.engine.privacy.masking import Value, masker_for, private_values, without_values
from squads.engine.privacy.visibility import for_people, rows_covering
from squads.text.labels import Risk
from squads.text.lexicon import remember
from squads.text.passages.cutting import Cut
from squads.text.people.identifiers import find_numbers
from squads.text.people.known import Known, key_of
from squads.text.people.personal import find_personal, values_in
from squads.text.spans import Span, apart, overlapping
from squads.text.tasks.risks import find_finances

_TELLING = 12  # characters. Any document might hold a shorter material's words by chance.
# Sums are looked for in all of a short document, and personal data in all of one that has a
# preview. In a longer one, that would hold up each turn.
_SHORT = 8_000
_BEFORE, _AFTER = 600, 200


def is_kept_document(
    design: Design, document: LibraryDocument, kept: Iterable[Material] = ()
) -> bool:
    """Whether a row keeps its title for people, or it holds one of these `kept` materials.

    A row that names no titles speaks of a task's raw materials, and not of the library.
    """
    if any(row.titles and row.tier == "human" for row in rows_covering(design, document.title)):
        return True
    return any(_is_copy(document.text, material.text) for material in kept)


def open_library(design: Design, task: Task) -> tuple[LibraryDocument, ...]:
    """The library, with no readers for a document that is for people only."""
    if not design.library:
        return ()
    tasks = (task, *design.tests) if isinstance(design, Squad) else (task,)
    kept = [material for each in tasks for material in for_people(design, each)]
    return tuple(
        d.but(readers=()) if is_kept_document(design, d, kept) else d for d in design.library
    )


def masked(
    text: str,
    document: LibraryDocument,
    cut: Cut,
    reading: Reading,
    language: Language,
    classes: Collection[Holds],
) -> str:
    """Mask a passage, some words of it or its title, with all that the document's preview hides.

    A value that the task also has keeps the task's mask. The others get no number, since nothing
    restores them. Personal data is masked for every role: its owner looks over a task before it
    goes to a model, but cannot know which passages will go with it.
    """
    around = _around(document, cut, limits.MATERIAL)
    places, known, labels = _personal_in(document.title, around.quote)
    repeats = [Risk(at.quote, at.start, at.end, labels[at.key]) for at in known.places(text)]
    found = (*_moved_to(text, places, around, cut), *find_personal(text), *repeats)
    others = (risk for risk in reading.corrected(text, found) if risk.label in PERSONAL_VALUES)
    sums: list[Value] = []
    for context in (text, _around(document, cut, _SHORT).quote) if "finance" in classes else ():
        sums += private_values(reading.corrected(context, find_finances(context)), {"finance"})
    text = masker_for(reading, language).mask(text, {*classes, "personal"}, others)
    return _without(text, tuple(dict.fromkeys(sums)), language)


def _around(document: LibraryDocument, cut: Cut, longest: int) -> Span:
    """All of a document or, if it is longer than this, the lines round a passage."""
    start, end = 0, len(document.text)
    if end > longest:
        start, end = max(0, cut.start - _BEFORE), min(end, cut.end + _AFTER)
    return Span(document.text[start:end], start, end)


def _moved_to(text: str, places: Sequence[Risk], around: Span, cut: Cut) -> Iterator[Risk]:
    """What was found `around` a passage, at its offsets in a text that may hold half of a value."""
    first, last = cut.start - around.start, cut.end - around.start
    body = Span.of(around.quote, first, last)
    if (at := text.rfind(body.quote)) >= 0:  # all of the passage, after its heading
        first, last = body.start, body.end
    elif (first := around.quote.find(text, first, last)) >= 0:
        at, last = 0, first + len(text)
    else:
        return
    for place in overlapping(places, first, last):
        start, end = max(place.start, first) - first, min(place.end, last) - first
        yield Risk.of(text, at + start, at + end, label=place.label)


def _read(title: str, text: str) -> tuple[tuple[Risk, ...], Known, dict[str, RiskLabel]]:
    """Where a text's personal data stands, its values, and the label of each."""
    values = {value: label for each in (title, text) for label, value in values_in(each)}
    labels = {key_of(value): label for value, label in values.items()}
    return apart((*find_numbers(text), *find_personal(text))), Known(values), labels


# A full library takes seconds to read. This keeps three, as the search index does.
_personal_in = remember(_read, 6_500_000, each=2_000)


@remember  # most turns of a run, and of a diagnosis, are given the same passages
def _without(text: str, sums: tuple[Value, ...], language: Language) -> str:
    return without_values(text, sums, language) if sums else text


def _is_copy(text: str, original: str) -> bool:
    """Whether the text is the original, or has all its lines among others.

    White space is left out, since a browser and an upload may differ in it.
    """
    squeezed = "".join(original.split())
    if len(squeezed) >= _TELLING and all(line.strip() in text for line in original.splitlines()):
        return True
    return (
        bool(squeezed)
        and len(text) <= 2 * len(original) + 100
        and squeezed == "".join(text.split())
    )
