"""A table in memory, at one revision. Threads share these objects, so none is ever changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Generic, NamedTuple
from uuid import UUID

import msgspec
from msgspec import Struct

from rules.engine.board import UNTOLD_NAME, Scene
from rules.engine.caching import cached_property
from rules.engine.game import AnyGame
from rules.engine.items import Store
from rules.engine.pauses import Pause, holding
from rules.engine.progress import ProgressClocks
from rules.engine.situation import AnySituation, Situation
from rules.engine.state import (
    SHARED,
    AnyCharacter,
    AnyState,
    CustomAction,
    Fight,
    H,
    Options,
    Standing,
    State,
    W,
    empty_stash,
)
from vtt.play.autoplay import Autoplay
from vtt.play.models import OFF_SCENE
from vtt.play.seen import SoundSeen
from vtt.play.undo.stack import UndoStack
from vtt.tables.models import Seat, Table


class Shared(Struct, Generic[W, H], kw_only=True):
    """The part of the rules state that is the same on every scene."""

    world: W
    house: H
    options: Options
    standing: dict[str, Standing]
    custom_actions: list[CustomAction]
    stash: Store = msgspec.field(default_factory=empty_stash)
    progress: ProgressClocks = []

    @staticmethod
    def of(state: AnyState) -> "Shared[Any, Any]":
        return Shared(**{name: getattr(state, name) for name in SHARED})


class PartyMember(NamedTuple):
    key: str
    row_id: int
    name: str
    scene: str
    seat: UUID | None


@dataclass(frozen=True)
class Index:
    """What is known of every scene without loading it."""

    version: UUID
    scenes: Mapping[str, str]
    """Names by key, oldest first."""
    untold: frozenset[str]
    """The scenes whose names only the GMs know."""
    fights: frozenset[str]
    party: Mapping[str, PartyMember]

    def public_name(self, scene: str) -> str:
        return UNTOLD_NAME if scene in self.untold else self.scenes[scene]

    @cached_property
    def party_scenes(self) -> list[str]:
        found = dict.fromkeys(member.scene for member in self.party.values())
        return [key for key in found if key != OFF_SCENE]

    @cached_property
    def played_by(self) -> dict[UUID | None, list[str]]:
        """The party's keys, by seat."""
        found: dict[UUID | None, list[str]] = {}
        for key, member in self.party.items():
            found.setdefault(member.seat, []).append(key)
        return found


class Waiting(NamedTuple):
    """What is known of a paused action without loading it."""

    key: str
    scene: str
    step: UUID | None
    asked: Mapping[str, str | None]
    asked_at: datetime


@dataclass(frozen=True, kw_only=True)
class LoadedScene:
    row_id: int
    version: UUID
    layers_version: UUID
    board: Scene
    fight: Fight | None
    local: Struct
    removed: bool
    characters: dict[str, AnyCharacter]
    character_rows: Mapping[str, int]
    pauses: Sequence[Pause]
    undo: UndoStack
    explored: str
    """The key of what the players there know of its map."""
    views: dict[bool, Any] = field(default_factory=dict, init=False, compare=False, repr=False)
    """Where `kept_views` keeps the GM's view of it, and the others'. A changed copy has none."""


@dataclass(frozen=True, kw_only=True)
class LoadedTable:
    """What all scenes share, and as many of the scenes as have been asked for."""

    table: Table
    game: AnyGame
    """With this table's content, and under its house rules."""
    revision: int
    shared: Shared[Any, Any]
    index: Index
    seats: Sequence[Seat]
    waiting: Sequence[Waiting]
    on_air: str
    on_hold: bool
    autoplay: Mapping[str, Autoplay]
    """By the scene's key."""
    sound: SoundSeen
    """What the GM plays for the whole table."""
    sequences: Mapping[str, int]
    scenes: Mapping[str, LoadedScene] = field(default_factory=dict)
    scene_versions: Mapping[str, UUID] = field(default_factory=dict)
    """The versions of unloaded scenes, as far as this process knows them at this revision."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "game", self.game.under(self.shared.house))

    def with_scene(self, key: str, scene: LoadedScene) -> "LoadedTable":
        return replace(self, scenes={**self.scenes, key: scene})

    def state(self, key: str) -> AnyState:
        scene = self.scenes[key]
        return State(
            scene=scene.board,
            characters=scene.characters,
            fight=scene.fight,
            local=scene.local,
            **{name: getattr(self.shared, name) for name in SHARED},
        )

    def situation(self, key: str) -> AnySituation:
        return Situation(self.game, self.state(key))

    @cached_property
    def outside(self) -> object:
        """All that the view of a scene reads from outside that scene, but for the game."""
        players = [(seat.id, seat.name, self.characters_of(seat.id)) for seat in self.players]
        return self.shared, self.on_hold, self.sound, players

    def sound_on(self, key: str) -> SoundSeen:
        return SoundSeen(loop=self.sound.loop or self.scenes[key].board.track, once=self.sound.once)

    # Who plays whom, and where

    @cached_property
    def players(self) -> list[Seat]:
        seated = (seat for seat in self.seats if seat.status == Seat.Status.SEATED)
        return [seat for seat in seated if seat.role == Seat.Role.PLAYER]

    def characters_of(self, player: UUID | None) -> list[str]:
        return self.index.played_by.get(player, []) if player else []

    def player_of(self, character: str | None) -> Seat | None:
        member = self.index.party.get(character or "")
        return next((seat for seat in self.players if member and seat.id == member.seat), None)

    def scenes_of(self, player: UUID | None) -> list[str]:
        """The scenes that a player gets. With nobody on any, it is the one that shows nothing."""
        found = dict.fromkeys(self.index.party[key].scene for key in self.characters_of(player))
        return [key for key in found if key != OFF_SCENE] or [OFF_SCENE]

    @property
    def party_scene(self) -> str:
        """Where a newcomer finds the party: on air, unless all of it is elsewhere."""
        scenes = self.index.party_scenes
        return self.on_air if self.on_air in scenes or not scenes else scenes[0]

    def scene_for(self, seat: Seat, wanted: str | None) -> str:
        """The scene that a screen asks for if its seat may see it, or else the seat's usual one."""
        if seat.role == Seat.Role.GM:
            return wanted if wanted and wanted in self.index.scenes else self.party_scene
        own = self.scenes_of(seat.id)
        return wanted if wanted and wanted in own else own[0]

    # Automatic foes

    def autoplay_of(self, key: str) -> Autoplay:
        return self.autoplay.get(key) or Autoplay()

    def bots_on(self, key: str) -> tuple[Autoplay, AnySituation, Pause | None]:
        """All that decides what the bots on a scene do next."""
        return self.autoplay_of(key), self.situation(key), holding(self.scenes[key].pauses)

    @property
    def bots_due(self) -> dict[str, datetime]:
        return {k: each.due for k, each in self.autoplay.items() if each.due and not self.on_hold}

    # The prompt timer

    def timed_prompts(self, waiting: Waiting) -> list[str]:
        return [prompt for prompt, asked in waiting.asked.items() if self.player_of(asked)]

    def deadline_of(self, waiting: Waiting) -> datetime | None:
        seconds = self.shared.options.prompt_seconds
        if seconds and not self.on_hold and self.timed_prompts(waiting):
            return waiting.asked_at + timedelta(seconds=seconds)
        return None

    @property
    def deadline(self) -> datetime | None:
        """The next for a prompt or an automatic foe, on any scene."""
        prompts = filter(None, map(self.deadline_of, self.waiting))
        return min([*prompts, *self.bots_due.values()], default=None)
