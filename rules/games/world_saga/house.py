"""Our values for what the rulebook leaves open. The GM can change each for a table."""

from typing import Annotated

from msgspec import Meta, Struct, field


class RollRules(Struct, kw_only=True):
    critical_raises: Annotated[
        bool,
        Meta(
            title="A Critical Success raises the degree",
            description="By one step, where degrees count.",
        ),
    ] = True
    special_cost: Annotated[
        int,
        Meta(
            title="Attention for a special action",
            description="Stances, holds, taunts and the like.",
            ge=0,
            le=9,
        ),
    ] = 1
    trained_cost: Annotated[int, Meta(title="Attention for a Trained manoeuvre", ge=0, le=9)] = 1
    expert_cost: Annotated[int, Meta(title="Attention for an Expert manoeuvre", ge=0, le=9)] = 2
    master_cost: Annotated[int, Meta(title="Attention for a Master manoeuvre", ge=0, le=9)] = 3
    courage_bonus: Annotated[
        int,
        Meta(
            title="Bonus for a point of Courage",
            description="One point may be spent on a roll.",
            ge=0,
            le=9,
        ),
    ] = 2
    attribute_points: Annotated[
        int,
        Meta(
            title="Total of the nine attributes",
            description="The most for a new character.",
            ge=72,
            le=108,
        ),
    ] = 78
    stamina_bonus: Annotated[
        int, Meta(title="Stamina above Endurance", description="For a new character.", ge=0, le=99)
    ] = 4


class CombatRules(Struct, kw_only=True):
    reroll_initiative: Annotated[
        bool,
        Meta(title="Roll initiative every round", description="Otherwise the first roll stands."),
    ] = True
    foes_linger: Annotated[
        bool, Meta(title="Fallen foes keep rolling", description="For Injuries, and to stay alive.")
    ] = False
    weak_die: Annotated[int, Meta(title="Damage die of a Weak Success", ge=2, le=20)] = 4
    success_die: Annotated[int, Meta(title="Damage die of a Success", ge=2, le=20)] = 6
    strong_die: Annotated[int, Meta(title="Damage die of a Strong Success", ge=2, le=20)] = 8
    great_die: Annotated[int, Meta(title="Damage die of a Great Success", ge=2, le=20)] = 10
    soak: Annotated[int, Meta(title="Damage stopped per degree of Hardiness", ge=0, le=9)] = 1
    prone: Annotated[
        int, Meta(title="Prone", description="On blows and on Block, Dodge and Parry.", ge=-9, le=0)
    ] = -2
    grappled: Annotated[
        int, Meta(title="Grappled", description="On Block, Dodge and Parry.", ge=-9, le=0)
    ] = -2
    restrained: Annotated[
        int,
        Meta(
            title="Restrained", description="On blows and on Block, Dodge and Parry.", ge=-9, le=0
        ),
    ] = -4
    cover: Annotated[
        int, Meta(title="Cover", description="On shots at the target.", ge=-9, le=0)
    ] = -4
    obstacle: Annotated[
        int,
        Meta(
            title="No clear line",
            description="On a shot at a known foe behind a wall.",
            ge=-20,
            le=0,
        ),
    ] = -6
    ambush: Annotated[int, Meta(title="Attacking while Hidden", ge=0, le=9)] = 2
    bow_range: Annotated[
        int, Meta(title="Range of a bow", description="In squares.", ge=1, le=99)
    ] = 16
    crossbow_range: Annotated[
        int, Meta(title="Range of a crossbow", description="In squares.", ge=1, le=99)
    ] = 20
    thrown_range: Annotated[
        int, Meta(title="Range of a thrown weapon", description="In squares.", ge=1, le=99)
    ] = 6
    notice_range: Annotated[
        int,
        Meta(title="Range at which a Sneak may be noticed", description="In squares.", ge=1, le=99),
    ] = 6
    opportune_rank: Annotated[int, Meta(title="Training Rank for Opportune Strike", ge=0, le=8)] = 8
    drowning: Annotated[
        int, Meta(title="Stamina lost to Drowning", description="Each turn.", ge=0, le=99)
    ] = 2


class ManoeuvreRules(Struct, kw_only=True):
    aim: Annotated[
        int, Meta(title="Aim", description="On the shot, which also ignores Cover.", ge=0, le=9)
    ] = 2
    sweep: Annotated[
        int, Meta(title="Sweep", description="On the blow at the second foe.", ge=-9, le=0)
    ] = -4
    second_blow: Annotated[
        int,
        Meta(title="Flurry and Rapid-Fire", description="On the second blow or shot.", ge=-9, le=0),
    ] = -2
    arc_shot: Annotated[
        int, Meta(title="Arc-Shot", description="Times the usual range.", ge=1, le=9)
    ] = 2
    chop: Annotated[int, Meta(title="Chop", description="On damage.", ge=0, le=9)] = 2
    trip: Annotated[
        int, Meta(title="Trip with a weapon", description="On damage.", ge=-9, le=0)
    ] = -2


class TravelRules(Struct, kw_only=True):
    pace: Annotated[int, Meta(title="Hexes in a Period of travel", ge=1, le=99)] = 2
    on_the_move: Annotated[int, Meta(title="Gathering food or water on the move", ge=-9, le=0)] = -2
    rest_unasked: Annotated[
        bool,
        Meta(
            title="The party Rests without declaring it",
            description="Unless they act in the Night.",
        ),
    ] = True
    hunger: Annotated[
        bool,
        Meta(
            title="Going without food or water makes one Weary", description="Not in Sojourn mode."
        ),
    ] = True
    tainted: Annotated[int, Meta(title="Chance in 6 that doubtful food is bad", ge=0, le=6)] = 3
    camp_encounter: Annotated[
        int,
        Meta(
            title="Camp Encounter on a d20 of at least",
            description="21 or more for hardly ever.",
            ge=1,
            le=40,
        ),
    ] = 19
    amenity_days: Annotated[int, Meta(title="Building Days of a camp amenity", ge=1, le=99)] = 2
    amenity_wood: Annotated[int, Meta(title="Wood for a camp amenity", ge=0, le=99)] = 4
    recovery_dice: Annotated[int, Meta(title="Recovery Days of an Injury, in d6", ge=1, le=9)] = 2
    therapy_dice: Annotated[int, Meta(title="Therapy Score of a Trauma, in d6", ge=1, le=9)] = 2


class House(Struct, kw_only=True):
    tests: Annotated[RollRules, Meta(title="Tests and costs")] = field(default_factory=RollRules)
    combat: Annotated[CombatRules, Meta(title="Combat")] = field(default_factory=CombatRules)
    manoeuvres: Annotated[ManoeuvreRules, Meta(title="Manoeuvres")] = field(
        default_factory=ManoeuvreRules
    )
    travel: Annotated[TravelRules, Meta(title="Travel and recovery")] = field(
        default_factory=TravelRules
    )
