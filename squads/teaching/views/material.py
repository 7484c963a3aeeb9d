"""The starters, tests and documents that an instructor gives a class."""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from squads.design import autosave, drafts, readings, tasks
from squads.design.library import intake
from squads.design.library.forms import NewDocumentsForm
from squads.design.models import ClassDocument, ClassStarter, Draft
from squads.engine.document.files import BadSquad
from squads.teaching import material
from squads.teaching.models import ClassTest
from squads.wording import terms
from workbench.classroom import access
from workbench.classroom.models import Classroom
from workbench.classroom.views.confirm import ask


def show(request: HttpRequest, classroom_id: UUID) -> HttpResponse:
    classroom = access.taught(request, Classroom, pk=classroom_id)
    context = {
        "classroom": classroom,
        "starters": material.offered(classroom),
        "tallies": material.tallies(classroom),
        "documents": classroom.documents.defer("text"),
        "drafts": access.all_own(request, Draft),
    }
    return render(request, "teaching/material.html", context)


@require_POST
def publish(request: HttpRequest, classroom_id: UUID, squad_id: UUID) -> HttpResponse:
    classroom = access.taught(request, Classroom, pk=classroom_id)
    squad = access.own(request, Draft, pk=squad_id).squad
    recall = partial(readings.recall, squad_id)
    try:
        starter = material.publish(classroom, squad, drafts.withdrawn(squad_id), recall)
    except BadSquad:
        refusal = _("With its personal data masked, one of its texts is too long. Shorten it.")
        messages.error(request, refusal)
        return redirect("teaching:material", classroom.pk)
    tasks.read_soon(squad_id, starter.squad)  # Its masked texts are the class's libraries.
    messages.success(request, _("Published. Learners see it when they start a new squad."))
    for test in material.spoilt_tests(squad, starter.squad):
        text = _("With its personal data masked, the test “%(name)s” no longer passes.")
        messages.warning(request, text % {"name": terms.title_of(test)})
    return redirect("teaching:material", classroom.pk)


@require_POST
def add_tests(request: HttpRequest, classroom_id: UUID, squad_id: UUID) -> HttpResponse:
    classroom = access.taught(request, Classroom, pk=classroom_id)
    squad = access.own(request, Draft, pk=squad_id).squad
    chosen = [test.id for test in squad.tests if test.id in request.POST.getlist("tests")]
    for test_id in chosen:
        material.add_test(classroom, squad, test_id)
    if chosen:
        messages.success(request, _("Added. Earlier submissions are rehearsed against them too."))
    else:
        messages.error(request, _("Tick at least one test."))
    return redirect("teaching:material", classroom.pk)


def offer_documents(request: HttpRequest, classroom_id: UUID) -> HttpResponse:
    classroom = access.taught(request, Classroom, pk=classroom_id)
    form = NewDocumentsForm(None, autosave.posted(request))
    if intake.take_in(request, form, partial(material.offer, classroom)):
        return redirect("teaching:material", classroom.pk)
    return render(request, "teaching/offer_documents.html", {"classroom": classroom, "form": form})


def withdraw_document(request: HttpRequest, offer_id: UUID) -> HttpResponse:
    offer = access.taught(request, ClassDocument.objects.defer("text"), pk=offer_id)
    if request.method == "POST":
        offer.delete()
        return redirect("teaching:material", offer.classroom_id)
    consequences = [_("Learners who have added it to a library keep their copies.")]
    return _ask(request, offer.classroom_id, offer.title, consequences)


def withdraw_starter(request: HttpRequest, starter_id: UUID) -> HttpResponse:
    starter = access.taught(request, ClassStarter, pk=starter_id)
    if request.method == "POST":
        starter.is_withdrawn = True
        starter.save(update_fields=["is_withdrawn"])
        return redirect("teaching:material", starter.classroom_id)
    consequences = [
        _("Squads that were started from it stay as they are."),
        _("Its text still counts as sample text."),
    ]
    return _ask(request, starter.classroom_id, starter.title, consequences)


def withdraw_test(request: HttpRequest, class_test_id: UUID) -> HttpResponse:
    class_test = access.taught(request, ClassTest, pk=class_test_id)
    if request.method == "POST":
        class_test.delete()
        return redirect("teaching:material", class_test.classroom_id)
    consequences = [_("Submissions will no longer be rehearsed against it.")]
    return _ask(request, class_test.classroom_id, class_test.name, consequences)


def _ask(
    request: HttpRequest, classroom_id: UUID, name: str, consequences: list[str]
) -> HttpResponse:
    title = _("Withdraw “%(name)s”?") % {"name": name}
    back = reverse("teaching:material", args=[classroom_id])
    return ask(request, title, consequences, _("Withdraw"), back)
