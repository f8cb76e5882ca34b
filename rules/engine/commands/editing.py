"""Changing any titled field by hand: on a character, or without one, of the table."""

import copy
from collections.abc import Collection
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from rules.engine.commands.base import Command
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.fields import Slot, shown
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps


class Edit(Command, frozen=True, kw_only=True):
    character: str | None = None
    path: str

    def open_to(self, characters: Collection[str]) -> bool:
        own_field = self.path.split(".")[0] in ("name", "colour", "sheet")
        return own_field and self.character in characters

    def change(self, play: AnyPlay, slot: Slot) -> str:
        """Make the change, and word it for the log."""
        raise NotImplementedError

    def perform(self, play: AnyPlay) -> Steps[None]:
        if self.character is None:
            if change := self.change(play, Slot.at(play.state, self.path)):
                play.tell(f"{change}.", tone=Tone.MINOR, secret=self.path.startswith("world"))
            return
        character = play.character(self.character)
        if change := self.change(play, Slot.at(character, self.path)):
            play.tell(f"{character}: {change}.", tone=Tone.MINOR, secret=not character.sheet_known)
        yield from play.game.after_edit(play, character)


class SetValue(Edit, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    value: str = ""

    def change(self, play: AnyPlay, slot: Slot) -> str:
        before, after = slot.value, slot.parse(self.value)
        slot.set(after)
        if before == after or type(after) is str:
            return ""
        return f"{slot.label} changed from {shown(before)} to {shown(after)}"


class AddRow(Edit, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    stock: str = ""

    def change(self, play: AnyPlay, slot: Slot) -> str:
        rows = _rows(slot)
        ready_made = play.game.stock.get(self.path, {}).get(self.stock)
        row = copy.deepcopy(ready_made) if ready_made else slot.blank_row(self.stock)
        slot.set_rows([*rows, row])
        return f"{self.stock} added to {slot.label}" if ready_made else ""


class RemoveRow(Edit, frozen=True, kw_only=True):
    """Like a reordering, this waits for any open prompt, whose action may be using the row."""

    row: Annotated[int, Meta(ge=0)]

    def change(self, play: AnyPlay, slot: Slot) -> str:
        rows = _rows(slot, self.row)
        removed = rows.pop(self.row)
        slot.set_rows(rows)
        return f"{getattr(removed, 'name', 'a row')} removed from {slot.label}"


class MoveRow(Edit, frozen=True, kw_only=True):
    row: Annotated[int, Meta(ge=0)]
    to: Annotated[int, Meta(ge=0)]

    def change(self, play: AnyPlay, slot: Slot) -> str:
        rows = _rows(slot, self.row)
        rows.insert(self.to, rows.pop(self.row))
        slot.set_rows(rows)
        return f"{slot.label} rearranged" if play.in_fight else ""


def _rows(slot: Slot, needing: int = -1) -> list[Any]:
    if not slot.is_rows or needing >= len(slot.value):
        raise Refused("That row is no longer there.")
    return list(slot.value)


class Adjust(Command, frozen=True, kw_only=True):
    """Damage or heal. Being relative, two at once both count."""

    interleaves: ClassVar[bool] = True

    characters: tuple[str, ...]
    change: Annotated[int, Meta(ge=-9999, le=9999)]
    pool: str = ""
    """A pool's path. Without one, each character's health."""

    def open_to(self, characters: Collection[str]) -> bool:
        return all(each in characters for each in self.characters)

    def perform(self, play: AnyPlay) -> Steps[None]:
        for character in map(play.character, dict.fromkeys(self.characters)):
            pools = play.game.pools(play, character)
            pool = next((each for each in pools if self.pool in ("", each.path)), None)
            if pool is None:
                raise Refused(f"{character} has no such pool.")
            play.tell(
                f"{character}: {pool.label} {self.change:+}, by hand.",
                tone=Tone.MINOR,
                secret=not character.sheet_known,
            )
            yield from play.game.adjust(play, character, pool, self.change)
