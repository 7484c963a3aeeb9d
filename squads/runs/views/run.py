"""One run: its page, and what can be done about it."""

from uuid import UUID

from django.contrib import messages
from django.db.models import Count, F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from squads.engine.document.files import BadSquad
from squads.runs import fixes, gate, new_tests, starting
from squads.runs.attempts import Attempts, attempts_of
from squads.runs.display import diffs, polling
from squads.runs.display.explanation import Explanation
from squads.runs.execution import leases, playing
from squads.runs.gate.edits import WorkingCopy
from squads.runs.gate.forms import AnswerForm
from squads.runs.models import Run
from squads.runs.views import results
from squads.runs.views.loading import own_run
from squads.runs.views.model import ask_before_retrying
from squads.wording.faults import fault_texts
from workbench.classroom import access


@require_safe
def show(request: HttpRequest, squad_id: UUID, run_id: UUID) -> HttpResponse:
    this_run = access.all_own(request, Run).filter(pk=run_id, draft=squad_id)
    watch = polling.watch(polling.under_way(this_run).annotate(Count("steps")), pace=1000)
    if watch and watch.is_seen_by(request):
        return HttpResponse(status=204)
    run = own_run(request, squad_id, run_id)
    state, choices = playing.current_state(run), gate.choices(run)
    context: dict[str, object] = {
        "draft": run.draft,
        "run": run,
        "watch": watch,
        "state": state,
        "calls": {step.turn_id: step for step in run.read_steps() if step.prompt},
        "choices": choices,
        "answer_form": AnswerForm(gate.GateBriefing(state)) if "answer" in choices else None,
        "is_approved": any(said.action == "approve" for said in state.decisions),
        "can_become_test": state.arrivals and not new_tests.twin_of(run.draft.squad, run.task),
    }
    if state.decisions:
        context["rulings"] = run.rulings.select_related("person").defer("approved_text")
        context["has_edits"] = run.edits.exclude(text=F("base")).exists()
    if not run.test_id:
        if "approve" in choices:
            context["briefing"] = WorkingCopy(run).briefing()
        return render(request, "runs/task_run.html", context)
    attempts = attempts_of(run.draft)
    context["explanation"] = Explanation(run.draft, run, attempts.is_stale(run))
    context["tally"] = attempts.tally(run)
    context["attempts"] = [(other, attempts.is_stale(other)) for other in attempts.of(run.test_id)]
    return render(request, "runs/test_run.html", context)


@require_POST
def cancel(request: HttpRequest, squad_id: UUID, run_id: UUID) -> HttpResponse:
    run = own_run(request, squad_id, run_id)
    leases.cancel(Run.objects.filter(pk=run.pk))
    return redirect(run)


@require_POST
def retry(request: HttpRequest, squad_id: UUID, run_id: UUID) -> HttpResponse:
    run = own_run(request, squad_id, run_id)
    if asking := ask_before_retrying(request, run):
        return asking
    starting.retry(run)
    return redirect(run)


@require_POST
def fix(request: HttpRequest, squad_id: UUID, run_id: UUID) -> HttpResponse:
    run = own_run(request, squad_id, run_id)
    try:
        explanation = fixes.apply_suggestion(run.draft, run)
    except BadSquad as error:
        messages.error(request, " ".join(fault_texts(error)))
        return redirect(run)
    if not explanation:
        messages.info(request, _("That suggestion is no longer on offer, so nothing was changed."))
        return redirect("runs:results", squad_id)
    if explanation.to_write_url:
        messages.success(request, _("The other changes are made. Write this part in your words."))
        return redirect(explanation.to_write_url)
    # A change to the design makes every result stale, so all are rehearsed again.
    return results.rehearse(request, run.draft, look_at=run.test_id)


@require_safe
def compare(request: HttpRequest, squad_id: UUID, run_id: UUID, other_id: UUID) -> HttpResponse:
    pair = (own_run(request, squad_id, pk) for pk in (run_id, other_id))
    before, after = sorted(pair, key=lambda run: run.created)
    if not before.test_id or before.test_id != after.test_id:
        raise Http404
    draft = after.draft
    attempts = Attempts(draft.squad, ())
    earlier, later = (Explanation(draft, run, attempts.is_stale(run)) for run in (before, after))
    context = {
        "draft": draft,
        "before": earlier,
        "after": later,
        "chunks": diffs.compare(earlier.final_draft, later.final_draft),
        "changes": fixes.changes_for(after.test_id, before.revision.squad, after.revision.squad),
    }
    return render(request, "runs/compare.html", context)
