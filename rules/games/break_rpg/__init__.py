"""BREAK!!, house-ruled."""

from rules.games.break_rpg.game import Break

GAME = Break()
