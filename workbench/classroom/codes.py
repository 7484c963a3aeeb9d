"""Join codes and sign-in names: short enough to read off a projector, forgiving to type."""

import secrets
import unicodedata

# No 0/O, 1/I/L, 2/Z, 5/S or 8/B, which are confused at the back of a room.
ALPHABET = "34679ACDEFGHJKMNPQRTUVWXY"
CODE_LENGTH = 6


def new_join_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def fold(text: str) -> str:
    """Drop what two people typing the same word differ in: width, case, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).lower()))
