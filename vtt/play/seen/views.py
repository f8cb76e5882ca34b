"""The three parts of an audience's view: the play on a scene, its own part, and the table."""

from collections.abc import Mapping

from msgspec import Struct

from rules.engine.terrain import Terrain
from vtt.play.seen.board import (
    CastSeen,
    LightSeen,
    PileSeen,
    SceneSeen,
    ThingSeen,
    TokenSeen,
    ZoneSeen,
)
from vtt.play.seen.panels import CardSeen, PanelSeen, ProgressSeen
from vtt.play.seen.sound import SoundSeen
from vtt.play.seen.turns import ControlsSeen, PromptSeen, TurnSeen, UndoSeen


class ActivitySeen(Struct, frozen=True, kw_only=True):
    party: tuple[str, ...]
    """The names of those of the party who are there."""
    fighting: bool
    waiting: str
    """Whom the scene waits for: `you`, to the GM also `others`, or empty."""
    on_air: bool


class PersonSeen(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    role: str


class PeopleSeen(Struct, frozen=True, kw_only=True):
    table: str
    seated: tuple[PersonSeen, ...]
    knocking: tuple[PersonSeen, ...]


class PlaySeen(Struct, frozen=True, kw_only=True):
    """What is the same for everyone but the GMs who is shown one scene, or for all GMs."""

    scene: SceneSeen
    tokens: dict[str, TokenSeen]
    turn: TurnSeen
    panels: tuple[PanelSeen, ...]
    roster: tuple[CardSeen, ...]
    zones: tuple[ZoneSeen, ...] = ()
    piles: tuple[PileSeen, ...] = ()
    things: tuple[ThingSeen, ...] = ()
    progress: tuple[ProgressSeen, ...] = ()
    cast: CastSeen | None = None
    """Only a picture scene has one."""
    sound: SoundSeen = SoundSeen()
    light: LightSeen = LightSeen()
    terrains: tuple[Terrain, ...] = ()
    """The kinds of ground that the scene may have, whether or not any is painted."""


class OwnSeen(Struct, frozen=True, kw_only=True):
    """What one audience sees of a scene besides."""

    prompts: tuple[PromptSeen, ...]
    controls: ControlsSeen | None
    undo: UndoSeen


class TableSeen(Struct, frozen=True, kw_only=True):
    """What one audience sees whichever scene it is shown."""

    people: PeopleSeen
    mine: tuple[str, ...]
    scenes: Mapping[str, str]
    """The names of those that it may open, by key."""
    activity: dict[str, ActivitySeen]
    """What is going on, for each scene where something is."""
    away: dict[str, str]
    """The names of a player's characters who are on no scene, by id."""
