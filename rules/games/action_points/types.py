from typing import TypeAlias

from rules.engine import actions, play, situation, state
from rules.games.action_points.house import House
from rules.games.action_points.sheet import Sheet
from rules.games.action_points.world import World

Table: TypeAlias = situation.Situation[Sheet, World, House]
Play: TypeAlias = play.Play[Sheet, World, House]
Act: TypeAlias = actions.Act[Sheet, World, House]
Character: TypeAlias = state.Character[Sheet]
