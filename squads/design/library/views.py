"""A squad's library: its list, adding to it, and each document's pages."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from squads.design import autosave, drafts
from squads.design.edits import parts
from squads.design.edits.ids import new_id
from squads.design.library import edits, intake, texts
from squads.design.library.forms import DocumentForm, NewDocumentsForm, TextForm
from squads.design.links import field_url
from squads.design.masks import preview
from squads.design.models import ClassDocument, Draft
from squads.design.views import editing
from squads.design.views.masks import render_preview
from squads.engine.document import limits, stored
from squads.engine.document.squad import LibraryDocument, Squad
from workbench.classroom import access

_PREVIEW = 300  # characters


def library(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    documents = draft.squad.library
    context = {
        "draft": draft,
        "documents": documents,
        "offered": _offered(draft).defer("text"),
        "digests": {each.digest for each in documents},
    }
    return render(request, "design/library/library.html", context)


def add(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    try:
        if request.method != "POST":  # before anything has been chosen or pasted in vain
            edits.check_count(draft.squad.library)
    except ValidationError as refusal:
        messages.error(request, refusal.messages[0])
        return redirect("design:library", draft.id)
    reader = request.GET.get("reader", "")
    form = NewDocumentsForm(draft.squad, autosave.posted(request), reader)
    if not intake.take_in(request, form, lambda document: _add(draft, document)):
        return render(request, "design/library/add.html", {"draft": draft, "form": form})
    if parts.find(draft.squad, "roles", reader):
        return redirect("design:role", draft.id, reader)
    return redirect("design:library", draft.id)


@require_POST
def take(request: HttpRequest, squad_id: UUID, offer_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    offer = get_object_or_404(_offered(draft), pk=offer_id)
    if twin := next((each for each in draft.squad.library if each.digest == offer.digest), None):
        return redirect("design:document", draft.id, twin.id)  # after a double click
    taken = LibraryDocument(id=new_id("document"))
    taken = taken.but(title=offer.title, kind=offer.kind, text=offer.text)
    if not editing.grow(request, draft, lambda squad: edits.add(squad, taken)):
        return redirect("design:library", draft.id)
    messages.success(request, _("It is in your library. Now tick the roles that can read it."))
    return redirect("design:document", draft.id, taken.id)


def document(request: HttpRequest, squad_id: UUID, document_id: str) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    if request.method == "GET" and not parts.find(draft.squad, "library", document_id):
        return editing.back_to_list(request, draft, "library")
    form = editing.saved_part_form(request, draft, "library", document_id, DocumentForm)
    shown = parts.find(draft.squad, "library", document_id)
    context = {
        "draft": draft,
        "document": shown,
        "beginning": lambda: texts.beginning(draft, shown, _PREVIEW),
        "is_cut": shown.length > _PREVIEW,
        "has_masks": shown.length <= limits.MATERIAL,
    }
    return autosave.respond(request, form, "design/library/document.html", context)


def text(request: HttpRequest, squad_id: UUID, document_id: str) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    with editing.locked_if_posted(request, draft):
        if not (shown := _with_text(draft.squad, document_id)):
            return editing.back_to_list(request, draft, "library")
        form = TextForm(shown, autosave.posted(request))
        if form.is_valid():
            typed = form.cleaned_data["text"]
            try:
                if typed != shown.text.replace("\r\n", "\n").strip():
                    drafts.edit(draft, lambda squad: edits.rewrite(squad, document_id, typed))
            except ValidationError as refusal:
                form.add_error("text", refusal)
            else:
                messages.success(request, _("Saved."))
                return redirect("design:document", draft.id, document_id)
    context = {"draft": draft, "document": shown, "form": form}
    return render(request, "design/library/text.html", context)


def masks(request: HttpRequest, squad_id: UUID, document_id: str) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)

    def passages(squad: Squad) -> list[preview.Passage]:
        shown = _with_text(squad, document_id)
        # Reading more than a material's worth for names would take the page many seconds.
        is_short = shown and shown.length <= limits.MATERIAL
        return [preview.of_document(squad, shown)] if shown and is_short else []

    back = field_url(draft.id, "document", document_id)
    context = {"back_url": back, "back_label": _("Back to the document")}
    return render_preview(request, draft, passages, context)


def _add(draft: Draft, document: LibraryDocument) -> None:
    drafts.edit(draft, lambda squad: edits.add(squad, document))


def _offered(draft: Draft) -> QuerySet[ClassDocument]:
    """What the squad's class is offered, while its owner is in that class."""
    of_class = ClassDocument.objects.filter(classroom=draft.classroom_id)
    return of_class.filter(classroom__memberships__user=draft.owner_id)


def _with_text(squad: Squad, document_id: str) -> LibraryDocument | None:
    if found := parts.find(squad, "library", document_id):
        return stored.with_texts(squad.but(library=(found,))).library[0]
    return None
