"""The collaboration diagram (协作图) of any design, finished or not, in the active language.

Graphviz places the boxes and is never given anyone's words; a template draws and escapes them.
"""

import re
from collections.abc import Sequence

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.translation import get_language

from squads.design.diagram.drawing import draw, note_key
from squads.design.diagram.fitting import measure
from squads.design.diagram.labels import Mark, Spot, describe
from squads.design.diagram.shapes import ADD_ROOM, BODY_SIZE
from squads.engine.document.base import digest_of
from squads.engine.document.squad import Design
from squads.text.lexicon import remember, remember_more

__all__ = ["FONTS", "Mark", "Spot", "describe", "hub", "png", "svg"]

FONTS = settings.ASSETS_DIR / "static" / "fonts"
_EMOJI = re.compile("[\U0001f000-\U0001faff\u2600-\u27bf\u2b50\ufe0f]")  # Not in its fonts.


def svg(design: Design, *, marked: Mark | None = None) -> str:
    """A self-contained SVG with no ids, styles or scripts, to inline in a page or save as a file.

    `marked` is the (part, id) of a failure. Parts that are not drawn, such as a test, mark nothing.
    """
    return _svg(design.as_design(), marked)


def _render(design: Design, marked: Mark | None) -> str:
    context = {"drawing": draw(design, marked), "description": describe(design, marked)}
    return render_to_string("design/diagram/diagram.svg", context)


# Most of a squad's pages show the same diagram, which costs more than the rest.
_svg = remember_more(
    _render, key=lambda design, marked: (digest_of(design), marked, get_language())
)


def hub(design: Design, spots: Sequence[Spot]) -> str:
    """The diagram with a link and a status on each part. Its page lists the same spots in text."""
    packets = {spot.id: spot.status for spot in spots if spot.part == "handoff"}
    drawing = draw(design, None, packets)
    placed = []
    for spot in spots:
        key = note_key(spot.id) if spot.part == "handoff" else spot.id
        placed.append((spot, drawing.places[key], round(measure(spot.status, BODY_SIZE)) + 16))
    context = {"drawing": drawing, "placed": placed, "add_room": ADD_ROOM}
    return render_to_string("design/diagram/hub.svg", context)


def png(design: Design) -> bytes:
    """The diagram on white, at three times its size on screen so that it prints sharply."""
    return _rasterise(_EMOJI.sub("", svg(design)))


@remember  # a fifth of a second, and each format of an export has the same picture
def _rasterise(markup: str) -> bytes:
    import resvg_py

    fonts = sorted(FONTS.glob("NotoSansSC-*.otf"))
    return resvg_py.svg_to_bytes(
        markup, background="#fff", zoom=3, skip_system_fonts=True, font_files=list(map(str, fonts))
    )
