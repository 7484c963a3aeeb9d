"""One renderer for each format. Each takes a `Document`, and knows nothing of homework."""

from importlib import import_module
from typing import NamedTuple

from squads.exports.document import Document


class Format(NamedTuple):
    name: str
    module: str = ""  # Imported on first use, since some of the libraries are slow to load.


FORMATS = {
    "docx": Format("Word", "word"),
    "pdf": Format("PDF", "pdf"),
    "md": Format("Markdown", "markdown"),
    "html": Format("HTML", "html"),
    "xlsx": Format("Excel", "excel"),
}


def render(document: Document, extension: str) -> bytes:
    content: bytes = import_module(f"{__name__}.{FORMATS[extension].module}").render(document)
    return content
