"""Queries that are turned into SQL once, and afterwards only given their values.

Django takes several times longer to build a small query than the database takes to answer it. That
matters only in the few that every click, poll and step makes while a whole class is running:

    @prepared
    def keys_of(owner_id: UUID) -> QuerySet[OwnKey]:
        return OwnKey.objects.filter(owner=owner_id)

    keys_of(user.pk)  # a list

The function is called once, with a blank in the place of each value. So it must only pass its
arguments on to lookups, and take whatever can change, such as the time, as an argument.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cache, wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.query import FlatValuesListIterable, ModelIterable, ValuesListIterable

P = ParamSpec("P")
Row = TypeVar("Row")

_LISTS = (ValuesListIterable, FlatValuesListIterable)
_FIELDS: dict[type, "models.Field[Any, Any]"] = {
    datetime: models.DateTimeField(),
    int: models.IntegerField(),
    str: models.TextField(),
    UUID: models.UUIDField(),
}


def prepared(build: Callable[P, models.QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """For a `values_list`, or for instances with nothing related or annotated.

    An argument is a value of a type in `_FIELDS`, a model, or a list of values for `__in`.
    An empty list finds no row.
    """

    build_with_blanks: Callable[..., models.QuerySet[Any, Row]] = build

    @cache  # one for each model and each length that a list is padded to
    def statement_for(*shapes: Any) -> _Statement:
        places = count()
        return _Statement(build_with_blanks(*(_blank(shape, places) for shape in shapes)))

    @wraps(build)
    def fetch(*arguments: Any) -> list[Row]:
        shapes: list[object] = []
        values: list[object] = []
        for argument in arguments:
            if isinstance(argument, type):
                shapes.append(argument)
            elif isinstance(argument, list):
                if not argument:
                    return []
                padded = _padded(argument)
                shapes.append(tuple(map(type, padded)))
                values += padded
            else:
                shapes.append(type(argument))
                values.append(argument)
        return statement_for(*shapes).fetch(values)

    return fetch  # type: ignore[return-value]


def counting(rows: models.QuerySet[Any], what: str = "pk") -> models.QuerySet[Any, int]:
    """A query whose one row is the number of different values. `count()` would run at once."""
    number = models.Func(
        what, template="COUNT(DISTINCT %(expressions)s)", output_field=_FIELDS[int]
    )
    return rows.order_by().values_list(number, flat=True)


class _Blank(models.Expression):
    """Takes the place of a value, in a query and then among its statement's parameters."""

    def __init__(self, place: int, kind: type) -> None:
        super().__init__(next(field for base, field in _FIELDS.items() if issubclass(kind, base)))
        self.place = place

    def as_sql(self, compiler: object, connection: object) -> tuple[str, list[Any]]:
        return "%s", [self]


class _Statement:
    def __init__(self, rows: models.QuerySet[Any, Any]) -> None:
        self.model, self.form = rows.model, rows._iterable_class
        is_bare = not (rows.query.select_related or rows.query.annotations)
        if self.form not in _LISTS and not (self.form is ModelIterable and is_bare):
            raise TypeError("Only bare instances or a values_list can be prepared.")
        self.compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()
        self.columns = [column for column, _sql, _alias in self.compiler.select]
        self.converters = self.compiler.get_converters(self.columns)

    def fetch(self, values: Sequence[object]) -> list[Any]:
        connection = connections[DEFAULT_DB_ALIAS]
        parameters = [
            each.output_field.get_db_prep_value(values[each.place], connection)
            if isinstance(each, _Blank)
            else each
            for each in self.parameters
        ]
        with connection.cursor() as cursor:
            cursor.execute(self.sql, parameters)
            rows = self.compiler.apply_converters(cursor.fetchall(), self.converters)
        if self.form is ModelIterable:
            names = [column.target.attname for column in self.columns]
            return [self.model.from_db(DEFAULT_DB_ALIAS, names, row) for row in rows]
        return [row[0] if self.form is FlatValuesListIterable else tuple(row) for row in rows]


def _blank(shape: Any, places: Iterator[int]) -> object:
    if isinstance(shape, tuple):
        return models.ExpressionList(*(_Blank(next(places), kind) for kind in shape))
    return shape if issubclass(shape, models.Model) else _Blank(next(places), shape)


def _padded(values: list[Any]) -> list[Any]:
    """To a power of two, so that a few statements serve every length. `IN` ignores repeats."""
    length = 1 << (len(values) - 1).bit_length()
    return values + values[-1:] * (length - len(values))
