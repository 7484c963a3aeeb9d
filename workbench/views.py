"""Views that belong to the site as a whole."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from workbench.classroom.models import User


def home(request: HttpRequest) -> HttpResponse:
    teaches = isinstance(request.user, User) and request.user.is_instructor
    return redirect("classroom:classes" if teaches else "design:squads")
