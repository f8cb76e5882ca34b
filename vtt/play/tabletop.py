"""The one mapper between rows and rules state."""

from collections.abc import Callable, Mapping, Sequence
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
from vtt import prepared
from vtt.maps import charts
from vtt.play import rows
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
    """Otherwise it holds only the character and the scene that one placing needs."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]

    @cached_property
    def state(self) -> AnyState:
        return msgspec.convert(self.data, self.game.state_type)

    @cached_property
    def situation(self) -> AnySituation:
        return Situation(self.game, self.state)

    @cached_property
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
        ledger = rows.ledger(table_id)
        result = read(ledger)
        if rows.still_at(table_id, ledger.revision):
            return result


def current(table_id: UUID) -> Tabletop:
    return at_one_revision(table_id, load)


def load(ledger: Ledger, only: str | None = None) -> Tabletop:
    table_id, here = ledger.table_id, ledger.state["scene"]
    if only is None:
        characters, scenes = rows.characters(table_id), dict(rows.scenes(table_id))
    else:
        characters, scenes = rows.character(table_id, only), dict(rows.scene(table_id, here))
        elsewhere = any(data["scene"] != here for _, data, _ in characters)
        # Under fog a move changes who is seen, and on another scene what the GM is preparing.
        if scenes[here]["fog"] != Fog.OFF or elsewhere:
            return load(ledger)
    pieces = {"characters": {key: data for key, data, _ in characters}, "scenes": scenes}
    return Tabletop(
        table=ledger.table,
        data=ledger.state | pieces,
        pause=msgspec.convert(ledger.pause, Pause) if ledger.pause else None,
        asked_at=ledger.asked_at,
        on_hold=ledger.on_hold,
        seats=rows.seats(table_id),
        owners={key: seat for key, _, seat in characters if seat},
        undoable=newest_episode(ledger) if only is None else None,
        sequences=ledger.sequences,
        chart=charts.newest_key(table_id, here) if only is None else "",
        whole=only is None,
    )


def newest_episode(ledger: Ledger) -> Episode | None:
    return ledger.episode or next(iter(rows.newest_episode(ledger.table_id)), None)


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
    row = {"table": table_id, "key": key}
    if data is None:
        prepared.update(model, row, removed=True)
    elif not prepared.update(model, row, data=data, removed=False):
        model._default_manager.create(table_id=table_id, key=key, data=data)
