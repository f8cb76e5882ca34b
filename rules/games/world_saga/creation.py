"""Guided character creation."""

from collections.abc import Sequence

from rules.engine.errors import Refused
from rules.engine.inputs import AnyInput, Choice, Flag, Number, Values, options
from rules.games.world_saga import stock
from rules.games.world_saga.choices import among
from rules.games.world_saga.house import House
from rules.games.world_saga.sheet import Attributes, Kit, Sheet, Tolerances, Training
from rules.games.world_saga.terms import DEFENCES, SHIELDS, Skill, Tolerance, Tool

ATTRIBUTES = Attributes.__struct_fields__
ARMS = options(*(name for name, weapon in stock.WEAPONS.items() if weapon.group not in SHIELDS))
SKILLS = among(Skill)
FEEDS = dict(zip(("endurance", "willpower", "empathy"), Tolerance, strict=True))

CHOICES: Sequence[AnyInput] = (
    Choice(name="weapon", label="Weapon", options=ARMS, hint="Training Rank 4 in its group."),
    Flag(name="shield", label="Carry a shield"),
    Choice(
        name="defence",
        label="Defence",
        options=among(DEFENCES),
        default=Skill.PARRY,
        hint="Training Rank 2.",
    ),
    Choice(name="armour", label="Armour", options=options(*stock.ARMOUR)),
    Choice(
        name="expert",
        label="Expert in",
        options=SKILLS,
        default=Skill.SURVIVAL,
        hint="Training Rank 4.",
    ),
    Choice(
        name="trained",
        label="Trained in",
        options=SKILLS,
        default=Skill.ATHLETICS,
        hint="Training Rank 2.",
    ),
    Choice(name="tools", label="Tools", options=among(Tool)),
)


def inputs(house: House) -> list[AnyInput]:
    hint = f"4 to 12, and {house.tests.attribute_points} at most for all nine."
    return [
        *CHOICES,
        *(
            Number(name=name, label=name.title(), default=8, low=4, high=12, hint=hint)
            for name in ATTRIBUTES
        ),
    ]


def full_tolerances(attributes: Attributes, stamina_bonus: int) -> Tolerances:
    stamina, will, heart = (
        attributes.endurance + stamina_bonus,
        attributes.willpower,
        attributes.empathy,
    )
    return Tolerances(stamina, stamina, will, will, heart, heart)


def follow(sheet: Sheet, attribute: str, before: object) -> None:
    """Move a Tolerance and its maximum by as much as the attribute behind them has changed."""
    if (tolerance := FEEDS.get(attribute)) and isinstance(before, int):
        levels, change = sheet.tolerances, getattr(sheet.attributes, attribute) - before
        setattr(levels, f"max_{tolerance}", min(max(levels.maximum(tolerance) + change, 1), 999))
        # A correction to the sheet neither fells anyone nor revives them.
        levels[tolerance] = levels[tolerance] and max(levels[tolerance] + change, 1)


def make(house: House, choices: Values) -> Sheet:
    scores = {name: choices.number(name) for name in ATTRIBUTES}
    total, most = sum(scores.values()), house.tests.attribute_points
    if total > most:
        raise Refused(f"The nine attributes add up to {total}, and the most is {most}.")
    attributes = Attributes(**scores)
    weapons = [stock.in_hand(choices.text("weapon"))]
    if choices.flag("shield"):
        weapons.append((stock.in_hand if weapons[0].hands == 1 else stock.stowed)("Shield"))
    ranks = {
        Skill(choices.text("defence")): 2,
        Skill(choices.text("trained")): 2,
        Skill(choices.text("expert")): 4,
        weapons[0].group.skill: 4,
    }
    return Sheet(
        attributes=attributes,
        tolerances=full_tolerances(attributes, house.tests.stamina_bonus),
        training=[Training(skill, rank) for skill, rank in ranks.items()],
        weapons=weapons,
        armour=stock.worn(choices.text("armour")),
        kits=[Kit(tool=Tool(choices.text("tools")))],
    )
