"""The engine's generic types, filled in for this game."""

from rules.engine import actions, game, play, situation, state
from rules.games.troika.house import House
from rules.games.troika.sheet import Sheet
from rules.games.troika.world import World

Table = situation.Situation[Sheet, World, House]
Play = play.Play[Sheet, World, House]
Act = actions.Act[Sheet, World, House]
Button = game.Control[Sheet, World, House]
Character = state.Character[Sheet]
