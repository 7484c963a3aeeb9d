"""Stand-ins for private values, and the phone and ID numbers that always get one."""

import re

from squads.text.labels import Risk
from squads.text.lexicon import entries, family, fold, pattern
from squads.text.people.addresses import EMAIL
from squads.text.people.identifiers import find_numbers, is_phone_number
from squads.text.spans import replace

__all__ = ["find_masks", "find_numbers", "mask", "mask_numbers"]

_BRACKETED = re.compile(r"[\[［][^\[［\]］]{1,40}[\]］]")


def mask(label: str, language: str, number: int | None = None, value: str = "") -> str:
    """Such as [电话1] or [phone 1], for a name, contact, id_number, address or finance.

    A contact is taken for a phone number, unless its `value` shows otherwise.
    """
    words = _words_for_contact(value) if label == "contact" and value else f"mask.{label}"
    word = entries(words, [language])[0].replace("id ", "ID ")
    space = " " if language == "en" else ""
    return f"[{word}]" if number is None else f"[{word}{space}{number}]"


def _words_for_contact(value: str) -> str:
    """Which word list names this contact. A chat account may look like anything."""
    if pattern(EMAIL).search(fold(value)):
        return "email_mask"
    return "mask.contact" if is_phone_number(value) else "account_mask"


def find_masks(text: str) -> tuple[Risk, ...]:
    """Each mask, with the label of what it stands for."""
    if "[" not in text and "［" not in text:
        return ()
    kinds = "|".join(f"(?P<{label}>{{mask.{label}}})" for label in family("mask"))
    is_a_mask = pattern(rf"\[(?:{kinds}) ?\d{{0,5}}\]").fullmatch
    masks = []
    for bracketed in _BRACKETED.finditer(text):
        if found := is_a_mask(fold(bracketed[0])):
            masks.append(Risk.of(text, *bracketed.span(), label=found.lastgroup))
    return tuple(masks)


def mask_numbers(text: str, language: str) -> str:
    """Mask each phone and ID number. These masks have no number, since nothing restores them."""
    if not (numbers := find_numbers(text)):
        return text
    return replace(text, ((each, mask(each.label, language)) for each in numbers))
