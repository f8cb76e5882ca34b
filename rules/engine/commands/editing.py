"""Changing any titled field by hand: on a character, or without one, of the table."""

import copy
from collections.abc import Collection
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from rules.engine import cues
from rules.engine.commands.base import ByHand, Command, ForSeveral, Nature, command
from rules.engine.content import id_for
from rules.engine.display import Pool
from rules.engine.effects.checking import check_around
from rules.engine.errors import Conflict, Refused
from rules.engine.events import Tone
from rules.engine.fields import shown
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.rows import with_ids
from rules.engine.slots import Slot
from rules.engine.state import SHARED, AnyCharacter, AnyState


class Edit(Command, frozen=True, kw_only=True):
    character: str | None = None
    path: str

    @property
    def subject(self) -> str | None:
        return self.character

    @property
    def concerns_table(self) -> bool:
        return self.character is None and self.path.partition(".")[0] in SHARED

    def nature(self, state: AnyState) -> Nature:
        return Nature.EDIT

    def open_to(self, characters: Collection[str]) -> bool:
        own_field = self.path.split(".")[0] in ("name", "colour", "icon", "description", "sheet")
        return own_field and self.character in characters

    def change(self, play: AnyPlay, slot: Slot) -> str:
        """Make the change, and word it for the log."""
        raise NotImplementedError

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = None if self.character is None else play.character(self.character)
        slot = play.game.slot(character or play.state, self.path)
        whose, label, before = f"{character}: " if character else "", slot.label, slot.value
        change = self.change(play, slot)
        check_around(play.game, slot)
        play.label = whose + (change or f"{label} changed")
        if change:
            is_rule = self.path.startswith(("house", "options"))
            known = character.sheet_known if character else is_rule
            play.tell(f"{whose}{change}.", tone=Tone.MINOR, secret=not known)
        if character and slot.value != before:
            play.game.field_changed(play, character, self.path, before)
        if character:
            yield from play.game.after_edit(play, character)


@command("set_value")
class SetValue(Edit, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    value: str = ""
    seen: str | None = None
    """The value that its author saw there."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        if self.character is not None:
            character = play.character(self.character)
            for pool in play.game.pools(play, character):
                if self.path == f"sheet.{pool.path}":
                    return self._set_pool(play, character, pool)
        return super().perform(play)

    def _set_pool(self, play: AnyPlay, character: AnyCharacter, pool: Pool) -> Steps[None]:
        """A number typed into a pool is so many points lost or gained."""
        slot = play.game.slot(character, self.path)
        wanted = slot.parse(self.value)
        if wanted == slot.value:
            return
        if self.seen is not None and self.seen != shown(pool.value) and not slot.holds(self.seen):
            raise Conflict(slot.label, shown(slot.value))
        play.label = f"{character}: {pool.label} changed"
        slot.set(pool.value)  # A pool may show 0 for a field that has gone below it.
        yield from adjust(play, character, pool, wanted - pool.value)

    def change(self, play: AnyPlay, slot: Slot) -> str:
        before, after = slot.value, slot.parse(self.value)
        if self.seen is not None and before != after and not slot.holds(self.seen):
            raise Conflict(slot.label, shown(before))
        slot.set(after)
        if before == after or type(after) is str:
            return ""
        return f"{slot.label} changed from {shown(before)} to {shown(after)}"


@command("add_row")
class AddRow(Edit, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    stock: str = ""

    def change(self, play: AnyPlay, slot: Slot) -> str:
        if not slot.is_rows:
            raise Refused(f"{slot.label} is not a list.")
        stock = play.game.stock_for(slot)
        ready_made = stock.get(self.stock) or stock.get(id_for(self.stock))
        row = copy.deepcopy(ready_made) if ready_made else slot.blank_row(self.stock)
        slot.set_rows(with_ids([*slot.value, row], play.tape.new_id))
        return f"{getattr(row, 'name', self.stock)} added to {slot.label}" if ready_made else ""


class _AboutRow(Edit, frozen=True, kw_only=True):
    """An edit of a whole row waits for the scene's open action, which may be using the row."""

    row: str
    seen: str | None = None
    """The list's `Slot.version` as its author saw it."""

    def taken_out(self, slot: Slot) -> tuple[Any, list[Any]]:
        """The row, and the list without it."""
        place = slot.place_of(self.row)
        if self.seen not in (None, slot.version):
            raise Refused(f"Someone else has changed {slot.label} meanwhile. Look again.")
        return slot.value[place], [*slot.value[:place], *slot.value[place + 1 :]]


@command("remove_row")
class RemoveRow(_AboutRow, frozen=True, kw_only=True):
    def change(self, play: AnyPlay, slot: Slot) -> str:
        removed, rows = self.taken_out(slot)
        slot.set_rows(rows)
        return f"{getattr(removed, 'name', '') or 'a row'} removed from {slot.label}"


@command("move_row")
class MoveRow(_AboutRow, frozen=True, kw_only=True):
    to: str
    """The key of the row whose place it takes."""

    def change(self, play: AnyPlay, slot: Slot) -> str:
        moved, rows = self.taken_out(slot)
        rows.insert(slot.place_of(self.to), moved)
        slot.set_rows(rows)
        return f"{slot.label} rearranged" if play.in_fight else ""


@command("adjust")
class Adjust(ForSeveral, ByHand, frozen=True, kw_only=True):
    """Damage or heal. Being relative, two at once both count."""

    change: Annotated[int, Meta(ge=-9999, le=9999)]
    pool: str = ""
    """A pool's path. Without one, each character's health."""

    def open_to(self, characters: Collection[str]) -> bool:
        return all(each in characters for each in self.characters)

    def perform(self, play: AnyPlay) -> Steps[None]:
        for character in self.chosen(play):
            pools = play.game.pools(play, character)
            pool = next((each for each in pools if self.pool in ("", each.path)), None)
            if pool is None:
                raise Refused(f"{character} has no such pool.")
            yield from adjust(play, character, pool, self.change)


def adjust(play: AnyPlay, character: AnyCharacter, pool: Pool, change: int) -> Steps[None]:
    """Damage or heal through the game's rules. A gain stops where the pool is full."""
    change = min(change, max(pool.maximum - pool.value, 0))
    if change:
        text = f"{character}: {pool.label} {change:+}, by hand."
        play.tell(text, tone=Tone.MINOR, secret=not character.sheet_known)
        yield from play.game.adjust(play, character, pool, change)
        if change < 0 and pool.path == play.game.pools(play, character)[0].path:
            cues.harm_by_hand(play, character, -change)
