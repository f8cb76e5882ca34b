"""The engine's generic types, filled in for this game."""

from rules.engine import actions, game, moments, play, situation, state
from rules.games.open_adventure.house import House
from rules.games.open_adventure.local import Local
from rules.games.open_adventure.sheet import Sheet
from rules.games.open_adventure.world import World

Situation = situation.Situation[Sheet, World, House, Local]
Play = play.Play[Sheet, World, House, Local]
Act = actions.Act[Sheet, World, House, Local]
Action = actions.Action[Sheet, World, House, Local]
Control = game.Control[Sheet, World, House, Local]
Character = state.Character[Sheet]
Moment = moments.Moment[Sheet]
