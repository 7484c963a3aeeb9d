"""The site's settings, kept away from the developer's own data and model service."""

import os
from pathlib import Path

DATA_DIR = Path(__file__).resolve().parent.parent / ".test-data"

for name in [name for name in os.environ if name.startswith(("WORKBENCH_", "OPENAI_"))]:
    del os.environ[name]
os.environ["WORKBENCH_DATA_DIR"] = str(DATA_DIR)

from workbench.settings import *  # noqa: E402, F403
from workbench.settings import DATABASE_URL, DATABASES  # noqa: E402

if not DATABASE_URL:
    # A file, so that worker threads share it; one per process, so that two test runs do not.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / f"test-{os.getpid()}.sqlite3"}
    DATABASES["default"]["CONN_MAX_AGE"] = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Otherwise every test client scans the static folders anew.
# Tests clear the cache, which on Redis would empty the queues too.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
