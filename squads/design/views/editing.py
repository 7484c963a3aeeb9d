"""What the editor's pages share: saving a form, and moving or deleting a part."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from squads.design import autosave, changes, drafts, labels
from squads.design.edits import parts
from squads.design.forms.base import SquadForm
from squads.design.links import field_url
from squads.design.models import Draft, Revision
from squads.design.steps import Link, Steps, around
from squads.engine.document.files import BadSquad, Fault
from squads.engine.document.squad import Squad
from squads.wording.faults import fault_text
from workbench.classroom import access
from workbench.classroom.storage import NoRoom

MakeForm = Callable[[Squad, QueryDict | None], SquadForm]
MakePartForm = Callable[[Squad, QueryDict | None, Any], SquadForm]


@contextmanager
def locked_if_posted(request: HttpRequest, draft: Draft) -> Iterator[None]:
    """Keep the squad that a posted form is checked against from changing until it is saved."""
    if request.method != "POST":
        yield
        return
    with transaction.atomic():
        drafts.lock(draft)
        yield


def saved_form(request: HttpRequest, draft: Draft, make_form: MakeForm) -> SquadForm:
    """The page's form. If it was posted, whatever can be saved of it has been."""
    with locked_if_posted(request, draft):
        form = make_form(draft.squad, autosave.posted(request))
        try:
            if form.changes():
                drafts.edit(draft, form.apply)
        except BadSquad as error:
            form.add_error(None, [_refusal(fault) for fault in error.faults])
        except NoRoom as error:
            form.add_error(None, error)
    return form


def saved_part_form(
    request: HttpRequest, draft: Draft, key: parts.Key, part_id: str, make_form: MakePartForm
) -> SquadForm:
    """`saved_form` on the page of one part."""
    return saved_form(
        request, draft, lambda squad, data: make_form(squad, data, part_or_404(squad, key, part_id))
    )


def grow(
    request: HttpRequest,
    draft: Draft,
    change: Callable[[Squad], Squad],
    freeze_as: str | None = None,
) -> bool:
    """Make a change that adds parts, or tell the user which limit it would pass."""
    try:
        drafts.edit(draft, change, freeze_as)
    except BadSquad as error:
        for fault in error.faults:
            messages.error(request, _refusal(fault))
        return False
    except ValidationError as error:
        messages.error(request, error.messages[0])
        return False
    return True


def _refusal(fault: Fault) -> str:
    """Word the limits that span several fields without the squad file's key names."""
    if fault.code == "too_many" and fault.place in labels.LISTS:
        text = _("%(list)s: a squad can have at most %(limit)s. Delete one first.")
        return text % {"list": labels.LISTS[fault.place], "limit": fault.allowed}
    if (fault.code, fault.place) == ("too_long", "tests"):
        text = _("The materials of all tests together may hold %(limit)s characters. Shorten some.")
        return text % {"limit": fault.allowed}
    return fault_text(fault)


def part_or_404(squad: Squad, key: parts.Key, part_id: str) -> Any:
    if part := parts.find(squad, key, part_id):
        return part
    raise Http404


def back_to_list(request: HttpRequest, draft: Draft, key: parts.Key) -> HttpResponse:
    return say_deleted(request, field_url(draft.id, labels.PARTS[key]))


def say_deleted(request: HttpRequest, back: str) -> HttpResponse:
    """Answer a link to a part that has since been deleted."""
    messages.info(request, _("That part has been deleted. History can bring it back."))
    return redirect(back)


def neighbours(draft: Draft, key: parts.Key, part: Any, ends: Sequence[Link]) -> Steps:
    """The parts before and after this one in its list, or else the steps at the list's `ends`."""
    links, index = _links(draft, key), getattr(draft.squad, key).index(part)
    padded = [ends[0], *links, ends[1]]
    return Steps(links[index], padded[index], padded[index + 2])


def way_in(draft: Draft, key: parts.Key) -> Steps:
    """The neighbours of a list's own page: Next opens its first part instead of skipping it."""
    steps = around(draft.id, field_url(draft.id, labels.PARTS[key]))
    return replace(steps, next=next(iter(_links(draft, key)), steps.next))


def _links(draft: Draft, key: parts.Key) -> list[Link]:
    squad = draft.squad
    return [
        Link(labels.own_name(squad, key, part), field_url(draft.id, labels.PARTS[key], part.id))
        for part in getattr(squad, key)
    ]


@require_POST
def move(request: HttpRequest, squad_id: UUID, key: parts.Key, part_id: str) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    places = -1 if request.POST.get("direction") == "up" else 1
    drafts.edit(draft, lambda squad: parts.move(squad, key, part_id, places))
    return redirect(f"{field_url(draft.id, labels.PARTS[key])}#part-{part_id}")


def delete(request: HttpRequest, squad_id: UUID, key: parts.Key, part_id: str) -> HttpResponse:
    draft = access.own(request, Draft, pk=squad_id)
    squad, part = draft.squad, parts.find(draft.squad, key, part_id)
    if not part:
        return back_to_list(request, draft, key)
    name = {"part": labels.part_name(squad, key, part)}
    if request.method == "POST":
        drafts.edit(draft, lambda now: parts.remove(now, key, part_id), Revision.Reason.DELETE)
        messages.success(request, _("Deleted %(part)s") % name)
        return redirect(field_url(draft.id, labels.PARTS[key]))
    effects = changes.between(squad, parts.remove(squad, key, part_id))
    context = {
        "title": _("Delete %(part)s?") % name,
        "effects": [c for c in effects if (c.part, c.id) != (labels.PARTS[key], part_id)],
        "action": _("Delete"),
        "cancel_url": field_url(draft.id, labels.PARTS[key], part_id),
    }
    return render(request, "design/editor/delete_part.html", context)


def move_row(request: HttpRequest, draft: Draft, key: parts.Key) -> HttpResponse | None:
    """Move a row, if its form was posted by one of the rows' arrows."""
    for direction, places in (("up", -1), ("down", 1)):
        if row_id := request.POST.get(direction):
            drafts.edit(draft, partial(parts.move, key=key, part_id=row_id, places=places))
            return redirect(field_url(draft.id, labels.PARTS[key], row_id))
    return None
