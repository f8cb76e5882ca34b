"""The conditions that the rules notice or cause."""

from rules.engine.labels import Labelled
from rules.engine.statuses import Cause, ConditionKind, Doing, Rule, Span, Stacking

PRONE = Rule(summary="Cannot attack or move.", forbids=(Doing.ATTACKING, Doing.MOVING))
TRIPPED = Rule(summary="Cannot attack this turn.", forbids=(Doing.ATTACKING,), by_hand=False)
BLINDED = Rule(
    summary="Attacks at a Disadvantage, and cannot evade.",
    stacking=Stacking.WORST,
    span=Span.TO_TURN,
)
SNARED = Rule(
    summary="Cannot move or evade.",
    stacking=Stacking.WORST,
    span=Span.THROUGH_TURN,
    forbids=(Doing.MOVING,),
)
HAMPERED = Rule(
    summary="The GM applies the words.",
    stacking=Stacking.ADDS,
    span=Span.THROUGH_TURN,
    reminder=True,
    by_hand=False,
)
DEFENDING = Rule(
    summary="+2 Defense Rating for the ward, while they stay within 5 ft.",
    span=Span.TO_TURN,
    needs=(Cause.BEARER_ACTS,),
    by_hand=False,
)
OPENING = Rule(summary="+2 against that foe on one's turn.", stacking=Stacking.ADDS, by_hand=False)
HELPED = Rule(
    summary="Has what a Tactical Assist gives.",
    stacking=Stacking.ADDS,
    needs=(Cause.SOURCE_ACTS,),
    by_hand=False,
)
CONCENTRATING = Rule(
    summary="A Spell succeeds as the next turn starts.",
    needs=(Cause.BEARER_ACTS, Cause.IN_FIGHT),
    by_hand=False,
)
HOLDING = Rule(summary="Has something from the backpack in hand.", reminder=True, by_hand=False)
WOUND = Rule(summary="One Heart fewer until it mends.", stacking=Stacking.ADDS)
ONE_ARMED = Rule(summary="No off hand, and a Minor Penalty to attack.")


class Clock(Labelled):
    MOMENT = "moment", "moment"
    """Outside a fight it stands for any number of turns."""
    REST = "rest", "Rest"


class Status(ConditionKind):
    PRONE = "prone", "Prone", PRONE, "falling"
    TRIPPED = "tripped", "Tripped", TRIPPED, "foot-trip"
    BLINDED = "blinded", "Blinded", BLINDED, "blindfold"
    SNARED = "snared", "Snared", SNARED, "slipknot"
    HAMPERED = "hampered", "Hampered", HAMPERED, "caltrops"
    UNAWARE = "unaware", "Unaware", Rule(summary="No Speed bonus to Defense."), "uncertainty"
    DEFENDING = "defending", "Defending", DEFENDING, "shield"
    OPENING = "opening", "Opening", OPENING, "achilles-heel"
    HELPED = "helped", "Helped", HELPED, "shaking-hands"
    CONCENTRATING = "concentrating", "Concentrating", CONCENTRATING, "concentration-orb"
    HOLDING = "holding", "Holding", HOLDING, "stopwatch"
    STALLED = (
        "stalled",
        "Stalled",
        Rule(summary="Loses the next Action.", needs=(Cause.IN_FIGHT,)),
        "hourglass",
    )
    ARMOR_CRASH = (
        "armor_crash",
        "Armor Crash",
        Rule(summary="Armor is useless until mended."),
        "armor-downgrade",
    )
    OUT_COLD = (
        "out_cold",
        "Out Cold",
        Rule(summary="Needs First Aid.", forbids=(Doing.ANYTHING,)),
        "knocked-out-stars",
    )
    WOUND = "wound", "Wound", WOUND, "bleeding-wound"
    BROKEN_ARM = "broken_arm", "Broken Arm", ONE_ARMED, "arm-sling"
    BROKEN_LEG = "broken_leg", "Broken Leg", Rule(summary="Slow until it mends."), "broken-bone"
    SEVERED = "severed", "Severed", ONE_ARMED, "severed-hand"
    MORTAL_WOUND = (
        "mortal_wound",
        "Mortal Wound",
        Rule(summary="Has one last turn."),
        "pierced-heart",
    )
    DYING = "dying", "Dying", Rule(summary="Needs First Aid within 2 turns."), "heart-beats"
    DEAD = "dead", "Dead", Rule(summary="Beyond help.", forbids=(Doing.ANYTHING,)), "death-skull"
