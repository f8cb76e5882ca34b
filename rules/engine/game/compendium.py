"""The part of a game that finds its creatures, items and other entries."""

import copy
import inspect
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Self, cast, get_args

from msgspec import Struct

from rules.engine import icons, packs
from rules.engine.abilities import Ability
from rules.engine.caching import cached_property
from rules.engine.content import (
    ABILITY,
    CREATURE,
    AnyKind,
    Content,
    Entry,
    EntryKind,
    creature_kind,
    id_for,
)
from rules.engine.errors import Refused
from rules.engine.game.declarations import Creature
from rules.engine.slots import Slot
from rules.engine.state import S

if TYPE_CHECKING:
    from rules.engine.game import AnyGame


class Compendium(Generic[S]):
    name: str
    sheet_type: type[S]
    kinds: Sequence[AnyKind] = ()
    """What its packs hold. A plain `creature` and `ability` are there unless it lists its own.

    Of a union of sheets, that `creature` has the last.
    """
    ability_lists: Sequence[str] = ()
    """The fields of a sheet that list rows of `Ability`, each list of its own subclass."""

    @cached_property
    def entry_kinds(self) -> Mapping[str, AnyKind]:
        goes_to = next(iter(self.ability_lists), "")
        ability = EntryKind(
            ABILITY, "Ability", "Abilities", Ability, goes_to=goes_to, icon=icons.ABILITY
        )
        sheet: Any = (get_args(self.sheet_type) or [self.sheet_type])[-1]
        plain: list[AnyKind] = [creature_kind(sheet), ability]
        own = {each.key: each for each in self.kinds}
        return own | {each.key: each for each in plain if each.key not in own}

    @cached_property
    def content(self) -> Content:
        """The packs in its `content` folder. A table's game has that table's content as well."""
        in_code: Any = type(self).bestiary
        declared = Content(
            Entry(
                kind=CREATURE,
                id=id_for(each.name),
                name=each.name,
                value=each.sheet,
                squares=each.size,
                icon=each.icon,
                source=self.name,
            )
            for each in (in_code if isinstance(in_code, Sequence) else ())
        )
        own = packs.in_folder(Path(inspect.getfile(type(self))).with_name("content"))
        return (
            Content([*declared, *packs.load(cast("AnyGame", self), own, declared)])
            if own
            else declared
        )

    def with_content(self, content: Content) -> Self:
        game = copy.copy(self)
        for derived in ("bestiary", "stock", "vocabulary", "carrying", "for_players"):
            vars(game).pop(derived, None)
        game.content = content
        return game

    @cached_property
    def for_players(self) -> Self:
        """The game with only the entries that a player may know of."""
        kinds = (each for each in self.entry_kinds.values() if not each.gm_only)
        return self.with_content(Content(each for kind in kinds for each in self.content.of(kind)))

    def kind(self, key: str) -> AnyKind:
        if key not in self.entry_kinds:
            raise Refused(f"{self.name} has no such kind of entry.")
        return self.entry_kinds[key]

    def creature(self, id_or_name: str) -> Creature[S]:
        entry = self.content.get(self.entry_kinds[CREATURE], id_or_name)
        return Creature(entry.name, entry.copy(), entry.squares, entry.icon)

    def icon_for(self, sheet: S) -> str:
        """That of the background or calling that a sheet names, in a field called like its kind."""
        for kind in self.entry_kinds.values():
            named = getattr(sheet, kind.key, None)
            entry = self.content.find(kind, named) if isinstance(named, str) else None
            if entry and entry.icon and not entry.secret:
                return entry.icon
        return ""

    @cached_property
    def bestiary(self) -> Sequence[Creature[S]]:
        """A small game may declare its creatures here instead of in a pack."""
        return [self.creature(each.id) for each in self.content.every(self.entry_kinds[CREATURE])]

    @cached_property
    def stock(self) -> Mapping[str, Mapping[str, Struct]]:
        """Ready-made rows by id, for each list that has some: `{"sheet.items": {"axe": ...}}`."""
        stock: dict[str, dict[str, Struct]] = {}
        for kind in self.entry_kinds.values():
            for entry in self.content.of(kind) if kind.goes_to and not kind.gm_only else ():
                stock.setdefault(f"sheet.{kind.goes_to}", {})[entry.id] = entry.value
        return stock

    def stock_for(self, rows: Slot) -> Mapping[str, Struct]:
        """Those of a list, or else the entries that are of the same type as its rows."""
        kinds = self.entry_kinds.values()
        alike = (
            each for each in kinds if each.type is rows.field.row.annotation and not each.gm_only
        )
        listed = self.stock.get(rows.path)
        return listed or {each.id: each.value for kind in alike for each in self.content.of(kind)}
