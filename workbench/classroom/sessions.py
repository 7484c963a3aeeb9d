"""Django's sessions in the database. Every request reads one, so that query is prepared."""

from datetime import datetime
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from workbench.prepared import prepared


class SessionStore(db.SessionStore):  # Stored sessions are signed with this class's name.
    def load(self) -> dict[str, Any]:
        for data in _live(self.session_key or "", timezone.now()):
            return self.decode(data)
        return super().load()  # which also forgets the key


@prepared
def _live(key: str, now: datetime) -> QuerySet[Session, str]:
    live = Session.objects.filter(pk=key, expire_date__gt=now)
    return live.values_list("session_data", flat=True)
