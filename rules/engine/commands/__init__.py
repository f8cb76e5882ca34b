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
from rules.engine.commands.building import (
    DrawDoor,
    DrawWall,
    EraseWalls,
    MoveCorner,
    PaintFog,
    RubOut,
    SetDoor,
    Sketch,
)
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
from rules.engine.commands.customising import CopyAction, DeleteAction, EditAction
from rules.engine.commands.doors import UseDoor
from rules.engine.commands.editing import AddRow, Adjust, MoveRow, RemoveRow, SetValue
from rules.engine.commands.retiming import Retime
from rules.engine.commands.running import (
    EndFight,
    JoinFight,
    LeaveFight,
    OpenSample,
    Operate,
    StartFight,
)
from rules.engine.commands.scenes import AddScene, AlignGrid, BringParty, RemoveScene, SetScene

__all__ = [
    "AddCreatures",
    "AddRow",
    "AddScene",
    "Adjust",
    "AlignGrid",
    "AskAgain",
    "BringParty",
    "CallNow",
    "Command",
    "CopyAction",
    "CreateCharacter",
    "DeleteAction",
    "Drag",
    "DrawDoor",
    "DrawWall",
    "EditAction",
    "EndFight",
    "EndTurn",
    "EraseWalls",
    "Hide",
    "Improvise",
    "JoinFight",
    "LeaveFight",
    "Listen",
    "Mark",
    "MoveCorner",
    "MoveRow",
    "OpenSample",
    "Operate",
    "PaintFog",
    "Place",
    "Remove",
    "RemoveRow",
    "RemoveScene",
    "RequestRoll",
    "Retime",
    "RollCheck",
    "RubOut",
    "SetDoor",
    "SetScene",
    "SetValue",
    "Sketch",
    "StandDown",
    "StartFight",
    "Take",
    "Unmark",
    "UseDoor",
]
