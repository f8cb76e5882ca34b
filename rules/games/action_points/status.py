"""The conditions that the rules notice or cause."""

from rules.engine.labels import Labelled
from rules.engine.statuses import Bonus, Cause, ConditionKind, Rule


class Activity(Labelled):
    SWIMMING = "swimming", "Swimming"


class Status(ConditionKind):
    PRONE = (
        "prone",
        "Prone",
        Rule(summary="Harder to shoot, but slow and clumsy.", forbids=(Activity.SWIMMING,)),
    )
    SWIMMING = "swimming", "Swimming", Rule(summary="Moves by swimming.", ends=("prone",))
    LINED_UP = (
        "lined_up",
        "Lined Up",
        Rule(
            summary="A shot needs it. Dodging or being moved ends it.",
            needs=(Cause.BEARER_ACTS, Cause.BEARER_STAYS, Cause.IN_FIGHT),
            by_hand=False,
        ),
    )
    FOCUSING = (
        "focusing",
        "Focusing",
        Rule(
            summary="A shot needs it. A parry or a wound ends it.",
            needs=(Cause.BEARER_ACTS, Cause.IN_FIGHT),
            by_hand=False,
        ),
    )
    TENDED = (
        "tended",
        "Tended",
        Rule(
            summary="Its level is added to the next Hardiness roll.",
            modifies=(Bonus("hardiness", 1, per_level=True, once=True),),
        ),
    )
    ON_THE_TRAIL = (
        "on_the_trail",
        "On the trail",
        Rule(summary="Their last Track found the way.", reminder=True, by_hand=False),
    )
