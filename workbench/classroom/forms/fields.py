"""How every form on the site is drawn: see `templates/parts/field.html`."""

from collections.abc import Mapping
from typing import Any, TypeVar

from django import forms
from django.forms.boundfield import BoundWidget
from django.forms.renderers import TemplatesSetting
from django.utils.translation import gettext_lazy, gettext_noop

# Django's Chinese for this speaks of database fields, so our catalogue has plainer words.
gettext_noop("This field is required.")

F = TypeVar("F", bound=forms.Field)

_TOO_LONG = gettext_lazy(
    "This has %(show_value)d characters and the limit is %(limit_value)d. Shorten it to save it."
)


def explain(field: F, *, example: object = "", hints: Mapping[Any, object] | None = None) -> F:
    """Give a field an example, or its tick boxes or radios a hint each, keyed by value."""
    vars(field).update(example=example, hints=hints or {})
    return field


class ExplainedField(forms.BoundField):
    def __init__(self, form: forms.BaseForm, field: forms.Field, name: str) -> None:
        super().__init__(form, field, name)
        # A browser would cut a paste short in silence, so a long text comes back with an error.
        field.widget.attrs.pop("maxlength", None)
        field.error_messages.setdefault("max_length", _TOO_LONG)

    @property
    def example(self) -> object:
        return getattr(self.field, "example", "")

    @property
    def options(self) -> list[tuple[BoundWidget, object]]:
        """Each tick box or radio with its hint."""
        hints = getattr(self.field, "hints", {})
        return [(option, hints.get(option.data["value"], "")) for option in self.subwidgets]

    @property
    def aria_describedby(self) -> str:
        parts = {"helptext": self.help_text, "example": self.example, "error": self.errors}
        shown = [f"{self.auto_id}_{name}" for name, text in parts.items() if text]
        return "" if self.is_hidden else " ".join(shown)


class Renderer(TemplatesSetting):
    form_template_name = "parts/form.html"
    field_template_name = "parts/field.html"
    bound_field_class = ExplainedField
