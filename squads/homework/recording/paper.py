"""The record table of a written homework, as tests and as paths that were run elsewhere."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from squads.design.edits import naming, parts
from squads.design.models import Draft
from squads.engine.document import limits
from squads.engine.document.flow import CannotRun, flow_of
from squads.engine.document.squad import AcceptanceTest, Squad
from squads.engine.document.terms import HUMAN
from squads.homework import entries
from squads.text.paste.routes import read_route, says, says_only

Path = tuple[str, ...]

_REMARK = re.compile(r"[,，;；](?![^()（）]*[)）])")
_QUOTED = re.compile(r'[“"「](.+)[”"」]')
_ENDINGS = {
    "unreviewed": "unreviewed",
    "asking": "asked",
    "redirecting": "redirected",
    "stopping": "stopped",
}


class PaperRecord(NamedTuple):
    test: AcceptanceTest
    actual: Path | None  # None if it was run here, or is not a path that can be read
    location: str
    fix: str
    unplaced: tuple[str, ...]


def fitted(text: str) -> tuple[str, str]:
    """What a field can hold, and the rest, which the preview shows as left over."""
    return text[: limits.FIELD], text[limits.FIELD :]


def read_records(squad: Squad, rows: Sequence[Mapping[str, str]]) -> Iterator[PaperRecord]:
    for number, row in enumerate(_without_dittos(rows)):
        expected, after_expected = _read_path(squad, row["expected"], None)
        actual, after_actual = _read_path(squad, row.get("actual", ""), expected)
        if says("run_here", row.get("how", "")):  # It is run again, and not taken on trust.
            actual, after_actual = None, ""
        test = _test_for(squad, row, number)
        location, after_location = fitted(row.get("location", ""))
        fix, after_fix = fitted(row.get("fix", ""))
        left = (after_expected, after_actual, after_location, after_fix, row["others"])
        yield PaperRecord(
            test=test.but(expected=expected or test.expected),
            actual=actual,
            location=location,
            fix=fix,
            unplaced=tuple(filter(None, left)),
        )


def with_tests(squad: Squad, records: Sequence[PaperRecord]) -> Squad:
    for test in (record.test for record in records):
        if parts.find(squad, "tests", test.id):
            squad = parts.update(squad, "tests", test.id, {"expected": test.expected})
        else:
            squad = parts.add(squad, "tests", test)
    return squad


def store(draft: Draft, records: Sequence[PaperRecord], place: str) -> None:
    """Make them the draft's records. Its squad must have their tests. Raises `CannotRun`."""
    for record in records:
        test = draft.squad.test(record.test.id)
        written = {"location": record.location, "fix": record.fix}
        entries.write(draft, test.kind, test_id=test.id, **{k: v for k, v in written.items() if v})
        if record.actual and test.expected:
            entries.enter_path(draft, test, record.actual, place)


def _without_dittos(rows: Sequence[Mapping[str, str]]) -> list[dict[str, str]]:
    """With 同上 and 同1 spelt out, as the path in the row that they point to."""
    spelt: list[dict[str, str]] = []
    for row in rows:
        cells = dict(row)
        for column in ("expected", "actual"):
            said = cells.get(column, "").strip(" 。.")
            is_ditto = says_only("as_above", said)
            numbered = says_only("as_row", said)
            # With no failure to explain, 同上 is what people write for "it went as expected".
            if is_ditto and column == "actual" and not (row.get("location") and spelt):
                cells[column] = cells["expected"]
            elif is_ditto and spelt:
                cells[column] = _path_in(spelt[-1], column)
            elif numbered and (at := int(numbered[1] or numbered[2])) <= len(spelt):
                cells[column] = _path_in(spelt[at - 1], column)
        spelt.append(cells)
    return spelt


def _path_in(row: Mapping[str, str], column: str) -> str:
    route = _REMARK.split(row.get(column, ""))[0].strip()
    return row["expected"] if says_only("as_expected", route) else route


def _test_for(squad: Squad, row: Mapping[str, str], number: int) -> AcceptanceTest:
    """The squad's test of that name, or else a new one. A table only describes the materials."""
    title = row["task"][: limits.NAME]
    alike = [test for test in squad.tests if test.kind == row["kind"]]
    if known := next((test for test in alike if test.title == title or not title), None):
        return known
    taken = {test.id for test in squad.tests}
    test_id = f"written-{number + 1}"
    while test_id in taken:
        test_id += "0"
    quoted = _QUOTED.fullmatch(row["task"])
    request = quoted[1] if quoted else row["task"]
    fields = {"id": test_id, "kind": row["kind"], "title": title, "request": request}
    return AcceptanceTest.model_validate(fields)


def _read_path(squad: Squad, cell: str, expected: Path | None) -> tuple[Path | None, str]:
    """The path in a cell, and the words that are not part of it."""
    route, *remark = _REMARK.split(cell, maxsplit=1)
    if says_only("as_expected", route.strip()):
        return expected, "".join(remark) if expected else cell
    try:
        order = flow_of(squad).order
    except CannotRun:
        return None, cell
    path: list[str] = []
    for stop in (stop for stage in read_route(route) for stop in stage):
        name = stop.name.lstrip("….")
        role = naming.role_named(squad, name, squad.roles)
        ending = next((end for key, end in _ENDINGS.items() if says(key, name)), None)
        if says("whole_chain", name):
            path += [role_id for role_id in order if role_id not in path]
        elif stop_id := role.id if role else ending or naming.stop_named(squad, name):
            is_cut_short = name != stop.name and stop_id in order  # …审核员 → 资料员
            path += order[: order.index(stop_id) + 1] if is_cut_short else [stop_id]
        else:
            return None, cell
    endings = [at for at, stop_id in enumerate(path) if stop_id in (HUMAN, *_ENDINGS.values())]
    if endings != [len(path) - 1] or not 1 < len(path) <= limits.PATH:
        return None, cell
    return tuple(path), "".join(remark)
