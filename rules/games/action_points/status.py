"""The conditions that the rules notice or cause."""

from rules.engine.labels import Labelled
from rules.engine.statuses import Bonus, Cause, ConditionKind, Rule


class Activity(Labelled):
    SWIMMING = "swimming", "Swimming"


PRONE = Rule(summary="Harder to shoot, but slow and clumsy.", forbids=(Activity.SWIMMING,))
LINED_UP = Rule(
    summary="A shot needs it. Dodging or being moved ends it.",
    needs=(Cause.BEARER_ACTS, Cause.BEARER_STAYS, Cause.IN_FIGHT),
    by_hand=False,
)
FOCUSING = Rule(
    summary="A shot needs it. A parry or a wound ends it.",
    needs=(Cause.BEARER_ACTS, Cause.IN_FIGHT),
    by_hand=False,
)
TENDED = Rule(
    summary="Its level is added to the next Hardiness roll.",
    modifies=(Bonus("hardiness", 1, per_level=True, once=True),),
)
ON_THE_TRAIL = Rule(summary="Their last Track found the way.", reminder=True, by_hand=False)


class Status(ConditionKind):
    PRONE = "prone", "Prone", PRONE, "falling"
    SWIMMING = (
        "swimming",
        "Swimming",
        Rule(summary="Moves by swimming.", ends=("prone",)),
        "swimfins",
    )
    LINED_UP = "lined_up", "Lined Up", LINED_UP, "targeting"
    FOCUSING = "focusing", "Focusing", FOCUSING, "concentration-orb"
    TENDED = "tended", "Tended", TENDED, "bandage-roll"
    ON_THE_TRAIL = "on_the_trail", "On the trail", ON_THE_TRAIL, "footsteps"
