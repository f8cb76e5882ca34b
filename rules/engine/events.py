"""What happened, as the log will tell it."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from rules.dice import Die


class Modifier(Struct, frozen=True):
    label: str
    value: int


def sum_of(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


class Roll(Struct, frozen=True, kw_only=True):
    label: str
    by: str | None
    """The id of the character who rolled."""
    notation: str
    dice: tuple[Die, ...]
    natural: int
    """What the dice came to, before any modifier."""
    modifiers: tuple[Modifier, ...] = ()
    under: bool = False
    """The modifiers add up to a target to roll under, and leave the total alone."""
    private: bool = False
    """The dice are as secret as the roller's sheet."""
    shaped_by: tuple[str, ...] = ()
    """Ids of those whose numbers can be read off the dice, which are as secret as their sheets."""

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.dice if die.kept)

    @property
    def bonus(self) -> int:
        return sum_of(self.modifiers)

    @property
    def total(self) -> int:
        return self.natural if self.under else self.natural + self.bonus


class Tone(StrEnum):
    PLAIN = "plain"
    SUCCESS = "success"
    FAILURE = "failure"
    HARM = "harm"
    MINOR = "minor"
    """Bookkeeping: a move, an edit, a condition that ran out."""
    TURN = "turn"
    ROUND = "round"
    """Announced on every screen, as are the next two."""
    DRAW = "draw"
    INTERRUPT = "interrupt"


class ToldRoll(Struct, frozen=True):
    roll: Roll
    name: str
    itemised: bool
    """Whether the players may see the modifiers."""


class Event(Struct, frozen=True, kw_only=True):
    """One line of the story, with names and secrecy fixed as they were at that moment."""

    text: str
    tone: Tone = Tone.PLAIN
    rolls: tuple[ToldRoll, ...] = ()
    aside: str = ""
    """More for the GM alone, such as a foe's numbers."""
    secret: bool = False
    confidants: tuple[str, ...] = ()
    """Ids of the characters whose players are in on the secret."""
    about: tuple[str, ...] = ()
    """Ids of the characters that the text mentions, in its order."""
    depth: int = 0
    """How many interrupts deep it happened."""
    finds: tuple[str, ...] = ()
    """What the party gained by it, such as "3 Torches", for the recap."""
    plural: str = ""
    """What it says of its first character, said of several, such as "arrive"."""


class Deed(Struct, frozen=True):
    """That an action was taken, for those who count rather than read."""

    action: str
    out_of_turn: bool
