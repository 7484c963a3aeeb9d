"""A digest of all that a result depends on. A result is stale once it changes."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from squads.engine.document.base import Record, once
from squads.engine.document.masks import bearing_on
from squads.engine.document.squad import Design, Masks, Task

# Stored fingerprints cover these keys even at their defaults. Never add to this table: any other
# key counts only once it is set, so that a new one leaves every stored result current.
_ALWAYS_COUNTED = {
    "Design": "language module accepts core_facts roles handoffs state review gate",
    "CoreFact": "id name type cues",
    "Role": "id kind name duty reading output forbidden rules checks",
    "Handoff": "id sender receiver goal inputs confirmed uncertain output risks stop next note "
    "stop_when when",
    "StateRow": "id name holds tier readers text titles",
    "Review": "returns max_rounds",
    "Gate": "owner triggers words note",
    "Task": "request materials planted_draft corrections",
    "AcceptanceTest": "request materials planted_draft corrections kind expected",
    "Material": "title text human_only",
    "Corrections": "intent facts risks claims",
    "RiskCorrection": "label quote present",
    "ClaimCorrection": "quote sourced",
}
# No run reads these, so renaming a test or rearranging the editor's rows changes no result.
_NEVER_COUNTED = {"AcceptanceTest": ("id", "title"), "Material": ("id",)}


def fingerprint(design: Design, task: Task) -> str:
    # A word that is masked for another test's sake changes nothing in this one.
    digest = _begun(design, bearing_on(design.masks, design, task)).copy()
    digest.update(f"{_as_json(task)}]".encode())
    return digest.hexdigest()


def fingerprints(design: Design, tasks: Mapping[str, Task]) -> dict[str, str]:
    return {key: fingerprint(design, task) for key, task in tasks.items()}


@once  # the same for most of a squad's tests
def _begun(design: Design, masks: Masks) -> "hashlib._Hash":
    """The digest of the JSON for `[design, task]`, up to the task."""
    # Hashing a full library takes a tenth of the time that writing it out does.
    library = tuple(each.but(text=each.digest, stored=None) for each in design.library)
    written = _as_json(design.as_design().but(masks=masks, library=library))
    return hashlib.sha256(f"[{written}, ".encode())


def _as_json(record: Record) -> str:
    return json.dumps(record, default=_counted, sort_keys=True, check_circular=False)


def _counted(record: Record) -> dict[str, Any]:
    held = vars(record)
    keys = _keys_of(type(record))
    return {key: held[name] for name, key, ignored in keys if held[name] != ignored}


@cache  # one for each kind of record, and the class board asks thousands of times
def _keys_of(kind: type[Record]) -> list[tuple[str, str, object]]:
    """Each field that can count: its name, its key, and the value at which it does not."""
    # A subclass has the keys of the part that it extends.
    part = next((c.__name__ for c in kind.__mro__ if c.__name__ in _ALWAYS_COUNTED), "")
    always, never = _ALWAYS_COUNTED.get(part, "").split(), _NEVER_COUNTED.get(part, ())
    keys = []
    for name, field in kind.model_fields.items():
        if name not in never:
            keys.append((name, field.alias or name, object() if name in always else field.default))
    return keys
