"""Whose turn it is, what play waits for, and the buttons that move it on or back."""

from datetime import datetime

from msgspec import Struct

from rules.engine.board import Area
from rules.engine.inputs import AnyInput, Option


class FrozenSeen(Struct, frozen=True):
    """An action that stands still while someone cuts in."""

    actor: str
    targets: tuple[str, ...]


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
