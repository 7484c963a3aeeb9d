"""A PowerPoint file: each slide's title, then its other text in the order that it was added."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from squads.text.files import counting, limits, symbols
from squads.text.files.package import Link, Package, is_true
from squads.text.files.results import Notices, UnreadableFile, gather
from squads.text.files.tables import Table

_TITLES = ("title", "ctrTitle")
_FOOTERS = ("sldNum", "dt", "ftr")
# A scheme such as `romanUcPeriod` names its numbers and then its punctuation.
_NUMBERS = {
    "alphaLc": "lowerLetter",
    "alphaUc": "upperLetter",
    "romanLc": "lowerRoman",
    "romanUc": "upperRoman",
    "circleNum": "decimalEnclosedCircle",
    "ea1": "chineseCounting",
}
_PUNCTUATION = {"ParenBoth": "({})", "ParenR": "{})", "DbPeriod": "{}．", "Period": "{}."}


def read(package: Package, notices: Notices) -> Iterator[str]:
    for number, path in enumerate(_slides(package), 1):
        root = package.parse(path)
        if is_true(root.get("show", "1")):
            yield from _Slide(package, package.links(path), notices).shapes(root)
            yield ""
        else:
            notices.add("hidden_slides", number)


def pictures(package: Package) -> Iterator[bytes]:
    for path in _slides(package):
        root = package.parse(path)
        if is_true(root.get("show", "1")):
            yield from package.pictures(path, root)


def _slides(package: Package) -> list[str]:
    links = package.links(package.main)
    entries = package.root.findall("sldIdLst/sldId")
    if len(entries) > limits.PAGES:
        raise UnreadableFile("too_many_pages")
    return [links[entry.attrib["r:id"]].path for entry in entries]


class _Slide:
    def __init__(self, package: Package, links: dict[str, Link], notices: Notices) -> None:
        self.package, self.links, self.notices = package, links, notices

    def shapes(self, container: Element) -> Iterator[str]:
        for shape in sorted(container, key=lambda shape: _role(shape) not in _TITLES):
            if shape.tag == "Fallback" or _role(shape) in _FOOTERS:
                continue
            if any(is_true(name.get("hidden")) for name in shape.iterfind("*/cNvPr")):
                if any(node.text for node in shape.iter("t")):
                    self.notices.add("hidden_text")
            elif shape.tag == "txBody":
                yield from self._paragraphs(shape)
            elif shape.tag == "tbl":
                yield from Table.of(map(self._cells, shape.iterfind("tr"))).lines()
            elif link := self.links.get(shape.get("r:dm", "")):  # SmartArt
                for text in self.package.parse(link.path).iterfind("ptLst/pt/t"):
                    yield from self._paragraphs(text)
            else:
                yield from self.shapes(shape)

    def _cells(self, row: Element) -> dict[int, str | None]:
        return {
            column: None if is_true(cell.get("vMerge")) else gather(self.shapes(cell))
            for column, cell in enumerate(row.iterfind("tc"))
            if not is_true(cell.get("hMerge"))
        }

    def _paragraphs(self, body: Element) -> Iterator[str]:
        counters: dict[int, int] = {}
        for paragraph in body.iterfind("p"):
            text = "".join(map(self._run, paragraph))
            if text.strip():
                yield _label(paragraph, counters) + text

    def _run(self, run: Element) -> str:
        text = "\n" if run.tag == "br" else run.findtext("t", "")
        look = run.find("rPr")
        if look is None:
            return text
        if text.strip() and look.get("strike", "noStrike") != "noStrike":
            self.notices.add("hidden_text")
            return ""
        for font in look.iterfind("sym"):
            name = font.get("typeface", "")
            text = "".join(symbols.in_font(c, name) if c >= "\uf000" else c for c in text)
        baseline = look.get("baseline", "0")
        return text if baseline.startswith(("0", "-")) else symbols.raised(text)


def _role(shape: Element) -> str:
    placeholder = shape.find("*/nvPr/ph")
    return "" if placeholder is None else placeholder.get("type", "")


def _label(paragraph: Element, counters: dict[int, int]) -> str:
    """Count the paragraph. One with no number ends the list at its level."""
    settings, numbering = paragraph.find("pPr"), paragraph.find("pPr/buAutoNum")
    level = 0 if settings is None else int(settings.get("lvl", 0))
    before = counters.get(level, 0)
    for ended in [other for other in counters if other >= level]:
        del counters[ended]
    if numbering is None:
        return ""
    counters[level] = before + 1
    scheme = numbering.get("type", "")
    style = next((style for start, style in _NUMBERS.items() if scheme.startswith(start)), "")
    pattern = next((form for end, form in _PUNCTUATION.items() if scheme.endswith(end)), "{}")
    number = counting.spell(int(numbering.get("startAt", 1)) + before, style)
    return counting.before_text(pattern.format(number))
