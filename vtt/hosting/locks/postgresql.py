"""Advisory locks, each on a connection of its own outside the pool."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Event, Thread
from typing import Any

import psycopg
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.utils.crypto import salted_hmac

from vtt.hosting.locks import NEEDS_REDIS

logger = logging.getLogger(__name__)

MIGRATING, SERVING, SECRET_KEY = 0x1A7E01, 0x1A7E02, 0x1A7E03
WATCH_SECONDS = 1
OTHER_KEY = (
    "Another Interject server on this database has a different secret key, so sign-ins would "
    "hold on only one of them. Give every server the same data folder, which holds uploads too."
)
OTHER_KEYS = """
    SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE locktype = 'advisory' AND datname = current_database() AND classid = %s AND objid <> %s
"""


def _connect() -> psycopg.Connection[Any]:
    try:
        line = psycopg.connect(**connection.get_connection_params(), autocommit=True)
    except psycopg.OperationalError as error:
        reason = str(error).splitlines()[0]
        raise ImproperlyConfigured(f"Cannot reach the DATABASE_URL: {reason}") from error
    # If this machine loses power, the database lets go of its locks in a minute, not in hours.
    line.execute("SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 3")
    return line


@contextmanager
def migrating() -> Iterator[None]:
    with _connect() as line:
        line.execute("SELECT pg_advisory_lock(%s, 0)", [MIGRATING])
        yield


@contextmanager
def serving() -> Iterator[None]:
    stopped = Event()
    Thread(target=_keep, args=[_claim(), stopped], daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def _claim() -> psycopg.Connection[Any]:
    lock = "pg_advisory_lock_shared" if settings.REDIS_URL else "pg_advisory_lock"
    fingerprint = int(salted_hmac(__name__, "").hexdigest()[:7], 16)
    with ExitStack() as on_failure:
        line = on_failure.enter_context(_connect())
        line.execute("SET lock_timeout = '1s'")
        try:
            line.execute(f"SELECT {lock}(%s, 0)", [SERVING])
        except psycopg.errors.LockNotAvailable:
            raise ImproperlyConfigured(NEEDS_REDIS) from None
        line.execute("SELECT pg_advisory_lock_shared(%s, %s)", [SECRET_KEY, fingerprint])
        if line.execute(OTHER_KEYS, [SECRET_KEY, fingerprint]).rowcount:
            raise ImproperlyConfigured(OTHER_KEY)
        on_failure.pop_all()
    return line


def _keep(line: psycopg.Connection[Any], stopped: Event) -> None:
    """A restart of the database ends the locks, and every connection in the pool."""
    while not stopped.wait(WATCH_SECONDS):
        with suppress(psycopg.OperationalError):
            line.execute("SELECT")
            continue
        # Left to itself, the pool finds them one at a time, and waits twice as long after each.
        connection.pool.check()  # type: ignore[attr-defined]
        try:
            line = _claim()
        except (ImproperlyConfigured, psycopg.OperationalError) as error:
            logger.error("%s", error)
    line.close()
