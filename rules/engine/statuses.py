"""How a game declares its conditions. `conditions.py` applies what is declared here."""

from enum import Enum, auto
from typing import Self

from msgspec import Struct

from rules.engine.labels import Labelled


class Until(Struct, frozen=True):
    """When something ends: at the `count`th tick of a clock, which may be one character's."""

    clock: str
    """A key, which `conditions.clock_label` words."""
    of: str | None = None
    count: int = 1


class FightClock(Labelled):
    TURN_START = "turn_start", "start of turn"
    TURN_END = "turn_end", "end of turn"
    ROUND = "round", "round"
    FIGHT = "fight", "fight"


class Span(Labelled):
    """How long a new condition lasts. The key of one of the game's own clocks is a span too."""

    USUAL = "usual", "As long as it usually does"
    OPEN = "open", "Until something ends it"
    ROUNDS = "rounds", "So many rounds"
    TO_TURN = "to_turn", "Until the bearer's next turn begins"
    THROUGH_TURN = "through_turn", "Until the bearer's next turn ends"
    TO_SOURCE_TURN = "to_source_turn", "Until the actor's next turn begins"
    THROUGH_SOURCE_TURN = "through_source_turn", "Until the actor's next turn ends"
    FIGHT = "fight", "For the fight"


class Stacking(Enum):
    """What a new condition does to one with the same key, subject and `other`."""

    REPLACES = auto()
    EACH_SOURCE = auto()
    """It replaces only one from the same source. Its modifiers still count once."""
    WORST = auto()
    """Each runs for its own span, and the highest level counts."""
    ADDS = auto()
    """Each runs for its own span, and all count."""


class Cause(Enum):
    """What a condition needs in order to last. One without a source needs nothing of it."""

    SOURCE_ACTS = auto()
    SOURCE_IN_REACH = auto()
    BEARER_ACTS = auto()
    BEARER_STAYS = auto()
    """On the square, and at the height, where it was put on."""
    IN_FIGHT = auto()
    """One that is put on outside a fight lasts until the bearer has been in one."""


class Doing(Labelled):
    """What a condition can forbid. A game may add keys, which its actions give in `counts_as`."""

    ANYTHING = "anything", "Acting at all"
    MOVING = "moving", "Moving"
    ATTACKING = "attacking", "Attacking"
    CASTING = "casting", "Casting"
    REACTING = "reacting", "Reacting"


class Rolls(Labelled):
    """What a condition can modify. A game may add keys of its own."""

    ANY = "any", "Every test"
    ATTACK = "attack", "Attacks"
    DEFENCE = "defence", "Defence"
    DAMAGE = "damage", "Damage"


class Bonus(Struct, frozen=True):
    """A modifier to one kind of roll, which may be negative."""

    on: str
    value: int
    per_level: bool = False
    once: bool = False
    """The condition ends with the first roll that it modifies."""


class Rule(Struct, frozen=True, kw_only=True):
    summary: str = ""
    """What it does, in a line for the players."""
    stacking: Stacking = Stacking.REPLACES
    span: str = Span.OPEN
    count: int = 1
    needs: tuple[Cause, ...] = ()
    reach: float = 0
    """For `SOURCE_IN_REACH`, in the game's unit. 0 is adjacent."""
    only_while: tuple[str, ...] = ()
    """It ends when the bearer has none of these conditions."""
    ends: tuple[str, ...] = ()
    """The conditions whose place it takes."""
    forbids: tuple[str, ...] = ()
    modifies: tuple[Bonus, ...] = ()
    dark_sight: int = 0
    """How many squares the bearer sees without light."""
    reminder: bool = False
    """No rule reads it. It is there for the people at the table."""
    by_hand: bool = True
    """Whether it is offered when a condition is added by hand."""


NO_RULE = Rule(stacking=Stacking.WORST, reminder=True)
"""That of a condition which people name themselves."""


class ConditionKind(Labelled):
    """Each member is a key, a label, a rule and an icon: `"prone", "Prone", Rule(), "falling"`."""

    rule: Rule
    icon: str

    def __new__(cls, key: str, label: str = "", rule: Rule = NO_RULE, icon: str = "") -> Self:
        member = str.__new__(cls, key)
        member._value_, member.label, member.rule, member.icon = key, label, rule, icon
        return member
