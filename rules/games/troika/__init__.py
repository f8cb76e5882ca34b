"""Troika!, by the Melsonian Arts Council: tokens from a bag, and 2d6 under or versus."""

from rules.games.troika.game import Troika

GAME = Troika()
