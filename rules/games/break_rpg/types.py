"""The engine's generic types, filled in for this game."""

from rules.engine import actions, carrying, game, initiative, play, situation, state
from rules.engine.effects import context, vocabulary
from rules.games.break_rpg.house import House
from rules.games.break_rpg.local import Local
from rules.games.break_rpg.sheet import Sheet
from rules.games.break_rpg.world import World

Situation = situation.Situation[Sheet, World, House, Local]
Play = play.Play[Sheet, World, House, Local]
Act = actions.Act[Sheet, World, House, Local]
Action = actions.Action[Sheet, World, House, Local]
Control = game.Control[Sheet, World, House, Local]
Character = state.Character[Sheet]
Scripted = actions.Scripted[Sheet, World, House, Local]
Carrying = carrying.Carrying[Sheet, World, House, Local]
Vocabulary = vocabulary.Vocabulary[Sheet, World, House, Local]
TurnOrder = initiative.TurnOrder[Sheet, World, House, Local]
Context = context.Context[Sheet, World, House, Local]
