"""The record of everything that came into one action from outside: dice, answers and changes."""

from collections.abc import Iterable
from hashlib import blake2s

from msgspec import Struct

from rules.dice import Chance
from rules.engine.changes import Change
from rules.engine.errors import OutOfStep
from rules.engine.inputs import Entries


class Drawn(Struct, frozen=True, tag="drawn"):
    key: str
    face: int


class Answered(Struct, frozen=True, tag="answered"):
    prompt: str
    choice: str | None
    """None lets the prompt take its default."""
    entries: Entries
    always: bool


class Patched(Struct, frozen=True, tag="patched"):
    """Whatever changed on the scene, or in what all scenes share, while the action waited."""

    changes: tuple[Change, ...]


TapeEntry = Drawn | Answered | Patched


class Tape:
    """Plays back what is recorded, and records whatever is drawn after that."""

    def __init__(self, salt: str, source: Chance, entries: Iterable[TapeEntry] = ()) -> None:
        self.salt = salt
        self.source = source
        self.entries = list(entries)
        self.position = 0
        self.ids_made = 0

    @property
    def at_end(self) -> bool:
        return self.position == len(self.entries)

    @property
    def upcoming(self) -> TapeEntry | None:
        return None if self.at_end else self.entries[self.position]

    def advance(self) -> TapeEntry | None:
        if (entry := self.upcoming) is not None:
            self.position += 1
        return entry

    def draw(self, key: str, sides: int) -> int:
        key = f"{key}/d{sides}"
        if self.at_end:
            self.entries.append(Drawn(key, self.source.die(sides)))
        entry = self.advance()
        if not isinstance(entry, Drawn) or entry.key != key:
            raise OutOfStep
        return entry.face

    def chance(self, key: str) -> Chance:
        return _Keyed(self, key)

    def new_id(self, key: str = "") -> str:
        """An id that each replay repeats, yet is no clue to how many secret ones came before."""
        self.ids_made += 1
        return blake2s(f"{self.salt}/{self.ids_made}/{key}".encode(), digest_size=6).hexdigest()


class _Keyed:
    def __init__(self, tape: Tape, key: str) -> None:
        self.tape = tape
        self.key = key

    def die(self, sides: int) -> int:
        return self.tape.draw(self.key, sides)
