"""What each scene keeps for its own fight."""

from msgspec import Struct, field

from rules.games.troika.stack import Stack


class Local(Struct, kw_only=True):
    stack: Stack = field(default_factory=Stack)
