"""Settings for every way of hosting. What differs between them comes from the environment."""

from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import SimpleLazyObject

from vtt.hosting.addresses import bracketed, origin_of
from vtt.hosting.assets import sources
from vtt.hosting.databases import channel_layer, database
from vtt.hosting.storage import DATABASE_FILE, default_data_dir, load_secret_key

env = environ.Env()


def whole_number(name: str, default: int) -> int:
    typed = env.str(name, "").strip() or str(default)
    if not typed.isdecimal() or int(typed) == 0:
        raise ImproperlyConfigured(f"{name} must be a whole number above 0, not {typed!r}.")
    return int(typed)


PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = Path(env.str("INTERJECT_DATA_DIR", "") or default_data_dir()).expanduser().resolve()

DEBUG = False
SECRET_KEY = env.str("INTERJECT_SECRET_KEY", "") or SimpleLazyObject(
    lambda: load_secret_key(DATA_DIR)
)

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "rules",
    "vtt.accounts",
    "vtt.hosting",
    "vtt.tables",
    "vtt.play",
    "vtt.live",
    "vtt.jobs",
    "vtt.maps",
    "vtt.scenes",
    "vtt.dashboard",
    "vtt.library",
    "vtt.audience",
    "vtt.journal",
    "vtt.sound",
    "vtt.television",
    "vtt.packs",
    "vtt.campaign",
    "vtt.lobby",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "vtt.hosting.assets.middleware.static_files",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "vtt.play.middleware.UnreadableTableMiddleware",
    "axes.middleware.AxesMiddleware",
    "vtt.hosting.middleware.synchronous",
]

ROOT_URLCONF = "vtt.urls"
ASGI_APPLICATION = "vtt.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [PACKAGE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

TIME_ZONE = "UTC"
USE_I18N = False

# Storage

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASE_URL = env.str("DATABASE_URL", "").strip()
DATABASE_CONNECTIONS = whole_number("INTERJECT_DATABASE_CONNECTIONS", 10)
DATABASES = {"default": database(DATABASE_URL, DATA_DIR / DATABASE_FILE, DATABASE_CONNECTIONS)}

REDIS_URL = env.str("REDIS_URL", "").strip()
CHANNEL_LAYERS = {"default": channel_layer(REDIS_URL)}

CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        # It holds the rate limits' counters, one for each seat, and the default keeps only 300.
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}

MEDIA_ROOT = DATA_DIR / "uploads"

STATIC_URL = f"/static/{sources.version()}/"
STATICFILES_DIRS = [sources.FOLDER]
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False

# Addresses

PUBLIC_URL = origin_of(env.str("INTERJECT_PUBLIC_URL", ""))
# `play` sets this, and allows the host, when it listens on more than loopback.
NETWORK_URL = ""
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(bracketed(urlsplit(PUBLIC_URL).hostname or ""))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
if SESSION_COOKIE_SECURE:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = int(timedelta(days=30).total_seconds())
SILENCED_SYSTEM_CHECKS = [
    # The proxy sends http to https. Done here, it loops behind one that does not name the scheme.
    "security.W008",
    # HSTS for subdomains, and preloading, would bind sites that are not ours.
    "security.W005",
    "security.W021",
]

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{validator}"}
    for validator in ("MinimumLengthValidator", "CommonPasswordValidator")
]
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = "lobby:lobby"

# Browsers share cookies between the ports of a host, so Django's own names would collide.
SESSION_COOKIE_NAME = "interject_session"
CSRF_COOKIE_NAME = "interject_csrf"
SESSION_COOKIE_AGE = int(timedelta(days=365).total_seconds())

AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "vtt.accounts.forms.throttled_name"
AXES_CLIENT_IP_CALLABLE = "vtt.hosting.proxies.client_address"
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True

# Guards

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:", "blob:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
SECURE_REFERRER_POLICY = "same-origin"
# Browsers ignore this header over plain http on a home network, and say so in the console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SESSION_COOKIE_SECURE else None

MAX_REQUEST_BYTES = DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * 1024 * 1024
MAX_SOCKET_MESSAGE_BYTES = 64 * 1024
MAX_UNSENT_BYTES = 4 * 1024 * 1024
# From one seat in ten seconds.
COMMANDS_PER_WINDOW = whole_number("INTERJECT_ORDER_LIMIT", 150)
# For one table.
MAX_PICTURE_BYTES = whole_number("INTERJECT_PICTURES_MB", 4096) * 1024 * 1024
MAX_CHAT_BYTES = whole_number("INTERJECT_CHAT_MB", 100) * 1024 * 1024

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {
        "redact": {"()": "vtt.hosting.logs.RedactSecrets"},
        "refusals": {"()": "vtt.hosting.logs.SkipRefusals"},
    },
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "filters": ["redact"], "formatter": "plain"}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"filters": ["refusals"]},
        # Axes logs the name typed at a failed sign-in, which is now and then the password.
        "axes": {"level": "ERROR"},
    },
}
