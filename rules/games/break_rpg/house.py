"""Our rules for what the source leaves open. The GM can change each for a table."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.labels import Labelled
from rules.engine.layout import titled
from rules.engine.poor_light import Penalties, PoorLight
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
        bool, titled("Sum the initiative dice", "Otherwise the best one counts.")
    ] = True
    reroll_initiative: Annotated[
        bool, titled("Roll initiative every round", "Otherwise once a fight.")
    ] = False
    base_defense: Annotated[
        int, titled("Base Defense Rating", "Before armor and Speed.", 0, 30)
    ] = 10
    armor_step: Annotated[int, titled("Defense per armor class", "Light is the first.", 0, 10)] = 2
    medium_cap: Annotated[
        Speed, titled("Top Speed in Medium armor", "Light armor has no limit.")
    ] = Speed.FAST
    heavy_cap: Annotated[Speed, titled("Top Speed in Heavy armor", "It limits Defense too.")] = (
        Speed.AVERAGE
    )
    superheavy_cap: Annotated[
        Speed, titled("Top Speed in Superheavy armor", "Slow needs Extra Move.")
    ] = Speed.SLOW
    hit_hearts: Annotated[int, titled("Hearts lost to a hit", "Before any extras.", 1, 10)] = 1
    unarmed_penalty: Annotated[int, titled("Unarmed Penalty", "2 is Minor, 4 Major.", 0, 4)] = 2
    second_strike: Annotated[
        bool,
        titled(
            "Two weapons strike twice",
            "One Attack rolls for both hands. Otherwise it uses one or the other.",
        ),
    ] = True
    fumble_chooser: Annotated[
        Chooser, titled("Who picks a Critical Failure's cost", "A Heart, or a Stunt.")
    ] = Chooser.ATTACKER
    counters: Annotated[int, titled("Counters to a wager", "How many a player may make.", 0, 9)] = 2
    trick_reach: Annotated[
        int, titled("Reach of a Combat Trick (ft)", "5 is adjacent.", 0, 1000)
    ] = 10
    forget_tricks: Annotated[
        bool,
        titled("Diminishing Returns end with the fight", "Otherwise a target remembers for good."),
    ] = True
    shared_returns: Annotated[
        bool, titled("Diminishing Returns count anyone's attempt", "Otherwise only one's own.")
    ] = False
    ties_to_actor: Annotated[
        bool, titled("A tied Contest goes to the actor", "Otherwise to the rival.")
    ] = False
    exposed_advantage: Annotated[
        bool,
        titled(
            "Advantage against the exposed",
            "On Attacks at a Blinded target, or at a Prone one alongside.",
        ),
    ] = True
    long_blindness: Annotated[
        bool,
        titled("Blinded lasts through the victim's turn", "Otherwise it ends as that turn starts."),
    ] = False
    push_feet: Annotated[int, titled("Length of a push (ft)", "Straight back.", 0, 100)] = 10
    standing_feet: Annotated[
        int, titled("Movement to stand up (ft)", "With less left, it takes the Action.", 0, 100)
    ] = 15
    fragile_concentration: Annotated[
        bool, titled("Damage breaks concentration", "Going down always does.")
    ] = False
    first_aid_check: Annotated[
        bool, titled("First Aid needs an Insight Check", "Otherwise it works.")
    ] = False
    hearts_refill: Annotated[
        bool, titled("Hearts refill after a fight", "Otherwise only on a Rest.")
    ] = True
    injury_table: Annotated[
        tuple[InjuryRow, ...],
        Meta(
            title="Injury Table",
            description="A d20 gives the first row whose number it does not exceed.",
            min_length=1,
        ),
    ] = numbered(INJURY_TABLE)
    poor_light: PoorLight = Penalties(dim=-2, dark=-4)
