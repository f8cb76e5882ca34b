"""The part of a game that follows rules which each table writes for itself."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from rules.engine.changes import Plain
from rules.engine.errors import Refused
from rules.engine.fields import Field
from rules.engine.slots import Slot
from rules.engine.state import H

T = TypeVar("T")


class Teaching(Generic[H]):
    """The defaults here are for a game whose rules are all in its code."""

    name: str
    definition: Any = None
    """A frozen struct, kept in the house rules, whose titled fields the GM edits as "Rules"."""

    def under(self, house: H) -> Self:
        """The game as it is played with these house rules. A `Situation` asks for it."""
        return self

    def taught(self, definition: Any) -> Self:
        """The game with a definition that takes the place of its own, or a refusal."""
        raise self._fixed()

    def kept_in(self, house: H) -> H:
        """The house rules with this game's definition in them."""
        return house

    def read_definition(self, data: Plain) -> Struct:
        """A definition from a pack. Its formulas and scripts are checked afterwards."""
        raise self._fixed()

    def written_definition(self) -> Plain:
        """The game's definition as a pack holds it."""
        raise self._fixed()

    def former_label(self, condition: str) -> str:
        """The label for a condition that the definition has lost, and someone still has."""
        return condition

    def read_entry(self, value: T) -> T:
        """An entry's struct as a person wrote it, with its mappings as the game keeps them."""
        return value

    def written_entry(self, value: T) -> T:
        """An entry's struct as a pack holds it, without what the definition has lost."""
        return value

    def unknown_keys(self, value: object) -> Mapping[str, str]:
        """Each path in its mappings that the definition lacks, with any that may be meant."""
        return {}

    def keyed_fields(self, holder: Any, name: str) -> Iterable[tuple[str, Field, object]]:
        """The key, field and value of all that a titled mapping shows, stored in it or not."""
        stored: Mapping[str, object] = getattr(holder, name)
        return ((key, Field(key, "", type(value)), value) for key, value in stored.items())

    def slot(self, root: Struct, path: str) -> Slot:
        """`Slot.at`, for whatever may hold a sheet."""
        return Slot.at(root, path, self.keyed_fields)

    def _fixed(self) -> Refused:
        return Refused(f"{self.name} has rules of its own, and cannot be taught others.")
