"""What all scenes share."""

from msgspec import Struct


class World(Struct):
    minutes: int = 0
    """Spent on slow work, travel and rest."""
