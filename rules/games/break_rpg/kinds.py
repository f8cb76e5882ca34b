"""What a pack holds, and how a calling's Rank table becomes numbers on a sheet."""

from typing import Annotated

from msgspec import Meta

from rules.engine import origins
from rules.engine.abilities import Abilities
from rules.engine.content import EntryKind, creature_kind
from rules.engine.effects.formulas import numbers_on
from rules.engine.items import Item
from rules.engine.origins import Grant, Origin
from rules.engine.rows import Row
from rules.games.break_rpg.sheet import MAX_RANK, Aptitude, Armor, Sheet, Speed, Weapon

BLANK = dict(numbers_on(Sheet()))
PATHS = {name: name for name in ("attack_bonus", "max_hearts", "max_mana")} | {
    each.value: f"aptitudes.{each}" for each in Aptitude
}


def _number(title: str, low: int, high: int) -> Meta:
    return Meta(title=title, ge=low, le=high)


class Rank(Row, kw_only=True):
    """A number that is left at 0 stays as it was at the Rank before."""

    rank: Annotated[int, _number("Rank", 1, MAX_RANK)] = 1
    xp: Annotated[int, _number("XP needed", 0, 99_999)] = 0
    attack_bonus: Annotated[int, _number("Attack Bonus", -20, 30)] = 0
    max_hearts: Annotated[int, _number("Hearts", 0, 99)] = 0
    max_mana: Annotated[int, _number("Mana", 0, 99)] = 0
    strength: Annotated[int, _number("Strength", 0, 30)] = 0
    dexterity: Annotated[int, _number("Dexterity", 0, 30)] = 0
    grit: Annotated[int, _number("Grit", 0, 30)] = 0
    insight: Annotated[int, _number("Insight", 0, 30)] = 0
    aura: Annotated[int, _number("Aura", 0, 30)] = 0
    abilities: Abilities = []

    def go_on_from(self, above: "Rank") -> None:
        self.rank = min(above.rank + 1, MAX_RANK)


class Background(Origin, kw_only=True):
    speed: Annotated[Speed, Meta(title="Speed")] = Speed.AVERAGE
    defense_bonus: Annotated[int, _number("Added to Defense", -20, 20)] = 0

    def equip(self, sheet: Sheet) -> None:
        sheet.speed = sheet.speed if self.speed is Speed.AVERAGE else self.speed


class Calling(Background, kw_only=True):
    ranks: Annotated[list[Rank], Meta(title="Rank table", description=Rank.__doc__)] = []
    armor: Annotated[Armor, Meta(title="Armor")] = Armor.NONE
    weapons: Annotated[list[Weapon], Meta(title="Weapons")] = []
    belongings: Annotated[list[Item], Meta(title="Belongings")] = []

    def grant(self, sheet: Sheet) -> Grant:
        return self.at(sheet.rank)

    def at(self, rank: int) -> Grant:
        """Its numbers are counted from those of a blank sheet."""
        rows = sorted((r for r in self.ranks if r.rank <= max(rank, 1)), key=lambda r: r.rank)
        given = ((path, getattr(row, name)) for row in rows for name, path in PATHS.items())
        numbers = {path: number - BLANK[path] for path, number in given if number}
        gained = (each for row in rows for each in row.abilities)
        return Grant(numbers | dict(numbers_on(self)), [*self.abilities, *gained])

    def equip(self, sheet: Sheet) -> None:
        super().equip(sheet)
        sheet.armor = self.armor if sheet.armor is Armor.NONE else sheet.armor


class Species(Background, kw_only=True):
    max_hearts: Annotated[int, _number("Added to Hearts", -9, 9)] = 0
    strength: Annotated[int, _number("Added to Strength", -9, 9)] = 0
    dexterity: Annotated[int, _number("Added to Dexterity", -9, 9)] = 0
    grit: Annotated[int, _number("Added to Grit", -9, 9)] = 0
    insight: Annotated[int, _number("Added to Insight", -9, 9)] = 0
    aura: Annotated[int, _number("Added to Aura", -9, 9)] = 0

    def grant(self, sheet: Sheet) -> Grant:
        return Grant({PATHS.get(name, name): n for name, n in numbers_on(self)}, self.abilities)


CALLING = origins.kind("calling", "Calling", "Callings", Calling)
SPECIES = origins.kind("species", "Species", "Species", Species)
WEAPON = EntryKind("weapon", "Weapon", "Weapons", Weapon, goes_to="weapons", icon="broadsword")
ITEM = EntryKind("item", "Item", "Items", Item, goes_to="belongings", icon="knapsack")
CREATURE = creature_kind(Sheet, twins={"hearts": "max_hearts", "mana": "max_mana"})
KINDS = (CALLING, SPECIES, WEAPON, ITEM, CREATURE)
