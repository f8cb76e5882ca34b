"""Locks in the data folder, where the database is."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from vtt.hosting.locks import NEEDS_REDIS
from vtt.hosting.storage import locked


@contextmanager
def migrating() -> Iterator[None]:
    with locked(settings.DATA_DIR, "migrating"):
        yield


@contextmanager
def serving() -> Iterator[None]:
    try:
        lock = locked(settings.DATA_DIR, "serving", shared=bool(settings.REDIS_URL), wait=1)
    except sqlite3.OperationalError as error:
        is_busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        reason = NEEDS_REDIS if is_busy else f"Cannot keep data in {settings.DATA_DIR}: {error}."
        raise ImproperlyConfigured(reason) from error
    with lock:
        yield
