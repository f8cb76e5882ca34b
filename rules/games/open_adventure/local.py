"""What each scene keeps: its Challenges, and the state of the turn."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.labels import Labelled
from rules.engine.rows import Row
from rules.games.open_adventure.sheet import MOST

MOST_CHALLENGES = 100


class Cost(Labelled):
    MAJOR = "major", "Major"
    MINOR = "minor", "Minor"
    FREE = "free", "Free"


class Challenge(Row):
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


class Local(Struct, kw_only=True):
    challenges: Annotated[
        list[Challenge], Meta(title="Challenges", max_length=MOST_CHALLENGES)
    ] = []
    major: bool = False
    """Whether the acting character still has their Major Action."""
    minor: bool = False
    upkept: bool = False
    """Whether it has been settled what the acting character goes on maintaining."""
    borrowed: dict[str, list[Cost]] = {}
    """What reactions have taken from each character's next turn."""
    rule_next: bool = False
