"""Every file that can be made from one piece of homework."""

from collections.abc import Callable
from typing import NamedTuple

from squads.exports import formats
from squads.exports.document import Document
from squads.exports.documents import homework as homework_document
from squads.exports.documents.common import title_of, version_text
from squads.exports.names import safe_name
from squads.homework.snapshot import Homework


class File(NamedTuple):
    name: str
    content: bytes


DOCUMENTS: dict[str, Callable[[Homework], Document]] = {"homework": homework_document.word}
OFFERED = {"homework": ("md",)}


def make(homework: Homework, what: str, extension: str) -> File:
    """One of `OFFERED`, in the active language."""
    homework = homework.redacted()
    document = DOCUMENTS[what](homework)
    name = safe_name(
        homework.learner, title_of(homework), document.subtitle, version_text(homework)
    )
    return File(f"{name}.{extension}", formats.render(document, extension))
