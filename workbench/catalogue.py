"""Compiles each language's `.po` files, one per product area, into Django's one `.mo`.

The wheel's build hook loads this file on its own, so it imports nothing but polib.
"""

import os
from pathlib import Path

import polib

LOCALE_DIR = Path(__file__).parent / "locale"
HEADER = {
    "Content-Type": "text/plain; charset=UTF-8",
    "Plural-Forms": "nplurals=1; plural=0;",
}


def compile_catalogues(locale_dir: Path = LOCALE_DIR) -> None:
    """Compile every language whose `.mo` is missing or older than one of its sources."""
    for language in {source.parent for source in locale_dir.glob("*/*.po")}:
        sources = sorted(language.glob("*.po"))
        target = language / "LC_MESSAGES" / "django.mo"
        if not target.exists() or target.stat().st_mtime < max(s.stat().st_mtime for s in sources):
            _write_atomically(target, _merge(sources).to_binary())


def _merge(sources: list[Path]) -> polib.POFile:
    entries = {
        (entry.msgctxt, entry.msgid): entry
        for source in sources
        for entry in polib.pofile(str(source), encoding="utf-8")
    }
    merged = polib.POFile()
    merged.metadata = HEADER
    merged.extend(entries.values())
    return merged


def _write_atomically(target: Path, content: bytes) -> None:
    """Another process may be starting at the same moment, and must not read half a file."""
    target.parent.mkdir(exist_ok=True)
    partial = target.with_name(f"{os.getpid()}.mo")
    partial.write_bytes(content)
    partial.replace(target)
