"""Locks between the processes of one database. Each ends with its process, even a killed one."""

from contextlib import AbstractContextManager
from importlib import import_module
from typing import Protocol

from django.db import connection

NEEDS_REDIS = (
    "Another Interject server is using this database. Stop it, or give every server the same "
    "REDIS_URL: without Redis, players on one would not see what happens on the other."
)


class Locks(Protocol):
    def migrating(self) -> AbstractContextManager[None]:
        """Wait until no other process is migrating."""

    def serving(self) -> AbstractContextManager[None]:
        """Refuse to serve beside another process, unless Redis joins the two."""


def for_database() -> Locks:
    locks: Locks = import_module(f"{__name__}.{connection.vendor}")
    return locks
