"""Callings, species and the like: entries that give a sheet numbers, abilities and gear."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.abilities import Abilities, Ability
from rules.engine.content import Entry, EntryKind, T
from rules.engine.effects.formulas import numbers_on
from rules.engine.inputs import Choice, Option, Values
from rules.engine.play import AnyPlay
from rules.engine.situation import AnySituation
from rules.engine.slots import Slot
from rules.engine.state import AnyCharacter

if TYPE_CHECKING:
    from rules.engine.game import AnyGame

NONE = "-"
"""The choice of no entry. No entry's name gives this id."""


@dataclass(frozen=True)
class Grant:
    """What a sheet has only for as long as it has the origin."""

    numbers: Mapping[str, int] = field(default_factory=dict)
    """Amounts that are added, by their paths on the sheet."""
    abilities: Sequence[Ability] = ()


class Origin(Struct, kw_only=True):
    """Its numbers add to the sheet's of the same name, and its `item_lists` are starting gear."""

    abilities: Abilities = []

    def grant(self, sheet: Any) -> Grant:
        return Grant(dict(numbers_on(self)), self.abilities)

    def equip(self, sheet: Any) -> None:
        """Give whatever else it starts with. That stays if the origin is replaced."""


OriginT = TypeVar("OriginT", bound=Origin)


def kind(key: str, label: str, plural: str, origin: type[OriginT]) -> EntryKind[OriginT]:
    """The sheet has a text field called `key`, for the name of the entry."""
    return EntryKind(key, label, plural, origin, apply=partial(_take, key))


def worn(key: str, label: str, struct: type[T]) -> EntryKind[T]:
    """A kind such as armour, whose entry replaces the sheet's field called `key`."""

    def put_on(play: AnyPlay, character: AnyCharacter, entry: Entry[T]) -> None:
        setattr(character.sheet, key, entry.copy())

    return EntryKind(key, label, label, struct, apply=put_on, icon="breastplate")


def options(table: AnySituation, of: EntryKind[T]) -> tuple[Option, ...]:
    return tuple(Option(each.id, each.name, each.description) for each in table.game.content.of(of))


def choices(table: AnySituation, of: EntryKind[OriginT], *, usual: bool = False) -> list[Choice]:
    """For a new character, if the table has any. With `usual`, the first is preselected."""
    offered, default = (*options(table, of), Option(NONE, "None")), None if usual else NONE
    choice = Choice(name=of.key, label=of.label, options=offered, default=default)
    return [choice] if offered[1:] else []


def give_chosen(game: "AnyGame", sheet: Any, chosen: Values, *kinds: EntryKind[Any]) -> None:
    """Apply the answers to `choices`."""
    for each in kinds:
        if each.key in chosen and (key := chosen.text(each.key)) != NONE:
            give(game, sheet, game.content.get(each, key))


def held(game: "AnyGame", character: AnyCharacter, of: EntryKind[OriginT]) -> OriginT | None:
    """The one that their sheet names. Typing the name of a secret one gets a player nothing."""
    entry = game.content.find(of, getattr(character.sheet, of.key))
    return entry.value if entry and not (entry.secret and character.in_party) else None


def give(
    game: "AnyGame", sheet: Any, entry: Entry[OriginT], instead_of: OriginT | None = None
) -> dict[str, int]:
    """Returns what each number that changed was before, by its path."""
    origin = entry.copy()
    before = exchange(
        sheet, instead_of.grant(sheet) if instead_of else Grant(), origin.grant(sheet)
    )
    setattr(sheet, entry.kind, entry.name)
    for name in game.item_lists:
        _add_lacking(Slot.at(sheet, name), getattr(origin, name, ()))
    origin.equip(sheet)
    return before


def exchange(sheet: Any, old: Grant, new: Grant) -> dict[str, int]:
    """Apply only the difference, so that whatever was adjusted by hand stays adjusted."""
    before = {}
    for path in dict.fromkeys([*old.numbers, *new.numbers]):
        if change := new.numbers.get(path, 0) - old.numbers.get(path, 0):
            slot = Slot.at(sheet, path)
            before[path] = slot.value
            _shift(slot, change)
    kept = {each.name for each in new.abilities}
    lost = [replace(each, id="") for each in old.abilities if each.name not in kept]
    sheet.abilities[:] = [each for each in sheet.abilities if replace(each, id="") not in lost]
    gained = [each for each in new.abilities if each not in old.abilities]
    _add_lacking(Slot.at(sheet, "abilities"), gained)
    return before


def _shift(slot: Slot, change: int) -> None:
    """A pool follows its maximum, but that neither fells anyone nor revives them."""
    was, low, high = slot.value, *(getattr(slot.field.shape, b, None) for b in ("ge", "le"))
    value = was + change if low is None else max(was + change, low)
    slot.set(value if high is None else min(value, high))
    if slot.parent and slot.key.startswith("max_"):
        pool = Slot.at(slot.parent.value, slot.key.removeprefix("max_"))
        if pool.value or not was:
            pool.set(min(max(pool.value + slot.value - was, 1), slot.value))


def _add_lacking(rows: Slot, offered: Sequence[Any]) -> None:
    had = {each.name for each in rows.value}
    new = [replace(copy.deepcopy(each), id="") for each in offered if each.name not in had]
    rows.set_rows([*rows.value, *new])


def _take(key: str, play: AnyPlay, character: AnyCharacter, entry: Entry[OriginT]) -> None:
    game = play.game
    had = game.content.find(game.entry_kinds[key], getattr(character.sheet, key))
    for path, before in give(game, character.sheet, entry, had and had.value).items():
        game.field_changed(play, character, f"sheet.{path}", before)
