"""The reader's accuracy and speed. Run from the project root: python -m benchmarks.reader

`--accuracy` or `--speed` measures only the one.
"""

import sys
import time
from collections import Counter
from functools import partial

from benchmarks import tables
from squads import starters
from squads.engine.document.reading import read
from squads.engine.document.squad import Material
from squads.engine.judging.trial import rehearse_test
from squads.text.drafts.audit import audit
from squads.text.drafts.evidence import Evidence
from squads.text.numbers.conflicts import find_conflicts
from squads.text.people.masks import mask_numbers
from squads.text.tasks.facts import find_fact
from squads.text.tasks.intent import read_intent
from squads.text.tasks.pending import find_marks, find_unconfirmed
from squads.text.tasks.risks import calm, find_risks
from squads.text.tasks.statements import Text
from squads.text.tasks.structure import called_for, length_limit
from tests import cases

FACTS = {"project": "text", "period": "period", "results": "figure", "date": "date"}
FACTS |= {"place": "place", "outcome": "text"}
SIZES = (10_000, 100_000)
TABLES = {
    "ledger": tables.ledger,
    "numbers, tabs": tables.numbers,
    "numbers, commas": partial(tables.numbers, separator=","),
}
# Hardly one of its figures is in a table, so the audit tries every way of deriving each.
DRAFT = "共开展活动37次，合计1234人，平均每次33人。垃圾约8.5吨，比去年增长23%。东河占5%。\n" * 3


def measure_risks(folder, name):
    counts = Counter()
    for case in (rows := cases.load(folder, name)):
        found, labelled = cases.labels_found(case), set(case["labels"])
        counts.update(right=len(found & labelled), found=len(found), labelled=len(labelled))
    recall, precision = (share(counts["right"], counts[key]) for key in ("labelled", "found"))
    print(f"{folder}/{name}: {len(rows)} sentences, recall {recall}, precision {precision}")


def measure_tasks(folder, name):
    tasks = cases.load(folder, name)
    results = [cases.rehearse(task) for task in tasks]
    right = share(sum(map(cases.goes_right, tasks, results)), len(tasks))
    passed = share(sum(result.verdict == "pass" for result in results), len(tasks))
    print(f"{folder}/{name}: right ending and return {right}, passed {passed}")


def measure_masks(folder, name):
    rows = cases.load(folder, name)
    exact = sum(cases.masked(case["text"]) == case["masked"] for case in rows)
    print(f"{folder}/{name}: masked exactly {share(exact, len(rows))}")


def measure_pastes(folder):
    readings = [cases.read_pasted(path) for path in cases.pastes(folder)]
    exact = sum(found == right for found, right in readings)
    print(f"{folder}/pasted: read exactly {share(exact, len(readings))}")


def share(part, whole):
    return f"{part}/{whole} ({part / whole:.0%})"


def read_everything(text):
    for find in (find_risks, find_marks, find_unconfirmed, called_for, length_limit, calm):
        find(text)
    for fact, kind in FACTS.items():
        find_fact([text], id=fact, name="", type=kind, cues=[])
    mask_numbers(text, "en")
    find_conflicts([text])
    read_intent(text, module="M1", accepts=[])
    audit(text, Evidence([Text("", "共3场，48人，去年40人")]))


def samples():
    tasks = cases.load("tuning", "tasks")
    return {
        "records": "\n".join(each["text"] for task in tasks for each in task["materials"]),
        "risky sentences": "。".join(each["text"] for each in cases.load("tuning", "risks")),
        "digits": "1385550123",
        "spaced digits": "1 3 8 ",
        "Chinese numerals": "一二三",
        "figures, no full stop": "共41人、",
        "dates, no full stop": "5月3日、",
        "places, no full stop": "在鸥浦村、",
        "punctuation": "，。！？.,-",
        "brackets": "【[（(",
        "spaces": " ",
        "surnames": "王李张",
    }


def measure_time():
    read_everything(samples()["risky sentences"][:2000])  # compiles the word lists
    print_heading("CPU seconds to read everything")
    for name, sample in samples().items():
        times = [
            seconds(read_everything, (sample * (size // len(sample) + 1))[:size]) for size in SIZES
        ]
        print_times(name, times)


def measure_tables():
    times_with_table(tables.ledger(500))  # compiles the word lists
    for name, make in TABLES.items():
        print_heading(f"CPU seconds, {name}")
        short, long = (times_with_table(make(size)) for size in SIZES)
        for step in short:
            print_times(step, (short[step], long[step]))


def times_with_table(table):
    """What a learner does with a test that has this material, in order."""
    squad = starters.worked("M1")

    def test_with(text, **changes):
        test = squad.test("normal")
        return test.but(materials=(*test.materials, Material(title="记录表", text=text)), **changes)

    return {
        "read the task": seconds(read, squad, test_with(table)),
        "rehearse and judge it": seconds(rehearse_test, squad, test_with(table)),
        "audit a draft against it": seconds(audit, DRAFT, Evidence([Text("", table)])),
        "read it with another request": seconds(read, squad, test_with(table, request="写报告")),
        "read it with a changed digit": seconds(read, squad, test_with(table[:-2] + "77")),
    }


def print_heading(title):
    print(f"\n{title:32}", *(f"{size:>9,}" for size in SIZES), " ratio")


def print_times(name, times):
    print(f"{name:32}", *(f"{each:9.2f}" for each in times), f"{times[1] / times[0]:6.1f}")


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def measure_accuracy():
    for folder in ("tuning", "held_out"):
        for name in cases.names(folder, "risks"):
            measure_risks(folder, name)
        for name in cases.names(folder, "tasks"):
            measure_tasks(folder, name)
        for name in cases.names(folder, "masks"):
            measure_masks(folder, name)
    measure_pastes("held_out")


if __name__ == "__main__":
    if "--speed" not in sys.argv:
        measure_accuracy()
    if "--accuracy" not in sys.argv:
        measure_time()
        measure_tables()
