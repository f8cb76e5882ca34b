"""Any game: one that is playable as it stands, and whose rules the GM writes at the table."""

from rules.games.any_game.blank import BLANK_GAME
from rules.games.any_game.game import TaughtGame

GAME = TaughtGame(BLANK_GAME)
