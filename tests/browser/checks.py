"""What every page must satisfy."""

from axe_playwright_python.base import AXE_SCRIPT

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 375, "height": 720}

# A violation has the impact of its rule, so the milder rules need not run.
SERIOUS_VIOLATIONS = """async () => {
    const mild = axe._audit.rules.filter((rule) => ["minor", "moderate"].includes(rule.impact));
    const rules = Object.fromEntries(mild.map((rule) => [rule.id, { enabled: false }]));
    const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((n) => [id, n.html, n.failureSummary]));
}"""


def assert_no_sideways_scroll(page):
    overflow = page.locator("html").evaluate("html => html.scrollWidth - html.clientWidth")
    assert overflow <= 0, f"{page.url} is {overflow} px too wide"


def assert_accessible(page):
    """No serious or critical axe violation."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    violations = page.evaluate(SERIOUS_VIOLATIONS)
    assert not violations, f"{page.url}: {violations}"


def assert_usable(page):
    assert_no_sideways_scroll(page)
    assert_accessible(page)


def watch(context, site_url):
    """A growing list of script and CSP errors, failed assets and requests to other sites."""
    problems = []

    def on_console(message):
        # A refused page or a dropped connection is the test's own business.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            problems.append(f"console: {message.text}")

    def on_request(request):
        if not request.url.startswith((f"{site_url}/", "data:", "blob:")):
            problems.append(f"request to {request.url}")

    def on_response(response):
        if response.status >= 500 or (response.status >= 400 and "/static/" in response.url):
            problems.append(f"{response.status} from {response.url}")

    context.on("console", on_console)
    context.on("weberror", lambda error: problems.append(f"script: {error.error}"))
    context.on("request", on_request)
    context.on("response", on_response)
    return problems
