"""What all scenes share."""

from msgspec import Struct


class World(Struct):
    """BREAK!! keeps no clock and no common stores."""
