"""The site's model service, people's own keys, each use of them, and consent to send work."""

import os
from typing import ClassVar
from urllib.parse import urlsplit
from uuid import UUID

from django.conf import settings
from django.db import models
from django.db.models import QuerySet
from django.utils import timezone

from squads.library.tools.web import SearchService
from squads.llm import searching
from squads.llm.service import (
    DEADLINE,
    PRESETS,
    BadVariable,
    Preset,
    Service,
    overridden,
    preset_at,
)
from workbench.classroom.models import Classroom
from workbench.encryption import EncryptedField, Unreadable
from workbench.prepared import prepared


class Setup(models.Model):
    """The site has one row. The queue locks it, which makes its limits hold across processes."""

    preset = models.CharField(max_length=20, blank=True)
    address = models.CharField(max_length=300, blank=True)  # blank for the preset's own
    key = EncryptedField(blank=True, default="")
    model_name = models.CharField(max_length=200, blank=True)
    kind_models = models.JSONField(default=dict)
    extra = models.JSONField(default=dict)
    deadline = models.PositiveSmallIntegerField(default=DEADLINE)
    cap = models.PositiveSmallIntegerField(default=16)  # calls at once
    allowance = models.PositiveIntegerField(default=60)  # runs for each person each day
    own_address = models.CharField(max_length=300, blank=True)  # open to own keys, beside the list

    search_provider = models.CharField(max_length=20, blank=True)  # blank while web search is off
    search_address = models.CharField(max_length=300, blank=True)
    search_key = EncryptedField(blank=True, default="")

    # The breaker. `fault` is set from when it trips until the service next answers.
    failures = models.PositiveIntegerField(default=0)
    fault = models.CharField(max_length=40, blank=True)
    paused_until = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.preset

    @classmethod
    def current(cls) -> "Setup":
        return next(iter(_setup()), None) or cls(pk=1)

    @classmethod
    def locked(cls) -> "Setup":
        if found := _locked_setup():
            return found[0]
        return cls.objects.select_for_update().get_or_create(pk=1)[0]

    @property
    def stored(self) -> Service:
        preset = (
            PRESETS[self.preset] if self.preset not in ("", "custom") else preset_at(self.address)
        )
        return Service(
            address=self.address or preset.address,
            key=self.key,
            model=self.model_name,
            kind_models=self.kind_models,
            extra=self.extra,
            preset=preset,
            deadline=self.deadline,
        )

    @property
    def service(self) -> Service:
        """The service in force. There is none while its key or the environment cannot be read."""
        return Service() if self.has_lost_its_key else self._overridden

    @property
    def has_lost_its_key(self) -> bool:
        """The saved key is needed, and was encrypted before the site's secret key changed."""
        if not isinstance(self.key, Unreadable):
            return False
        service = self._overridden
        return service.address == self.stored.address and not service.key

    @property
    def _overridden(self) -> Service:
        try:
            return overridden(self.stored, os.environ)
        except BadVariable:
            return Service()

    @property
    def search(self) -> SearchService | None:
        """The web search in force. There is none while the environment cannot be read."""
        saved = searching.service_of(self.search_provider, self.search_address, self.search_key)
        try:
            return searching.in_force(saved, os.environ)
        except BadVariable:
            return None

    @property
    def calls_at_once(self) -> int:
        return min(self.cap, self.service.preset.most_at_once)

    @property
    def open_providers(self) -> dict[str, Preset]:
        """Where a person's own key may go, by the preset's name."""
        providers = {name: preset for name, preset in PRESETS.items() if preset.needs_key}
        if address := self.own_address:
            providers["custom"] = preset_at(address).but(
                name=urlsplit(address).netloc, address=address, console=""
            )
        return providers

    @property
    def is_paused(self) -> bool:
        return self.paused_until is not None and self.paused_until > timezone.now()

    @property
    def refusal(self) -> str:
        """Why nothing can be admitted now, if that is so."""
        if self.has_lost_its_key:
            return "lost_key"
        return "not_set_up" if not self.service.is_set_up else "paused" if self.is_paused else ""


@prepared
def _setup() -> QuerySet[Setup]:
    return Setup.objects.filter(pk=1)


@prepared
def _locked_setup() -> QuerySet[Setup]:
    return Setup.objects.filter(pk=1).select_for_update()


class OwnKey(models.Model):
    """A person's key to a provider. Only runs of their own squads use it: see `supply.py`."""

    owner = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    preset = models.CharField(max_length=20)
    address = models.CharField(max_length=300)  # that it was entered for
    key = EncryptedField(blank=True, default="")  # blank after a restore
    model_name = models.CharField(max_length=200)
    is_on = models.BooleanField(default=True)

    owner_field: ClassVar[str] = "owner"

    def __str__(self) -> str:
        return self.preset

    def service(self, setup: Setup) -> Service:
        """It takes no key, model or parameter from the site's service or from the environment."""
        return Service(
            address=self.address,
            key=self.key,
            model=self.model_name,
            preset=preset_at(self.address),
            deadline=max(setup.deadline, DEADLINE),
        )

    def refusal(self, setup: Setup) -> str:
        if all(preset.address != self.address for preset in setup.open_providers.values()):
            return "own_address_closed"
        return "" if self.key else "own_key_lost"


class UsageRecord(models.Model):
    """What one job used of the model service, from its start until it next came to rest.

    It outlives its job, so that deleting a squad gives back none of the day's allowance.
    """

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    classroom = models.ForeignKey(Classroom, models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    is_charged = models.BooleanField(default=True)  # to the day's allowance
    on_own_key = models.BooleanField(default=False)
    calls = models.PositiveIntegerField(default=0)
    prompt_tokens = models.PositiveIntegerField(default=0)
    reply_tokens = models.PositiveIntegerField(default=0)

    owner_field: ClassVar[str] = "owner"
    classroom_field: ClassVar[str] = "classroom"

    def __str__(self) -> str:
        return f"{self.calls} calls"


class Consent(models.Model):
    """That a person has seen what leaves the site for this address."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    address = models.TextField()
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("owner", "address"), name="agreed_once"),)

    def __str__(self) -> str:
        return self.address

    @classmethod
    def is_given(cls, owner_id: UUID, *addresses: str) -> bool:
        return {(owner_id, address) for address in addresses} <= cls.given_by([owner_id])

    @staticmethod
    def given_by(owner_ids: list[UUID]) -> set[tuple[UUID, str]]:
        """Each person's id, with each address that they have agreed to."""
        return set(_consents(owner_ids))


@prepared
def _consents(owner_ids: list[UUID]) -> QuerySet[Consent, tuple[UUID, str]]:
    return Consent.objects.filter(owner__in=owner_ids).values_list("owner", "address")
