"""Markup in every text stays text on every page. The CSP is off, so escaping is what is tested."""

import json

import pytest
from django.urls import reverse

from squads.design import drafts
from squads.engine.document.base import rewrite
from squads.engine.document.squad import Corrections, RiskCorrection, Task
from squads.homework import entries
from squads.homework.feedback import Feedback, Pin
from squads.providers.models import Setup
from squads.runs import comparison, starting
from squads.runs.models import Run
from squads.teaching import reviewing
from squads.teaching.models import SavedComment
from tests.homework.work import break_controller, hand_in
from tests.model_server import said
from tests.runs.model.helpers import settle
from tests.test_access import WHO_MAY, address, names_for  # noqa: F401 (a fixture)
from tests.waiting import wait_until
from workbench.classroom.models import Classroom, User

SHORT = "\"'><img src=x onerror=ran()>"  # fits in a name
MARKUP = f"</textarea></title>{SHORT}[a](javascript:ran())"
INJECTED = "[onerror], img[src=x], a[href^=javascript i]"
TYPED = "textarea, input:is(:not([type]), [type=text], [type=search], [type=url])"
FILL_AND_SEND = """(form, [typed, short, markup]) => {
    for (const box of form.querySelectorAll(typed)) box.value = box.rows ? markup : short;
    HTMLFormElement.prototype.submit.call(form);
}"""


def reply_with_markup(request):
    if "response_format" not in request.body:
        return said(MARKUP)
    item = dict.fromkeys(("text", "source", "quote", "basis", "remedy"), MARKUP)
    lists = {key: [item | {"check": "tone"}] for key in ("facts", "uncertain", "findings", "risks")}
    texts = {"reason": MARKUP, "document": f"# {MARKUP}\n\n{MARKUP}", "sections": [MARKUP]}
    return said(json.dumps(request.report | lists | texts))


def fill_squad(squad):
    squad = rewrite(squad, lambda text: f"{text} {MARKUP}")
    risk = RiskCorrection(label="name", quote=MARKUP, present=False)
    tests = [test.but(corrections=Corrections(risks=(risk,))) for test in squad.tests]
    handoffs = [handoff.but(note=MARKUP) for handoff in squad.handoffs]
    return squad.but(tests=tests, handoffs=handoffs, gate=squad.gate.but(words=(SHORT,)))


@pytest.fixture
def pages(request, worker, model_site, agreed, draft, learner, instructor, administrator):
    """Each person with every address that they may open, on a site that is full of markup."""
    drafts.edit(draft, fill_squad)
    break_controller(draft)
    address_of = request.getfixturevalue("address")
    User.objects.update(name=SHORT, organisation=SHORT)
    Classroom.objects.update(name=MARKUP)
    SavedComment.objects.update(text=MARKUP)
    Setup.objects.update(model_name=MARKUP)
    draft.classroom.roster.create(name=f"{SHORT}.", organisation=SHORT)

    model_site.default = reply_with_markup
    starting.rehearse_now(draft)
    starting.start_task(draft, Task(request=MARKUP))
    comparison.start(draft, ["normal"], MARKUP)
    settle()
    model_site.default = said(MARKUP)  # which is no report, so the run fails and shows it
    starting.start_tests(draft, ["missing"], "model", MARKUP)
    settle()

    test = draft.squad.test("compliance")
    entries.enter_path(draft, test, test.expected, MARKUP)
    entries.write(draft, "normal", actor="model")
    entries.write(draft, "confusable", location=MARKUP, fix=MARKUP)
    entries.write_closing(draft, {"scenario": MARKUP, "takeaway": MARKUP})
    submission, pin = hand_in(draft), Pin(part="role", id="writer", field="duty", text=MARKUP)
    feedback = Feedback(decision="returned", comment=MARKUP, pins=(pin,), tier_reason=MARKUP)
    reviewing.record(submission, instructor, feedback)

    people = {"stranger": None, "owner": learner, "instructor": instructor}
    people["administrator"] = administrator
    urls = {person: [] for person in people.values()}
    for allowed in filter(None, WHO_MAY):
        urls[people[allowed[0]]] += map(address_of, names_for(allowed))
    for run in Run.objects.all():
        urls[learner] += [run.get_absolute_url(), reverse("runs:gate", args=[draft.pk, run.pk])]
    urls[learner].append(reverse("homework:submission", args=[submission.pk]))
    urls[instructor] += [
        reverse("teaching:review", args=[submission.pk]),
        reverse("teaching:steps", args=[submission.pk, "normal"]),
        reverse("exports:submission_file", args=[submission.pk, "homework", "html"]),
    ]
    return urls


def open_unprotected(visit, person):
    page = visit(person, bypass_csp=True)
    page.expose_function("ran", lambda: page.problems.append(f"markup ran on {page.url}"))
    return page


def inspect(page):
    """Note any element that came from the markup, and say whether the page shows it as text."""
    if page.locator(INJECTED).count():
        page.problems.append(f"markup became an element on {page.url}")
    return "onerror=ran()" in page.content()


@pytest.mark.slow
def test_no_page_runs_what_anybody_typed(pages, visit, client_for, client):
    shown, forms = set(), []
    for person, urls in pages.items():
        page, quick = open_unprotected(visit, person), client_for(person) if person else client
        for url in urls:
            response = quick.get(url)
            if response.status_code != 200 or "html" not in response["Content-Type"]:
                continue
            if response.streaming:
                page.set_content(response.getvalue().decode())
            else:
                page.goto(url)
            shown |= {url} if inspect(page) else set()
            forms += [(page, url, n) for n in range(page.locator(f"form:has({TYPED})").count())]
    assert len(shown) > 70

    for page, url, number in forms:
        page.goto(url)
        form = page.locator(f"form:has({TYPED})").nth(number)
        if form.count():  # An earlier form may have settled what this one was for.
            with page.expect_navigation():
                form.evaluate(FILL_AND_SEND, [TYPED, SHORT, MARKUP])
            inspect(page)
    assert len(forms) > 20


def test_markup_that_is_not_escaped_would_be_noticed(visit):
    page = open_unprotected(visit, None)
    page.goto(reverse("classroom:sign_in"))
    page.locator("main").evaluate("(main, markup) => main.innerHTML = markup", MARKUP)
    inspect(page)
    wait_until(lambda: page.title() and len(page.problems) == 2)  # Asking lets Playwright listen.
    page.problems.clear()
