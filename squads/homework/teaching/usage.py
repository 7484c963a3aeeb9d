"""How much a class has run."""

from django.db.models import Count, Q, Sum

from squads.runs.models import Run, Step
from workbench.classroom.models import Classroom


def of_class(classroom: Classroom) -> dict[str, int]:
    runs = Run.objects.filter(draft__classroom=classroom).aggregate(
        rehearsals=Count("pk", filter=Q(actor=Run.Actor.REHEARSAL)),
        model_runs=Count("pk", filter=Q(actor=Run.Actor.MODEL)),
        active=Count("pk", filter=Q(status__in=Run.ACTIVE)),
    )
    steps = Step.objects.filter(run__draft__classroom=classroom, run__actor=Run.Actor.MODEL)
    return runs | steps.aggregate(
        calls=Count("pk"), tokens=Sum("prompt_tokens", default=0) + Sum("reply_tokens", default=0)
    )
