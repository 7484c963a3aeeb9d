"""One renderer for each format. Each takes a `Document`, and knows nothing of homework."""

from importlib import import_module

from squads.exports.document import Document

# By extension. Each is imported on first use, since some of the libraries are slow to load.
_MODULES = {
    "docx": "word",
    "pdf": "pdf",
    "md": "markdown",
    "html": "html",
    "xlsx": "excel",
    "csv": "csv",
}


def render(document: Document, extension: str) -> bytes:
    content: bytes = import_module(f"{__name__}.{_MODULES[extension]}").render(document)
    return content
