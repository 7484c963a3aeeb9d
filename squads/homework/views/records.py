"""The record table, the fix list and the closing sentences."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from squads.design import autosave
from squads.design.links import field_url
from squads.design.models import Draft
from squads.design.views import editing
from squads.engine.document.flow import CannotRun
from squads.homework import entries, loading
from squads.homework.links import record_url
from squads.homework.progress import progress_of
from squads.homework.recording.fixlist import fix_list
from squads.homework.recording.forms import HandPathForm, RecordsForm
from squads.homework.records import make_rows
from squads.homework.snapshot import Homework
from squads.wording.faults import refusal_text
from workbench.classroom import access


def records(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    with editing.locked_if_posted(request, draft):
        rows = make_rows(draft.squad, (stored.entry for stored in draft.entries.all()), ())
        written = loading.written_closing(draft)
        form = RecordsForm(autosave.posted(request), draft.squad, rows, written)
        form.save(draft)
    if autosave.is_autosave(request):
        return autosave.respond(request, form, "", {})
    homework = loading.hinted(loading.own_draft(draft, presets=False), draft.classroom)
    if form.is_valid() and (kind := request.POST.get("use_changes")):
        return _use_changes(draft, homework, kind)
    context = {
        "draft": draft,
        "homework": homework,
        "fixes": [(fix, form.row(fix.row.kind)) for fix in fix_list(homework)],
        "choices": [(row, form.row(row.kind)) for row in homework.rows],
    }
    return autosave.respond(request, form, "homework/records.html", context)


def hand_path(request: HttpRequest, squad_id: UUID, kind: str) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    row = next((row for row in progress_of(draft).rows if row.kind == kind), None)
    if not row:
        raise Http404
    test = draft.squad.test(row.test_id) if row.test_id else None
    if not test or not test.expected:
        messages.info(request, _("A record needs a test with an expected path. Set that up first."))
        return redirect(field_url(draft.pk, "test", row.test_id, "expected"))
    form = HandPathForm(autosave.posted(request), draft.squad, row)
    if form.is_valid():
        try:
            entries.enter_path(draft, test, form.path, form.cleaned_data["place"])
            return redirect("homework:records", draft.pk)
        except CannotRun as refusal:
            form.add_error(None, refusal_text(draft.squad, refusal))
    entered = next((a.at.isoformat() for a in row.attempts if a.actor == "hand"), "")
    context = {"draft": draft, "test": test, "form": form, "entered": entered}
    return render(request, "homework/hand_path.html", context)


def _use_changes(draft: Draft, homework: Homework, kind: str) -> HttpResponse:
    for fix in fix_list(homework):
        if fix.row.kind == kind:
            entries.write(draft, kind, fix=fix.with_changes_added())
    return redirect(record_url(draft.pk, kind, "fix"))
