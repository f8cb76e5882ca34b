"""Hands frames to the channel layer, for the hub in each process."""

from collections.abc import Iterable, Mapping
from hashlib import blake2s
from uuid import UUID

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

from vtt.play.audiences import Audience
from vtt.play.frames import Renderer
from vtt.play.loaded import LoadedTable
from vtt.play.models import Commit
from vtt.play.updates import Update
from vtt.tables.models import Seat


def group_of(table_id: UUID) -> str:
    return f"table.{table_id.hex}"


def access_token_of(seat: Seat) -> str:
    """A digest of a seat's key, which changes when its link is replaced or switched off."""
    return blake2s(f"{seat.id}/{seat.key}".encode(), digest_size=12).hexdigest()


def valid_access_tokens(seats: Iterable[Seat]) -> list[str]:
    return [access_token_of(seat) for seat in seats if seat.status == Seat.Status.SEATED]


def publish(
    commit: Commit,
    table: LoadedTable,
    updates: Mapping[Audience, Update],
) -> None:
    renderer = Renderer()
    message = {
        "type": "frames",
        "frames": {
            audience.key: renderer.frame(audience, table.sequences[audience.key], update)
            for audience, update in updates.items()
        },
        "revision": commit.revision,
        # As text, because the layer in memory copies a message value by value.
        "public": commit.public and msgspec.json.encode(commit.public).decode(),
        "passes": valid_access_tokens(table.seats),
        "scenes": {seat.id.hex: table.scenes_of(seat.id) for seat in table.players},
        "deadline": table.deadline and table.deadline.timestamp(),
    }
    layer = get_channel_layer()
    assert layer is not None
    async_to_sync(layer.group_send)(group_of(table.table.id), message)
