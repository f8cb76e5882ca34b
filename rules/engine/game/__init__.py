"""What a game gives the engine."""

from rules.engine.game.declarations import Control, Creature, Imported, Role, Sample
from rules.engine.game.hooks import BLANK, AnyGame, Game

__all__ = ["BLANK", "AnyGame", "Control", "Creature", "Game", "Imported", "Role", "Sample"]
