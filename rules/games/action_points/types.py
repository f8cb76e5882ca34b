"""The engine's generic types, filled in for this game."""

from rules.engine import actions, game, play, situation, state
from rules.engine.effects import context
from rules.games.action_points.house import House
from rules.games.action_points.local import Local
from rules.games.action_points.sheet import Sheet
from rules.games.action_points.world import World

Situation = situation.Situation[Sheet, World, House, Local]
Play = play.Play[Sheet, World, House, Local]
Act = actions.Act[Sheet, World, House, Local]
Context = context.Context[Sheet, World, House, Local]
Control = game.Control[Sheet, World, House, Local]
Character = state.Character[Sheet]
