"""Starting work on the model service. Nothing goes before its owner has cleared it."""

from collections.abc import Callable, Sequence
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from squads.design.models import Draft
from squads.engine.document.squad import Task
from squads.engine.runner.state import Decision
from squads.llm.service import Service
from squads.providers import estimate, outgoing, supply
from squads.providers.supply import Supply
from squads.runs import comparison, obstacles, room, starting
from squads.runs.display import polling
from squads.runs.execution import playing
from squads.runs.forms import TaskForm
from squads.runs.models import Job, Run, Solo
from squads.runs.views import real_task
from squads.wording.service import FAULTS
from workbench.classroom import access
from workbench.hosting.lanes import crowded

REPEATS = 3

Start = Callable[[list[str] | None, str], Sequence[Job]]  # takes test ids and the model's name


@crowded
@require_POST
def start(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    times = REPEATS if "repeat" in request.POST else 1

    def run(test_ids: list[str] | None, model: str) -> list[Run]:
        return starting.start_tests(draft, test_ids, Run.Actor.MODEL, model, times)

    return _start_tests(request, draft, run, reverse("runs:results", args=[squad_id]))


@require_POST
def start_comparison(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    page = reverse("runs:splitting", args=[squad_id])
    return _start_tests(request, draft, lambda *which: comparison.start(draft, *which), page)


@require_POST
def cancel_comparison(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    comparison.cancel(access.own(request, Draft, pk=squad_id))
    return redirect("runs:splitting", squad_id)


@require_POST
def start_task(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    source = supply.for_person(draft.owner_id)
    if real_task.has_uploads(request):
        return real_task.add_uploads(request, draft)
    form = TaskForm(draft.squad, request.POST)
    if form.is_valid() and (obstacle := _obstacle(source, draft, [form.task()])):
        form.add_error(None, obstacle)
    if not form.is_valid() or "back" in request.POST:
        return real_task.render_form(request, draft, form)
    service, task = source.service, form.task()
    asking = _ask_about_tasks(request, draft, service, [task])
    return asking or redirect(starting.start_task(draft, task, Run.Actor.MODEL, service.model))


@require_safe
def compare(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    solos = draft.solos.filter(Solo.IS_UNSETTLED).values_list("pk", flat=True)
    watch = polling.watch(polling.under_way(comparison.squad_runs(draft)), solos)
    if watch and watch.is_seen_by(request):
        return HttpResponse(status=204)
    pairs = comparison.pairs_of(draft)
    done = [pair for pair in pairs if pair.is_done]
    context = {
        "draft": draft,
        "watch": watch,
        "pairs": pairs,
        "done": len(done),
        "squad_total": comparison.total(pair.squad for pair in done),
        "alone_total": comparison.total(pair.alone for pair in done),
    }
    return render(request, "runs/model/splitting.html", context)


def ask_before_going_on(request: HttpRequest, run: Run, decision: Decision) -> HttpResponse | None:
    """The page to show first, if this decision would send something that has to be cleared."""
    if run.actor != Run.Actor.MODEL or not run.state:
        return None
    service = supply.for_person(run.draft.owner_id).service
    going = outgoing.of_decision(service, run.task, run.state, decision)
    return _ask_first(request, run.draft, going) if going and service.is_set_up else None


def ask_before_retrying(request: HttpRequest, run: Run) -> HttpResponse | None:
    """As for a decision: the service may have moved since the run was first cleared."""
    service = supply.for_person(run.draft.owner_id).service
    if run.actor != Run.Actor.MODEL or not service.is_set_up:
        return None
    if "back" in request.POST or run.is_withdrawn:
        return redirect(run)
    sent = outgoing.OutgoingTask(run.task, playing.current_state(run))
    return _ask_first(request, run.draft, outgoing.Outgoing(service, [sent]))


def _start_tests(request: HttpRequest, draft: Draft, start: Start, page: str) -> HttpResponse:
    source, test_ids = supply.for_person(draft.owner_id), request.POST.getlist("test") or None
    tests = [test for test in draft.squad.tests if test_ids is None or test.id in test_ids]
    if obstacle := _obstacle(source, draft, tests):
        room.ensure_room(draft)  # If that is the obstacle, go where room can be made.
        messages.warning(request, obstacle)
        return redirect(page)
    if not tests or "back" in request.POST:
        return redirect(page)
    service = source.service
    if asking := _ask_about_tasks(request, draft, service, tests):
        return asking
    with transaction.atomic():
        jobs = start(test_ids, service.model)
        served = [job.test_id for job in jobs if job.error != "allowance"]
        refused = {job.test_id for job in jobs if job.error == "allowance"}
        # Half of a comparison, or of three tries, would spend what is left and show nothing.
        if refused and (not served or refused.intersection(served)):
            transaction.set_rollback(True)
            messages.warning(request, _too_few_left(len(jobs), len(served)))
            return redirect(page)
    return redirect(f"{page}#test-{tests[0].id}" if test_ids else page)


def _too_few_left(needed: int, left: int) -> str:
    if not left:
        return _("Nothing was sent. %(reason)s") % {"reason": FAULTS["allowance"]}
    message = _("Nothing was sent: this takes %(needed)d model runs, and you have %(left)d left.")
    return message % {"needed": needed, "left": left}


def _obstacle(source: Supply, draft: Draft, tasks: Sequence[Task]) -> str:
    if obstacle := obstacles.in_squad(draft):
        return obstacle
    code = source.refusal
    reason = FAULTS[code] if code else obstacles.in_tasks(draft, tasks)
    return _("Nothing was sent. %(reason)s") % {"reason": reason} if reason else ""


def _ask_about_tasks(
    request: HttpRequest, draft: Draft, service: Service, tasks: Sequence[Task]
) -> HttpResponse | None:
    if outgoing.is_routine(access.signed_in(request), service, draft.squad, tasks):
        return None
    return _ask_first(request, draft, outgoing.of_tasks(service, draft.squad, tasks))


def _ask_first(request: HttpRequest, draft: Draft, going: outgoing.Outgoing) -> HttpResponse | None:
    """A page that shows what would be sent, and posts the same form again with its seal."""
    if going.is_cleared_by(access.signed_in(request), request.POST.get("seal", "")):
        return None
    posted = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name not in ("seal", "csrfmiddlewaretoken")
    ]
    context = {"draft": draft, "outgoing": going, "posted": posted}
    if supply.for_person(draft.owner_id).is_own:
        context["estimate"] = estimate.tokens_for(draft.squad, [sent.task for sent in going.tasks])
    response = render(request, "runs/model/outgoing.html", context)
    add_never_cache_headers(response)
    return response
