"""What belongs to no one character: Challenges, and the state of the turn."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.board import Area
from rules.games.open_adventure.sheet import MOST, Attribute

MOST_CHALLENGES = 100


class Challenge(Struct):
    name: Annotated[str, Meta(title="Challenge", min_length=1, max_length=60)] = "Challenge"
    points: Annotated[int, Meta(title="Points left", ge=0, le=MOST)] = 10
    maximum: Annotated[int, Meta(title="Challenge Points", ge=1, le=MOST)] = 10
    difficulty: Annotated[int, Meta(title="Difficulty", ge=0, le=99)] = 6
    escalation: Annotated[
        int, Meta(title="Escalation", description="Points added each Round.", ge=0, le=99)
    ] = 0
    secret: Annotated[
        bool, Meta(title="Secret", description="Unknown to the players until a Search finds it.")
    ] = False
    key: str = ""
    """Given when a condition first has to point at it, since rows are renamed and reordered."""


class Origin(Struct, frozen=True):
    """The Check that left a lasting Effect, and the ground that it covers."""

    action: str
    attribute: Attribute
    area: Area | None = None


class Local(Struct, kw_only=True):
    challenges: Annotated[
        list[Challenge], Meta(title="Challenges", max_length=MOST_CHALLENGES)
    ] = []
    origins: dict[str, Origin] = {}
    """By the `subject` of the condition that holds the Effect."""
    initiative: dict[str, int] = {}
    major: bool = False
    """Whether the acting character still has this action."""
    minor: bool = False
    rule_next: bool = False
