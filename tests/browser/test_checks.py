"""The checks that other browser tests rely on can fail."""

import pytest

from tests.browser.checks import assert_accessible, assert_no_sideways_scroll


def test_a_wide_page_and_an_unlabelled_field_are_caught(phone):
    phone.set_content('<html lang="en"><title>Test</title><input size="200"></html>')
    with pytest.raises(AssertionError, match="too wide"):
        assert_no_sideways_scroll(phone)
    with pytest.raises(AssertionError, match="'label'"):
        assert_accessible(phone)


def test_an_inline_script_is_blocked_and_reported(page):
    page.goto("/healthz")
    with page.expect_console_message():
        page.evaluate("""() => {
            const script = document.createElement("script");
            script.textContent = "window.ran = true";
            document.body.append(script);
        }""")
    assert page.evaluate("window.ran") is None
    assert "Content Security Policy" in page.problems.pop()
