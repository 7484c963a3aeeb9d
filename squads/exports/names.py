"""File names that keep Chinese, and that Windows accepts."""

import re

from squads.exports.document import clean

# Four parts and an extension stay inside the 255 bytes that a name may have.
PART_BYTES = 60

_FORBIDDEN = re.compile(r'[\s<>:"/\\|?*]+')
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|COM[\d¹²³]|LPT[\d¹²³]) *(\.|$)", re.IGNORECASE)


def safe_name(*parts: object) -> str:
    """The parts joined into one name, with no extension. It is never empty, and never a path."""
    name = "-".join(filter(None, map(_safe_part, parts)))
    return f"_{name}" if not name or _DEVICE.match(name) else name


def _safe_part(part: object) -> str:
    text = _FORBIDDEN.sub(" ", clean(part)).strip(" .")
    return text.encode()[:PART_BYTES].decode(errors="ignore").rstrip(" .")
