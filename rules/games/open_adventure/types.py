from typing import TypeAlias

from rules.engine import actions, moments, play, situation, state
from rules.games.open_adventure.house import House
from rules.games.open_adventure.sheet import Sheet
from rules.games.open_adventure.world import World

Table: TypeAlias = situation.Situation[Sheet, World, House]
Play: TypeAlias = play.Play[Sheet, World, House]
Act: TypeAlias = actions.Act[Sheet, World, House]
Action: TypeAlias = actions.Action[Sheet, World, House]
Character: TypeAlias = state.Character[Sheet]
Moment: TypeAlias = moments.Moment[Sheet]
