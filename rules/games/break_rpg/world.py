"""What a fight remembers between commands."""

from msgspec import Struct, field


class Turn(Struct):
    """What the active character has spent."""

    acted: bool = False
    moved: float = 0
    extra_feet: int = 0
    used_free_ability: bool = False
    yielded: bool = False
    """They have given up the rest of it."""


class World(Struct):
    turn: Turn = field(default_factory=Turn)
    gone_this_round: list[str] = []
