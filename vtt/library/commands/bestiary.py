"""A GM's own creatures."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from rules.engine.commands import AddCreatures
from rules.engine.commands.arriving import Coordinate, dropped_at
from rules.engine.commands.customising import ForeignEdit
from rules.engine.content import CREATURE
from rules.engine.display import Pool
from rules.engine.entries import forms
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.engine.grids import Point
from rules.engine.inputs import plain_text
from rules.engine.play import AnyPlay
from rules.engine.state import Character, Side
from vtt.library import copying, portable
from vtt.library.commands.base import Key, check_limit, find, scratch_play
from vtt.library.models import BestiaryEntry, new_key
from vtt.library.portable import AnyPortable
from vtt.play.commands.base import (
    OnScene,
    TableCommand,
    table_command,
)
from vtt.play.draft import Draft
from vtt.tables.models import Seat


def _add_entry(draft: Draft, seat: Seat, creature: AnyPortable, key: str | None = None) -> None:
    check_limit(BestiaryEntry.objects.kept_by(seat), "creatures in a bestiary")
    if BestiaryEntry.objects.filter(key=key).exists():
        raise Refused("That creature has already been made.")
    owner = BestiaryEntry.owner_fields(seat)
    BestiaryEntry.objects.create(key=key or new_key(), data=creature.stored(), **owner)
    draft.mark_changed("bestiary")


def _pools(play: AnyPlay, creature: AnyPortable) -> Sequence[Pool]:
    character = Character(
        id="", name=creature.name, side=Side.FOE, sheet=creature.sheet, at=Point(0, 0)
    )
    return play.game.pools(play, character)


def _fill(game: AnyGame, creature: AnyPortable, pool: Pool) -> None:
    game.slot(creature.sheet, pool.path).set(pool.maximum)


@table_command("save_bestiary_entry")
class SaveBestiaryEntry(TableCommand, frozen=True, kw_only=True):
    """Keep a copy of a character, at full health."""

    character: str

    def apply(self, draft: Draft, seat: Seat) -> None:
        table = draft.situation(draft.scene_of(self.character))
        character = table.character(self.character)
        creature = copying.copy_of(draft.now, character)
        _fill(table.game, creature, table.game.pools(table, character)[0])
        _add_entry(draft, seat, creature)


@table_command("copy_to_bestiary")
class CopyToBestiary(TableCommand, frozen=True, kw_only=True):
    """Begin an entry from a creature of the table's content or, without one, from a blank."""

    creature: str = ""
    key: Key | None = None
    """The form may choose it, so that it can go on to edit the entry."""

    def apply(self, draft: Draft, seat: Seat) -> None:
        game = draft.now.game
        kind = game.kind(CREATURE)
        blank = forms.blank(kind, "", "New creature")
        entry = game.content.get(kind, self.creature) if self.creature else blank
        _add_entry(draft, seat, copying.portable_of(draft.now, entry), self.key)


@table_command("edit_bestiary_entry")
class EditBestiaryEntry(ForeignEdit, TableCommand, frozen=True, kw_only=True):
    """A pool that was full stays full when its maximum changes."""

    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        # Another table may be editing the same entry, and holds another table's lock.
        entry = find(BestiaryEntry.objects.kept_by(seat).select_for_update(), self.key)
        game = draft.now.game
        creature = portable.read(game, entry.data)
        scratch = scratch_play(draft)
        full = {pool.path for pool in _pools(scratch, creature) if pool.value >= pool.maximum}
        self.edit.change(scratch, game.slot(creature, self.path))
        for pool in _pools(scratch, creature):
            if pool.path in full and self.path != f"sheet.{pool.path}":
                _fill(game, creature, pool)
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
    """The key of one of the GM's own, or the id or the name of one of the table's."""
    count: Annotated[int, Meta(ge=1, le=30)] = 1
    name: Annotated[str, Meta(max_length=60)] = ""
    hidden: bool = False
    side: Side = Side.FOE
    x: Coordinate | None = None
    y: Coordinate | None = None

    def apply(self, draft: Draft, seat: Seat) -> None:
        if entry := BestiaryEntry.objects.kept_by(seat).filter(key=self.creature).first():
            creature = portable.read(draft.now.game, entry.data)
            creature.name = plain_text(self.name) or creature.name
            placed = creature.placed(self.side, hidden=self.hidden, at=dropped_at(self.x, self.y))
            copying.bring(draft, draft.scene, [placed] * self.count)
        else:
            game = draft.now.game
            found = game.content.get(game.kind(CREATURE), self.creature)
            column = "notes_set_aside" if self.side is Side.PARTY else "notes"
            notes = [{column: found.gm_notes}] * self.count
            draft.add_characters(AddCreatures(**asdict(self)), draft.scene, notes)
