"""A GM's own creatures."""

from collections.abc import Sequence
from secrets import token_hex
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from rules.dice import SeededChance
from rules.engine.commands import AddCreatures
from rules.engine.commands.customising import ForeignEdit
from rules.engine.display import Pool
from rules.engine.errors import Refused
from rules.engine.fields import Slot
from rules.engine.grids import Point
from rules.engine.inputs import plain_text
from rules.engine.play import AnyPlay, Play
from rules.engine.state import Character, Side
from rules.engine.tape import Tape
from vtt.library import copying, portable
from vtt.library.commands.base import Key, check_limit, find
from vtt.library.models import BestiaryEntry
from vtt.library.portable import AnyPortable, Portable
from vtt.play.commands.base import (
    OnScene,
    TableCommand,
    table_command,
)
from vtt.play.draft import Draft
from vtt.tables.models import Seat


def _add_entry(draft: Draft, seat: Seat, creature: AnyPortable) -> None:
    check_limit(BestiaryEntry.objects.kept_by(seat), "creatures in a bestiary")
    BestiaryEntry.objects.create(data=creature.stored(), **BestiaryEntry.owner_fields(seat))
    draft.mark_changed("bestiary")


def _pools(play: AnyPlay, creature: AnyPortable) -> Sequence[Pool]:
    character = Character(
        id="", name=creature.name, side=Side.FOE, sheet=creature.sheet, at=Point(0, 0)
    )
    return play.game.pools(play, character)


def _fill(creature: AnyPortable, pool: Pool) -> None:
    Slot.at(creature.sheet, pool.path).set(pool.maximum)


@table_command("save_bestiary_entry")
class SaveBestiaryEntry(TableCommand, frozen=True, kw_only=True):
    """Keep a copy of a character, at full health."""

    character: str

    def apply(self, draft: Draft, seat: Seat) -> None:
        table = draft.situation(draft.scene_of(self.character))
        character = table.character(self.character)
        creature = copying.copy_of(draft.now, character)
        _fill(creature, table.game.pools(table, character)[0])
        _add_entry(draft, seat, creature)


@table_command("copy_to_bestiary")
class CopyToBestiary(TableCommand, frozen=True, kw_only=True):
    """Begin an entry from one of the game's own creatures."""

    creature: str

    def apply(self, draft: Draft, seat: Seat) -> None:
        found = next((c for c in draft.now.game.bestiary if c.name == self.creature), None)
        if found is None:
            raise Refused("There is no such creature.")
        _add_entry(draft, seat, Portable(name=found.name, size=found.size, sheet=found.sheet))


@table_command("edit_bestiary_entry")
class EditBestiaryEntry(ForeignEdit, TableCommand, frozen=True, kw_only=True):
    """A pool that was full stays full when its maximum changes."""

    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        # Another table may be editing the same entry, and holds another table's lock.
        entry = find(BestiaryEntry.objects.kept_by(seat).select_for_update(), self.key)
        game = draft.now.game
        creature = portable.read(game, entry.data)
        state = replace(game.new_state(""), house=draft.now.shared.house)
        scratch = Play(game, state, Tape(token_hex(8), SeededChance(0)))
        full = {pool.path for pool in _pools(scratch, creature) if pool.value >= pool.maximum}
        self.edit.change(scratch, Slot.at(creature, self.path))
        for pool in _pools(scratch, creature):
            if pool.path in full and self.path != f"sheet.{pool.path}":
                _fill(creature, pool)
        entry.data = portable.read(game, creature.stored()).stored()
        entry.save()
        draft.mark_changed("bestiary")


@table_command("delete_bestiary_entry")
class DeleteBestiaryEntry(TableCommand, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        find(BestiaryEntry.objects.kept_by(seat), self.key).delete()
        draft.mark_changed("bestiary")


@table_command("add_foes")
class AddFoes(OnScene, frozen=True, kw_only=True):
    creature: Annotated[str, Meta(pattern=r"^[^\x00]*$")]
    """The key of one of the GM's own, or the name of one of the game's."""
    count: Annotated[int, Meta(ge=1, le=30)] = 1
    name: Annotated[str, Meta(max_length=60)] = ""
    hidden: bool = False
    side: Side = Side.FOE

    def apply(self, draft: Draft, seat: Seat) -> None:
        if entry := BestiaryEntry.objects.kept_by(seat).filter(key=self.creature).first():
            creature = portable.read(draft.now.game, entry.data)
            creature.name = plain_text(self.name) or creature.name
            placed = creature.placed(self.side, hidden=self.hidden)
            copying.bring(draft, draft.scene, [placed] * self.count)
        else:
            draft.run(AddCreatures(**asdict(self)))
