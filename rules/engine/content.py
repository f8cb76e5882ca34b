"""A game's content: the kinds of entry that it declares, and the entries that a table has."""

import copy
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Meta, Struct

from rules.engine.caching import cached_property
from rules.engine.errors import Refused
from rules.engine.state import Colour, CustomAction

T = TypeVar("T", bound=Struct)

CREATURE, ABILITY = "creature", "ability"


@dataclass(frozen=True, kw_only=True)
class Entry(Generic[T]):
    kind: str
    id: str
    """Distinct within its kind. It stays the same when the name changes."""
    name: str
    description: str = ""
    value: T
    """Every table shares it, so a sheet takes a `copy`."""
    secret: bool = False
    """The GM keeps it from the players."""
    picture: str = ""
    """In a pack, a file's name. At a table, the key of one of its portraits."""
    icon: str = ""
    source: str = ""
    """The name of its pack."""
    squares: int = 1
    """Only a creature uses this field and those below it."""
    colour: Colour | None = None
    gm_notes: str = ""
    own_actions: tuple[CustomAction, ...] = ()

    def copy(self) -> T:
        return copy.deepcopy(self.value)


AnyEntry = Entry[Any]


@dataclass(frozen=True)
class EntryKind(Generic[T]):
    """A kind of entry. A `name`, `description` or `icon` field of its type is given the entry's."""

    key: str
    label: str
    plural: str
    type: type[T]
    gm_only: bool = False
    icon: str = "scroll-unfurled"
    """For its entries that have none."""
    goes_to: str = ""
    """The list of a sheet that takes a copy, when an entry is put on that sheet."""
    apply: Callable[[Any, Any, Entry[T]], None] | None = None
    """In place of `goes_to`: given the play, the character and the entry. It may refuse."""
    start: Callable[[Any, Entry[T]], Any] | None = None
    """What putting it on the board does, given the play and the entry. It may be a procedure."""
    twins: Mapping[str, str] = field(default_factory=dict)
    """Pairs of fields of which a pack need give only one: a pool, and its maximum."""


AnyKind = EntryKind[Any]


def creature_kind(sheet: type[T], twins: Mapping[str, str] | None = None) -> EntryKind[T]:
    return EntryKind(
        CREATURE, "Creature", "Creatures", sheet, gm_only=True, icon="paw-print", twins=twins or {}
    )


def words_of(kind: str) -> str:
    """The list of a `Vocabulary` that holds the entries of a kind."""
    return f"{kind}s"


def refers_to(kind: str, title: str, *, blank: str = "") -> Meta:
    """Marks a text field that holds an entry's id. With `blank`, it may be left empty."""
    return Meta(title=title, max_length=100, extra={"words": words_of(kind), "blank": blank})


def id_for(name: str) -> str:
    """The id of an entry that gives none: "Knight of the Road" is `knight-of-the-road`."""
    letters = unicodedata.normalize("NFKC", name).casefold().replace("'", "").replace("’", "")
    return "-".join(re.findall(r"[^\W_]+", letters))[:80]


class Content:
    """Entries in order. A later one takes the place of an earlier one of its kind and id."""

    def __init__(self, entries: Iterable[AnyEntry] = ()) -> None:
        self._kinds: dict[str, dict[str, AnyEntry]] = {}
        for entry in entries:
            self._kinds.setdefault(entry.kind, {})[entry.id] = entry

    def __iter__(self) -> Iterator[AnyEntry]:
        return (entry for entries in self._kinds.values() for entry in entries.values())

    def every(self, kind: EntryKind[T]) -> list[Entry[T]]:
        return list(self._kinds.get(kind.key, {}).values())

    def of(self, kind: EntryKind[T]) -> list[Entry[T]]:
        """Those that may be offered or rolled for: all but what the GM keeps secret."""
        return [each for each in self.every(kind) if not each.secret]

    def find(self, kind: EntryKind[T], id_or_name: str) -> Entry[T] | None:
        by_id = self._kinds.get(kind.key, {}).get(id_or_name)
        return by_id or self._by_name.get((kind.key, id_for(id_or_name)))

    @cached_property
    def _by_name(self) -> Mapping[tuple[str, str], AnyEntry]:
        named = {(each.kind, id_for(each.name)): each for each in reversed(list(self))}
        return {key: each for key, each in named.items() if key[1]}

    def get(self, kind: EntryKind[T], id_or_name: str) -> Entry[T]:
        if entry := self.find(kind, id_or_name):
            return entry
        raise Refused(f"There is no such {kind.label.lower()}.")
