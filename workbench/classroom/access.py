"""The one place that decides who may load what.

A model opts in by declaring the ORM path to its owner, its class, or both:

    owner_field: ClassVar[str] = "squad__owner"
    classroom_field: ClassVar[str] = "squad__classroom"

What a user may not see answers 404, exactly as if it did not exist.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeGuard, TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, Manager, Model, OuterRef, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from workbench.classroom.models import Membership, User
from workbench.prepared import prepared

M = TypeVar("M", bound=Model)
P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]


def signed_in(request: HttpRequest) -> User:
    """The request's user, typed as ours."""
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def owned_by(user_id: UUID, source: type[M] | QuerySet[M]) -> QuerySet[M]:
    rows = _rows(source)
    return rows.filter(**{_path(rows, "owner_field"): user_id})


def all_own(request: HttpRequest, source: type[M] | QuerySet[M]) -> QuerySet[M]:
    """The rows that belong to the user."""
    return owned_by(signed_in(request).pk, source)


def all_taught(request: HttpRequest, source: type[M] | QuerySet[M]) -> QuerySet[M]:
    """The rows in classes that the user teaches, less those of learners who have been removed.

    The administrator gets no more than that.
    """
    rows = _rows(source)
    classroom = _path(rows, "classroom_field")
    if owner := getattr(rows.model, "owner_field", ""):
        place = Membership.objects.filter(user=OuterRef(owner), classroom=OuterRef(classroom))
        rows = rows.filter(Exists(place))
    return rows.filter(**{f"{classroom}__in": signed_in(request).taught_classes.all()})


def own(request: HttpRequest, source: type[M] | QuerySet[M], **lookup: Any) -> M:
    # Nearly every page asks for a squad by its id, so that query is prepared.
    if _is_plain(source) and len(lookup) == 1 and isinstance(pk := lookup.get("pk"), UUID):
        found: list[M] = _owned_row(signed_in(request).pk, source, pk)
        if not found:
            raise Http404
        return found[0]
    return get_object_or_404(all_own(request, source), **lookup)


def taught(request: HttpRequest, source: type[M] | QuerySet[M], **lookup: Any) -> M:
    return get_object_or_404(all_taught(request, source), **lookup)


def instructor_required(view: View[P]) -> View[P]:
    """Answer 403 to a learner."""
    return _require(lambda user: user.is_instructor, view)


def administrator_required(view: View[P]) -> View[P]:
    """Answer 403 to everyone but the site's administrator."""
    return _require(lambda user: user.is_superuser, view)


def _require(is_allowed: Callable[[User], bool], view: View[P]) -> View[P]:
    @wraps(view)
    def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if not is_allowed(signed_in(request)):
            raise PermissionDenied
        return view(request, *args, **kwargs)

    return guarded


def _is_plain(source: type[M] | QuerySet[M]) -> TypeGuard[type[M]]:
    return isinstance(source, type) and type(source._default_manager) is Manager


@prepared
def _owned_row(user_id: UUID, model: type[Model], pk: UUID) -> QuerySet[Any]:
    return owned_by(user_id, model).filter(pk=pk).order_by()


def _rows(source: type[M] | QuerySet[M]) -> QuerySet[M]:
    return source._default_manager.all() if isinstance(source, type) else source


def _path(rows: QuerySet[M], declaration: str) -> str:
    return str(getattr(rows.model, declaration))
