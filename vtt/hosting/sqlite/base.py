"""Connections are used again, and writers take turns.

Django opens a connection for each request, and SQLite checkpoints whenever the last one closes.
A writer that finds SQLite busy sleeps and tries again, so under load it can lose every time.
"""

import atexit
import sqlite3
from collections import defaultdict
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from vtt.hosting.sqlite.line import Line

MAX_IDLE = 16

_idle: defaultdict[str, list[sqlite3.Connection]] = defaultdict(list)
_writers = Line()


@atexit.register
def _close_idle() -> None:
    for connections in _idle.values():
        while connections:
            connections.pop().close()


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self.idle = _idle[conn_params["database"]]
        with suppress(IndexError):
            return self.idle.pop()
        return super().get_new_connection(conn_params)

    def create_cursor(self, name: str | None = None) -> Any:
        cursor = super().create_cursor(name)
        self.cursors.add(cursor)
        return cursor

    def _close(self) -> None:
        try:
            # One that is half read would show the next user the database as it was then.
            while self.cursors:
                self.cursors.pop().close()
            in_doubt = self.errors_occurred or self.in_atomic_block
            if in_doubt or self.connection.in_transaction or len(self.idle) >= MAX_IDLE:
                super()._close()  # type: ignore[misc]
            else:
                self.idle.append(self.connection)
        finally:
            _writers.leave(self)

    def _start_transaction_under_autocommit(self) -> None:
        try:
            if not _writers.wait(self, self.settings_dict["OPTIONS"]["timeout"]):
                raise OperationalError("The database is too busy: a write did not get its turn.")
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            _writers.leave(self)
            raise

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]
        _writers.leave(self)

    def _rollback(self) -> None:
        super()._rollback()  # type: ignore[misc]
        _writers.leave(self)
