"""The engine's generics, filled in once."""

from rules.engine import actions, play, situation, state
from rules.games.world_saga.house import House
from rules.games.world_saga.sheet import Sheet
from rules.games.world_saga.world import World

Table = situation.Situation[Sheet, World, House]
Play = play.Play[Sheet, World, House]
Act = actions.Act[Sheet, World, House]
Character = state.Character[Sheet]
