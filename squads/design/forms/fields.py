"""The kinds of field that a squad's forms are made of. By default any draft saves."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from squads.engine.document import limits
from squads.engine.document.base import as_typed
from squads.engine.document.squad import Design
from squads.wording import terms
from workbench.classroom.forms.fields import explain

# A space parts Chinese words, but belongs inside an English phrase.
_BETWEEN_WORDS = re.compile(r"[,，、;；\n]|(?<=[\u4e00-\u9fff])\s+(?=[\u4e00-\u9fff])")


class WordsField(forms.Field):
    """A short list of words, typed on one line with any usual separator."""

    def prepare_value(self, value: Any) -> Any:
        return terms.listed(value) if isinstance(value, tuple) else value

    def to_python(self, value: Any) -> tuple[str, ...]:
        words = (word.strip() for word in _BETWEEN_WORDS.split(value or ""))
        return tuple(dict.fromkeys(filter(None, words)))

    def validate(self, value: tuple[str, ...]) -> None:
        if len(value) > limits.CUE_WORDS or any(len(word) > limits.NAME for word in value):
            raise forms.ValidationError(
                _("Use at most %(words)d words, of up to %(length)d characters each."),
                params={"words": limits.CUE_WORDS, "length": limits.NAME},
            )


class TypedField(forms.CharField):
    """Somebody's own words, cleaned to a storable text with plain line breaks."""

    def __init__(self, label: Any, hint: Any, limit: int | None, **options: Any) -> None:
        super().__init__(label=label, help_text=hint, max_length=limit, **options)

    def to_python(self, value: Any) -> str:
        return as_typed(super().to_python(value) or "")


def line(label: Any, hint: Any = "", example: object = "", required: bool = False) -> forms.Field:
    return explain(TypedField(label, hint, limits.NAME, required=required), example=example)


def text(
    label: Any,
    hint: Any = "",
    example: object = "",
    limit: int | None = limits.FIELD,
    required: bool = False,
    rows: int = 2,
) -> forms.Field:
    field = TypedField(label, hint, limit, required=required, widget=forms.Textarea({"rows": rows}))
    return explain(field, example=example)


def words(label: Any, hint: Any, example: object) -> forms.Field:
    return explain(WordsField(label=label, help_text=hint, required=False), example=example)


def ticks(
    label: Any, hint: Any, choices: terms.Labels, hints: Mapping[str, object] | None = None
) -> forms.Field:
    field = forms.MultipleChoiceField(
        label=label,
        help_text=hint,
        choices=list(choices.items()),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    return explain(field, hints=hints)


def radios(
    label: Any, hint: Any, choices: terms.Labels, hints: Mapping[str, object] | None = None
) -> forms.Field:
    field = forms.ChoiceField(
        label=label, help_text=hint, choices=list(choices.items()), widget=forms.RadioSelect
    )
    return explain(field, hints=hints)


def select(label: Any, hint: Any, choices: terms.Labels) -> forms.Field:
    return forms.ChoiceField(label=label, help_text=hint, choices=list(choices.items()))


def material_kind(label: Any, guess: Any = "") -> forms.Field:
    hint = _(
        "A plan's figures are targets, and nothing in a template is fact. If you choose “Chat or "
        "impressions”, all of it is unconfirmed; left to guess, only what sounds unsure is."
    )
    left = _("Guess: %(kind)s") % {"kind": guess} if guess else _("Let the workbench guess")
    choices = {"": left, **terms.MATERIAL_KINDS}
    return forms.TypedChoiceField(
        label=label, help_text=hint, choices=list(choices.items()), required=False, empty_value=None
    )


def only(labels: terms.Labels, keys: Iterable[str]) -> terms.Labels:
    return {key: labels[key] for key in keys}


def role_choices(design: Design) -> dict[str, str]:
    return {role.id: terms.stop_name(design, role.id) for role in design.roles}
