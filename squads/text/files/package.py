"""The ZIP of XML parts behind a .docx, .xlsx or .pptx.

Tags and attributes lose their namespaces, so that a Strict file reads like any other. A part is
opened only when it is needed, so a link to a missing picture does no harm.
"""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote
from xml.etree.ElementTree import Element, iterparse

from squads.text.files import limits
from squads.text.files.results import UnreadableFile


@dataclass(frozen=True)
class Link:
    kind: str  # such as "styles" or "worksheet"
    path: str


class Package:
    def __init__(self, content: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(content))
        parts = self._archive.infolist()
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in parts}
        self._bytes_read = self._tags_read = 0
        self.main = self.find("", "officeDocument")
        self.root = self.parse(self.main) if self.main.endswith(".xml") else Element("")

    @property
    def kind(self) -> str:
        """One of "document", "workbook" and "presentation", if this is an Office file."""
        return self.root.tag

    def links(self, path: str) -> dict[str, Link]:
        """The parts that a part links to and that exist, by the id of the link."""
        folder, name = posixpath.split(path)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        if listing not in self._parts:
            return {}
        found = {}
        for link in self.parse(listing):
            target = unquote(link.get("Target", "")).replace("\\", "/").lower()
            target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
            if target in self._parts:
                found[link.attrib["Id"]] = Link(posixpath.basename(link.attrib["Type"]), target)
        return found

    def find(self, path: str, kind: str) -> str:
        """The part of this kind that a part links to, or "" if there is none."""
        return next((link.path for link in self.links(path).values() if link.kind == kind), "")

    def read(self, path: str) -> bytes:
        part, room = self._parts[path], limits.UNPACKED_BYTES - self._bytes_read
        self._bytes_read += part.file_size
        return unpack(self._archive, part, room)

    def stream(self, path: str) -> Iterator[Element]:
        """Each element of a part as it ends, so the root comes last. Nothing for the path ""."""
        if not path:
            return
        xml = self.read(path)
        self._tags_read += xml.count(b"<")
        if self._tags_read > limits.TAGS:
            raise UnreadableFile("too_large_unpacked")
        if b"<!DOCTYPE" in xml.replace(b"\0", b""):  # its entities could grow without bound
            raise UnreadableFile("damaged")
        for _event, element in iterparse(io.BytesIO(xml)):  # noqa: S314 (no DTD gets this far)
            element.tag = element.tag.rpartition("}")[2]
            if attributes := element.items():
                element.attrib = {_attribute_name(key): value for key, value in attributes}
            yield element

    def parse(self, path: str) -> Element:
        """The root of a part, or an empty element for the path ""."""
        root = Element("")
        for element in self.stream(path):
            root = element
        return root

    def pictures(self, path: str, root: Element) -> Iterator[bytes]:
        """The pictures that a part shows, in order."""
        links = self.links(path)
        shown = (node.get("r:embed") or node.get("r:id") for node in root.iter())
        for name in dict.fromkeys(shown):
            if name in links and links[name].kind == "image":
                yield self.read(links[name].path)


def unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, most_bytes: int) -> bytes:
    if entry.flag_bits & 1:
        raise UnreadableFile("encrypted")
    # zipfile cannot bound what the other methods unpack to, and Office uses none of them.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnreadableFile("damaged")
    if entry.file_size > most_bytes:
        raise UnreadableFile("too_large_unpacked")
    with archive.open(entry) as file:
        return file.read(entry.file_size)


def _attribute_name(key: str) -> str:
    namespace, _, name = key.rpartition("}")
    # A slide has both `id` and `r:id`.
    return f"r:{name}" if namespace.endswith("/relationships") else name


def value(element: Element | None, path: str, default: str = "") -> str:
    """The `val` of a child, which is where Office keeps most settings."""
    child = None if element is None else element.find(path)
    return default if child is None else child.get("val", default)


def is_true(text: str | None) -> bool:
    return text in ("1", "true", "on")


def switch(element: Element | None, path: str) -> bool | None:
    """A setting such as `<strike/>` or `<strike val="0"/>`, or None if it is not there."""
    child = None if element is None else element.find(path)
    return None if child is None else is_true(child.get("val", "1"))
