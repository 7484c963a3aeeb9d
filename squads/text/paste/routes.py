"""Lines of arrows, such as 主控 → 资料员 → 人审(主任) and 审核员 → 退资料员(来源)."""

import re
from importlib.resources import files
from typing import NamedTuple

import yaml

WORDS = yaml.safe_load((files(__package__) / "sections.yaml").read_text("utf-8"))

_ARROW = re.compile(WORDS["arrow"])
_ASIDE = re.compile(r"[(（]([^()（）]*)[)）]")
# A slash, plus or 、 that is outside brackets.
_BESIDE = re.compile(r"\s*[/／+＋、∥|](?![^()（）]*[)）])\s*")
# Several routes on one line are set well apart, or by a semicolon outside brackets.
_APART = re.compile(r"(?<=[^\s→>/+])(?:\s{2,}|[\t\u3000])(?=[^\s→/+-])|[;；](?![^()（）]*[)）])")


class Stop(NamedTuple):
    name: str
    aside: str  # what stands in brackets after it


#: Each stage holds the stops that work side by side.
Route = tuple[tuple[Stop, ...], ...]


def says(key: str, text: str) -> re.Match[str] | None:
    return re.search(WORDS[key], text, re.I)


def says_only(key: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(WORDS[key], text, re.I)


def has_arrow(text: str) -> bool:
    return _ARROW.search(text) is not None


def split_routes(line: str) -> list[str]:
    return [part.strip() for part in _APART.split(line) if part.strip()]


def read_route(text: str) -> Route:
    stages = (_BESIDE.split(stage) for stage in _ARROW.split(text.strip(" 。.")))
    return tuple(tuple(map(read_stop, stage)) for stage in stages)


def read_stop(text: str) -> Stop:
    return Stop(_ASIDE.sub("", text).strip(" *`[]【】"), "、".join(_ASIDE.findall(text)))
