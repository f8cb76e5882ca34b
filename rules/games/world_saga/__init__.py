"""World Saga: a d20 game of four modes, from a duel to a season's brewing."""

from rules.games.world_saga.game import WorldSaga

GAME = WorldSaga()
