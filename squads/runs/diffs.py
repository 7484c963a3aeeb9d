"""What a rework changed in a document, clause by clause."""

import re
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

_CLAUSE_END = re.compile(r"(?<=[，。；！？\n])|(?<=[,.;!?] )|(?=\n)")


class Stretch(NamedTuple):
    kept: str = ""
    removed: str = ""
    added: str = ""


def compare(before: str, after: str) -> list[Stretch]:
    old, new = _CLAUSE_END.split(before), _CLAUSE_END.split(after)
    stretches = []
    for tag, old_start, old_end, new_start, new_end in Levenshtein.opcodes(old, new).as_list():
        was, now = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
        stretches.append(Stretch(kept=was) if tag == "equal" else Stretch(removed=was, added=now))
    return stretches
