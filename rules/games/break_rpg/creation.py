"""Making a character from one of our four callings."""

import copy

from rules.engine.inputs import Choice, Number, Option, Values
from rules.games.break_rpg.rolls import offered
from rules.games.break_rpg.sheet import Aptitude, Aptitudes, Armor, Carried, Sheet, Speed
from rules.games.break_rpg.stock import known, wielded

GEAR = "Backpack, bedroll, rope, lantern, three days' rations"
CALLINGS = {
    "Vanguard": (
        "Armored, and hard to shift",
        Sheet(
            max_hearts=3,
            max_mana=1,
            attack_bonus=1,
            armor=Armor.MEDIUM,
            defense_bonus=1,
            aptitudes=Aptitudes(11, 7, 10, 7, 8),
            weapons=[wielded("Sword"), wielded("Spear", Carried.STOWED)],
            abilities=known("Second Wind"),
        ),
    ),
    "Duelist": (
        "Fast, with a blade in each hand",
        Sheet(
            max_hearts=2,
            attack_bonus=1,
            speed=Speed.FAST,
            armor=Armor.LIGHT,
            aptitudes=Aptitudes(8, 11, 7, 8, 9),
            weapons=[wielded("Sword"), wielded("Dagger", Carried.OFF_HAND)],
        ),
    ),
    "Stalker": (
        "A bow, and a bag of tricks",
        Sheet(
            max_hearts=2,
            attack_bonus=1,
            armor=Armor.LIGHT,
            aptitudes=Aptitudes(7, 11, 8, 10, 7),
            weapons=[wielded("Bow"), wielded("Dagger", Carried.STOWED)],
        ),
    ),
    "Mystic": (
        "Spells that harm, blind and heal",
        Sheet(
            max_hearts=2,
            max_mana=3,
            aptitudes=Aptitudes(7, 8, 7, 11, 10),
            weapons=[wielded("Club")],
            abilities=known("Ember Dart", "Glare", "Mend"),
        ),
    ),
}

INPUTS = (
    Choice(
        name="calling",
        label="Calling",
        options=tuple(Option(name, name, hint) for name, (hint, _) in CALLINGS.items()),
    ),
    Number(name="rank", label="Rank", default=2, low=1, high=10),
    Choice(
        name="talent", label="Talent", hint="This Aptitude is 2 higher.", options=offered(Aptitude)
    ),
)


def make(calling: str, rank: int, talent: Aptitude) -> Sheet:
    sheet = copy.deepcopy(CALLINGS[calling][1])
    sheet.calling, sheet.rank, sheet.gear = calling, rank, GEAR
    sheet.hearts = sheet.max_hearts = sheet.max_hearts + (rank - 1) // 2
    sheet.mana = sheet.max_mana
    sheet.attack_bonus += rank - 1 if sheet.attack_bonus else rank // 3
    setattr(sheet.aptitudes, talent, sheet.aptitudes[talent] + 2)
    return sheet


def from_choices(choices: Values) -> Sheet:
    return make(choices.text("calling"), choices.number("rank"), Aptitude(choices.text("talent")))
