"""PDF, typeset by Typst with the fonts that ship with the site.

The document reaches `page.typ` as JSON, so nothing in it is ever read as markup.
"""

import json
import unicodedata
from functools import cache
from pathlib import Path

import typst
from fontTools.ttLib import TTFont

from squads.design import diagram
from squads.exports.document import Diagram, Document

_TEMPLATE = Path(__file__).with_name("page.typ")
# Accented Latin, superscripts and subscripts, which the fonts built into Typst supply.
_BUILT_IN = (range(0x100, 0x250), range(0x1EA0, 0x1EFA), range(0x2074, 0x208F))


def render(document: Document) -> bytes:
    blocks = (block for section in document.sections for block in section.blocks)
    picture = next((diagram.svg(b.design) for b in blocks if isinstance(b, Diagram)), "")
    data = json.dumps(document.model_dump() | {"svg": picture}, ensure_ascii=False)
    inputs = {"document": _printable(data)}
    return typst.compile(_TEMPLATE.read_bytes(), font_paths=_fonts(), sys_inputs=inputs)


def _printable(text: str) -> str:
    """A character that no font has is written as its code, not left as an empty box."""
    lacking = set(map(ord, text)) - _covered()
    return text.translate({code: _stand_in(code) for code in lacking})


def _stand_in(code: int) -> str:
    is_invisible = unicodedata.category(chr(code)) == "Cf" or "VARIATION" in _name(code)
    return "" if is_invisible else f"[U+{code:04X}]"


def _name(code: int) -> str:
    return unicodedata.name(chr(code), "")


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False, font_paths=[diagram.FONTS])


@cache
def _covered() -> frozenset[int]:
    return frozenset[int]().union(*_BUILT_IN, *map(_characters, diagram.FONTS.glob("*.?tf")))


def _characters(path: Path) -> list[int]:
    with TTFont(path, lazy=True) as font:
        # Numbered glyphs spare it from reading every outline to learn their names.
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
        return list(font.getBestCmap())
