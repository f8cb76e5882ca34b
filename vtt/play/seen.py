"""The shapes of what an audience sees. They are filled from a `Perspective` or an `Audience`.

The spectators' are stored as history, so a change here needs a new version in `history.py`.
"""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rules.dice import Die, parse
from rules.engine.board import Area, TrackKey
from rules.engine.cues import Kind
from rules.engine.display import Layout, Pool
from rules.engine.events import Modifier
from rules.engine.grids import Point
from rules.engine.icons import IconKey
from rules.engine.inputs import AnyInput, Option
from rules.engine.terrain import Terrain


class JourneySeen(Struct, frozen=True, kw_only=True):
    """The party's marker on a region map."""

    at: Point
    route: tuple[Point, ...]
    trail: tuple[Point, ...]
    summary: str
    """The route's length, and its time as far as the party can know."""


class SceneSeen(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    columns: int
    rows: int
    kind: str
    per_square: float
    unit: str
    diagonals: str
    lines: bool
    fog: str
    horizon: float
    """How many squares away the party can see, or 0 for any number."""
    explored: str
    """The key under which `vtt.maps.art` serves the map as the players there know it."""
    map_version: str
    """For the GM, a digest that changes whenever the whole map does."""
    is_picture: bool = False
    long_unit: str = ""
    """Miles or kilometres, on a map whose distances are read in those."""
    per_long_unit: float = 1
    journey: JourneySeen | None = None
    lighting: str = "bright"


class GlowSeen(Struct, frozen=True, array_like=True):
    """A light that is in view."""

    x: float
    y: float
    radius: float
    colour: str
    baked: bool


class SpillSeen(Struct, frozen=True, array_like=True):
    """Ground in view that is lit from somewhere that is not."""

    rings: tuple[tuple[tuple[float, float], ...], ...]
    colour: str
    baked: bool


class LightSeen(Struct, frozen=True, kw_only=True):
    glows: tuple[GlowSeen, ...] = ()
    spills: tuple[SpillSeen, ...] = ()
    senses: tuple[tuple[float, float, float], ...] = ()
    """The middle of each of the party, and how far from it they need no light."""


class MarkSeen(Struct, frozen=True, kw_only=True):
    title: str
    detail: str = ""
    id: str = ""
    """Empty for a state that follows from the sheet, and so cannot be taken off."""
    secret: bool = False
    summary: str = ""
    """What the condition does."""
    icon: str = ""


class ZoneSeen(Struct, frozen=True, kw_only=True):
    id: str
    label: str
    place: str
    detail: str
    summary: str
    area: Area | None
    """None for one that covers the whole scene."""
    secret: bool
    """To the GM, whether the players do not know of it."""


class ThingSeen(Struct, frozen=True, kw_only=True):
    """A prop, a label, stairs or a trap, by its middle. It says nothing of where stairs lead."""

    id: str
    kind: str
    name: str
    icon: str = ""
    x: float
    y: float
    width: float = 1
    height: float = 1
    turn: int = 0
    colour: str = ""
    state: str = ""
    secret: bool


class PileSeen(Struct, frozen=True, kw_only=True):
    """A pile or a chest from afar, which says nothing of what is in it."""

    id: str
    name: str
    x: float
    y: float
    chest: bool
    secret: bool
    """To the GM, whether the players do not know of it."""


class TokenSeen(Struct, frozen=True, kw_only=True):
    name: str
    initials: str
    side: str
    colour: str
    x: float
    y: float
    size: int
    portrait: str
    health: float
    """From 0 to 1. For a foe whose sheet is closed it says no more than the word."""
    health_word: str
    marks: tuple[str, ...]
    down: bool
    acting: bool
    hidden: bool
    readied: bool
    watching: Area | None
    watching_door: str | None
    height: float = 0
    icon: str = ""
    mark_icons: tuple[str, ...] = ()
    """One for each of `marks`, though history from 0.1.0 has none."""
    zones: tuple[Area, ...] = ()
    """Only history from 0.1.0 has any. Zones now belong to the scene."""


class PlaceSeen(Struct, frozen=True, kw_only=True):
    """One place on a picture scene. All who are in it are within reach of one another."""

    number: int
    title: str
    distance: str
    """From the near place, which itself has none."""
    sides: tuple[tuple[tuple[str, TokenSeen], ...], ...]
    """For each side that has anyone there, their ids and tokens."""
    piles: tuple[PileSeen, ...]
    zones: tuple[ZoneSeen, ...]
    empty: bool


class CastSeen(Struct, frozen=True, kw_only=True):
    places: tuple[PlaceSeen, ...]
    has_picture: bool
    crowded: bool


class CardSeen(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    initials: str
    side: str
    colour: str
    portrait: str
    player: str
    pools: tuple[Pool, ...]
    health_word: str
    marks: tuple[MarkSeen, ...]
    readied: str
    down: bool
    acting: bool
    hidden: bool
    height: str = ""
    """How far above the ground they are, with its unit. Empty on the ground."""
    icon: str = ""


class ItemSeen(Struct, frozen=True, kw_only=True):
    label: str
    detail: str
    character: str | None
    count: int
    maximum: int
    current: bool
    spent: bool
    colour: str
    secret: bool


class PanelSeen(Struct, frozen=True, kw_only=True):
    title: str
    layout: Layout
    items: tuple[ItemSeen, ...]


class ProgressSeen(Struct, frozen=True, kw_only=True):
    """A progress clock."""

    id: str
    name: str
    segments: int
    filled: int
    secret: bool


class FrozenSeen(Struct, frozen=True):
    """An action that stands still while someone cuts in."""

    actor: str
    targets: tuple[str, ...]


class CueSeen(Struct, frozen=True, kw_only=True):
    """Something for the board to act out, once. No snapshot has any."""

    scene: str
    kind: Kind
    on: str
    by: str | None
    amount: int


class TurnSeen(Struct, frozen=True, kw_only=True):
    round: int | None
    headline: str
    waiting: bool
    on_hold: bool
    frozen: tuple[FrozenSeen, ...] = ()


class ControlSeen(Struct, frozen=True, kw_only=True):
    id: str
    label: str
    hint: str
    primary: bool
    has_form: bool


class ControlsSeen(Struct, frozen=True, kw_only=True):
    """The GM's buttons."""

    in_fight: bool
    turn: str
    """What the buttons that move play on send, to say which turn they mean."""
    paused: bool
    on_hold: bool
    buttons: tuple[ControlSeen, ...]
    """The game's own."""
    foes_turn: bool
    """Whether a foe may act, and waits for the GM to play it."""
    automatic: str
    """What the automatic foes are in this fight: "running" or "stopped", or empty for none."""


class StepSeen(Struct, frozen=True):
    key: str
    label: str


class UndoSeen(Struct, frozen=True, kw_only=True):
    undo: StepSeen | None
    redo: StepSeen | None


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


class PromptSeen(Struct, frozen=True, kw_only=True):
    id: str
    character: str | None
    title: str
    text: str
    note: str
    details: tuple[str, ...]
    topic: str
    options: tuple[Option, ...]
    inputs: tuple[AnyInput, ...]
    area: Area | None
    has_forecast: bool
    player: str
    """For the GM, the player who is expected to answer it."""
    since: datetime | None
    deadline: datetime | None
    holds_play: bool


class RollSeen(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    notation: str
    dice: tuple[Die, ...]
    total: int
    modifiers: tuple[Modifier, ...]
    target: int | None
    by: str | None = None
    """The id of the character that `name` names. History from 0.1.0 has only the name."""

    @property
    def working(self) -> str:
        """What leads from the dice to the total, such as "+ 7". It names no modifier.

        Where the dice are not simply added up, as in `d66` or `2d6*3`, it is the notation.
        """
        expression = parse(self.notation)
        if expression.counted:
            return f"counting {expression.counted}"
        if not expression.adds_faces:
            return f"as {self.notation}"
        rest = self.total - sum(die.value for die in self.dice if die.kept)
        return f"{'−' if rest < 0 else '+'} {abs(rest)}" if rest else ""


UNSEEN = "A voice"
"""What a speaker is called whom the listeners cannot see."""


class Manner(StrEnum):
    WORDS = "words"
    DEED = "deed"
    NARRATION = "narration"
    ROLL = "roll"
    """The text is a roll's comment, and no Markdown."""


class Speech(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How a chat message was said. One from 0.1.0 has none, and is plain text."""

    manner: Manner = Manner.WORDS
    name: str = ""
    """The character's, unless the seat spoke for itself."""
    initials: str = ""
    colour: Annotated[str, Meta(pattern=r"\A[a-z]{0,16}\Z")] = ""
    portrait: Annotated[str, Meta(pattern=r"\A[0-9a-z]{0,32}\Z")] = ""
    icon: IconKey = ""


class Surroundings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What the party on a scene could see when a line was written."""

    place: str = ""
    """Empty while the scene's name is the GM's secret."""
    people: tuple[str, ...] = ()
    round: int | None = None
    """None outside a fight."""
    foes: tuple[tuple[str, int], ...] = ()
    """How many of each kind are in the fight."""
    foes_down: int = 0


class LineSeen(Struct, frozen=True, kw_only=True):
    key: str
    scene: str = ""
    text: str
    tone: str
    speaker: str
    addressee: str
    rolls: tuple[RollSeen, ...]
    aside: str
    about: tuple[str, ...]
    depth: int
    secret: bool
    undone: bool
    at: float = 0
    """In seconds since 1970. History from 0.1.0 has only the time of the commit."""
    speech: Speech | None = None
    surroundings: Surroundings | None = None
    finds: tuple[str, ...] = ()


class PlayedOnce(Struct, frozen=True, kw_only=True):
    """Its times are in seconds since 1970."""

    track: TrackKey
    since: float
    until: float


class SoundSeen(Struct, frozen=True, kw_only=True):
    loop: TrackKey = ""
    once: PlayedOnce | None = None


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
