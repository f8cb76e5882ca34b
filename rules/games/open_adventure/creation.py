"""Making a hero: an MO, 20 points over nine attributes, and a kit."""

import copy
from collections.abc import Sequence

from msgspec import Struct

from rules.engine.errors import Refused
from rules.engine.inputs import AnyInput, Choice, Flag, Number, Option, Values, options
from rules.games.open_adventure import training
from rules.games.open_adventure.sheet import (
    Attribute,
    Attributes,
    Hero,
    Kind,
    Sheet,
    Trio,
)
from rules.games.open_adventure.stock import GEAR, TRAINABLE, WEAPONS
from rules.games.open_adventure.training import ATTACKS

POINTS = 20
BODY, MIND, SPIRIT = Kind


class Mo(Struct, frozen=True):
    """The Favored Recovery is the rulebook's. The rest is our own starting kit."""

    defense: Kind
    recovery: Kind
    attributes: tuple[int, ...]
    weapon: str
    armor: int
    training: tuple[str, ...]
    gear: tuple[str, ...] = ()


MOS = {
    "Warrior": Mo(
        BODY,
        BODY,
        (3, 3, 3, 1, 2, 2, 2, 2, 2),
        "Longsword",
        3,
        (ATTACKS, "defend", "shove", "grab", "trip"),
        ("Shield",),
    ),
    "Ranger": Mo(
        BODY,
        BODY,
        (2, 3, 2, 2, 2, 2, 1, 3, 3),
        "Longbow",
        1,
        (ATTACKS, "track", "sneak", "search", "climb"),
        ("Rope",),
    ),
    "Thief": Mo(
        BODY,
        BODY,
        (2, 3, 2, 2, 3, 2, 2, 2, 2),
        "Shortsword",
        1,
        (ATTACKS, "sneak", "hide", "pick_lock", "disarm_trap", "trip"),
        ("Thieves’ tools",),
    ),
    "Cleric": Mo(
        SPIRIT,
        SPIRIT,
        (3, 2, 2, 2, 1, 2, 3, 2, 3),
        "Mace",
        2,
        (ATTACKS, "recovery", "treat_wounds", "stabilize"),
        ("Healer’s kit",),
    ),
    "Mountebank": Mo(
        SPIRIT,
        SPIRIT,
        (1, 3, 2, 2, 2, 2, 3, 3, 2),
        "Rapier",
        1,
        (ATTACKS, "deceive", "disguise", "impersonate", "manipulate"),
        ("Disguise kit",),
    ),
    "Scholar": Mo(
        MIND,
        MIND,
        (1, 3, 2, 3, 3, 2, 2, 2, 2),
        "Dagger",
        1,
        (
            "attack_special",
            "attack_area",
            "assist",
            "search",
            "detect_discrepancy",
            "recovery",
        ),
        ("Healer’s kit",),
    ),
}


def inputs() -> Sequence[AnyInput]:
    hint = (
        f"{POINTS} points in all, 1 to 3 each for a human. Leave all at 0 for the MO's own spread."
    )
    return [
        Choice(name="mo", label="MO", options=options(*MOS)),
        Choice(
            name="weapon",
            label="Weapon",
            options=(Option("usual", "The MO's usual"), *options(*WEAPONS)),
        ),
        Flag(name="human", label="Human (+1 Reaction)", default=True),
        *(
            Number(
                name=each, label=each.label, low=0, high=5, advanced=True, hint="" if n else hint
            )
            for n, each in enumerate(Attribute)
        ),
    ]


def from_choices(choices: Values) -> Sheet:
    spread, human = tuple(choices.number(each) for each in Attribute), choices.flag("human")
    if any(spread):
        if sum(spread) != POINTS:
            raise Refused(f"The attributes come to {sum(spread)}, and must come to {POINTS}.")
        if min(spread) < 1 or (human and max(spread) > 3):
            raise Refused("Each attribute needs at least 1 point, and a human's at most 3.")
    weapon = choices.text("weapon")
    return hero(
        choices.text("mo"),
        spread=spread if any(spread) else (),
        weapons=() if weapon == "usual" else (weapon,),
        human=human,
    )


def hero(
    mo_name: str,
    *,
    spread: Sequence[int] = (),
    weapons: Sequence[str] = (),
    human: bool = True,
    mo_score: int = 1,
    about: str = "",
) -> Sheet:
    mo = MOS[mo_name]
    stats = Hero(
        mo=mo_name,
        mo_score=mo_score,
        favored_defense=mo.defense,
        favored_recovery=mo.recovery,
        reaction_bonus=int(human),
        attributes=Attributes(*(spread or mo.attributes)),
    )
    stats.points = Trio(*map(stats.full, Kind))
    return Sheet(
        stats=stats,
        armor=Trio(body=mo.armor),
        training=[training.row(key, TRAINABLE[key]) for key in mo.training],
        weapons=[copy.copy(WEAPONS[name]) for name in weapons or (mo.weapon,)],
        gear=[copy.copy(GEAR[name]) for name in mo.gear],
        about=about,
    )
