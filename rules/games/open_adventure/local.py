"""What each scene keeps: its Challenges, and the state of the turn."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.effects.language import EFFECT, Effect
from rules.engine.labels import Labelled
from rules.engine.layout import titled
from rules.engine.rows import Row
from rules.games.open_adventure.sheet import MOST

MOST_CHALLENGES = 100


class Cost(Labelled):
    MAJOR = "major", "Major"
    MINOR = "minor", "Minor"
    FREE = "free", "Free"


class Approach(Row):
    name: Annotated[str, Meta(title="Approach", min_length=1, max_length=60)] = "Approach"
    difficulty: Annotated[int, Meta(title="Difficulty", ge=0, le=99)] = 6
    reduces: Annotated[bool, Meta(title="Its Effect comes off the points")] = True


class When(Labelled):
    SET_OFF = "set_off", "The GM sets it off on someone"
    FAILURE = "failure", "A Check against it fails"
    FUMBLE = "fumble", "A Check against it fails critically"
    EASED = "eased", "An approach that takes no points off succeeds"
    ROUND = "round", "A Round ends"
    LOST = "lost", "It is lost"


class Trigger(Row):
    when: Annotated[When, Meta(title="When")] = When.ROUND
    round: Annotated[int, titled("Only in Round", "0 for any.", 0, 99)] = 0
    effects: Annotated[tuple[Effect, ...], Meta(title="Effects"), EFFECT] = ()


class Challenge(Row):
    name: Annotated[str, Meta(title="Challenge", min_length=1, max_length=60)] = "Challenge"
    points: Annotated[int, Meta(title="Points left", ge=0, le=MOST)] = 10
    maximum: Annotated[int, Meta(title="Challenge Points", ge=1, le=MOST)] = 10
    difficulty: Annotated[int, Meta(title="Difficulty", ge=0, le=99)] = 6
    escalation: Annotated[int, titled("Escalation", "Points added each Round.", 0, 99)] = 0
    secret: Annotated[bool, titled("Secret", "Unknown to the players until a Search finds it.")] = (
        False
    )
    description: Annotated[str, Meta(title="Description", max_length=2000)] = ""
    timed: Annotated[int, titled("Rounds allowed", "0 for any.", 0, 99)] = 0
    lost_at: Annotated[int, titled("Lost at so many points", "0 for never.", 0, MOST)] = 0
    round_length: Annotated[
        str,
        Meta(title="A Round lasts", description="If so, a fight's do not count.", max_length=40),
    ] = ""
    rounds: Annotated[int, Meta(title="Rounds gone", ge=0, le=MOST)] = 0
    linked: Annotated[bool, Meta(title="Its conditions last until it is overcome")] = False
    poison: Annotated[bool, Meta(title="An antitoxin cures it")] = False
    approaches: Annotated[list[Approach], Meta(title="Approaches", max_length=20)] = []
    triggers: Annotated[list[Trigger], Meta(title="Triggers", max_length=20)] = []

    @property
    def lost(self) -> bool:
        return self.points > 0 and (
            0 < self.timed <= self.rounds or 0 < self.lost_at <= self.points
        )

    @property
    def open(self) -> bool:
        return self.points > 0 and not self.lost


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
