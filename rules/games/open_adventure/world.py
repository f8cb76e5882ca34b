"""What all scenes share."""

from msgspec import Struct


class World(Struct):
    """The game keeps no clock and no common stores."""
