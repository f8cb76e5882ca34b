"""The engine's generic types, filled in for this game."""

from rules.engine import actions, game, moments, play, situation, state
from rules.games.open_adventure.house import House
from rules.games.open_adventure.sheet import Sheet
from rules.games.open_adventure.world import World

Table = situation.Situation[Sheet, World, House]
Play = play.Play[Sheet, World, House]
Act = actions.Act[Sheet, World, House]
Action = actions.Action[Sheet, World, House]
Button = game.Control[Sheet, World, House]
Character = state.Character[Sheet]
Moment = moments.Moment[Sheet]
