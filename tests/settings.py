"""The site's settings, kept away from the developer's own data and model service."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

# One for each process, so that parallel tests share no file. It is removed on exit.
_folder = TemporaryDirectory(prefix="workbench-tests-", ignore_cleanup_errors=True)
DATA_DIR = Path(_folder.name)

for name in [name for name in os.environ if name.startswith(("WORKBENCH_", "OPENAI_"))]:
    del os.environ[name]
os.environ["WORKBENCH_DATA_DIR"] = str(DATA_DIR)
# Containers often set this, and then every process compiles the site and the tests anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# pytest-django gives each parallel process its own SQL database. This does the same on Redis.
if (broker := os.environ.get("CELERY_BROKER_URL")) and "PYTEST_XDIST_WORKER" in os.environ:
    number = os.environ["PYTEST_XDIST_WORKER"].removeprefix("gw")
    os.environ["CELERY_BROKER_URL"] = urlsplit(broker)._replace(path=f"/{number}").geturl()

from workbench.settings import *  # noqa: E402, F403
from workbench.settings import BROKER_URL, DATABASE_URL, DATABASES  # noqa: E402

if not DATABASE_URL:
    # A file, so that worker threads share it.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    DATABASES["default"]["CONN_MAX_AGE"] = 0
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
if BROKER_URL:
    # A stopping worker waits for the reply to its last poll. Its other thread may have read that
    # already, and the test then waits until this timeout.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.1, "socket_timeout": 0.5}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Otherwise every test client scans the static folders anew.
# Tests clear the cache, which on Redis would empty the queues too.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
