"""Marking text as data, in a way that the text itself cannot undo."""

from base64 import b32encode
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple


class Block(NamedTuple):
    name: str  # in our own words: a title that someone typed belongs in the text
    text: str


def fenced(blocks: Sequence[Block]) -> str:
    """The tag ends in a hash of all that it fences, so no text can be written to contain it."""
    digest = sha256("\0".join(block.text for block in blocks).encode()).digest()
    tag = "data-" + b32encode(digest)[:16].decode().lower()
    return "\n\n".join(f'<{tag} name="{name}">\n{text}\n</{tag}>' for name, text in blocks)
