"""What each scene's fight remembers between commands."""

from msgspec import Struct, field

from rules.engine.grids import Point


class Turn(Struct):
    """What the active character has spent."""

    acted: bool = False
    moved: float = 0
    extra_feet: int = 0
    used_free_ability: bool = False
    busy: bool = False
    """Whether they have done anything but move, with their Action or without."""
    devoted: bool = False
    """Whether they have taken an action that allows no other."""
    tripped: bool = False
    """Whether they were knocked Prone, which costs them this turn's Attack."""
    yielded: bool = False
    """Whether the character has given up the rest of the turn."""


class Local(Struct):
    turn: Turn = field(default_factory=Turn)
    had_turn: list[str] = []
    """Ids of those whose turn has come in this round, even if they have left since."""
    left: list[str] = []
    """Ids of those who have left this fight, and still have their injuries from it."""
    dropped: dict[str, Point] = {}
    """Where weapons fell, by the ids of the owner and the weapon."""
