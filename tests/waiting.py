import time

import pytest


def wait_until(condition, seconds=30):
    """Return the first true value of `condition()`, or fail the test."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            pytest.fail(f"Still waiting after {seconds} s.")
        time.sleep(0.02)
    return value
