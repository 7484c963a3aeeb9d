"""The human gate. Private values are restored on these pages alone, so they are never cached."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from squads.engine.privacy.visibility import for_people
from squads.runs import gate
from squads.runs.gate import edits
from squads.runs.gate.briefing import GateBriefing
from squads.runs.gate.edits import WorkingCopy
from squads.runs.gate.forms import DECISION_FORMS, DecisionForm, EditForm, FillForm
from squads.runs.gate.open_items import find_open_items
from squads.runs.models import Ruling, Run
from squads.runs.views.loading import own_run
from squads.runs.views.model import ask_before_going_on
from squads.runs.views.sending import text_file
from squads.text.people.masks import find_masks
from workbench.classroom import access


@never_cache
def show(request: HttpRequest, squad_id: UUID, run_id: UUID) -> HttpResponse:
    run = own_run(request, squad_id, run_id)
    if not run.state:
        return redirect(run)
    choices, action = gate.choices(run), request.POST.get("action", "")
    typed = EditForm(request.POST) if "draft" in request.POST else None
    if typed and typed.is_valid():
        copy = edits.change(run, lambda copy: _take_edits(copy, typed, request.POST))
        if action == "keep":  # from a tab that is being left
            return HttpResponse(status=204)
    else:
        copy = WorkingCopy(run)
    if not choices:
        return _show_decided(request, run, copy)

    if typed and typed.errors:
        return _show_open(request, run, copy, typed=typed)
    if action in (*choices, "ask_to_stop") and not _is_up_to_date(request.POST, typed, copy):
        text = _("The draft has changed since this page was opened. Read it again, then decide.")
        messages.warning(request, text)
    elif action == "share":
        return redirect("approval:share", squad_id, run_id)
    elif action == "export":
        return redirect("exports:handover", squad_id, run_id)
    elif action == "ask_to_stop":
        return render(request, "runs/stop.html", {"draft": run.draft, "run": run})
    elif action in choices:
        form = DECISION_FORMS[action](copy.briefing(), request.POST)
        if form.is_valid() and "back" not in request.POST:
            return _decide(request, run, form, copy)
        return _show_open(request, run, copy, sent=form)
    return _show_open(request, run, copy)


@never_cache
@require_safe
def download(request: HttpRequest, squad_id: UUID, run_id: UUID) -> HttpResponse:
    ruling = access.own(request, Ruling, run=run_id, run__draft=squad_id, action="approve")
    return text_file(_("Approved draft"), ruling.approved_text)


def _take_edits(copy: WorkingCopy, typed: EditForm, posted: QueryDict) -> None:
    """What was typed in the draft, and then what the button that was pressed does to it."""
    text = typed.cleaned_data["draft"]
    base = typed.cleaned_data["base"] or copy.text
    if any(said.action in ("approve", "stop") for said in copy.state.decisions):
        if text not in (base, copy.text):
            copy.put_aside(base, text)
        return
    previous = copy.edit.previous
    copy.take(base, text)
    action = posted.get("action")
    if action == "save":
        copy.fill(FillForm(find_open_items(copy.text), posted).said())
    elif action == "restore":
        copy.replace(copy.briefing().restored(copy.text))
    elif action == "undo":
        copy.replace(previous)
    elif action == "reset":
        copy.replace(copy.candidate)
    elif "delete" in posted:
        copy.delete(posted.get("delete", ""))
    for number, version in enumerate(copy.set_aside):
        if posted.get("use") == str(number):
            copy.replace(version.text)


def _is_up_to_date(posted: QueryDict, typed: EditForm | None, copy: WorkingCopy) -> bool:
    """A decision counts only for the arrival, and an approval for the words, that were seen."""
    if posted.get("action") == "approve" and (
        not typed or typed.cleaned_data["draft"] != copy.text
    ):
        return False
    return posted.get("pass_no") == str(copy.state.pass_no)


def _decide(request: HttpRequest, run: Run, form: DecisionForm, copy: WorkingCopy) -> HttpResponse:
    if asking := ask_before_going_on(request, run, form.decision()):
        return asking
    approved_text = copy.text if form.action == "approve" else ""
    if not gate.decide(run, access.signed_in(request), form.decision(), approved_text):
        messages.info(request, _("That had already been decided, so nothing was changed."))
    elif form.action == "return" and copy.is_edited:
        messages.info(request, _("Your edits are kept, and will be carried into the next draft."))
    return redirect(request.path if form.action == "approve" else run)


def _show_open(
    request: HttpRequest,
    run: Run,
    copy: WorkingCopy,
    typed: EditForm | None = None,
    sent: DecisionForm | None = None,
) -> HttpResponse:
    """Ticks, notes and half-filled items come back as they were posted."""
    briefing, posted = copy.briefing(), request.POST
    initial: dict[str, Any] = {name: posted[name] for name in ("role", "text") if name in posted}
    initial |= {name: posted.getlist(name) for name in ("kept", "confirmed")}
    forms = {action: DECISION_FORMS[action](briefing, **initial) for action in gate.choices(run)}
    if sent:
        forms[sent.action] = sent
    fill_form = FillForm(briefing.open_items, posted)
    context = {
        "draft": run.draft,
        "run": run,
        "copy": copy,
        "briefing": briefing,
        "forms": forms,
        "sent": sent,
        "edit_form": typed or EditForm(initial={"draft": copy.text, "base": copy.text}),
        "fill_form": fill_form,
        "checklist": [(item, fill_form[item.key]) for item in briefing.open_items],
        "private": for_people(run.revision.squad, run.task),
    }
    return render(request, "runs/gate.html", context)


def _show_decided(request: HttpRequest, run: Run, copy: WorkingCopy) -> HttpResponse:
    if request.method == "POST":
        messages.info(request, _("That had already been decided, so nothing was changed."))
    context = {"draft": run.draft, "run": run, "copy": copy}
    if ruling := run.rulings.filter(action="approve").first():
        briefing = GateBriefing(copy.state, ruling.approved_text, copy.edit.supplied)
        has_gaps = bool(briefing.open_items or find_masks(ruling.approved_text))
        approved = {"ruling": ruling, "briefing": briefing, "has_gaps": has_gaps}
        return render(request, "runs/approved.html", context | approved)
    if copy.is_edited or copy.set_aside:
        return render(request, "runs/kept_edits.html", context)
    return redirect(run)
