"""Write transactions that take turns on SQLite.

SQLite has one writer at a time and no queue: a writer that finds it busy sleeps and tries again,
so under load it can lose every time.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, OperationalError, connection, transaction


class WriterQueue:
    """Each writer has an event, which is set when all who joined before it have left."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._turns: list[Event] = []

    def __len__(self) -> int:
        return len(self._turns)

    def join(self) -> Event:
        turn = Event()
        with self._lock:
            self._turns.append(turn)
            self._turns[0].set()
        return turn

    def leave(self, turn: Event) -> None:
        """Leaving twice is harmless."""
        with self._lock:
            self._turns = [each for each in self._turns if each is not turn]
            if self._turns:
                self._turns[0].set()


writers = WriterQueue()


@contextmanager
def atomic_write() -> Iterator[None]:
    """A transaction in which, on SQLite, this process's writers go in the order they came."""
    is_outermost = transaction.get_autocommit()
    if connection.vendor != "sqlite" or not is_outermost:
        with transaction.atomic():
            yield
        return
    turn = writers.join()
    try:
        if not turn.wait(settings.DATABASES[DEFAULT_DB_ALIAS]["OPTIONS"]["timeout"]):
            raise OperationalError("The database is too busy: a write did not get its turn.")
        with transaction.atomic():
            # Callbacks run in order, so the next writer does not wait for the caller's.
            transaction.on_commit(lambda: writers.leave(turn))
            yield
    finally:
        writers.leave(turn)
