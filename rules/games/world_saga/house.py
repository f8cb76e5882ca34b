"""Our values for what the rulebook leaves open. The GM can change each for a table."""

from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine.layout import titled
from rules.engine.poor_light import Penalties, PoorLight


class RollRules(Struct, kw_only=True):
    critical_raises: Annotated[
        bool, titled("A Critical Success raises the degree", "By one step, where degrees count.")
    ] = True
    special_cost: Annotated[
        int, titled("Attention for a special action", "Stances, holds, taunts and the like.", 0, 9)
    ] = 1
    trained_cost: Annotated[int, Meta(title="Attention for a Trained manoeuvre", ge=0, le=9)] = 1
    expert_cost: Annotated[int, Meta(title="Attention for an Expert manoeuvre", ge=0, le=9)] = 2
    master_cost: Annotated[int, Meta(title="Attention for a Master manoeuvre", ge=0, le=9)] = 3
    courage_bonus: Annotated[
        int, titled("Bonus for a point of Courage", "One point may be spent on a roll.", 0, 9)
    ] = 2
    attribute_points: Annotated[
        int, titled("Total of the nine attributes", "The most for a new character.", 72, 108)
    ] = 78
    stamina_bonus: Annotated[
        int, titled("Stamina above Endurance", "For a new character.", 0, 99)
    ] = 4


class CombatRules(Struct, kw_only=True):
    reroll_initiative: Annotated[
        bool, titled("Roll initiative every round", "Otherwise the first roll stands.")
    ] = True
    foes_linger: Annotated[
        bool, titled("Fallen foes keep rolling", "For Injuries, and to stay alive.")
    ] = False
    weak_die: Annotated[int, Meta(title="Damage die of a Weak Success", ge=2, le=20)] = 4
    success_die: Annotated[int, Meta(title="Damage die of a Success", ge=2, le=20)] = 6
    strong_die: Annotated[int, Meta(title="Damage die of a Strong Success", ge=2, le=20)] = 8
    great_die: Annotated[int, Meta(title="Damage die of a Great Success", ge=2, le=20)] = 10
    soak: Annotated[int, Meta(title="Damage stopped per degree of Hardiness", ge=0, le=9)] = 1
    prone: Annotated[int, titled("Prone", "On blows and on Block, Dodge and Parry.", -9, 0)] = -2
    grappled: Annotated[int, titled("Grappled", "On Block, Dodge and Parry.", -9, 0)] = -2
    restrained: Annotated[
        int, titled("Restrained", "On blows and on Block, Dodge and Parry.", -9, 0)
    ] = -4
    cover: Annotated[int, titled("Cover", "On shots at the target.", -9, 0)] = -4
    obstacle: Annotated[
        int, titled("No clear line", "On a shot at a known foe behind a wall.", -20, 0)
    ] = -6
    ambush: Annotated[int, Meta(title="Attacking while Hidden", ge=0, le=9)] = 2
    bow_range: Annotated[int, titled("Range of a bow", "In squares.", 1, 99)] = 16
    crossbow_range: Annotated[int, titled("Range of a crossbow", "In squares.", 1, 99)] = 20
    thrown_range: Annotated[int, titled("Range of a thrown weapon", "In squares.", 1, 99)] = 6
    notice_range: Annotated[
        int, titled("Range at which a Sneak may be noticed", "In squares.", 1, 99)
    ] = 6
    opportune_rank: Annotated[int, Meta(title="Training Rank for Opportune Strike", ge=0, le=8)] = 8
    drowning: Annotated[int, titled("Stamina lost to Drowning", "Each turn.", 0, 99)] = 2


class ManoeuvreRules(Struct, kw_only=True):
    aim: Annotated[int, titled("Aim", "On the shot, which also ignores Cover.", 0, 9)] = 2
    sweep: Annotated[int, titled("Sweep", "On the blow at the second foe.", -9, 0)] = -4
    second_blow: Annotated[
        int, titled("Flurry and Rapid-Fire", "On the second blow or shot.", -9, 0)
    ] = -2
    arc_shot: Annotated[int, titled("Arc-Shot", "Times the usual range.", 1, 9)] = 2
    chop: Annotated[int, titled("Chop", "On damage.", 0, 9)] = 2
    trip: Annotated[int, titled("Trip with a weapon", "On damage.", -9, 0)] = -2


class TravelRules(Struct, kw_only=True):
    pace: Annotated[int, Meta(title="Hexes in a Period of travel", ge=1, le=99)] = 2
    on_the_move: Annotated[int, Meta(title="Gathering food or water on the move", ge=-9, le=0)] = -2
    rest_unasked: Annotated[
        bool, titled("The party Rests without declaring it", "Unless they act in the Night.")
    ] = True
    hunger: Annotated[
        bool, titled("Going without food or water makes one Weary", "Not in Sojourn mode.")
    ] = True
    tainted: Annotated[int, Meta(title="Chance in 6 that doubtful food is bad", ge=0, le=6)] = 3
    camp_encounter: Annotated[
        int, titled("Camp Encounter on a d20 of at least", "21 or more for hardly ever.", 1, 40)
    ] = 19
    amenity_days: Annotated[int, Meta(title="Building Days of a camp amenity", ge=1, le=99)] = 2
    amenity_wood: Annotated[int, Meta(title="Wood for a camp amenity", ge=0, le=99)] = 4
    recovery_dice: Annotated[int, Meta(title="Recovery Days of an Injury, in d6", ge=1, le=9)] = 2
    therapy_dice: Annotated[int, Meta(title="Therapy Score of a Trauma, in d6", ge=1, le=9)] = 2


def _going(title: str) -> Meta:
    return Meta(title=title, ge=0.5, le=99)


class Going(Struct, kw_only=True):
    """As how many hexes each terrain counts, against the pace."""

    plains: Annotated[float, _going("Entering plains")] = 1
    farmland: Annotated[float, _going("Entering farmland")] = 1
    forest: Annotated[float, _going("Entering forest")] = 1.5
    hills: Annotated[float, _going("Entering hills")] = 1.5
    mountains: Annotated[float, _going("Entering mountains")] = 3
    marsh: Annotated[float, _going("Entering marsh")] = 2
    desert: Annotated[float, _going("Entering desert")] = 1.5
    river: Annotated[float, _going("Entering a river")] = 2
    road: Annotated[float, _going("Entering a road")] = 1
    town: Annotated[float, _going("Entering a town")] = 1


def _plenty(title: str) -> Meta:
    return Meta(title=title, ge=-9, le=9)


class Plenty(Struct, kw_only=True):
    plains: Annotated[int, _plenty("On plains")] = 0
    farmland: Annotated[int, _plenty("On farmland")] = 1
    forest: Annotated[int, _plenty("In forest")] = 2
    hills: Annotated[int, _plenty("In hills")] = 0
    mountains: Annotated[int, _plenty("In mountains")] = -2
    marsh: Annotated[int, _plenty("In marsh")] = -1
    desert: Annotated[int, _plenty("In desert")] = -4
    river: Annotated[int, _plenty("At a river")] = 2
    road: Annotated[int, _plenty("On a road")] = 0
    town: Annotated[int, _plenty("In a town")] = -2


class House(Struct, kw_only=True):
    tests: Annotated[RollRules, Meta(title="Tests and costs")] = field(default_factory=RollRules)
    combat: Annotated[CombatRules, Meta(title="Combat")] = field(default_factory=CombatRules)
    manoeuvres: Annotated[ManoeuvreRules, Meta(title="Manoeuvres")] = field(
        default_factory=ManoeuvreRules
    )
    travel: Annotated[TravelRules, Meta(title="Travel and recovery")] = field(
        default_factory=TravelRules
    )
    poor_light: PoorLight = Penalties(dark=-4)
    going: Annotated[Going, Meta(title="Hexes that a terrain counts as")] = field(
        default_factory=Going
    )
    plenty: Annotated[Plenty, Meta(title="Finding food and water")] = field(default_factory=Plenty)
