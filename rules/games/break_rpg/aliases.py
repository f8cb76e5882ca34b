"""The engine's generic types, filled in for this game."""

from rules.engine import actions, play, situation, state
from rules.games.break_rpg.house import House
from rules.games.break_rpg.sheet import Sheet
from rules.games.break_rpg.world import World

Character = state.Character[Sheet]
Table = situation.Situation[Sheet, World, House]
Play = play.Play[Sheet, World, House]
Act = actions.Act[Sheet, World, House]
Action = actions.Action[Sheet, World, House]
