"""The shapes of what an audience sees. They are filled from a `Perspective` or an `Audience`.

The spectators' are stored as history, so a change here needs a new version in `history.py`.
"""

from vtt.play.seen.board import (
    CastSeen,
    CueSeen,
    GlowSeen,
    JourneySeen,
    LightSeen,
    PileSeen,
    PlaceSeen,
    SceneSeen,
    SpillSeen,
    ThingSeen,
    TokenSeen,
    ZoneSeen,
)
from vtt.play.seen.lines import UNSEEN, LineSeen, Manner, RollSeen, Speech, Surroundings
from vtt.play.seen.panels import CardSeen, ItemSeen, MarkSeen, PanelSeen, ProgressSeen
from vtt.play.seen.sound import PlayedOnce, SoundSeen
from vtt.play.seen.turns import (
    ControlSeen,
    ControlsSeen,
    FrozenSeen,
    PromptSeen,
    StepSeen,
    TurnSeen,
    UndoSeen,
)
from vtt.play.seen.views import ActivitySeen, OwnSeen, PeopleSeen, PersonSeen, PlaySeen, TableSeen

__all__ = [
    "UNSEEN",
    "ActivitySeen",
    "CardSeen",
    "CastSeen",
    "ControlSeen",
    "ControlsSeen",
    "CueSeen",
    "FrozenSeen",
    "GlowSeen",
    "ItemSeen",
    "JourneySeen",
    "LightSeen",
    "LineSeen",
    "Manner",
    "MarkSeen",
    "OwnSeen",
    "PanelSeen",
    "PeopleSeen",
    "PersonSeen",
    "PileSeen",
    "PlaceSeen",
    "PlaySeen",
    "PlayedOnce",
    "ProgressSeen",
    "PromptSeen",
    "RollSeen",
    "SceneSeen",
    "SoundSeen",
    "Speech",
    "SpillSeen",
    "StepSeen",
    "Surroundings",
    "TableSeen",
    "ThingSeen",
    "TokenSeen",
    "TurnSeen",
    "UndoSeen",
    "ZoneSeen",
]
