"""Reading a skill for the library: `read_skill(content)` takes a SKILL.md, or the ZIP round it.

Only that one file's words are kept. Nothing is unpacked to disk, and nothing is run.
"""

import io
import re
import zipfile
from dataclasses import dataclass
from pathlib import PurePosixPath

from squads.engine.document import limits as squad_limits
from squads.text.files import limits
from squads.text.files.documents import read_document
from squads.text.files.package import unpack
from squads.text.files.results import UnreadableFile, parsing

_FRONT_MATTER = re.compile(r"---+\n(.*?)\n(?:---+|\.\.\.)(?:\n|\Z)", re.DOTALL)
# People type front matter that YAML would refuse, with a colon in a value or a full-width one after
# a key. Only two plain values are wanted, so they are read as lines.
_VALUE = r"(?im)^{key} *[:：][ \t]*(?:[>|][-+]?$)?(.*(?:\n+[ \t]+.*)*)"
_HEADING = re.compile(r"(?m)^# +(.+)")
_MOST_LISTED = 20


@dataclass(frozen=True)
class Skill:
    title: str  # empty if it has neither a name nor a heading
    text: str  # its description, and then its instructions
    left_out: tuple[str, ...] = ()  # the first of the ZIP's other files, to tell the owner of


def read_skill(content: bytes) -> Skill:
    """Raises `UnreadableFile`, whose code `squads.wording.files.problem_text` puts into words."""
    if len(content) > limits.BYTES:
        raise UnreadableFile("too_large")
    left_out: tuple[str, ...] = ()
    if content.startswith((b"PK\3\4", b"PK\5\6")):
        with parsing():
            content, left_out = _unpacked(content)
    text = read_document("SKILL.md", content).text
    front = _FRONT_MATTER.match(text)
    if front and not (_value("name", front[1]) or _value("description", front[1])):
        front = None  # two rules across the page, with instructions between them
    settings, body = (front[1], text[front.end() :].strip()) if front else ("", text)
    heading = _HEADING.search(body)
    title = _value("name", settings) or (heading[1].strip() if heading else "")
    text = "\n\n".join(filter(None, [_value("description", settings), body]))
    if not text:
        raise UnreadableFile("empty")
    return Skill(title[: squad_limits.NAME], text, left_out)


def _unpacked(content: bytes) -> tuple[bytes, tuple[str, ...]]:
    """The ZIP's outermost SKILL.md, and the names of its other files."""
    archive = zipfile.ZipFile(io.BytesIO(content))
    files = {}
    for entry in archive.infolist():
        path = PurePosixPath(entry.filename.replace("\\", "/"))
        if not (entry.is_dir() or "__MACOSX" in path.parts or path.name.startswith(".")):
            files[path] = entry
    skills = [path for path in files if path.name.casefold() == "skill.md"]
    depth = min((len(path.parts) for path in skills), default=0)
    outermost = [path for path in skills if len(path.parts) == depth]
    if len(outermost) != 1:
        raise UnreadableFile("not_one_skill")
    entry = files.pop(outermost[0])
    others = [path.name[: squad_limits.NAME] for path in files]
    return unpack(archive, entry, limits.BYTES), tuple(others[:_MOST_LISTED])


def _value(key: str, settings: str) -> str:
    found = re.search(_VALUE.format(key=key), settings)
    value = " ".join(found[1].split()) if found else ""
    is_quoted = len(value) > 1 and value[0] + value[-1] in ('""', "''", "“”")
    return value[1:-1] if is_quoted else value
