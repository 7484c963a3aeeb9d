"""Before Python 3.11.5, `(?:ab)*+` can match wrongly, and Debian 12 has 3.11.2.

`(?>(?:ab)*)` means the same, and is right everywhere: https://github.com/python/cpython/issues/106052
"""

import re
from pathlib import Path

import squads

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+")


def test_no_pattern_repeats_a_group_possessively():
    files = (
        path for path in Path(squads.__path__[0]).rglob("*") if path.suffix in (".py", ".yaml")
    )
    assert [path.name for path in files if POSSESSIVE_GROUP.search(path.read_text("utf-8"))] == []
