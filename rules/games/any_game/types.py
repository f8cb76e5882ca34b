"""The engine's generic types, filled in for this game."""

from rules.engine import actions, game, initiative, play, situation, state
from rules.engine.effects import context, vocabulary
from rules.games.any_game.state import House, Local, Sheet, World

Situation = situation.Situation[Sheet, World, House, Local]
Play = play.Play[Sheet, World, House, Local]
Act = actions.Act[Sheet, World, House, Local]
Action = actions.Action[Sheet, World, House, Local]
Scripted = actions.Scripted[Sheet, World, House, Local]
Control = game.Control[Sheet, World, House, Local]
Character = state.Character[Sheet]
Vocabulary = vocabulary.Vocabulary[Sheet, World, House, Local]
TurnOrder = initiative.TurnOrder[Sheet, World, House, Local]
Context = context.Context[Sheet, World, House, Local]
