"""Print, in `.po` form, the strings that have no Chinese yet. Needs no gettext.

python scripts/messages.py [PATH ...]     missing entries for these sources (default: all)
python scripts/messages.py --unused       entries that no source uses
"""

import argparse
import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import polib
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
SOURCES = [ROOT / "workbench", ROOT / "squads", ROOT / "templates"]
CATALOGUES = ROOT / "workbench" / "locale" / "zh_Hans"

FUNCTION = re.compile(r"_|(?P<plural>n)?(?P<context>p)?gettext(?:_lazy|_noop)?")
STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
TEMPLATE_CALL = re.compile(rf"\b(?:_|n?p?gettext)\({STRING}(?:, {STRING})*")


class Message(NamedTuple):
    context: str | None
    text: str
    plural: str = ""


def used(paths: Iterable[Path] = SOURCES) -> list[Message]:
    """The messages in these files and folders, each once, in the order they appear."""
    files = (file for path in paths for file in (path, *sorted(path.rglob("*"))) if file.is_file())
    return list(dict.fromkeys(message for file in files for message in _read(file)))


def entries() -> Iterator[tuple[Path, Message, polib.POEntry]]:
    for path in sorted(CATALOGUES.glob("*.po")):
        for entry in polib.pofile(str(path), encoding="utf-8"):
            yield path, Message(entry.msgctxt, entry.msgid, entry.msgid_plural), entry


def missing(paths: Iterable[Path] = SOURCES) -> list[Message]:
    translated = {message for _, message, entry in entries() if entry.translated()}
    return [message for message in used(paths) if message not in translated]


def unused() -> list[str]:
    wanted = set(used())
    return [f"{path.name}: {found.text}" for path, found, _ in entries() if found not in wanted]


def _read(file: Path) -> Iterator[Message]:
    if file.suffix == ".py":
        yield from _messages_in(file.read_text(encoding="utf-8"))
    elif file.suffix == ".html" or "templates" in file.parts:
        for call in TEMPLATE_CALL.findall(templatize(file.read_text(encoding="utf-8"))):
            yield from _messages_in(f"{call})")


def _messages_in(code: str) -> Iterator[Message]:
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: call.lineno):
        function = FUNCTION.fullmatch(getattr(call.func, "id", getattr(call.func, "attr", "")))
        if not function:
            continue
        count = 1 + bool(function["context"]) + bool(function["plural"])
        texts = [str(arg.value) for arg in call.args[:count] if isinstance(arg, ast.Constant)]
        if len(texts) == count:
            context = texts.pop(0) if function["context"] else None
            yield Message(context, *texts)


def _blank_entry(message: Message) -> str:
    plural = {"msgid_plural": message.plural, "msgstr_plural": {0: ""}} if message.plural else {}
    entry = polib.POEntry(msgctxt=message.context, msgid=message.text, **plural)
    return entry.__unicode__(wrapwidth=0)


def main() -> None:
    parser = argparse.ArgumentParser(description="Print the strings that have no Chinese yet.")
    parser.add_argument("paths", nargs="*", type=Path, default=SOURCES, metavar="PATH")
    parser.add_argument("--unused", action="store_true", help="list entries that nothing uses")
    options = parser.parse_args()
    if absent := [str(path) for path in options.paths if not path.exists()]:
        parser.error(f"no such file or folder: {', '.join(absent)}")
    for line in unused() if options.unused else map(_blank_entry, missing(options.paths)):
        print(line)


if __name__ == "__main__":
    main()
