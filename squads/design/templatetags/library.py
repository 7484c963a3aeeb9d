"""The library, as pages show it."""

from typing import Any

from django import template
from django.utils.translation import gettext as _

from squads.engine.diagnosis.advice import advice_on
from squads.engine.document import limits
from squads.engine.document.squad import Design, Role, Squad
from squads.engine.privacy.library import is_kept_document
from squads.wording import library, terms
from squads.wording.advice import advice_text

register = template.Library()
register.filter("document_title", library.title_of)
register.filter("characters", library.length_text)
register.filter("readers_of", library.readers_text)
register.filter("keeps_for_people", is_kept_document)
register.filter(library.passage_name)


@register.filter
def document_kind(kind: str) -> str:
    return str(library.KINDS[kind])


@register.simple_tag
def library_use(design: Design) -> str:
    sizes = {
        "number": len(design.library),
        "most": limits.DOCUMENTS,
        "length": sum(document.length for document in design.library),
        "limit": limits.LIBRARY,
    }
    text = _("%(number)s of %(most)s documents, and %(length)s of %(limit)s characters.")
    return text % {name: f"{size:,}" for name, size in sizes.items()}


@register.simple_tag
def documents_of(design: Design, role: Role) -> str:
    titles = [library.title_of(document) for document in design.documents_for(role.id)]
    if len(titles) > 2:
        return _("It can read %(number)d documents of the library") % {"number": len(titles)}
    if titles:
        return _("In the library it can read %(titles)s") % {"titles": terms.quoted(titles)}
    return _("It can read nothing in the library yet")


@register.simple_tag
def reading_advice(squad: Squad, role: Role) -> list[str]:
    """The design notes on what this role's card says it must read."""
    place = ("role", role.id, "reading")
    notes = advice_on(squad) if role.reading.strip() else ()
    return [advice_text(squad, note) for note in notes if (note.part, note.id, note.field) == place]


@register.inclusion_tag("design/library/guard.html")
def text_guard() -> dict[str, Any]:
    refusal = _("A library holds %(limit)s characters in all. Paste the part that you need.")
    return {"limit": limits.LIBRARY, "too_long": refusal % {"limit": f"{limits.LIBRARY:,}"}}
