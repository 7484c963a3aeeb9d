"""The people whom an instructor expects, set against those who have joined."""

from collections.abc import Callable, Iterable

from django.db import transaction

from workbench.classroom.codes import fold
from workbench.classroom.models import Classroom, RosterEntry, User

Person = RosterEntry | User


@transaction.atomic
def replace(classroom: Classroom, people: Iterable[tuple[str, str]]) -> None:
    """Make these (name, organisation) pairs the whole roster."""
    classroom.roster.all().delete()
    RosterEntry.objects.bulk_create(
        RosterEntry(classroom=classroom, name=name, organisation=organisation)
        for name, organisation in people
    )


def not_joined(classroom: Classroom) -> list[RosterEntry]:
    """The entries that no member answers to, in roster order. Two queries.

    Each member answers to one entry. The organisation only tells namesakes apart, because people
    rarely spell it as the roster does.
    """
    entries = list(classroom.roster.all())
    members = list(User.objects.filter(memberships__classroom=classroom))
    entries, members = _unpaired(entries, members, lambda p: (fold(p.name), fold(p.organisation)))
    return _unpaired(entries, members, lambda p: fold(p.name))[0]


def _unpaired(
    entries: list[RosterEntry], members: list[User], key: Callable[[Person], object]
) -> tuple[list[RosterEntry], list[User]]:
    waiting: dict[object, list[User]] = {}
    for member in members:
        waiting.setdefault(key(member), []).append(member)
    absent = []
    for entry in entries:
        if namesakes := waiting.get(key(entry)):
            namesakes.pop()
        else:
            absent.append(entry)
    return absent, [member for group in waiting.values() for member in group]
