"""Settings, read from the environment. `docs/configuration.md` lists every variable."""

import secrets
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
import environ
import platformdirs
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from workbench.catalogue import LOCALE_DIR, compile_catalogues
from workbench.hosting.data_folder import keep_private, load_secret

django_stubs_ext.monkeypatch()  # Lets annotations such as ModelForm[User] run.
env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a clone has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

# Data

WORKBENCH_DEMO = env.bool("WORKBENCH_DEMO", default=False)
DATABASE_URL = env.str("DATABASE_URL", default="")
BROKER_URL = env.str("CELERY_BROKER_URL", default="")
if WORKBENCH_DEMO and (DATABASE_URL or BROKER_URL):
    raise ImproperlyConfigured(
        "The demo lets anyone in, so it runs on its own data only. "
        "Unset DATABASE_URL and CELERY_BROKER_URL to try it."
    )
if BROKER_URL and not BROKER_URL.startswith(("redis://", "rediss://")):
    raise ImproperlyConfigured("CELERY_BROKER_URL must start with redis:// or be unset.")

_default_dir = platformdirs.user_data_dir("squad-workbench", appauthor=False)
_site_dir = Path(env.str("WORKBENCH_DATA_DIR", default="") or _default_dir).expanduser().resolve()
WORKBENCH_DATA_DIR = _site_dir / "demo" if WORKBENCH_DEMO else _site_dir
# The names differ so that no choice of folder can point the demo at a real site.
_sqlite_file = WORKBENCH_DATA_DIR / ("demo.sqlite3" if WORKBENCH_DEMO else "site.sqlite3")

if DATABASE_URL:
    DATABASES = {"default": env.db_url_config(DATABASE_URL)}
    if DATABASES["default"]["ENGINE"] != "django.db.backends.postgresql":
        raise ImproperlyConfigured("DATABASE_URL must start with postgres://. Unset it for SQLite.")
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {
        "min_size": 2,
        "timeout": 10,
        "reconnect_timeout": 5,  # Its pauses double. Giving up starts them over.
        "max_size": env.int("WORKBENCH_DATABASE_CONNECTIONS", default=20),
    }
    # By this name `restore` tells a running site's connections from its own.
    DATABASES["default"]["OPTIONS"]["application_name"] = f"squad-workbench {secrets.token_hex(4)}"
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": _sqlite_file,
            "CONN_MAX_AGE": None,
            # Writers queue for the lock, instead of failing, only with WAL and the last two.
            "OPTIONS": {
                "init_command": (
                    "PRAGMA page_size=8192;"  # For a new file. A run leaves half of 4,096 empty.
                    "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON;"
                    # What a page shows as saved is on the disk. macOS needs both to do that.
                    "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
                    "PRAGMA cache_size=-1024"  # In kB. Each thread has its own.
                ),
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
            },
        }
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# As "app.Model.field". A backup holds the field's default in place of its value. A field's
# earlier names stay, because the backup before an upgrade is of the old models.
WORKBENCH_SECRET_FIELDS = [
    *("providers.Setup.key", "runs.Setup.key"),
    *("providers.OwnKey.key", "providers.Setup.search_key"),
]
# Fills an empty demo with its fictional class.
WORKBENCH_DEMO_SEED = "squads.demo.seeding.seed"

# Application

INSTALLED_APPS = [
    "workbench.hosting",
    "workbench.classroom",
    "squads",
    "squads.design",
    "squads.providers",
    "squads.locating",
    "squads.runs",
    "squads.approval",
    "squads.homework",
    "squads.teaching",
    "squads.pairs",
    "squads.sealing",
    "squads.exports",
    "axes",
    "django_htmx",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "workbench.stack.reserve",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "workbench.classroom.middleware.recognise_browsers",
    "workbench.classroom.middleware.redirect_htmx_to_sign_in",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "workbench.classroom.middleware.note_activity",
    "workbench.classroom.middleware.seal_what_owners_write",
    "squads.sealing.middleware.SealMiddleware",
    "squads.runs.views.room.RoomMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "workbench.urls"
WSGI_APPLICATION = "workbench.wsgi.application"
# Python runs one thread at a time, so more would only make every page of a burst finish last.
WORKBENCH_WEB_THREADS = env.int("WORKBENCH_WEB_THREADS", default=16)
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "workbench.hosting.health.context",
                *(["squads.demo.views.context"] if WORKBENCH_DEMO else []),
            ],
            "builtins": [
                "workbench.classroom.templatetags.fragments",
                "workbench.classroom.templatetags.icons",
            ],
        },
    }
]
FORM_RENDERER = "workbench.classroom.forms.fields.Renderer"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
WHITENOISE_USE_FINDERS = True

# Language

LANGUAGE_CODE = env.str("WORKBENCH_LANGUAGE", default="zh-hans")
LANGUAGES = [("zh-hans", "简体中文"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LOCALE_PATHS = [LOCALE_DIR]
TIME_ZONE = env.str("WORKBENCH_TIME_ZONE", default="Asia/Shanghai")
compile_catalogues()  # Here, because Django reads the catalogues while it imports the apps.

# Accounts

AUTH_USER_MODEL = "classroom.User"
LOGIN_URL = "demo" if WORKBENCH_DEMO else "classroom:sign_in"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = LOGIN_URL
SESSION_ENGINE = "workbench.classroom.sessions"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 24 * 3600
# A whole class shares one address, so a lock falls on the account alone.
AXES_LOCKOUT_PARAMETERS = ["username"]
SILENCED_SYSTEM_CHECKS = ["axes.W006"]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = 0.25  # hours
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False
AXES_LOCKOUT_TEMPLATE = "classroom/entry/locked.html"

# Security

DEBUG = env.bool("WORKBENCH_DEBUG", default=False)
SECRET_KEY = env.str("WORKBENCH_SECRET_KEY", default="") or load_secret(WORKBENCH_DATA_DIR)
keep_private(WORKBENCH_DATA_DIR, database=None if DATABASE_URL else _sqlite_file)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

WORKBENCH_URL = "" if WORKBENCH_DEMO else env.str("WORKBENCH_URL", default="").rstrip("/")
if WORKBENCH_URL:
    _url = urlsplit(WORKBENCH_URL)
    if _url.scheme not in ("http", "https") or not _url.hostname or _url.path:
        raise ImproperlyConfigured("WORKBENCH_URL must look like https://squads.example.org")
    ALLOWED_HOSTS.append(_url.hostname)
    CSRF_TRUSTED_ORIGINS = [WORKBENCH_URL]
if WORKBENCH_URL.startswith("https:"):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
# The one peer whose X-Forwarded-For is believed. Anyone else could make the header up.
WORKBENCH_TRUSTED_PROXY = env.str("WORKBENCH_TRUSTED_PROXY", default="")

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# A form with every test text at its limit, in Chinese, each beside the value it started from.
DATA_UPLOAD_MAX_MEMORY_SIZE = 12_000_000
# Well over the largest file, so that one a little too large gets the form's own message.
WORKBENCH_REQUEST_BYTES = 64_000_000
# Takes a spreadsheet's bytes. Returns each sheet's filled cells by row and column, and sentences
# about what it left out. Raises `ValidationError`.
WORKBENCH_TABLE_READER = "squads.design.uploads.read_tables"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "class": "logging.Formatter" if DEBUG else "workbench.hosting.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {name: {"level": "ERROR"} for name in ("axes", "django", "waitress.queue")},
}

# Background work

# The most jobs that one worker has on the model service. They share the scheduler's thread.
WORKBENCH_MODEL_RUNS = env.int("WORKBENCH_MODEL_THREADS", default=200)
# A worker that is silent for this long is taken for dead.
WORKBENCH_LEASE_SECONDS = env.int("WORKBENCH_LEASE_SECONDS", default=30)
# Run by a worker with the in-memory queue before any other: whatever was under way has been lost.
WORKBENCH_STARTUP_TASKS = [
    "squads.runs.tasks.requeue",
    "workbench.hosting.tasks.clear_expired_sessions",
]
# Seconds between runs. Each `serve` process sends these, so they must be safe to repeat.
WORKBENCH_PERIODIC_TASKS = {
    "workbench.hosting.tasks.heartbeat": 5,
    "squads.runs.tasks.sweep": WORKBENCH_LEASE_SECONDS / 3,
    "workbench.hosting.tasks.empty_write_ahead_log": 60,
    "squads.exports.tasks.sweep": 15,
    "squads.teaching.tasks.store_summaries": 60,
    "workbench.hosting.tasks.clear_expired_sessions": 24 * 3600,
}

CELERY_BROKER_URL = BROKER_URL or "memory://localhost/"
# Without these, a Redis that falls silent would hold a request for ever.
_redis_timeouts = {"socket_connect_timeout": 2, "socket_timeout": 2}
CELERY_BROKER_TRANSPORT_OPTIONS = _redis_timeouts if BROKER_URL else {"polling_interval": 0.05}
CELERY_TASK_PUBLISH_RETRY_POLICY = {"max_retries": 1}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_DEFAULT_QUEUE = "default"
CELERY_TASK_IGNORE_RESULT = True
CELERY_RESULT_EXPIRES = None
CELERY_WORKER_POOL = "threads"
# The scheduler keeps one thread for as long as it has runs to play.
CELERY_WORKER_CONCURRENCY = 1 + env.int("WORKBENCH_DEFAULT_THREADS", default=4)
# No limit: with one, the in-memory queue pauses for seconds each time that it is reached.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds} for task, seconds in WORKBENCH_PERIODIC_TASKS.items()
}
if BROKER_URL:
    # Every process must see the same heartbeat and the same throttles.
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": BROKER_URL,
            "OPTIONS": _redis_timeouts,
        }
    }
