"""The one mapper between rows and rules state."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import TypeVar
from uuid import UUID

import msgspec
from django.utils import timezone

from rules.engine.changes import Change, Plain, diff, plain
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.engine.prompts import Prompt
from rules.engine.runner import Pause
from rules.engine.scenery import Fog
from rules.engine.situation import AnySituation, Situation
from rules.engine.state import AnyState
from rules.games import GAMES
from vtt.maps import charts
from vtt.play.models import Character, Episode, Ledger, Piece, Scene
from vtt.tables.models import Seat, Table

T = TypeVar("T")

PIECES: Mapping[str, type[Character | Scene]] = {"characters": Character, "scenes": Scene}


@dataclass(frozen=True, kw_only=True)
class Tabletop:
    """Everything on one table at one revision."""

    table: Table
    data: Plain
    """The rules state as it is stored."""
    pause: Pause | None
    asked_at: datetime | None
    on_hold: bool
    seats: Sequence[Seat]
    owners: Mapping[str, UUID]
    """The seat that plays each claimed character."""
    undoable: Episode | None
    sequences: Mapping[str, int]
    chart: str
    """The key of what the public knows of the scene in play."""
    whole: bool = True
    """Otherwise it holds only the characters and the scene that one placing needs."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]

    @cached_property
    def state(self) -> AnyState:
        return msgspec.convert(self.data, self.game.state_type)

    @cached_property
    def situation(self) -> AnySituation:
        return Situation(self.game, self.state)

    @property
    def players(self) -> list[Seat]:
        seated = (seat for seat in self.seats if seat.status == Seat.Status.SEATED)
        return [seat for seat in seated if seat.role == Seat.Role.PLAYER]

    def characters_of(self, seat: Seat) -> list[str]:
        return [key for key in self.data["characters"] if self.owners.get(key) == seat.id]

    def player_of(self, character: str | None) -> Seat | None:
        owner = self.owners.get(character or "")
        return next((seat for seat in self.players if seat.id == owner), None)

    @property
    def prompts(self) -> Sequence[Prompt]:
        return self.pause.prompts if self.pause else ()

    @property
    def timed_prompts(self) -> list[Prompt]:
        return [prompt for prompt in self.prompts if self.player_of(prompt.question.to)]

    @property
    def deadline(self) -> datetime | None:
        seconds = self.state.options.prompt_seconds
        if self.asked_at and seconds and self.timed_prompts and not self.on_hold:
            return self.asked_at + timedelta(seconds=seconds)
        return None


def at_one_revision(table_id: UUID, read: Callable[[Ledger], T]) -> T:
    """Read without taking the lock, and again if a write slipped in between the queries."""
    while True:
        ledger = Ledger.objects.select_related("table").get(table=table_id)
        result = read(ledger)
        if Ledger.objects.filter(table=table_id, revision=ledger.revision).exists():
            return result


def current(table_id: UUID) -> Tabletop:
    return at_one_revision(table_id, load)


def load(ledger: Ledger, only: Collection[str] | None = None) -> Tabletop:
    characters = Character.objects.filter(table=ledger.table_id, removed=False)
    scenes, here = Scene.objects.filter(table=ledger.table_id, removed=False), ledger.state["scene"]
    if only is not None:
        characters, scenes = characters.filter(key__in=only), scenes.filter(key=here)
    rows = list(characters.values_list("key", "data", "seat"))
    boards = dict(scenes.values_list("key", "data"))
    # Under fog a move changes who is seen, and on another scene what the GM is preparing.
    if only is not None and (
        boards[here]["fog"] != Fog.OFF or any(data["scene"] != here for _, data, _ in rows)
    ):
        return load(ledger)
    return Tabletop(
        table=ledger.table,
        data=ledger.state
        | {"characters": {row[0]: row[1] for row in rows}, "scenes": boards},
        pause=msgspec.convert(ledger.pause, Pause | None),
        asked_at=ledger.asked_at,
        on_hold=ledger.on_hold,
        seats=list(Seat.objects.filter(table=ledger.table_id).exclude(status=Seat.Status.REMOVED)),
        owners={key: seat for key, _, seat in rows if seat},
        undoable=newest_episode(ledger) if only is None else None,
        sequences=ledger.sequences,
        chart=charts.newest_key(ledger.table_id, here) if only is None else "",
        whole=only is None,
    )


def newest_episode(ledger: Ledger) -> Episode | None:
    return ledger.episode or Episode.objects.filter(table=ledger.table_id, undone=False).first()


def save(
    ledger: Ledger, before: Tabletop, data: Plain, pause: Pause | None
) -> tuple[Tabletop, list[Change]]:
    """Write the rows that differ. The ledger is changed but left for the caller to save."""
    if pause is None:
        ledger.asked_at = None
    elif not set(pause.prompts) <= set(before.prompts) or _retimed(before.data, data):
        ledger.asked_at = timezone.now()
    after = replace(before, data=data, pause=pause, asked_at=ledger.asked_at)
    try:
        after.state  # noqa: B018
    except msgspec.ValidationError as error:
        raise Refused(f"That would leave a value out of its bounds: {error}.") from None
    changes = list(diff(before.data, data))
    touched = {change.path[:2] for change in changes}
    for name, model in PIECES.items():
        for key in before.data[name] | data[name]:
            if (name, key) in touched:
                _save_piece(model, ledger.table_id, key, data[name].get(key))
    ledger.state = {name: value for name, value in data.items() if name not in PIECES}
    ledger.pause = plain(pause) if pause else None
    return after, changes


def _retimed(before: Plain, after: Plain) -> bool:
    return bool(before["options"]["prompt_seconds"] != after["options"]["prompt_seconds"])


def _save_piece(model: type[Piece], table_id: UUID, key: str, data: Plain | None) -> None:
    rows = model._default_manager.filter(table=table_id, key=key)
    if data is None:
        rows.update(removed=True)
    elif not rows.update(data=data, removed=False):
        model._default_manager.create(table_id=table_id, key=key, data=data)
