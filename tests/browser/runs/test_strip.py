"""The strip of results, whose English labels are long for a phone."""

from itertools import pairwise

import pytest

from squads import starters
from squads.design import drafts
from squads.runs.starting import rehearse_now
from tests.runs.helpers import url

BOXES = "labels => labels.map(label => label.getBoundingClientRect().toJSON())"
WORD_SPACE = 6  # px


@pytest.mark.parametrize(("width", "copies"), [(320, 1), (375, 1), (375, 2), (1280, 4)])
def test_no_label_touches_the_next(visit, learner, classroom, width, copies):
    squad = starters.worked("M3", "en")
    tests = (test.but(id=f"{test.id}-{n}") for n in range(copies) for test in squad.tests)
    draft = drafts.create(learner, classroom, squad.but(tests=tuple(tests)))
    rehearse_now(draft)
    page = visit(learner, {"width": width, "height": 720}, locale="en")
    page.goto(url("results", draft))

    labels = page.locator("#score .strip a > span:last-child")
    assert "Confusable task" in labels.all_inner_texts()
    boxes = labels.evaluate_all(BOXES)
    gaps = [b["left"] - a["right"] for a, b in pairwise(boxes) if a["top"] == b["top"]]
    assert min(gaps) >= WORD_SPACE
    assert max(box["right"] for box in boxes) <= width
