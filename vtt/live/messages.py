"""What a screen may send over its socket."""

from typing import Annotated, Any
from uuid import UUID

import msgspec
from msgspec import Meta, Struct

from vtt.play.trays import Pick

Coordinate = Annotated[float, Meta(ge=-10_000, le=10_000)]
SceneKey = Annotated[str, Meta(pattern=r"\A\w{0,32}\Z")]


class Message(Struct, frozen=True):
    pass


class Ack(Message, frozen=True, tag="ack"):
    received: int
    """How many frames have come over this socket."""


class Resync(Message, frozen=True, tag="resync"):
    scene: SceneKey | None = None
    """The scene that the screen wants to be shown."""


class Command(Message, frozen=True, tag="command"):
    id: UUID
    name: str
    fields: dict[str, Any]
    scene: SceneKey | None = None


class PickTray(Message, frozen=True, tag="pick"):
    pick: Pick


class Ping(Message, frozen=True, tag="ping"):
    x: Coordinate
    y: Coordinate


class DragPreview(Message, frozen=True, tag="ghost"):
    """Where a token is being dragged."""

    character: Annotated[str, Meta(pattern=r"\A\w{1,32}\Z")]
    x: Coordinate
    y: Coordinate


decode = msgspec.json.Decoder(Ack | Resync | Command | PickTray | Ping | DragPreview).decode
