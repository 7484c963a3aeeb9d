"""The key that signs this site's sessions and one-time links."""

import secrets
from pathlib import Path


def load_secret(data_dir: Path) -> str:
    """Read the site's key. The first call creates it, and the data folder, for this user only."""
    path = data_dir / "secret-key"
    if not path.exists():
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50), encoding="ascii")
    return path.read_text(encoding="ascii").strip()
