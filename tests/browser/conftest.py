"""A live site with a real worker, seen through the Chromium on PATH."""

import os
import shutil

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, watch
from tests.needs import missing

# Playwright's event loop makes Django take the test's own queries for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
expect.set_options(timeout=15_000)

# The headless shell draws no window around a page, and opens one for a third of the work.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# A page is closed before optimising its scripts, or collecting their garbage, could pay off.
SHORT_LIVED = "--js-flags=--no-turbofan --no-maglev --min-semi-space-size=16"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        missing("Chromium is not on PATH.")
    return {**browser_type_launch_args, "executable_path": path, "args": [SHORT_LIVED]}


@pytest.fixture
def visit(browser, live_server, worker, client_for):
    """`visit(user, size)` opens a page in a browser profile of its own, signed in if given a user.

    `page.goto` takes a path. The test fails if `page.problems` is not empty when it ends,
    so one that provokes an error on purpose clears that list.
    """
    pages = []

    def open_page(user=None, size=DESKTOP, **options):
        options = {"locale": "zh-CN", "reduced_motion": "reduce", **options}
        context = browser.new_context(base_url=live_server.url, viewport=size, **options)
        if user:
            cookie = client_for(user).cookies[settings.SESSION_COOKIE_NAME]
            context.add_cookies(
                [{"name": cookie.key, "value": cookie.value, "url": live_server.url}]
            )
        page = context.new_page()
        page.problems = watch(context, live_server.url)
        pages.append(page)
        return page

    yield open_page
    problems = [problem for page in pages for problem in page.problems]
    for page in pages:
        page.context.close()
    assert problems == []


@pytest.fixture
def page(visit):
    """A desktop window, signed out."""
    return visit()


@pytest.fixture
def phone(visit):
    """A 375 px window, signed out."""
    return visit(size=PHONE)
