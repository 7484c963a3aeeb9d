"""How much of the model service each person has used."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet, Sum
from django.utils import timezone

from squads.providers.models import UsageRecord
from workbench.classroom.models import Classroom
from workbench.prepared import counting, prepared


@dataclass(frozen=True)
class Usage:
    runs: int = 0  # that were charged to the allowance
    today: int = 0  # of those
    calls: int = 0
    tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: held + getattr(other, name) for name, held in vars(self).items()})


def of_class(classroom: Classroom) -> dict[UUID, Usage]:
    """By user id, for those who have used any, in one query. `sum(….values(), Usage())` adds up."""
    rows = (
        UsageRecord.objects.filter(classroom=classroom, on_own_key=False)
        .values_list("owner")
        .order_by()
        .annotate(
            runs=Count("pk", filter=Q(is_charged=True)),
            today=Count("pk", filter=Q(is_charged=True, created__gte=_midnight())),
            all_calls=Sum("calls"),
            tokens=Sum(F("prompt_tokens") + F("reply_tokens")),
        )
    )
    return {owner: Usage(*figures) for owner, *figures in rows}


def on_own_key(owner_id: UUID) -> dict[str, int]:
    """The tokens that a person's own keys have been billed for, `today` and `in_all`."""
    tokens = F("prompt_tokens") + F("reply_tokens")
    return UsageRecord.objects.filter(owner=owner_id, on_own_key=True).aggregate(
        today=Sum(tokens, filter=Q(created__gte=_midnight()), default=0),
        in_all=Sum(tokens, default=0),
    )


def charged_today() -> int:
    return _charged_since(_midnight()).count()


def charged_today_to(owner_id: UUID) -> int:
    return sum(_count_charged(owner_id, _midnight()))


@prepared
def _count_charged(owner_id: UUID, since: datetime) -> QuerySet[UsageRecord, int]:
    return counting(_charged_since(since).filter(owner=owner_id))


def _charged_since(moment: datetime) -> QuerySet[UsageRecord]:
    return UsageRecord.objects.filter(is_charged=True, created__gte=moment)


def _midnight() -> datetime:
    return timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
