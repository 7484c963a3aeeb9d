"""Reviewing a submission."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from squads.design import autosave
from squads.homework import loading
from squads.homework.models import Submission
from squads.homework.models.submissions import with_lateness
from squads.teaching import material, reviewing, revising
from squads.teaching.forms import DecisionForm, ReviewForm, SavedCommentForm, Undecided, values_of
from squads.teaching.models import SavedComment
from squads.teaching.sheet import Sheet, lay_out
from workbench.classroom import access
from workbench.classroom.models import Classroom

_JUST_REVIEWED = "just_reviewed"  # a key of the session


def review(request: HttpRequest, submission_id: UUID) -> HttpResponse:
    submission = taught_submission(request, submission_id)
    sheet = lay_out(loading.of_submission(submission, for_instructor=True), submission.draft_id)
    if request.method == "POST":
        form = _save_draft(request, submission, sheet)
    else:
        form = ReviewForm(None, sheet, _draft(request, submission))
    if "decision" in request.POST and form.is_valid():
        return _decide(request, submission, form)
    context = {} if autosave.is_autosave(request) else _page(request, submission, sheet)
    return autosave.respond(request, form, "teaching/review.html", context)


@require_POST
def reopen(request: HttpRequest, submission_id: UUID) -> HttpResponse:
    """Start another review from the latest one."""
    submission = taught_submission(request, submission_id)
    if latest := submission.reviews.last():
        submission.review_drafts.get_or_create(
            reviewer=access.signed_in(request), defaults={"values": values_of(latest.feedback)}
        )
    return redirect("teaching:review", submission.pk)


@require_POST
def discard(request: HttpRequest, submission_id: UUID) -> HttpResponse:
    submission = taught_submission(request, submission_id)
    submission.review_drafts.filter(reviewer=access.signed_in(request)).delete()
    return redirect("teaching:review", submission.pk)


def first_waiting(request: HttpRequest, classroom_id: UUID) -> HttpResponse:
    return _go_on(request, access.taught(request, Classroom, pk=classroom_id), None)


def next_waiting(request: HttpRequest, submission_id: UUID) -> HttpResponse:
    submission = taught_submission(request, submission_id)
    return _go_on(request, submission.classroom, submission)


def taught_submission(request: HttpRequest, submission_id: UUID) -> Submission:
    whole = Submission.objects.defer(None).select_related("owner", "classroom", "revision")
    return access.taught(request, with_lateness(whole), pk=submission_id)


def just_reviewed(request: HttpRequest) -> dict[str, object] | None:
    """The review recorded a moment ago, once, so that the next page can offer its feedback."""
    pk = request.session.pop(_JUST_REVIEWED, None)
    submission = access.all_taught(request, Submission).filter(pk=pk).first() if pk else None
    if not submission:
        return None
    return {"submission": submission, "homework": loading.of_submission(submission)}


def _draft(request: HttpRequest, submission: Submission) -> dict[str, Any]:
    draft = submission.review_drafts.filter(reviewer=access.signed_in(request)).first()
    return draft.values if draft else {}


def _decided(request: HttpRequest, submission: Submission) -> dict[str, Any]:
    """The latest review, if it is the user's: posting it again must not start a new draft."""
    latest = submission.reviews.last()
    return values_of(latest.feedback) if latest and latest.reviewer == request.user else {}


@transaction.atomic
def _save_draft(request: HttpRequest, submission: Submission, sheet: Sheet) -> ReviewForm:
    reviewing.lock(submission)
    stored = _draft(request, submission) or _decided(request, submission)
    form = ReviewForm(request.POST, sheet, stored)
    if changes := form.changes():
        submission.review_drafts.update_or_create(
            reviewer=access.signed_in(request), defaults={"values": {**form.initial, **changes}}
        )
    return form


def _decide(request: HttpRequest, submission: Submission, form: ReviewForm) -> HttpResponse:
    posted = DecisionForm(request.POST)
    if not posted.is_valid():
        raise BadRequest("The decision is malformed.")
    decision, seen = posted.cleaned_data["decision"], posted.cleaned_data["seen"] or 0
    try:
        reviewing.record(submission, access.signed_in(request), form.feedback(decision), seen)
    except Undecided as lack:
        messages.error(request, str(lack))
    except reviewing.Overtaken as overtaken:
        text = _(
            "%(name)s reviewed this while you had it open, so your decision was not recorded. "
            "Your draft is kept: read their review, then decide again or discard it."
        )
        messages.warning(request, text % {"name": overtaken.review.reviewer.name})
    else:
        request.session[_JUST_REVIEWED] = str(submission.pk)
        return _go_on(request, submission.classroom, submission)
    return redirect("teaching:review", submission.pk)


def _go_on(request: HttpRequest, classroom: Classroom, after: Submission | None) -> HttpResponse:
    if following := reviewing.next_waiting(classroom, access.signed_in(request), after):
        return redirect("teaching:review", following.pk)
    messages.info(request, _("No other submission is waiting for review."))
    return redirect("teaching:board", classroom.pk)


def _page(request: HttpRequest, submission: Submission, sheet: Sheet) -> dict[str, Any]:
    user, classroom = access.signed_in(request), submission.classroom
    reviews = list(submission.reviews.select_related("reviewer"))
    drafts = list(submission.review_drafts.select_related("reviewer").defer("values"))
    return {
        "submission": submission,
        "classroom": classroom,
        "sheet": sheet,
        "homework": sheet.homework,
        "latest": classroom.submissions.filter(owner=submission.owner_id).first(),
        "reviews": reviews,
        "is_open": not reviews or any(draft.reviewer == user for draft in drafts),
        "colleagues": [draft.reviewer for draft in drafts if draft.reviewer != user],
        "revised": revising.since_review(submission),
        "trials": material.trials(submission),
        "waiting": reviewing.waiting(classroom).exclude(pk=submission.pk).count(),
        "bank": access.all_own(request, SavedComment),
        "bank_form": SavedCommentForm(),
        "just_reviewed": just_reviewed(request),
    }
