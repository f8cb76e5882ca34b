"""A line of the log, with its rolls and its speaker."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rules.dice import Die, parse
from rules.engine.events import Modifier
from rules.engine.icons import IconKey


class RollSeen(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    notation: str
    dice: tuple[Die, ...]
    total: int
    modifiers: tuple[Modifier, ...]
    target: int | None
    by: str | None = None
    """The id of the character that `name` names. History from 0.1.0 has only the name."""

    @property
    def working(self) -> str:
        """What leads from the dice to the total, such as "+ 7". It names no modifier.

        Where the dice are not simply added up, as in `d66` or `2d6*3`, it is the notation.
        """
        expression = parse(self.notation)
        if expression.counted:
            return f"counting {expression.counted}"
        if not expression.adds_faces:
            return f"as {self.notation}"
        rest = self.total - sum(die.value for die in self.dice if die.kept)
        return f"{'−' if rest < 0 else '+'} {abs(rest)}" if rest else ""


UNSEEN = "A voice"
"""What a speaker is called whom the listeners cannot see."""


class Manner(StrEnum):
    WORDS = "words"
    DEED = "deed"
    NARRATION = "narration"
    ROLL = "roll"
    """The text is a roll's comment, and no Markdown."""


class Speech(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How a chat message was said. One from 0.1.0 has none, and is plain text."""

    manner: Manner = Manner.WORDS
    name: str = ""
    """The character's, unless the seat spoke for itself."""
    initials: str = ""
    colour: Annotated[str, Meta(pattern=r"\A[a-z]{0,16}\Z")] = ""
    portrait: Annotated[str, Meta(pattern=r"\A[0-9a-z]{0,32}\Z")] = ""
    icon: IconKey = ""


class Surroundings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What the party on a scene could see when a line was written."""

    place: str = ""
    """Empty while the scene's name is the GM's secret."""
    people: tuple[str, ...] = ()
    round: int | None = None
    """None outside a fight."""
    foes: tuple[tuple[str, int], ...] = ()
    """How many of each kind are in the fight."""
    foes_down: int = 0


class LineSeen(Struct, frozen=True, kw_only=True):
    key: str
    scene: str = ""
    text: str
    tone: str
    speaker: str
    addressee: str
    rolls: tuple[RollSeen, ...]
    aside: str
    about: tuple[str, ...]
    depth: int
    secret: bool
    undone: bool
    at: float = 0
    """In seconds since 1970. History from 0.1.0 has only the time of the commit."""
    speech: Speech | None = None
    surroundings: Surroundings | None = None
    finds: tuple[str, ...] = ()
