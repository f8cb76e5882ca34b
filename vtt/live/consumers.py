import json
import logging
from contextlib import suppress
from typing import Any
from uuid import uuid4

import msgspec
from channels.generic.websocket import AsyncWebsocketConsumer

from rules.engine.errors import Refused
from rules.engine.state import Side
from vtt.live import hub, messages
from vtt.live.database import in_thread
from vtt.play import orders, throttle
from vtt.play.audiences import PUBLIC, Audience
from vtt.play.broadcast import pass_of
from vtt.play.models import Character
from vtt.play.orders.reading import from_data
from vtt.play.updates import snapshot
from vtt.tables.access import seat_for
from vtt.tables.models import Seat

logger = logging.getLogger(__name__)

UNREADABLE, NO_SEAT, TOO_SLOW, TOO_FAST = 4400, 4403, 4408, 4429
MAX_UNACKNOWLEDGED = 300
MESSAGES_PER_WINDOW = 400
SNAPSHOTS_PER_WINDOW = 10


class TableConsumer(AsyncWebsocketConsumer):
    # The hub listens to the channel layer on behalf of every socket.
    channel_layer_alias = ""

    seat: Seat
    audience: Audience
    seat_pass: str

    def __init__(self) -> None:
        super().__init__()
        self.name = uuid4().hex
        self.room: hub.Room | None = None
        self.held: list[str] | None = []
        """Frames that came while a snapshot was being made, and must follow it."""
        self.sent = self.acknowledged = 0
        self.closed = False

    async def connect(self) -> None:
        await self.accept()
        seat = await self._seat()
        if seat is None or seat.status != Seat.Status.SEATED:
            await self.evict()
            return
        self.seat, self.audience, self.seat_pass = seat, Audience.of(seat), pass_of(seat)
        self.room = await hub.enter(self)
        await self._send_snapshot()
        await self.deliver(self.room.presence_frame())

    async def _seat(self) -> Seat | None:
        scope: Any = self.scope
        seat_id = scope["url_route"]["kwargs"]["seat_id"]
        return await in_thread(seat_for, seat_id, scope["cookies"], scope["user"])

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # `disconnect` is skipped when a handler raises, and the room would keep a dead socket.
        try:
            await super().__call__(scope, receive, send)
        finally:
            self.closed = True
            if self.room:
                await hub.leave(self.room, self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.closed:
            return
        try:
            throttle.count(f"messages/{self.name}", MESSAGES_PER_WINDOW)
            await self._handle(messages.decode(text_data or ""))
        except throttle.TooFast:
            await self._hang_up(TOO_FAST)
        except (msgspec.DecodeError, RecursionError):
            await self._hang_up(UNREADABLE)

    async def _handle(self, message: messages.Message) -> None:
        match message:
            case messages.Ack(received):
                self.acknowledged = min(received, self.sent)
            case messages.Resync():
                throttle.count(f"snapshots/{self.name}", SNAPSHOTS_PER_WINDOW)
                await self._send_snapshot()
            case messages.Order():
                await self._submit(message)
            case messages.Ping() if self.audience != PUBLIC:
                await self._gesture(message)
            case messages.Ghost(character) if await in_thread(self._may_preview, character):
                await self._gesture(message)

    async def _submit(self, message: messages.Order) -> None:
        refusal = None
        try:
            order = from_data(message.name, message.fields)
            await in_thread(orders.submit, self.seat, message.id, order)
        except Refused as error:
            refusal = str(error)
        except Exception:
            logger.exception("The order %s failed.", message.name)
            refusal = "The server could not do that. Nothing was changed."
        await self.deliver(json.dumps({"type": "reply", "id": message.id.hex, "refusal": refusal}))

    def _may_preview(self, key: str) -> bool:
        """Everyone sees a preview, so only the party's tokens, which are no secret, have one."""
        party = Character.objects.filter(table=self.seat.table_id, data__side=Side.PARTY, key=key)
        return (party if self.audience.is_gm else party.filter(seat=self.seat)).exists()

    async def _gesture(self, message: messages.Message) -> None:
        assert self.room
        frame = msgspec.to_builtins(message) | {"by": self.seat.name, "seat": self.seat.id.hex}
        await self.room.publish({"type": "gesture", "frame": json.dumps(frame)})

    async def _send_snapshot(self) -> None:
        self.held = self.held or []
        frame = await in_thread(snapshot, self.seat.table_id, self.audience)
        held, self.held = self.held, None
        for each in (frame, *held):
            await self.deliver(each)

    async def deliver(self, frame: str) -> None:
        if self.closed:
            return
        if self.held is not None:
            self.held.append(frame)
        elif self.sent - self.acknowledged >= MAX_UNACKNOWLEDGED:
            # The server would buffer without end for a client that has stopped reading.
            await self._hang_up(TOO_SLOW)
        else:
            self.sent += 1
            with suppress(Exception):  # One socket that has just died must not stop the others.
                await self.send(frame)

    async def evict(self) -> None:
        await self._hang_up(NO_SEAT)

    async def _hang_up(self, code: int) -> None:
        if not self.closed:
            self.closed = True
            await self.close(code)
