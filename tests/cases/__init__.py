"""Loads the cases in this folder and scores the reader on them."""

import json
import re
from pathlib import Path

from squads.engine.document.squad import AcceptanceTest
from squads.engine.judging.trial import rehearse_test
from squads.engine.privacy.masking import mask_numbered
from squads.starters import worked
from squads.text.paste import read_paste
from squads.text.tasks.risks import find_risks

ENDINGS = {"human_review": "human", "asked_user": "asked", "stopped_missing": "stopped"}


def load(folder, name):
    lines = (Path(__file__).parent / folder / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def labels_found(case):
    return {risk.label for risk in find_risks(case["text"])}


def masked(text):
    """What `squad mask` prints, without the masks' numbers."""
    return re.sub(r"(?<=[名址话号式箱])\d+]", "]", mask_numbered(text, "zh-Hans"))


def rehearse(case, corrections=None):
    """The result of a task against its module's worked example."""
    task = {key: case[key] for key in ("kind", "request", "materials", "planted_draft")}
    test = AcceptanceTest(id="case", corrections=corrections, **task)
    return rehearse_test(
        worked(case["module"], "en" if case["request"].isascii() else "zh-Hans"), test
    )


def goes_right(case, result):
    """Whether it has the labelled ending, and went back to the labelled role before any other."""
    first_return = result.returns[0] if result.returns else None
    return (result.actual[-1], first_return) == (ENDINGS[case["ends"]], case["rework_to"])


def names(folder, prefix):
    return sorted(path.stem for path in (Path(__file__).parent / folder).glob(f"{prefix}*.jsonl"))


def pastes(folder):
    return sorted((Path(__file__).parent / folder / "pasted").glob("*.txt"))


def read_pasted(path):
    """What the reader makes of a paste, and the right reading that stands beside it."""
    items = read_paste(path.read_bytes().decode()).items
    return [item.as_dict() for item in items], json.loads(path.with_suffix(".json").read_bytes())
