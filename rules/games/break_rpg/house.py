"""Our rules for what the source leaves open. The GM can change each for a table."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.labels import Labelled
from rules.engine.rows import Row, numbered
from rules.games.break_rpg.sheet import Speed


class Injury(Labelled):
    STALLED = "stalled", "Stalled"
    ARMOR_CRASH = "armor_crash", "Armor Crash"
    OUT_COLD = "out_cold", "Out Cold"
    WOUND = "wound", "Wound"
    BROKEN_ARM = "broken_arm", "Broken Arm"
    BROKEN_LEG = "broken_leg", "Broken Leg"
    SEVERED = "severed", "Severed"
    MUTILATED = "mutilated", "Mutilated"
    NEAR_DEATH = "near_death", "Near Death"
    MORTAL_WOUND = "mortal_wound", "Mortal Wound"
    QUIET_DEATH = "quiet_death", "Quiet Death"
    MESSY_AFFAIR = "messy_affair", "Messy Affair"


class InjuryRow(Row, frozen=True):
    injury: Annotated[Injury, Meta(title="Injury")] = Injury.STALLED
    light: Annotated[int, Meta(title="Light, up to", ge=0, le=20)] = 0
    severe: Annotated[int, Meta(title="Severe, up to", ge=0, le=20)] = 0
    critical: Annotated[int, Meta(title="Critical, up to", ge=0, le=20)] = 0

    @property
    def name(self) -> str:
        """What the forms and the log call this row."""
        return self.injury.label


INJURY_TABLE = (
    InjuryRow(Injury.STALLED, 6, 2, 0),
    InjuryRow(Injury.ARMOR_CRASH, 10, 4, 0),
    InjuryRow(Injury.OUT_COLD, 16, 10, 5),
    InjuryRow(Injury.WOUND, 20, 13, 6),
    InjuryRow(Injury.BROKEN_ARM, 0, 15, 8),
    InjuryRow(Injury.BROKEN_LEG, 0, 17, 10),
    InjuryRow(Injury.SEVERED, 0, 18, 12),
    InjuryRow(Injury.MUTILATED, 0, 0, 14),
    InjuryRow(Injury.NEAR_DEATH, 0, 19, 17),
    InjuryRow(Injury.MORTAL_WOUND, 0, 20, 18),
    InjuryRow(Injury.QUIET_DEATH, 0, 0, 19),
    InjuryRow(Injury.MESSY_AFFAIR, 0, 0, 20),
)


class Chooser(Labelled):
    ATTACKER = "attacker", "The attacker"
    TARGET = "target", "The target"
    GM = "gm", "The GM"


class House(Struct, kw_only=True):
    sum_initiative: Annotated[
        bool, Meta(title="Sum the initiative dice", description="Otherwise the best one counts.")
    ] = True
    reroll_initiative: Annotated[
        bool, Meta(title="Roll initiative every round", description="Otherwise once a fight.")
    ] = False
    base_defense: Annotated[
        int, Meta(title="Base Defense Rating", description="Before armor and Speed.", ge=0, le=30)
    ] = 10
    armor_step: Annotated[
        int,
        Meta(title="Defense per armor class", description="Light is the first.", ge=0, le=10),
    ] = 2
    medium_cap: Annotated[
        Speed, Meta(title="Top Speed in Medium armor", description="Light armor has no limit.")
    ] = Speed.FAST
    heavy_cap: Annotated[
        Speed, Meta(title="Top Speed in Heavy armor", description="It limits Defense too.")
    ] = Speed.AVERAGE
    superheavy_cap: Annotated[
        Speed, Meta(title="Top Speed in Superheavy armor", description="Slow needs Extra Move.")
    ] = Speed.SLOW
    hit_hearts: Annotated[
        int, Meta(title="Hearts lost to a hit", description="Before any extras.", ge=1, le=10)
    ] = 1
    unarmed_penalty: Annotated[
        int, Meta(title="Unarmed Penalty", description="2 is Minor, 4 Major.", ge=0, le=4)
    ] = 2
    second_strike: Annotated[
        bool,
        Meta(
            title="Two weapons strike twice",
            description="One Attack rolls for both hands. Otherwise it uses one or the other.",
        ),
    ] = True
    fumble_chooser: Annotated[
        Chooser,
        Meta(title="Who picks a Critical Failure's cost", description="A Heart, or a Stunt."),
    ] = Chooser.ATTACKER
    counters: Annotated[
        int,
        Meta(title="Counters to a wager", description="How many a player may make.", ge=0, le=9),
    ] = 2
    trick_reach: Annotated[
        int,
        Meta(title="Reach of a Combat Trick (ft)", description="5 is adjacent.", ge=0, le=1000),
    ] = 10
    forget_tricks: Annotated[
        bool,
        Meta(
            title="Diminishing Returns end with the fight",
            description="Otherwise a target remembers for good.",
        ),
    ] = True
    shared_returns: Annotated[
        bool,
        Meta(
            title="Diminishing Returns count anyone's attempt",
            description="Otherwise only one's own.",
        ),
    ] = False
    ties_to_actor: Annotated[
        bool,
        Meta(title="A tied Contest goes to the actor", description="Otherwise to the rival."),
    ] = False
    exposed_advantage: Annotated[
        bool,
        Meta(
            title="Advantage against the exposed",
            description="On Attacks at a Blinded target, or at a Prone one alongside.",
        ),
    ] = True
    long_blindness: Annotated[
        bool,
        Meta(
            title="Blinded lasts through the victim's turn",
            description="Otherwise it ends as that turn starts.",
        ),
    ] = False
    push_feet: Annotated[
        int, Meta(title="Length of a push (ft)", description="Straight back.", ge=0, le=100)
    ] = 10
    standing_feet: Annotated[
        int,
        Meta(
            title="Movement to stand up (ft)",
            description="With less left, it takes the Action.",
            ge=0,
            le=100,
        ),
    ] = 15
    fragile_concentration: Annotated[
        bool,
        Meta(title="Damage breaks concentration", description="Going down always does."),
    ] = False
    first_aid_check: Annotated[
        bool, Meta(title="First Aid needs an Insight Check", description="Otherwise it works.")
    ] = False
    hearts_refill: Annotated[
        bool, Meta(title="Hearts refill after a fight", description="Otherwise only on a Rest.")
    ] = True
    injury_table: Annotated[
        tuple[InjuryRow, ...],
        Meta(
            title="Injury Table",
            description="A d20 gives the first row whose number it does not exceed.",
            min_length=1,
        ),
    ] = numbered(INJURY_TABLE)
