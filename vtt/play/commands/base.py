from collections.abc import Callable
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from rules.engine.errors import Conflict, Refused
from rules.engine.inputs import plain_text
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.tables.models import Seat


class Forbidden(Refused):
    def __init__(self) -> None:
        super().__init__("Your seat may not do that.")


class NeedsConsent(Refused):
    """The command stands if it is sent again with `force`. The message is the question to ask."""


class TableCommand(Struct, frozen=True, kw_only=True):
    """A command that the server carries out, where the engine's `Command` is for one scene."""

    @property
    def needs_scene(self) -> bool:
        """Whether it is meant for the scene on the sender's screen, and must land on no other."""
        return False

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        """Whether this player may give it. A GM may give any command, and a spectator none."""
        return False

    def prepare(self, seat: Seat) -> Callable[[Draft], None]:
        """Runs before the table is locked, so slow reading goes here. Returns the change."""
        return lambda draft: self.apply(draft, seat)

    def apply(self, draft: Draft, seat: Seat) -> None:
        raise NotImplementedError


class OnScene(TableCommand, frozen=True, kw_only=True):
    @property
    def needs_scene(self) -> bool:
        return True


C = TypeVar("C", bound=type[TableCommand])

TABLE_COMMANDS: dict[str, type[TableCommand]] = {}
"""The commands that a seat may send, by the key that names each on the wire."""


def table_command(key: str) -> Callable[[C], C]:
    def register(kind: C) -> C:
        TABLE_COMMANDS[key] = kind
        return kind

    return register


class Rewrite(TableCommand, frozen=True, kw_only=True):
    """Replaces a long text that several people may have open."""

    text: Annotated[str, Meta(max_length=50_000)] = ""
    seen: str | None = None
    """The text as the sender last loaded or saved it."""

    def replacing(self, stored: str) -> str:
        return replacing(stored, plain_text(self.text), self.seen, "this text")


def replacing(stored: str, new: str, seen: str | None, what: str) -> str:
    """The new text, unless it would erase one that its author has not seen."""
    if seen is not None and stored not in (plain_text(seen), new):
        raise Conflict(what, stored)
    return new
