"""The compendium's commands: using an entry, and entering a table's own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated
from uuid import uuid4

from msgspec import Meta

from rules.engine import commands as rules
from rules.engine import entries, packs
from rules.engine.commands.arriving import Coordinate, dropped_at
from rules.engine.commands.customising import ForeignEdit
from rules.engine.content import AnyEntry
from rules.engine.effects.checking import check_around
from rules.engine.entrances import entrance
from rules.engine.entries import forms, spreadsheets
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.engine.state import Side
from vtt.library.commands.base import Key, find, scratch_play
from vtt.library.models import new_key
from vtt.play import content
from vtt.play.commands.base import NeedsConsent, OnScene, TableCommand, table_command
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.play.models import OwnEntry
from vtt.tables.models import Seat

MAX_OWN_ENTRIES = 3000


@table_command("take_entry")
class TakeEntry(TableCommand, frozen=True, kw_only=True):
    character: str
    kind: str
    entry: str

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        return self.character in table.characters_of(player.id)

    def apply(self, draft: Draft, seat: Seat) -> None:
        game = draft.now.game.for_players if draft.player else draft.now.game
        entry = game.content.get(game.kind(self.kind), self.entry)
        draft.run(rules.TakeEntry(character=self.character, kind=entry.kind, entry=entry.id))


@table_command("start_entry")
class StartEntry(OnScene, frozen=True, kw_only=True):
    """Put one on the board. An item lies where it is dropped, or else by the party."""

    kind: str
    entry: str
    x: Coordinate | None = None
    y: Coordinate | None = None

    def apply(self, draft: Draft, seat: Seat) -> None:
        game = draft.now.game
        kind = game.kind(self.kind)
        if kind.goes_to in game.item_lists:
            count = game.content.get(kind, self.entry).value.count or 1
            at = dropped_at(self.x, self.y) or entrance(draft.situation(), Side.PARTY)
            draft.run(rules.StockItem(kind=kind.key, entry=self.entry, at=at, count=count))
        else:
            draft.run(rules.StartEntry(kind=kind.key, entry=self.entry))


@table_command("add_entry")
class AddEntry(TableCommand, frozen=True, kw_only=True):
    key: Key
    """The form chooses it, so that it can go on to edit the entry."""
    kind: str
    name: str = ""
    secret: bool = False
    original: str = ""
    """The entry to copy. Without one it starts blank."""
    replaces: bool = False
    """Whether the copy takes the original's place at this table."""

    def apply(self, draft: Draft, seat: Seat) -> None:
        game, own = draft.now.game, OwnEntry.objects.filter(table=seat.table_id)
        kind = game.kind(self.kind)
        if not self.original:
            entry = replace(forms.blank(kind, self.key, self.name), secret=self.secret)
        else:
            entry = game.content.get(kind, self.original)
            if not self.replaces:
                entry = forms.renamed(replace(entry, id=self.key), f"{entry.name[:55]} copy")
        if own.filter(key=self.key).exists() or own.filter(kind=kind.key, data__id=entry.id):
            raise Refused("That entry has already been made.")
        _save(draft, [(OwnEntry(table_id=seat.table_id, key=self.key), entry)])


@table_command("edit_entry")
class EditEntry(ForeignEdit, TableCommand, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        game, row = draft.now.game, find(OwnEntry.objects.filter(table=seat.table_id), self.key)
        entry = content.of_own(game, row)
        form = forms.form_of(entry)
        slot = game.slot(form, self.path)
        twin = forms.twin_of(game.kind(entry.kind), form, self.path)
        self.edit.change(scratch_play(draft), slot)
        check_around(game, slot)
        if twin:
            twin.set(twin.parse(self.value))
        _save(draft, [(row, forms.filled(entry, form))])


@table_command("delete_entry")
class DeleteEntry(TableCommand, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        find(OwnEntry.objects.filter(table=seat.table_id), self.key).delete()
        draft.reload_content()


@table_command("paste_entries")
class PasteEntries(TableCommand, frozen=True, kw_only=True):
    """A row that has the name of one of the table's own entries changes that one."""

    kind: str
    text: Annotated[str, Meta(max_length=1_000_000)]
    force: bool = False

    def apply(self, draft: Draft, seat: Seat) -> None:
        game = draft.now.game
        kind = game.kind(self.kind)
        rows = spreadsheets.read(game, kind, self.text)
        if rows.unknown and not self.force:
            named = ", ".join(f"“{each[:40]}”" for each in rows.unknown[:10])
            raise NeedsConsent(f"{kind.plural} have no field for {named}. Add them without?")
        stored = OwnEntry.objects.filter(table=seat.table_id, kind=kind.key)
        own = {_name_key(str(row)): row for row in stored}
        changed: dict[str, tuple[OwnEntry, AnyEntry]] = {}
        filler = spreadsheets.Filler(game, kind)
        for line in rows.lines:
            name = line.cells["name"]
            with packs.blaming(f"Row {line.number},", name):
                if _name_key(name) in changed:
                    raise Refused("An earlier row has the same name.")
                row = own.get(_name_key(name)) or OwnEntry(table_id=seat.table_id, key=new_key())
                entry = content.of_own(game, row) if row.pk else forms.blank(kind, row.key, name)
                entry = entries.check(game, filler.filled(entry, line))
                changed[_name_key(name)] = row, _as_stored(game, entry)
        _save(draft, list(changed.values()))


def _name_key(name: str) -> str:
    return " ".join(name.casefold().split())


def _as_stored(game: AnyGame, entry: AnyEntry) -> AnyEntry:
    """What would not open again is refused now."""
    kind = game.kind(entry.kind)
    return entries.decode(game, kind, entries.stored(kind, entry), content.OWN)


def _save(draft: Draft, changed: Sequence[tuple[OwnEntry, AnyEntry]]) -> None:
    game, table_id = draft.now.game, draft.now.table.id
    for row, entry in changed:
        row.kind, row.data = entry.kind, entries.stored(game.kind(entry.kind), entry)
        row.version, row.size = uuid4(), content.size_of(row.data)
        row.save()
    if OwnEntry.objects.filter(table=table_id).count() > MAX_OWN_ENTRIES:
        raise Refused(f"A table has room for {MAX_OWN_ENTRIES:,} entries of its own.")
    content.check_room(table_id)
    draft.reload_content()
