"""Adding documents, and editing one."""

import re

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from squads.design.edits import parts
from squads.design.edits.ids import new_id
from squads.design.forms import fields
from squads.design.forms.base import SquadForm
from squads.design.labels import FIELDS
from squads.engine.document.squad import LibraryDocument, Squad
from squads.wording import library

LABELS = FIELDS["library"]
# A pasted text with no title is called by its first words, which in a SKILL.md follow “name:”.
_FIRST_WORDS = re.compile(r"(?:name: *)?([\w《“【].{0,29})")


class NewDocumentsForm(forms.Form):
    """A pasted text, and the kind and readers of new documents. `squad` is None for a class."""

    def __init__(self, squad: Squad | None, data: QueryDict | None = None, reader: str = ""):
        super().__init__(data, initial={"kind": "reference", "readers": [reader]})
        self.fields["kind"] = _kind()
        if squad and squad.roles:
            self.fields["readers"] = _readers(squad)
        self.fields["title"] = _title()
        self.fields["text"] = fields.text(_("Paste its text"), limit=None, rows=6)

    def blank(self) -> LibraryDocument:
        """A new document of the chosen kind, for the chosen roles."""
        chosen = self.cleaned_data
        readers = tuple(chosen.get("readers", ()))
        return LibraryDocument(id=new_id("document"), kind=chosen["kind"], readers=readers)

    def pasted(self) -> LibraryDocument | None:
        title, text = self.cleaned_data["title"], self.cleaned_data["text"]
        if not title and (words := _FIRST_WORDS.search(text)):
            title = words[1].strip()
        return self.blank().but(title=title, text=text) if text else None


class DocumentForm(SquadForm):
    """All of a document but its text, which is too long to post at each pause in typing."""

    def __init__(self, squad: Squad, data: QueryDict | None, document: LibraryDocument) -> None:
        super().__init__(squad, data)
        self.document = document
        self.show(document, title=_title(), readers=_readers(squad), kind=_kind())

    def apply(self, squad: Squad) -> Squad:
        return parts.update(squad, "library", self.document.id, self.changes())


class TextForm(forms.Form):
    def __init__(self, document: LibraryDocument, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"text": document.text})
        self.digest = document.digest
        self.fields["text"] = fields.text(LABELS["text"], limit=None, required=True, rows=16)

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        is_saved = LibraryDocument(id="typed").but(text=text).digest == self.digest
        if self.data.get("base", self.digest) != self.digest and not is_saved:
            refusal = _("Another page has changed this text. Save again to keep yours instead.")
            raise forms.ValidationError(refusal)
        return text


def documents_field(squad: Squad) -> forms.Field:
    """The tick boxes with which a role card chooses its documents."""
    titles = {each.id: library.title_of(each) for each in squad.library}
    kinds = {each.id: library.KINDS[each.kind] for each in squad.library}
    return fields.ticks(_("Documents that it can read"), "", titles, kinds)


def _title() -> forms.Field:
    hint = _("Use the name that a role card gives it under “Must read”.")
    return fields.line(LABELS["title"], hint, _("About our organisation"))


def _kind() -> forms.Field:
    return fields.radios(LABELS["kind"], "", library.KINDS, library.KIND_HINTS)


def _readers(squad: Squad) -> forms.Field:
    hint = _("No other role is given any of it.")
    return fields.ticks(LABELS["readers"], hint, fields.role_choices(squad))
