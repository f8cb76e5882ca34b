"""What each scene's fight remembers between commands."""

from msgspec import Struct, field


class Turn(Struct):
    """What the active character has spent."""

    acted: bool = False
    moved: float = 0
    extra_feet: int = 0
    used_free_ability: bool = False
    yielded: bool = False
    """Whether the character has given up the rest of the turn."""


class Local(Struct):
    turn: Turn = field(default_factory=Turn)
    had_turn: list[str] = []
    """Ids of those whose turn has come in this round, even if they have left since."""
