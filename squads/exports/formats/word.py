"""Word, on A4, with real headings and tables."""

from collections.abc import Iterable, Sequence
from io import BytesIO

from docx.document import Document as File
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.image.image import Image
from docx.shared import Emu, Mm

from squads.design import diagram
from squads.exports.document import (
    ACCENT_TINT,
    SHADE,
    Block,
    Bullets,
    Diagram,
    Document,
    Facts,
    Heading,
    Paragraph,
    Table,
    Verbatim,
)
from squads.exports.formats import word_setup
from squads.exports.formats.word_setup import element

SHORT = 1500  # bytes, up to which a table, or else its row, is kept on one page
TALLEST_PICTURE = Mm(215)
PIXEL = Emu(9525 // 3)  # the picture is drawn at three times its size
_TONES = {"plain": "Normal", "hint": "Hint", "notice": "Notice"}


def render(document: Document) -> bytes:
    file = word_setup.new_file(document)
    _write(file, document.subtitle, "Subtitle")
    _write(file, document.title, "Title")
    _add_all(file, document.opening)
    for section in document.sections:
        word_setup.turn_page(file, is_wide=section.is_wide)
        _write(file, section.title, "Heading1")
        _add_all(file, section.blocks)
    file.save(content := BytesIO())
    return content.getvalue()


def _add_all(file: File, blocks: Iterable[Block]) -> None:
    previous: Block | None = None
    for block in blocks:
        if isinstance(previous, Facts | Table) and isinstance(block, Facts | Table):
            _write(file, "", "Cell")  # Word would join the two tables.
        _add(file, block)
        if isinstance(previous, Heading) and isinstance(block, Paragraph):
            file.paragraphs[-1].paragraph_format.keep_with_next = True
        previous = block


def _add(file: File, block: Block) -> None:
    match block:
        case Heading():
            _write(file, block.text, "Heading2")
        case Paragraph():
            _write(file, block.text, _TONES[block.tone])
        case Bullets():
            for item in block.items:
                mark, style = ("□\t", "Box") if block.has_boxes else ("", "ListBullet")
                _write(file, mark + item, style)
        case Facts():
            _add_table(file, block.rows, (22, 78), has_header=False)
        case Table():
            _add_table(file, (block.columns, *block.rows), block.shares, has_header=True)
        case Verbatim():
            _write(file, block.text, "Verbatim")
        case Diagram():
            _add_picture(file, block)


def _write(file: File, text: str, style_id: str) -> None:
    # By id: python-docx searches all the styles each time that it is given a name.
    file.add_paragraph(text)._p.style = style_id


def _add_table(
    file: File, rows: Sequence[Sequence[object]], shares: Sequence[float], *, has_header: bool
) -> None:
    widths = [Emu(int(word_setup.text_width(file) * share / 100)) for share in shares]
    table = file.add_table(len(rows), len(widths))
    table.autofit, table._tbl.tblStyle_val = False, "TableGrid"
    for column, width in zip(table.columns, widths, strict=True):
        column.width = width
    is_one_piece = _is_short(text for row in rows for text in row)
    for number, (row, texts) in enumerate(zip(table.rows, rows, strict=True)):
        is_header = has_header and number == 0
        flags = {"cantSplit": _is_short(texts), "tblHeader": is_header}
        row._tr.get_or_add_trPr().extend(element(flag) for flag in flags if flags[flag])
        for index, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            is_label = not has_header and index == 0
            cell.width = widths[index]
            paragraph = cell.paragraphs[0]
            paragraph.add_run(str(text))
            paragraph._p.style = "CellHeading" if is_header else "Label" if is_label else "Cell"
            if is_header or (is_one_piece and number < len(rows) - 1):
                paragraph.paragraph_format.keep_with_next = True
            if is_header or is_label:
                fill = ACCENT_TINT if is_header else SHADE
                cell._tc.get_or_add_tcPr().append(element("shd", val="clear", fill=fill))


def _is_short(texts: Iterable[object]) -> bool:
    return sum(len(text.encode()) + 100 * text.count("\n") for text in map(str, texts)) <= SHORT


def _add_picture(file: File, block: Diagram) -> None:
    png = diagram.png(block.design)
    image = Image.from_blob(png)
    room = word_setup.text_width(file)
    pixel = min(PIXEL, room / image.px_width, TALLEST_PICTURE / image.px_height)
    paragraph = file.add_paragraph()
    paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
    picture = paragraph.add_run().add_picture(BytesIO(png), Emu(int(image.px_width * pixel)))
    picture._inline.docPr.set("descr", block.description)
