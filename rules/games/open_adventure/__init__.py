"""Open Adventure: Fantasy."""

from rules.games.open_adventure.game import OpenAdventure

GAME = OpenAdventure()
