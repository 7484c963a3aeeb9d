import re
from io import BytesIO
from zipfile import ZipFile

import pytest
import typst
from pypdf import PdfReader

from squads import starters
from squads.design import diagram
from squads.exports import files, formats
from squads.exports.document import (
    Bullets,
    Document,
    Facts,
    Heading,
    Paragraph,
    Section,
    Table,
    Verbatim,
)
from squads.exports.names import safe_name
from squads.homework import snapshot
from tests.exports.reading import FORMATS, Text, page, read, sheets, word
from tests.homework.work import with_role

AWKWARD = [
    "=1+1",
    '=HYPERLINK("http://example.org","x")',
    "{=SUM(A1)}",
    "<r><t>rich</t></r>",
    "_x0041_ 00123",
    "a | b \\| c",
    '#panic("no") $x^2$ @ref <label> // c /* d */',
    "<script>alert(1)</script> <img src=x> &amp; <br>",
    "![i](http://example.org/i.png) [l](x) **b** _i_ `c` ~~s~~",
    "# one\n- two\n1. three\n===\n---\n> four\n```\n    five\n\n[six]: x",
    "{{ x }} {% y %} %(z)s",
    "刘䶮 𠮷田 王㼆 张𬎆 CO₂ Erdős",
]


def holding(*texts):
    """A document with each text in every kind of place."""
    blocks = [
        block
        for text in texts
        for block in (
            Heading(text=text),
            Paragraph(text=text),
            Paragraph(text=text, tone="notice"),
            Bullets(items=[text]),
            Facts(rows=[("label", text)]),
            Table(columns=("a", "b"), widths=(30, 70), rows=[(1, text)]),
            Verbatim(text=text),
        )
    ]
    return Document(
        title="T", subtitle="S", stamp="s", sections=[Section(title="A", blocks=blocks)]
    )


def squeeze(text):
    return "".join(text.split())


@pytest.fixture(scope="module")
def homework():
    return snapshot.of_squad(starters.worked("M3"))


@pytest.mark.parametrize("extension", FORMATS)
def test_text_stays_text_wherever_it_is_put(extension):
    seen = squeeze(read(formats.render(holding(*AWKWARD), extension), extension))
    assert {text: seen.count(squeeze(text)) for text in AWKWARD} == dict.fromkeys(AWKWARD, 7)


@pytest.mark.parametrize("extension", FORMATS)
def test_control_characters_are_dropped_and_the_words_round_them_kept(extension):
    document = holding("甲\x00\x08\x1b\ud800\uffff\u202e乙\x0b丙\r\n丁")
    assert "甲乙丙丁" in Text(read(formats.render(document, extension), extension))


@pytest.mark.parametrize("extension", FORMATS)
def test_a_cell_longer_than_a_page_or_than_excel_allows_is_all_there(extension):
    table = Table(columns=("a", "b"), widths=(30, 70), rows=[("x" * 300, "长" * 33_000)])
    document = holding().but(sections=(Section(title="A", blocks=[table]),))
    seen = read(formats.render(document, extension), extension)
    assert (seen.count("x"), seen.count("长")) == (300, 33_000)


@pytest.mark.parametrize(("language", "colon"), [("zh-hans", "："), ("en", ": ")])
def test_markdown_punctuates_a_label_in_the_documents_language(language, colon):
    facts = Facts(rows=[("模块", "传播"), ("为什么拆？", "怕出错")])
    content = formats.render(holding().but(opening=(facts,), language=language), "md")
    items = [item.text_content() for item in page(content, "md").iter("li")]
    assert items == [f"模块{colon}传播", "为什么拆？ 怕出错"]


@pytest.mark.parametrize("extension", ["html", "md"])
def test_markup_in_a_squad_makes_no_element(extension):
    squad = starters.worked("M3").but(title=AWKWARD[7], scenario="\n".join(AWKWARD))
    squad = with_role(squad, "writer", name='"]```<img src=x>', duty=AWKWARD[8])
    content = files.make(snapshot.of_squad(squad), "homework", extension).content
    made = page(content, extension)
    assert not made.xpath(
        "//script | //img | //link | //*[@src] | //a[not(starts-with(@href,'#'))]"
    )
    assert b"&lt;script&gt;" in content
    assert b"<img" not in content


def test_excel_holds_no_formula_or_link():
    sheet = ZipFile(BytesIO(formats.render(holding(*AWKWARD), "xlsx"))).read(
        "xl/worksheets/sheet1.xml"
    )
    assert not re.search(rb"<f[ >]|<hyperlink", sheet)


def test_excel_has_a_sheet_for_each_section_and_the_diagram(homework):
    content = files.make(homework, "homework", "xlsx").content
    assert {"场景", "协作图", "角色卡", "测试记录表"} <= set(sheets(content))
    assert "xl/media/image1.png" in ZipFile(BytesIO(content)).namelist()


def test_only_a_row_that_fits_on_a_page_is_kept_whole():
    def is_kept_whole(widths):
        table = Table(columns=("a", "b"), widths=widths, rows=[("", "长" * 400)])
        document = holding().but(sections=(Section(title="A", blocks=[table]),))
        return bool(word(formats.render(document, "docx")).element.xpath("//w:tr[2]//w:cantSplit"))

    assert (is_kept_whole((10, 90)), is_kept_whole((90, 10))) == (True, False)


def test_word_is_a4_with_real_headings_and_tables_and_the_diagram(homework):
    file = word(files.make(homework, "homework", "docx").content)
    sizes = [(round(s.page_width.mm), round(s.page_height.mm)) for s in file.sections]
    styles = {paragraph.text: paragraph.style.name for paragraph in file.paragraphs}
    records = next(table for table in file.tables if table.cell(0, 0).text == "#")
    assert sizes == [(210, 297), (297, 210), (210, 297)]
    assert (styles["角色卡"], styles["资料员"]) == ("Heading 1", "Heading 2")
    assert [cell.text for cell in records.rows[0].cells] == [
        *("#", "测试任务", "期望路径", "实际路径", "失败位置", "修改动作", "结果", "运行方式")
    ]
    assert "主控 → 资料员" in file.inline_shapes[0]._inline.docPr.get("descr")
    assert set(file.styles.element.xpath("//w:lang/@w:eastAsia")) == {"zh-CN"}
    assert not file.styles.element.xpath("//w:rFonts/@w:eastAsiaTheme")


def test_the_pdf_is_a4_and_embeds_the_fonts_that_ship_with_the_site(homework):
    first = PdfReader(BytesIO(files.make(homework, "homework", "pdf").content)).pages[0]
    fonts = [font.get_object() for font in first["/Resources"]["/Font"].values()]
    assert (round(first.mediabox.width), round(first.mediabox.height)) == (595, 842)
    assert any("NotoSansCJKsc" in font["/BaseFont"] for font in fonts)
    assert all("/FontFile3" in f["/DescendantFonts"][0]["/FontDescriptor"] for f in fonts)


def test_the_pdf_has_no_empty_box(monkeypatch):
    from squads.exports.formats import pdf

    compile_ = typst.compile  # PDF/A refuses a character that no font has.
    monkeypatch.setattr(typst, "compile", lambda *a, **k: compile_(*a, **k, pdf_standards="a-2b"))
    accented = " ".join(chr(code) for codes in pdf._BUILT_IN for code in codes)
    document = holding(f"好🌱 👍🏽 👨‍👩‍👧 ❤️ 1️⃣ 🇨🇳 葛\U000e0100 𠮷 \U0002a6d6 ཀ {accented}")
    seen = Text(read(formats.render(document, "pdf"), "pdf"))
    assert all(text in seen for text in ("好🌱", "𠮷", "[U+0F40]"))


def test_the_diagram_comes_alone_and_draws_rare_characters(homework):
    assert files.make(homework, "diagram", "png").content.startswith(b"\x89PNG")
    assert "资料员" in page(files.make(homework, "diagram", "svg").content).text_content()
    one, other = (with_role(homework.squad, "writer", name=name) for name in "𠮷㼆")
    assert diagram.png(one) != diagram.png(other)


@pytest.mark.parametrize(
    ("parts", "name"),
    [
        (("林小溪", "", "公众号小队"), "林小溪-公众号小队"),
        (('a<b>:"c/d\\e|f?g*',), "a b c d e f g"),
        (("../..", " 尾. "), "尾"),
        (("换\r\n行\x00\u202e",), "换 行"),
        (("con",), "_con"),
        (("NUL.txt", "x"), "_NUL.txt-x"),
        (("...",), "_"),
        (("长" * 100,), "长" * 20),
    ],
)
def test_a_file_name_keeps_chinese_and_is_safe_on_windows(parts, name):
    assert safe_name(*parts) == name
