"""A new character: a calling, and whatever the player would change about it."""

import copy

from msgspec.structs import replace

from rules.engine.inputs import AnyInput, Choice, Option, Values, options
from rules.games.action_points.arithmetic import DOUBLING
from rules.games.action_points.cast import CALLINGS
from rules.games.action_points.rolls import SKILLS
from rules.games.action_points.sheet import Sheet
from rules.games.action_points.stock import ARMOR, MISSILES, WEAPONS

USUAL = "usual"


def _calling(name: str, sheet: Sheet) -> Option:
    return Option(name, name, ", ".join(arm.name for arm in sheet.arms))


INPUTS: tuple[AnyInput, ...] = (
    Choice(
        name="calling", label="Calling", options=tuple(map(_calling, CALLINGS, CALLINGS.values()))
    ),
    Choice(
        name="talent",
        label="Talent",
        hint=f"+{DOUBLING} to one skill.",
        options=tuple(map(Option, SKILLS, SKILLS.values())),
        default="hardiness",
    ),
    Choice(
        name="weapon",
        label="Second weapon",
        options=(Option(USUAL, "None"), *options(*WEAPONS, *MISSILES)),
    ),
    Choice(name="armor", label="Armor", options=(Option(USUAL, "The calling's"), *options(*ARMOR))),
)


def create(choices: Values) -> Sheet:
    sheet = copy.deepcopy(CALLINGS[choices.text("calling")])
    talent, weapon = choices.text("talent"), choices.text("weapon")
    setattr(sheet.skills, talent, getattr(sheet.skills, talent) + DOUBLING)
    if weapon in WEAPONS:
        sheet.weapons.append(replace(WEAPONS[weapon], held=False))
    elif weapon in MISSILES:
        sheet.missiles.append(copy.copy(MISSILES[weapon]))
    sheet.armor = copy.copy(ARMOR.get(choices.text("armor"), sheet.armor))
    return sheet
