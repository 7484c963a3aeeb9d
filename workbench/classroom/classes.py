"""Who is in a class, and who teaches it."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from workbench.classroom.codes import fold, new_join_code
from workbench.classroom.models import Classroom, Invitation, Membership, User

MAX_LEARNERS = 1000
INVITATION_LIFE = timedelta(days=7)


@transaction.atomic
def create(classroom: Classroom, instructor: User) -> None:
    rotate_code(classroom)
    classroom.instructors.add(instructor)


def rotate_code(classroom: Classroom) -> None:
    """Save the class with a code that none has now. The old code, link and QR code stop working."""
    while Classroom.objects.filter(join_code=classroom.join_code).exists():
        classroom.join_code = new_join_code()
    classroom.save()


def enrol(user: User, classroom: Classroom) -> None:
    defaults = {"last_active": timezone.now()}
    Membership.objects.get_or_create(user=user, classroom=classroom, defaults=defaults)


def find_namesake(classroom: Classroom, name: str, organisation: str) -> User | None:
    """A member with this name and organisation: most likely the same person, joining twice."""
    members = User.objects.filter(memberships__classroom=classroom)
    wanted = (fold(name), fold(organisation))
    return next((u for u in members if (fold(u.name), fold(u.organisation)) == wanted), None)


def invite(classroom: Classroom) -> Invitation:
    return classroom.invitations.create(expires_at=timezone.now() + INVITATION_LIFE)


def live_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now()).select_related("classroom")


def find_invitation(key: UUID) -> Invitation | None:
    return live_invitations().filter(pk=key).first()


@transaction.atomic
def accept(invitation: Invitation, user: User) -> bool:
    """Use the invitation up. False if someone else just did."""
    deleted, _ = Invitation.objects.filter(pk=invitation.pk).delete()
    if deleted:
        user.is_instructor = True
        user.save(update_fields=["is_instructor"])
        invitation.classroom.instructors.add(user)
    return bool(deleted)


@transaction.atomic
def remove_instructor(classroom: Classroom, user: User) -> None:
    """Also withdraws unused invitations, with which they could let themselves back in."""
    classroom.instructors.remove(user)
    classroom.invitations.all().delete()
