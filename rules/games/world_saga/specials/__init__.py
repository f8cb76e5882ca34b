"""The small procedures that a script's `Special` effect names by key."""

from rules.games.world_saga.specials import arms, care, motion, tactics, thievery, wilds, workshop
from rules.games.world_saga.specials.base import RULES

__all__ = ["RULES", "arms", "care", "motion", "tactics", "thievery", "wilds", "workshop"]
