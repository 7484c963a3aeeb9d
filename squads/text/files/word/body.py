"""The text of a Word document's XML, as it would be read aloud with its changes accepted."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from squads.text.files import symbols
from squads.text.files.package import switch, value
from squads.text.files.results import Notices, gather
from squads.text.files.tables import Table
from squads.text.files.word.fields import Fields
from squads.text.files.word.numbering import Numbering
from squads.text.files.word.styles import Styles, is_set

# Tracked deletions; the second copy that Word keeps of a text box; pinyin above a character.
_UNSEEN = frozenset(("del", "moveFrom", "Fallback", "rt", "pPr", "rPr", "sdtPr"))
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


@dataclass(frozen=True)
class Parts:
    body: Element
    styles: Element
    numbering: Element
    notes: list[Element]  # each a <footnote> or an <endnote>


@dataclass
class _Paragraph:
    styles: list[Element]
    pieces: list[str] = field(default_factory=list)
    text_boxes: list[Element] = field(default_factory=list)
    has_lost_text: bool = False


def read(parts: Parts, notices: Notices) -> Iterator[str]:
    reader = _Reader(parts, notices)
    yield from reader.blocks(parts.body)
    notes = {(note.tag, note.get("id", "")): note for note in parts.notes}
    for number, key in enumerate(list(reader.cited), 1):
        if key in notes:
            yield f"[{number}] " + " ".join(reader.blocks(notes.pop(key))).strip()


class _Reader:
    def __init__(self, parts: Parts, notices: Notices) -> None:
        self.notices = notices
        self.styles = Styles(parts.styles)
        self.numbering = Numbering(parts.numbering, self.styles)
        self.fields = Fields()
        self.cited: list[tuple[str, str]] = []

    def blocks(self, container: Element) -> Iterator[str]:
        carried = ""
        for block in _within(container, "p", "tbl"):
            if block.tag == "tbl":
                yield from filter(None, [carried])
                carried = ""
                rows = (row for row in _within(block, "tr") if row.find("trPr/del") is None)
                yield from Table.of(map(self._cells, rows)).lines()
                continue
            paragraph = _Paragraph(self.styles.of_paragraph(block))
            self._inline(block, paragraph)
            text = carried + "".join(paragraph.pieces)
            mark = self.styles.look(block.find("pPr"), paragraph.styles)
            # With its mark deleted, a paragraph runs on into the next.
            runs_on = "del" in mark or "moveFrom" in mark
            carried = text if runs_on else ""
            if not runs_on and (text or not is_set(mark, "vanish")):
                label = self.numbering.next_label(block, paragraph.styles)
                if text.strip() or not (paragraph.has_lost_text or paragraph.text_boxes):
                    yield label + text
            for box in paragraph.text_boxes:
                yield from self.blocks(box)
        yield from filter(None, [carried])

    def _cells(self, row: Element) -> dict[int, str | None]:
        cells: dict[int, str | None] = {}
        column = int(value(row, "trPr/gridBefore", "0"))
        for cell in _within(row, "tc"):
            merge = cell.find("tcPr/vMerge")
            is_continued = merge is not None and merge.get("val") != "restart"
            cells[column] = None if is_continued else gather(self.blocks(cell))
            column += max(int(value(cell, "tcPr/gridSpan", "1")), 1)
        return cells

    def _inline(self, element: Element, paragraph: _Paragraph) -> None:
        for child in element:
            if child.tag in _UNSEEN:
                continue
            if _is_placeholder(child):
                paragraph.has_lost_text = True
            elif child.tag == "r":
                self._run(child, paragraph)
            elif child.tag == "txbxContent":
                paragraph.text_boxes.append(child)
            else:
                self._inline(child, paragraph)

    def _run(self, run: Element, paragraph: _Paragraph) -> None:
        look = self.styles.look(run, paragraph.styles)
        is_withdrawn = is_set(look, "strike", "dstrike", "vanish")
        for child in run:
            if child.tag in ("drawing", "pict", "object", "AlternateContent", "ruby"):
                if not is_set(look, "vanish"):
                    self._inline(child, paragraph)
                    paragraph.pieces += map(_symbol, child.iterfind("Choice/symEx"))
            elif child.tag in ("footnoteReference", "endnoteReference"):
                if not is_withdrawn:
                    self.cited.append((child.tag.removesuffix("Reference"), child.get("id", "")))
                    paragraph.pieces.append(f"[{len(self.cited)}]")
            elif (text := self._text(child, look)) and not self.fields.in_instruction:
                if not is_withdrawn:
                    paragraph.pieces.append(text)
                elif text.strip():
                    paragraph.has_lost_text = True
                    self.notices.add("hidden_text")

    def _text(self, element: Element, look: dict[str, Element]) -> str:
        match element.tag:
            case "t" | "instrText" if self.fields.in_instruction:
                self.fields.instruct(element.text or "")
            case "t":
                font = look["rFonts"].get("ascii", "") if "rFonts" in look else ""
                text = symbols.in_font((element.text or "").replace("\n", " "), font)
                is_raised = value(look.get("vertAlign"), ".") == "superscript"
                return symbols.raised(text) if is_raised else text
            case "sym":
                return _symbol(element)
            case "fldChar":
                return self.fields.mark(element)
        return _SIGNS.get(element.tag, "")


def _within(container: Element, *tags: str) -> Iterator[Element]:
    """Children with these tags, looking through the controls and tracked changes around them."""
    for child in container:
        if child.tag in tags:
            yield child
        elif _is_placeholder(child):
            # A cell that is still to be filled in keeps its place in the row.
            yield from (_emptied(cell) for cell in child.iterfind("sdtContent/tc") if "tc" in tags)
        elif child.tag not in _UNSEEN:
            yield from _within(child, *tags)


def _is_placeholder(element: Element) -> bool:
    """Whether this is a control that still shows its prompt, such as 单击此处输入文字."""
    if element.tag != "sdt" or not switch(element, "sdtPr/showingPlcHdr"):
        return False
    return element.find("sdtPr/checkbox") is None


def _emptied(cell: Element) -> Element:
    empty = Element("tc")
    empty.extend(cell.findall("tcPr"))
    return empty


def _symbol(element: Element) -> str:
    return symbols.in_font(chr(int(element.get("char", "20"), 16)), element.get("font", ""))
