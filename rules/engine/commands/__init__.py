"""Everything that can be asked of the rules."""

from rules.engine.commands.acting import (
    CallNow,
    Drag,
    EndTurn,
    Improvise,
    RequestRoll,
    RollCheck,
    Take,
)
from rules.engine.commands.base import Command
from rules.engine.commands.cast import (
    AddCreatures,
    AskAgain,
    CreateCharacter,
    Hide,
    Listen,
    Mark,
    Place,
    Remove,
    StandDown,
    Unmark,
)
from rules.engine.commands.editing import AddRow, Adjust, MoveRow, RemoveRow, SetValue
from rules.engine.commands.running import (
    EndFight,
    JoinFight,
    LeaveFight,
    OpenSample,
    Operate,
    StartFight,
)

__all__ = [
    "AddCreatures",
    "AddRow",
    "Adjust",
    "AskAgain",
    "CallNow",
    "Command",
    "CreateCharacter",
    "Drag",
    "EndFight",
    "EndTurn",
    "Hide",
    "Improvise",
    "JoinFight",
    "LeaveFight",
    "Listen",
    "Mark",
    "MoveRow",
    "OpenSample",
    "Operate",
    "Place",
    "Remove",
    "RemoveRow",
    "RequestRoll",
    "RollCheck",
    "SetValue",
    "StandDown",
    "StartFight",
    "Take",
    "Unmark",
]
