"""The engine's generic types, filled in for this game."""

from rules.engine import actions, game, play, situation, state
from rules.games.world_saga.house import House
from rules.games.world_saga.local import Local
from rules.games.world_saga.sheet import Sheet
from rules.games.world_saga.world import World

Situation = situation.Situation[Sheet, World, House, Local]
Play = play.Play[Sheet, World, House, Local]
Act = actions.Act[Sheet, World, House, Local]
Control = game.Control[Sheet, World, House, Local]
Character = state.Character[Sheet]
