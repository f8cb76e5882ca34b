"""The database and the channel layer that `DATABASE_URL` and `REDIS_URL` ask for."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from vtt.hosting.extras import require

LIBPQ_SETTINGS = {
    "dbname": "NAME",
    "user": "USER",
    "password": "PASSWORD",
    "host": "HOST",
    "port": "PORT",
}
DJANGO_OPTIONS = {"assume_role", "isolation_level", "pool", "server_side_binding"}


def database(url: str, file: Path, connections: int) -> dict[str, Any]:
    if not url:
        options = {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        }
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": file,
            # Opening a connection costs more than most queries, so each thread keeps its own.
            "CONN_MAX_AGE": None,
            "OPTIONS": options,
        }
    _expect("DATABASE_URL", url, "postgres", "postgresql")
    require("psycopg_pool", extra="cluster", wanted_by="DATABASE_URL")
    config = environ.Env.db_url_config(url)
    # The pool's pauses between attempts double, so it starts afresh before they grow long.
    pool = {"min_size": 1, "max_size": connections, "timeout": 10, "reconnect_timeout": 3}
    options = {"connect_timeout": 5, **config.get("OPTIONS", {}), "pool": pool}
    return {**config, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}


def libpq_parameters(config: dict[str, Any]) -> dict[str, Any]:
    """How to reach a PostgreSQL database of `DATABASES` without Django."""
    given = {name: config[setting] for name, setting in LIBPQ_SETTINGS.items() if config[setting]}
    options = config["OPTIONS"].items()
    return {name: value for name, value in options if name not in DJANGO_OPTIONS} | given


def channel_layer(url: str) -> dict[str, Any]:
    if not url:
        return {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 10_000}}
    _expect("REDIS_URL", url, "redis", "rediss", "unix")
    require("channels_redis", extra="cluster", wanted_by="REDIS_URL")
    # Pub/sub, because the other Redis layer's blocking read times out and drops idle sockets.
    return {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [url]}}


def _expect(name: str, url: str, *schemes: str) -> None:
    """The message does not repeat the URL, which may hold a password."""
    try:
        parts = urlsplit(url)
        parts.port  # noqa: B018
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} cannot be read. In a password, write / ? # [ ] as %2F %3F %23 %5B %5D."
        ) from None
    if parts.scheme not in schemes:
        raise ImproperlyConfigured(f"{name} must begin with {schemes[0]}://")
