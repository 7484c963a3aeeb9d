"""What of the library a role may be given, and how it is masked on the way."""

from collections.abc import Collection, Iterable

from squads.engine.document.reading import Reading
from squads.engine.document.squad import Design, LibraryDocument, Material, Squad, Task
from squads.engine.document.terms import Holds, Language
from squads.engine.privacy.masking import Value, masker_for, private_values, without_values
from squads.engine.privacy.visibility import for_people, rows_covering
from squads.text.lexicon import remember
from squads.text.people.masks import mask_numbers

_TELLING = 12  # characters. Any document might hold a shorter material's words by chance.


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
    text: str, around: str, reading: Reading, language: Language, classes: Collection[Holds]
) -> str:
    """Mask a passage as a material is masked. A name is known from the text `around` it too.

    A value that the task also has keeps the task's mask. The others get no number, since nothing
    restores them. Personal data is masked for every role: its owner looks over a task before it
    goes to a model, but cannot know which passages will go with it.
    """
    classes = {*classes, "personal"}
    values: list[Value] = []
    for context in (text, around):
        risks = reading.private_in(context, finances="finance" in classes)
        values += private_values(risks, classes)
    text = masker_for(reading, language).mask(text, classes)
    return _without(text, tuple(dict.fromkeys(values)), language)


@remember  # most turns of a run, and of a diagnosis, are given the same passages
def _without(text: str, values: tuple[Value, ...], language: Language) -> str:
    return mask_numbers(without_values(text, values, language) if values else text, language)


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
