"""Everything that can be asked of the rules. `base.COMMANDS` has each by its key."""

from rules.engine.commands.acting import CallNow, EndTurn, HoldGround, Improvise, RollCheck, Take
from rules.engine.commands.arriving import AddCreatures, Bring, CreateCharacter
from rules.engine.commands.asking import AskRoll, Oppose, RollFor, SumUp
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
    SwapDoor,
    WindowsToDoors,
)
from rules.engine.commands.characters import (
    AskAgain,
    Hide,
    Listen,
    Remove,
    SetPortrait,
    SetSide,
    StandDown,
)
from rules.engine.commands.conditions import ClearZone, Mark, Retime, Unmark
from rules.engine.commands.content import SetActions, StartEntry, TakeEntry
from rules.engine.commands.customising import (
    CopyAction,
    DeleteAction,
    EditAction,
    GiveAction,
    ShareAction,
)
from rules.engine.commands.doors import UseDoor
from rules.engine.commands.editing import AddRow, Adjust, MoveRow, RemoveRow, SetValue
from rules.engine.commands.fights import (
    EndFight,
    JoinFight,
    LeaveFight,
    OpenSample,
    Operate,
    SetInitiative,
    StartFight,
)
from rules.engine.commands.items import Buy, MoveItem, TakeAll
from rules.engine.commands.knowing import MakeKnown
from rules.engine.commands.lights import AddLight, LightItem, RemoveLight, SetLight
from rules.engine.commands.moving import Drag, MoveSeveral, Place
from rules.engine.commands.painting import DrawLowWall, PaintTerrain
from rules.engine.commands.pictures import GoToPlace, PutInPlace, ShowAs
from rules.engine.commands.pins import AddPin, MovePin, RemovePin, ShowPin
from rules.engine.commands.progress import (
    AddProgress,
    RemoveProgress,
    RenameProgress,
    ResizeProgress,
    RevealProgress,
    TickProgress,
)
from rules.engine.commands.routes import PlotRoute
from rules.engine.commands.scenes import AlignGrid, LayOutMap, SetPicture, SetScene
from rules.engine.commands.sound import SetTrack
from rules.engine.commands.stairs import PutStairs, SetOut, StepOff
from rules.engine.commands.stocking import (
    AddPile,
    DiscardItem,
    MovePile,
    RemovePile,
    SetShop,
    SetStore,
    StockItem,
)
from rules.engine.commands.teaching import EditRules, Remeasure, SetRules
from rules.engine.commands.things import (
    AddLabel,
    AddProp,
    AddTrap,
    ArmTrap,
    EditThing,
    MoveThing,
    ShowThing,
    TakeAway,
)
from rules.engine.commands.travelling import Arrive, CatchUp, Depart

__all__ = [
    "AddCreatures",
    "AddLabel",
    "AddLight",
    "AddPile",
    "AddPin",
    "AddProgress",
    "AddProp",
    "AddRow",
    "AddTrap",
    "Adjust",
    "AlignGrid",
    "ArmTrap",
    "Arrive",
    "AskAgain",
    "AskRoll",
    "Bring",
    "Buy",
    "CallNow",
    "CatchUp",
    "ClearZone",
    "Command",
    "CopyAction",
    "CreateCharacter",
    "DeleteAction",
    "Depart",
    "DiscardItem",
    "Drag",
    "DrawDoor",
    "DrawLowWall",
    "DrawWall",
    "EditAction",
    "EditRules",
    "EditThing",
    "EndFight",
    "EndTurn",
    "EraseWalls",
    "GiveAction",
    "GoToPlace",
    "Hide",
    "HoldGround",
    "Improvise",
    "JoinFight",
    "LayOutMap",
    "LeaveFight",
    "LightItem",
    "Listen",
    "MakeKnown",
    "Mark",
    "MoveCorner",
    "MoveItem",
    "MovePile",
    "MovePin",
    "MoveRow",
    "MoveSeveral",
    "MoveThing",
    "OpenSample",
    "Operate",
    "Oppose",
    "PaintFog",
    "PaintTerrain",
    "Place",
    "PlotRoute",
    "PutInPlace",
    "PutStairs",
    "Remeasure",
    "Remove",
    "RemoveLight",
    "RemovePile",
    "RemovePin",
    "RemoveProgress",
    "RemoveRow",
    "RenameProgress",
    "ResizeProgress",
    "Retime",
    "RevealProgress",
    "RollCheck",
    "RollFor",
    "RubOut",
    "SetActions",
    "SetDoor",
    "SetInitiative",
    "SetLight",
    "SetOut",
    "SetPicture",
    "SetPortrait",
    "SetRules",
    "SetScene",
    "SetShop",
    "SetSide",
    "SetStore",
    "SetTrack",
    "SetValue",
    "ShareAction",
    "ShowAs",
    "ShowPin",
    "ShowThing",
    "Sketch",
    "StandDown",
    "StartEntry",
    "StartFight",
    "StepOff",
    "StockItem",
    "SumUp",
    "SwapDoor",
    "Take",
    "TakeAll",
    "TakeAway",
    "TakeEntry",
    "TickProgress",
    "Unmark",
    "UseDoor",
    "WindowsToDoors",
]
