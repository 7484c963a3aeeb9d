"""Whose key a person's model runs use: their own if it is on, and otherwise the site's."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from squads.llm.service import Service
from squads.providers.models import OwnKey, Setup
from workbench.prepared import prepared


@dataclass(frozen=True)
class Supply:
    service: Service
    refusal: str = ""  # why nothing can be started on it
    is_own: bool = False


def for_person(owner_id: UUID, setup: Setup | None = None) -> Supply:
    setup = setup or Setup.current()
    return own(owner_id, setup) or Supply(setup.service, setup.refusal)


def own(owner_id: UUID, setup: Setup) -> Supply | None:
    """A person's own key, if it is on. Not while sealed: someone else may know the password."""
    for key in _key_in_use(owner_id):
        return Supply(key.service(setup), key.refusal(setup), is_own=True)
    return None


@prepared
def _key_in_use(owner_id: UUID) -> QuerySet[OwnKey]:
    return OwnKey.objects.filter(owner=owner_id, is_on=True, owner__sealed_at=None)
