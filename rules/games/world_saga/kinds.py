"""What a pack holds."""

from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine import origins
from rules.engine.content import EntryKind, creature_kind
from rules.games.world_saga.sheet import Armour, Belonging, Kit, Sheet, Training, Weapon
from rules.games.world_saga.terms import Tolerance


class Leanings(Struct, kw_only=True):
    strength: Annotated[int, Meta(title="Strength", ge=-8, le=8)] = 0
    agility: Annotated[int, Meta(title="Agility", ge=-8, le=8)] = 0
    endurance: Annotated[int, Meta(title="Endurance", ge=-8, le=8)] = 0
    coordination: Annotated[int, Meta(title="Coordination", ge=-8, le=8)] = 0
    intelligence: Annotated[int, Meta(title="Intelligence", ge=-8, le=8)] = 0
    willpower: Annotated[int, Meta(title="Willpower", ge=-8, le=8)] = 0
    charisma: Annotated[int, Meta(title="Charisma", ge=-8, le=8)] = 0
    perception: Annotated[int, Meta(title="Perception", ge=-8, le=8)] = 0
    empathy: Annotated[int, Meta(title="Empathy", ge=-8, le=8)] = 0


class Background(origins.Origin, kw_only=True):
    speed: Annotated[int, Meta(title="Added to Speed", ge=-9, le=9)] = 0
    attributes: Annotated[Leanings, Meta(title="Added to attributes")] = field(
        default_factory=Leanings
    )
    training: Annotated[list[Training], Meta(title="Least Training")] = []
    weapons: Annotated[list[Weapon], Meta(title="Weapons and shields")] = []
    kits: Annotated[list[Kit], Meta(title="Tools")] = []
    pack: Annotated[list[Belonging], Meta(title="Other belongings")] = []

    def equip(self, sheet: Sheet) -> None:
        for row in self.training:
            if row.rank > sheet.trained(row.skill):
                others = (each for each in sheet.training if each.skill is not row.skill)
                sheet.training = [*others, Training(row.skill, row.rank)]


class Species(Background, kw_only=True):
    def equip(self, sheet: Sheet) -> None:
        super().equip(sheet)
        sheet.kind = sheet.species


CALLING = origins.kind("calling", "Calling", "Callings", Background)
SPECIES = origins.kind("species", "Species", "Species", Species)
WEAPON = EntryKind("weapon", "Weapon", "Weapons", Weapon, goes_to="weapons", icon="broadsword")
ARMOUR = origins.worn("armour", "Armour", Armour)
TOOL = EntryKind("tool", "Tools", "Tools", Kit, goes_to="kits", icon="claw-hammer")
ITEM = EntryKind("item", "Item", "Items", Belonging, goes_to="pack", icon="knapsack")
CREATURE = creature_kind(Sheet, {f"tolerances.{t}": f"tolerances.max_{t}" for t in Tolerance})
KINDS = (CALLING, SPECIES, WEAPON, ARMOUR, TOOL, ITEM, CREATURE)
