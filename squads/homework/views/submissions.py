"""What a learner has handed in."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from squads.homework import loading
from squads.homework.models import Submission
from squads.homework.models.submissions import with_lateness
from workbench.classroom import access


def submissions(request: HttpRequest) -> HttpResponse:
    own = with_lateness(access.all_own(request, Submission)).select_related("classroom")
    return render(request, "homework/submissions.html", {"submissions": own})


def receipt(request: HttpRequest, submission_id: UUID) -> HttpResponse:
    submission = access.own(request, Submission, pk=submission_id)
    return render(request, "homework/receipt.html", {"submission": submission})


def submission(request: HttpRequest, submission_id: UUID) -> HttpResponse:
    submission = access.own(request, Submission, pk=submission_id)
    context = {"submission": submission, "homework": loading.of_submission(submission)}
    return render(request, "homework/submission.html", context)
