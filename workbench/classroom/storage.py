"""How much one person may store.

Rows are found through the `owner_field` that their models declare for `access`, so a new model
counts as soon as it can be loaded.
"""

from typing import Any
from uuid import UUID

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from workbench.prepared import prepared

MEGABYTE = 1_000_000
MOST_BYTES = 500 * MEGABYTE

_UNBOUNDED = (models.TextField, models.JSONField, models.BinaryField)


class NoRoom(ValidationError):
    """The person has to clear something before more is stored. The message is for them."""


def ensure_room(owner_id: UUID) -> None:
    """Raises `NoRoom`. Whatever is begun below the limit is stored whole."""
    if bytes_kept(owner_id) >= MOST_BYTES:
        message = _(
            "Nothing was saved or run: your squads have filled your %(limit)s MB. "
            "Make room under “All attempts”, or delete a squad that you no longer need."
        )
        raise NoRoom(message % {"limit": MOST_BYTES // MEGABYTE})


def bytes_kept(owner_id: UUID) -> int:
    return sum(size or 0 for size in _bytes_by_table(owner_id))


@prepared
def _bytes_by_table(owner_id: UUID) -> QuerySet[Any, int | None]:
    totals = []
    for model in apps.get_models():
        columns = [field.name for field in model._meta.fields if isinstance(field, _UNBOUNDED)]
        if columns and (owner := getattr(model, "owner_field", "")):
            size = models.Func(*map(_Bytes, columns), function="SUM", arg_joiner=" + ")
            rows = model._base_manager.filter(**{owner: owner_id}).order_by()
            totals.append(rows.values_list(size, flat=True))
    return totals[0].union(*totals[1:], all=True)


class _Bytes(models.Func):
    template = "COALESCE(LENGTH(CAST(%(expressions)s AS BLOB)), 0)"
    output_field = models.BigIntegerField()

    def as_postgresql(self, compiler: Any, connection: Any, **context: Any) -> Any:
        template = "COALESCE(pg_column_size(%(expressions)s), 0)"
        return self.as_sql(compiler, connection, template=template, **context)
