"""The help page and the guided tour."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from squads.design.modes import explain_modes


def help_page(request: HttpRequest) -> HttpResponse:
    return render(request, "help/help.html", {"modes": explain_modes()})


help_urls = [
    path("help/", help_page, name="help"),
]
