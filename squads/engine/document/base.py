"""The immutable record that the squad document and a run's state are both built from."""

import hashlib
import re
from collections.abc import Callable
from functools import cache, wraps
from typing import (
    Annotated,
    Any,
    Literal,
    Self,
    TypeVar,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from pydantic import BaseModel, ConfigDict

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., object])

_set = object.__setattr__
_NOT_WORDS = object()
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

#: An id, or a term from a fixed list. Any other string is somebody's words, and gets redacted.
Code = Annotated[str, _NOT_WORDS]


class Record(BaseModel):
    __slots__ = ("_worked_out",)  # See `once`. No copy, dump or comparison includes it.

    model_config = ConfigDict(frozen=True, validate_by_name=True, serialize_by_alias=True)

    def but(self, **changes: object) -> Self:
        """Return a copy with these fields changed. The new values are not validated."""
        # This is `model_copy`, less the copying of what a frozen record never changes. A
        # rehearsal makes a hundred such copies.
        copy = object.__new__(type(self))
        _set(copy, "__dict__", vars(self) | changes)
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__)
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", None)
        return copy


def once(work: F) -> F:
    """Keep a function's results with its first argument, a record, for as long as that lives.

    A record never changes, so they cannot go stale. Any other arguments must have few values.
    """

    @wraps(work)
    def recall(record: Any, *args: object) -> object:
        try:
            return record._worked_out[work, args]
        except AttributeError:
            _set(record, "_worked_out", {})
        except KeyError:
            pass
        return record._worked_out.setdefault((work, args), work(record, *args))

    return cast(F, recall)


def digest_of(record: Record) -> str:
    """Stands for a record in a cache's key. A design has no hash, and is too large to keep."""
    return hashlib.sha256(record.model_dump_json().encode()).hexdigest()


def rewrite(value: T, change: Callable[[str], str]) -> T:
    """Pass every piece of free text in a record, or a container of records, through `change`."""
    result: Any = value
    if isinstance(value, str):
        result = change(value)
    elif isinstance(value, Record):
        fields, changes = vars(value), {}
        for name in worded_fields(type(value)):
            if (held := fields[name]) and (new := rewrite(held, change)) != held:
                changes[name] = new
        result = value.but(**changes) if changes else value
    elif isinstance(value, dict):
        result = {key: rewrite(held, change) for key, held in value.items()}
    elif isinstance(value, tuple | list):
        result = type(value)([rewrite(held, change) for held in value])
    return result  # type: ignore[no-any-return]


def texts_in(value: object) -> list[str]:
    """Every piece of free text in a record, or a container of records."""
    if isinstance(value, str):
        return [value]
    if isinstance(value, Record):
        fields = vars(value)
        value = [fields[name] for name in worded_fields(type(value)) if fields[name]]
    elif isinstance(value, dict):
        value = list(value.values())
    texts = []
    for held in value if isinstance(value, tuple | list) else ():
        texts += texts_in(held)
    return texts


def storable(text: str) -> str:
    """The text without NUL and lone surrogates, which PostgreSQL and UTF-8 cannot hold."""
    return _UNSTORABLE.sub("", text)


def as_typed(text: str) -> str:
    """A posted text, storable and with plain line breaks. A browser posts each one as CRLF."""
    return storable(text).replace("\r\n", "\n")


@cache  # reading a class's hints takes longer than rewriting a whole run
def worded_fields(record: type[Record]) -> tuple[str, ...]:
    """The fields whose type can hold somebody's words."""
    hints = get_type_hints(record, include_extras=True)
    return tuple(name for name in record.model_fields if _holds_words(hints[name]))


def _holds_words(hint: Any) -> bool:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _NOT_WORDS not in arguments and _holds_words(arguments[0])
    if origin is Literal or hint in (bool, int, float, type(None), ...):
        return False
    if origin is dict:  # keys are never rewritten
        return _holds_words(arguments[1])
    return any(map(_holds_words, arguments)) if arguments else True
