"""Downloads of a draft, for its owner, and of a submission, for its owner and instructors."""

from io import BytesIO
from uuid import UUID

from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from squads.design.models import Draft
from squads.exports import files
from squads.exports.views.sending import send
from squads.homework import loading
from squads.homework.models import Submission
from squads.homework.snapshot import Homework
from workbench.classroom import access


def draft(request: HttpRequest, squad_id: UUID) -> HttpResponse:
    context = {"draft": access.own(request, Draft, pk=squad_id)}
    return render(request, "exports/draft.html", context)


def draft_file(request: HttpRequest, squad_id: UUID, what: str, extension: str) -> FileResponse:
    draft = access.own(request, Draft, pk=squad_id)
    return _send(loading.of_draft(draft, traces="steps" in request.GET), what, extension)


def submission(request: HttpRequest, submission_id: UUID) -> HttpResponse:
    context = {"submission": _submission(request, submission_id)}
    return render(request, "exports/submission.html", context)


def submission_file(
    request: HttpRequest, submission_id: UUID, what: str, extension: str
) -> FileResponse:
    submission = _submission(request, submission_id)
    homework = loading.of_submission(
        submission, traces="steps" in request.GET, for_instructor=submission.owner != request.user
    )
    return _send(homework, what, extension)


def _submission(request: HttpRequest, submission_id: UUID) -> Submission:
    readable = access.all_own(request, Submission) | access.all_taught(request, Submission)
    return get_object_or_404(readable, pk=submission_id)


def _send(homework: Homework, what: str, extension: str) -> FileResponse:
    if extension not in files.OFFERED.get(what, ()):
        raise Http404
    file = files.make(homework, what, extension)
    return send(file.name, BytesIO(file.content))
