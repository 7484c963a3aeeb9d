"""Places, species and projects that a label announces, and whose names look like people's."""

import re
from collections.abc import Iterator

from squads.text.lexicon import LINE, pattern
from squads.text.people.name_shapes import characters, is_a_word, surname_of

_LABEL = (
    r"(?:(?P<species>{thing_label.species})|{thing_label.place}|{thing_label.project})(?:名称?)?"
)
# A phone number after the value shows that it is a person after all.
_VALUES = (
    r"(?:\*{0,2} {0,4}[:】\]]|是|为)[* ]{0,8}"
    r"(?P<values>[\u4e00-\u9fff、]{2,200}+)(?![ ,(:]{0,3}\d{3})"
)
_ITEM = re.compile(r"[^、\s]+")
_CELL = re.compile(r"(?:^|[\t|])([^\t|]*)")


def find_named_things(folded: str) -> set[tuple[int, int]]:
    """The start and end of each, as in 河段:柳溪. A rota's 河段:张建国 still gives a person."""
    labelled = ((f, *f.span("values")) for f in pattern(_LABEL + _VALUES).finditer(folded))
    return {
        item.span()
        for label, start, end in (*labelled, *_in_columns(folded))
        for item in _ITEM.finditer(folded, start, end)
        if _could_be_a_thing(item[0], is_species=bool(label["species"]))
    }


def _in_columns(folded: str) -> Iterator[tuple[re.Match[str], int, int]]:
    """Each cell under such a label, in a table parted by tabs or bars."""
    labels: list[re.Match[str] | None] = []
    for line in LINE.finditer(folded) if "\t" in folded or "|" in folded else ():
        cells = list(_CELL.finditer(line[0]))
        if len(cells) < 2 or len(cells) != len(labels):
            labels = [pattern(_LABEL + r"\Z").search(cell[1].strip()[-12:]) for cell in cells]
            continue
        for label, cell in zip(labels, cells, strict=True):
            if label:
                yield label, line.start() + cell.start(1), line.start() + cell.end(1)


def _could_be_a_thing(name: str, *, is_species: bool) -> bool:
    if is_a_word(name) or surname_of(name) in characters("rare_surname"):
        return True
    if is_species:
        return name[0] not in characters("plain_surname")
    return len(name) == 2 and name[-1] in characters("landscape")
