"""The engine's generic types, filled in for this game."""

from rules.engine import actions, game, play, situation, state
from rules.games.world_saga.house import House
from rules.games.world_saga.sheet import Sheet
from rules.games.world_saga.world import World

Table = situation.Situation[Sheet, World, House]
Play = play.Play[Sheet, World, House]
Act = actions.Act[Sheet, World, House]
Button = game.Control[Sheet, World, House]
Character = state.Character[Sheet]
