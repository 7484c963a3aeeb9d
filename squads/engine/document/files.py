"""Squads to and from JSON or YAML."""

import json
import re
from collections import Counter
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from squads.engine.document import limits, stored
from squads.engine.document.base import Code, Record
from squads.engine.document.squad import Squad
from squads.text.files.encoding import decode

# Chat tools wrap a file in a Markdown fence. The line breaks stay, and so do the line numbers.
_FENCE = re.compile(r"\A```\w*[ \t]*(?=\r?\n)|^```\s*\Z", re.MULTILINE)
_JSON_STRING = re.compile(r'"(?>(?:[^"\\]++|\\.)*)"?')
_LEADING_KEYS = ("format", "id", "kind", "title", "scenario")


class Fault(Record):
    """One thing wrong with a document, at a place such as `roles[2].kind` or a line number."""

    code: Code
    place: str = ""
    value: str = ""  # what was found there
    allowed: str = ""  # the choices or the limit


class BadSquad(ValueError):
    def __init__(self, *faults: Fault) -> None:
        super().__init__("; ".join(f"{fault.place}: {fault.code}" for fault in faults))
        self.faults = faults


def load(content: bytes) -> Squad:
    """Read a squad file. Raises `BadSquad`, naming each place that is wrong."""
    if len(content) > limits.FILE_BYTES:
        raise BadSquad(Fault(code="too_large", allowed=str(limits.FILE_BYTES)))
    try:
        text = _FENCE.sub("", decode(content))
    except UnicodeError:
        raise BadSquad(Fault(code="not_text")) from None
    data = _parse_json(text) if text.lstrip().startswith("{") else _parse_yaml(text)
    if not isinstance(data, dict) or not data:
        raise BadSquad(Fault(code="not_a_squad"))
    squad = validate(data)
    for index, document in enumerate(squad.library):
        if document.stored:  # It would name a text in somebody else's library.
            raise BadSquad(Fault(code="unknown_key", place=f"library[{index}].stored"))
    return squad


def validate(data: dict[str, Any]) -> Squad:
    """Check plain data against the squad document. Raises `BadSquad`."""
    try:
        return Squad.model_validate(data)
    except ValidationError as error:
        details = error.errors(include_url=False)
        raise BadSquad(*map(_fault, details[:10])) from None


def to_data(squad: Squad) -> dict[str, Any]:
    """Every key of the squad as plain data, with the identifying keys first."""
    data = _lead(squad.model_dump(mode="json"))
    return data | {"tests": [_lead(test) for test in data["tests"]]}


def to_json(squad: Squad) -> str:
    """The squad file, which holds the library's texts."""
    return json.dumps(to_data(stored.with_texts(squad)), ensure_ascii=False, indent=2)


def _lead(data: dict[str, Any]) -> dict[str, Any]:
    return {key: data[key] for key in _LEADING_KEYS if key in data} | data


def _parse_json(text: str) -> Any:
    _refuse_too_many(_JSON_STRING.sub("", text).count(","))
    try:
        return json.loads(text, object_pairs_hook=_mapping)
    except json.JSONDecodeError as error:
        raise BadSquad(Fault(code="syntax", place=str(error.lineno))) from None
    except RecursionError:
        raise BadSquad(Fault(code="too_deep", allowed=str(limits.FILE_DEPTH))) from None
    except BadSquad:
        raise
    except ValueError:  # a number too long to convert
        raise BadSquad(Fault(code="not_a_squad")) from None


class _Loader(yaml.CSafeLoader):
    """Keeps 007, `no` or a date as it was typed. The document knows which keys are numbers."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        _mapping([(str(key.value), None) for key, _ in node.value])
        return super().construct_mapping(node, deep)


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuse a repeated key, since both parsers would keep the last value and lose the first."""
    for key, times in Counter(key for key, _ in pairs).most_common(1):
        if times > 1:
            raise BadSquad(Fault(code="duplicate_key", place=key[:40]))
    return dict(pairs)


def _parse_yaml(text: str) -> Any:
    try:
        _refuse_aliases_and_depth(text)
        return yaml.load(text, _Loader)  # noqa: S506 (a safe loader)
    except BadSquad:
        raise
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadSquad(Fault(code="syntax", place=str(line))) from None
    except (yaml.YAMLError, ValueError):
        raise BadSquad(Fault(code="not_a_squad")) from None


def _refuse_aliases_and_depth(text: str) -> None:
    """Aliases and nesting let a small file grow without bound, and tags can build any value."""
    depth = 0
    for number, event in enumerate(yaml.parse(text, _Loader)):
        _refuse_too_many(number)
        if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise BadSquad(Fault(code="alias", place=str(line)))
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.FILE_DEPTH:
            raise BadSquad(Fault(code="too_deep", allowed=str(limits.FILE_DEPTH)))


def _refuse_too_many(values: int) -> None:
    """Within the size limit, a list of a million tiny values would take a minute to build."""
    if values > limits.FILE_VALUES:
        raise BadSquad(Fault(code="too_many_values", allowed=str(limits.FILE_VALUES)))


_CODES = {
    "missing": "missing_key",
    "extra_forbidden": "unknown_key",
    "literal_error": "unknown_choice",
    "string_pattern_mismatch": "bad_id",
    "string_too_long": "too_long",
    "too_long": "too_many",
    "greater_than_equal": "out_of_range",
    "less_than_equal": "out_of_range",
    **{code: code for code in ("bad_ending", "duplicate_id", "reserved_id", "unknown_role")},
}


def _fault(error: ErrorDetails) -> Fault:
    context = error.get("ctx", {})
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in error["loc"])
    found = context.get("value", error["input"])
    return Fault(
        code=_CODES.get(error["type"], "wrong_type"),
        place=context.get("place") or "".join(steps).removesuffix(".[key]").lstrip("."),
        value=str(found)[:40] if isinstance(found, str | int) else "",
        allowed=str(context.get("expected") or context.get("max_length", "")).replace(" or ", ", "),
    )
