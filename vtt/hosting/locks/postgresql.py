"""Advisory locks, each on a connection of its own outside the pool."""

import hmac
import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Event, Thread
from typing import Any

import psycopg
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DEFAULT_DB_ALIAS, connection

from vtt.hosting.databases import libpq_parameters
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
    parameters = libpq_parameters(settings.DATABASES[DEFAULT_DB_ALIAS])
    try:
        session = psycopg.connect(**parameters, autocommit=True)
    except psycopg.OperationalError as error:
        reason = str(error).splitlines()[0]
        raise ImproperlyConfigured(f"Cannot reach the DATABASE_URL: {reason}") from error
    # If this machine loses power, the database lets go of its locks in a minute, not in hours.
    session.execute("SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 3")
    return session


@contextmanager
def migrating() -> Iterator[None]:
    with _connect() as session:
        session.execute("SELECT pg_advisory_lock(%s, 0)", [MIGRATING])
        yield


@contextmanager
def serving() -> Iterator[None]:
    stopped = Event()
    Thread(target=_relock_when_lost, args=[_lock_for_serving(), stopped], daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def _lock_for_serving() -> psycopg.Connection[Any]:
    lock = "pg_advisory_lock_shared" if settings.REDIS_URL else "pg_advisory_lock"
    digest = hmac.new(str(settings.SECRET_KEY).encode(), __name__.encode(), "sha256").hexdigest()
    fingerprint = int(digest[:7], 16)
    with ExitStack() as on_failure:
        session = on_failure.enter_context(_connect())
        session.execute("SET lock_timeout = '1s'")
        try:
            session.execute(f"SELECT {lock}(%s, 0)", [SERVING])
        except psycopg.errors.LockNotAvailable:
            raise ImproperlyConfigured(NEEDS_REDIS) from None
        session.execute("SELECT pg_advisory_lock_shared(%s, %s)", [SECRET_KEY, fingerprint])
        if session.execute(OTHER_KEYS, [SECRET_KEY, fingerprint]).rowcount:
            raise ImproperlyConfigured(OTHER_KEY)
        on_failure.pop_all()
    return session


def _relock_when_lost(session: psycopg.Connection[Any], stopped: Event) -> None:
    """A restart of the database ends the locks, and every connection in the pool."""
    while not stopped.wait(WATCH_SECONDS):
        with suppress(psycopg.OperationalError):
            session.execute("SELECT")
            continue
        # Left to itself, the pool finds them one at a time, and waits twice as long after each.
        connection.pool.check()  # type: ignore[attr-defined]
        try:
            session = _lock_for_serving()
        except (ImproperlyConfigured, psycopg.OperationalError) as error:
            logger.error("%s", error)
    session.close()
