"""Guided character creation."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine import origins
from rules.engine.errors import Refused
from rules.engine.inputs import AnyInput, Choice, Flag, Number, Values, options_of
from rules.games.world_saga.kinds import ARMOUR, CALLING, SPECIES, TOOL, WEAPON
from rules.games.world_saga.sheet import Attributes, Sheet, Tolerances, Training
from rules.games.world_saga.terms import DEFENCES, SHIELDS, Skill, Tolerance
from rules.games.world_saga.types import Situation

ATTRIBUTES = Attributes.__struct_fields__
SKILLS = options_of(Skill)
FEEDS = dict(zip(("endurance", "willpower", "empathy"), Tolerance, strict=True))


def inputs(table: Situation) -> Iterator[AnyInput]:
    yield from origins.choices(table, CALLING)
    yield from origins.choices(table, SPECIES)
    shields = {each.id for each in table.game.content.of(WEAPON) if each.value.group in SHIELDS}
    arms = tuple(each for each in origins.options(table, WEAPON) if each.value not in shields)
    two, four = "Training Rank 2.", "Training Rank 4."
    yield Choice(name="weapon", label="Weapon", options=arms, hint="Training Rank 4 in its group.")
    yield Flag(name="shield", label="Carry a shield")
    yield Choice(
        name="defence", label="Defence", options=options_of(DEFENCES), default=Skill.PARRY, hint=two
    )
    yield Choice(name="armour", label="Armour", options=origins.options(table, ARMOUR))
    yield Choice(
        name="expert", label="Expert in", options=SKILLS, default=Skill.SURVIVAL, hint=four
    )
    yield Choice(
        name="trained", label="Trained in", options=SKILLS, default=Skill.ATHLETICS, hint=two
    )
    yield Choice(name="tools", label="Tools", options=origins.options(table, TOOL))
    hint = f"4 to 12, and {table.house.tests.attribute_points} at most for all nine."
    for name in ATTRIBUTES:
        yield Number(name=name, label=name.title(), default=8, low=4, high=12, hint=hint)


def follow(sheet: Sheet, attribute: str, before: object) -> None:
    """Move a Tolerance and its maximum by as much as the attribute behind them has changed."""
    if (tolerance := FEEDS.get(attribute)) and isinstance(before, int):
        levels, change = sheet.tolerances, getattr(sheet.attributes, attribute) - before
        setattr(levels, f"max_{tolerance}", min(max(levels.maximum(tolerance) + change, 1), 999))
        # A correction to the sheet neither fells anyone nor revives them.
        levels[tolerance] = levels[tolerance] and max(levels[tolerance] + change, 1)


def make(table: Situation, choices: Values) -> Sheet:
    house, content = table.house, table.game.content
    scores = {name: choices.number(name) for name in ATTRIBUTES}
    total, most = sum(scores.values()), house.tests.attribute_points
    if total > most:
        raise Refused(f"The nine attributes add up to {total}, and the most is {most}.")
    weapons = [replace(content.get(WEAPON, choices.text("weapon")).copy(), held=True)]
    if choices.flag("shield"):
        weapons.append(replace(content.get(WEAPON, "shield").copy(), held=weapons[0].hands < 2))
    ranks = {
        Skill(choices.text("defence")): 2,
        Skill(choices.text("trained")): 2,
        Skill(choices.text("expert")): 4,
        weapons[0].group.skill: 4,
    }
    sheet = Sheet(
        attributes=Attributes(**scores),
        training=[Training(skill, rank) for skill, rank in ranks.items()],
        weapons=weapons,
        armour=content.get(ARMOUR, choices.text("armour")).copy(),
        kits=[content.get(TOOL, choices.text("tools")).copy()],
    )
    origins.give_chosen(table.game, sheet, choices, CALLING, SPECIES)
    stamina, will, heart = (getattr(sheet.attributes, name) for name in FEEDS)
    stamina += house.tests.stamina_bonus
    sheet.tolerances = Tolerances(stamina, stamina, will, will, heart, heart)
    return sheet
