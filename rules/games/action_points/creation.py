"""What a pack holds, and a new character made from it."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from rules.engine import origins
from rules.engine.content import EntryKind, creature_kind
from rules.engine.effects.formulas import numbers_on
from rules.engine.game import AnyGame
from rules.engine.inputs import AnyInput, Choice, Option, Values
from rules.engine.items import Item
from rules.engine.origins import NONE, Grant
from rules.games.action_points.arithmetic import DOUBLING
from rules.games.action_points.bounds import modifier
from rules.games.action_points.rolls import SKILLS
from rules.games.action_points.sheet import Armor, Kit, Missile, Sheet, Skills, Weapon
from rules.games.action_points.types import Play, Situation


class Background(origins.Origin, kw_only=True):
    max_health: Annotated[int, modifier("Added to health")] = 0
    max_stamina: Annotated[int, modifier("Added to stamina")] = 0
    skills: Annotated[Skills, Meta(title="Added to skills")] = field(default_factory=Skills)


class Calling(Background, kw_only=True):
    weapons: Annotated[list[Weapon], Meta(title="Melee weapons and shields")] = []
    missiles: Annotated[list[Missile], Meta(title="Ranged weapons")] = []
    belongings: Annotated[list[Item], Meta(title="Belongings")] = []
    armor: Annotated[Armor, Meta(title="Armor")] = field(default_factory=Armor)
    kit: Annotated[Kit, Meta(title="Kit")] = field(default_factory=Kit)

    def grant(self, sheet: Sheet) -> Grant:
        added = (each for each in numbers_on(self) if not each[0].startswith(("armor", "kit")))
        return Grant(dict(added), self.abilities)

    def equip(self, sheet: Sheet) -> None:
        sheet.armor = sheet.armor if sheet.armor.whole else self.armor
        sheet.kit = self.kit if sheet.kit == Kit() else sheet.kit


class Species(Background, kw_only=True):
    size: Annotated[int, modifier("Size", "A human is 0.")] = 0
    stealth: Annotated[int, modifier("Racial stealth")] = 0
    tracks: Annotated[int, modifier("Racial modifier to be tracked")] = 0

    def grant(self, sheet: Sheet) -> Grant:
        paths = {name: f"body.{name}" for name in ("size", "stealth", "tracks")}
        return Grant({paths.get(name, name): n for name, n in numbers_on(self)}, self.abilities)


CALLING = origins.kind("calling", "Calling", "Callings", Calling)
SPECIES = origins.kind("species", "Species", "Species", Species)
WEAPON = EntryKind(
    "weapon", "Melee weapon", "Melee weapons", Weapon, goes_to="weapons", icon="broadsword"
)
MISSILE = EntryKind(
    "missile", "Ranged weapon", "Ranged weapons", Missile, goes_to="missiles", icon="bow-arrow"
)
ARMOR = origins.worn("armor", "Armor", Armor)
ITEM = EntryKind("item", "Item", "Items", Item, goes_to="belongings", icon="knapsack")
POOLS = {name: f"max_{name}" for name in ("health", "stamina", "wind")}
KINDS = (CALLING, SPECIES, WEAPON, MISSILE, ARMOR, ITEM, creature_kind(Sheet, twins=POOLS))


def inputs(table: Situation) -> Iterator[AnyInput]:
    yield from origins.choices(table, CALLING, usual=True)
    yield from origins.choices(table, SPECIES)
    skills, hint = tuple(map(Option, SKILLS, SKILLS.values())), f"+{DOUBLING} to one skill."
    yield Choice(name="talent", label="Talent", hint=hint, options=skills, default="hardiness")
    arms = (*origins.options(table, WEAPON), *origins.options(table, MISSILE))
    yield Choice(name="weapon", label="Second weapon", options=(Option(NONE, "None"), *arms))
    suits = (Option(NONE, "The calling's"), *origins.options(table, ARMOR))
    yield Choice(name="armor", label="Armor", options=suits)


def create(play: Play, choices: Values) -> Sheet:
    sheet, content = Sheet(skills=Skills(**{choices.text("talent"): DOUBLING})), play.game.content
    origins.give_chosen(play.game, sheet, choices, CALLING, SPECIES)
    if weapon := content.find(WEAPON, choices.text("weapon")):
        sheet.weapons.append(replace(weapon.copy(), held=False))
    elif missile := content.find(MISSILE, choices.text("weapon")):
        sheet.missiles.append(replace(missile.copy(), held=False))
    if armor := content.find(ARMOR, choices.text("armor")):
        sheet.armor = armor.copy()
    return sheet


def ready_made(game: AnyGame, calling: str, notes: str) -> Sheet:
    origins.give(game, sheet := Sheet(notes=notes), game.content.get(CALLING, calling))
    return sheet
