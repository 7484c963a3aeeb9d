"""One self-contained web page, which loads nothing and runs nothing."""

from django.template.loader import render_to_string

from squads.exports.document import Document


def render(document: Document) -> bytes:
    return render_to_string("exports/file/page.html", {"document": document}).encode()
