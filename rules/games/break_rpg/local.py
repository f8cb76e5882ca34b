"""What each scene's fight remembers between commands."""

from msgspec import Struct, field


class Turn(Struct):
    """What the active character has spent."""

    acted: bool = False
    moved: float = 0
    extra_feet: int = 0
    used_free_ability: bool = False
    began_prone: bool = False
    """Whether they have been Prone ever since the turn began."""
    yielded: bool = False
    """Whether the character has given up the rest of the turn."""


class Local(Struct):
    turn: Turn = field(default_factory=Turn)
    left: list[str] = []
    """Ids of those who have left this fight, and still have their injuries from it."""
