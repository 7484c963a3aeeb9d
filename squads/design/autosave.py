"""Forms that save field by field, so that an edit never overwrites one made elsewhere.

A page posts each field with the value it started from, its *base*. Inside the transaction that
read the stored values:

    form = NotesForm(autosave.posted(request), initial=stored)
    store(form.changes())
    return autosave.respond(request, form, "notes.html", context)

`<form method="post" autocomplete="off" data-autosave>` holds `{{ form.base }}`. With JavaScript,
`static/design/autosave.js` posts the changed fields as they are typed; without, Save posts
them all.
"""

import json
from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _
from pydantic import TypeAdapter, ValidationError

from squads.engine.document.base import as_typed
from workbench.classroom.forms.fields import Renderer

Values = list[str]  # one field as a browser posts it

_BASE = TypeAdapter(dict[str, Values])


class AutosaveForm(forms.Form):
    """A form whose `initial` is what is stored now.

    Once bound, its data is the stored values with the user's edits laid over them, so it is
    validated whole however few fields were posted. Tick boxes merge one by one. Any other field
    that was also changed elsewhere is a conflict, which is shown and not saved.
    """

    use_required_attribute = False

    def __init__(self, data: QueryDict | None = None, **options: Any) -> None:
        super().__init__(data, **options)
        self._posted = data or QueryDict()
        self._merged: dict[str, Values] = {}
        self._edited: set[str] = set()
        self._conflicts: set[str] = set()

    def changes(self) -> dict[str, Any]:
        """The cleaned values to store: those that were edited, are valid and are in no conflict."""
        if not self.is_bound or self.non_field_errors():
            return {}
        return {name: self.cleaned_data[name] for name in self._edited if name not in self.errors}

    def base(self) -> str:
        """The hidden input that tells the next post what this page started from."""
        saved = self.changes()
        values = {
            field.html_name: self._merged[field.html_name]
            if field.name in saved
            else _stored(field)
            for field in self
        }
        return forms.HiddenInput().render("base", json.dumps(values, ensure_ascii=False))

    def outcome(self) -> dict[str, Any]:
        """What the page's script needs to know about each field that it posted."""
        fields = {field.html_name: field for field in self}
        errors, conflicts = {}, {}
        for name in self._posted_base():
            field = fields.get(name)
            if field is None:
                errors[name] = _("This part has been deleted on another page.")
            elif problems := field.errors or self.non_field_errors():
                if field.name in self._conflicts:
                    conflicts[name] = {"values": _stored(field), "text": _shown(field)}
                else:
                    errors[name] = str(problems[0])
        return {"errors": errors, "conflicts": conflicts}

    def full_clean(self) -> None:
        if self.is_bound:
            base = self._posted_base()
            self._merged = {field.html_name: self._merge(field, base) for field in self}
            self.data = MultiValueDict({name: v for name, v in self._merged.items() if v})
        super().full_clean()
        for name in self._conflicts:
            message = _(
                "Another page changed this to “%(text)s”. Save again to keep yours instead."
            )
            self.add_error(name, message % {"text": _shown(self[name])})

    def _merge(self, field: forms.BoundField, bases: Mapping[str, Values]) -> Values:
        stored, mine = _stored(field), self._posted.getlist(field.html_name)
        mine = [as_typed(value) for value in mine]
        base = bases.get(field.html_name)
        is_omitted = field.field.widget.value_omitted_from_data(
            self._posted, self.files, field.html_name
        )
        if base is None or is_omitted or _same(field, mine, base) or _same(field, mine, stored):
            return stored
        self._edited.add(field.name)
        if isinstance(field.field, forms.MultipleChoiceField):
            kept = [value for value in stored if value in mine or value not in base]
            return kept + [value for value in mine if value not in base and value not in kept]
        if not _same(field, stored, base):
            self._conflicts.add(field.name)
        return mine

    def _posted_base(self) -> dict[str, Values]:
        """The value that each field had when editing began. If none was posted, the stored one."""
        if "base" not in self._posted:
            return {f.html_name: _stored(f) for f in self if f.html_name in self._posted}
        try:
            return _BASE.validate_json(self._posted.get("base", ""))
        except ValidationError:
            raise BadRequest("The form's base is malformed.") from None


class _NoFields(Renderer):
    """Fields are most of the work of drawing a page, and none is `data-live`."""

    def render(self, *args: Any, **kwargs: Any) -> str:
        return ""


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def is_autosave(request: HttpRequest) -> bool:
    return request.method == "POST" and "X-Autosave" in request.headers


def is_refresh(request: HttpRequest) -> bool:
    """After a save, `design.js` fetches the page again, and takes only what is `data-live`."""
    return request.method == "GET" and "live" in request.GET


def respond(
    request: HttpRequest, form: AutosaveForm, template: str, context: Mapping[str, Any]
) -> HttpResponse:
    """Answer the script with the outcome, a clean Save with a redirect, and else with the page."""
    if is_autosave(request):
        return JsonResponse(form.outcome())
    if form.is_valid():
        messages.success(request, _("Saved."))
        return redirect(request.path)
    if is_refresh(request):
        form.renderer = _NoFields()
    response = render(request, template, {"form": form, **context})
    add_never_cache_headers(response)  # Back must show the saved text, not the page as first sent.
    return response


def _stored(field: forms.BoundField) -> Values:
    value = field.field.prepare_value(field.initial)
    if isinstance(field.field, forms.MultipleChoiceField):
        return [str(item) for item in value or () if field.field.valid_value(item)]
    if isinstance(field.field.widget, forms.CheckboxInput):
        return ["on"] if value else []
    return ["" if value is None else str(value)]


def _same(field: forms.BoundField, first: Values, second: Values) -> bool:
    return bool(_meaning(field, first) == _meaning(field, second))


def _meaning(field: forms.BoundField, values: Values) -> Any:
    """A value apart from its spelling: line endings, outer spaces and the order of ticks."""
    if isinstance(field.field, forms.MultipleChoiceField):
        return set(values)
    text = as_typed("".join(values)).strip()
    try:
        return field.field.to_python(text)
    except forms.ValidationError:
        return text


def _shown(field: forms.BoundField) -> str:
    """The stored value as the user would read it."""
    labels = {str(value): label for value, label in getattr(field.field, "choices", ())}
    return "".join(str(labels.get(value, value)) for value in _stored(field))
