"""What each scene keeps for its own fight."""

from msgspec import Struct, field

from rules.games.troika.sheet import Item
from rules.games.troika.stack import Stack


class Local(Struct, kw_only=True):
    stack: Stack = field(default_factory=Stack)
    dropped: dict[str, list[Item]] = {}
    """What has been shed, by the id of its owner, who picks it up on leaving the fight."""
