"""The socket of a GM's or a player's screen."""

import json
import logging
from typing import Any
from urllib.parse import parse_qsl

import msgspec

from rules.engine.errors import Refused
from rules.engine.state import Side
from vtt.accounts.sessions import request_with
from vtt.live import messages
from vtt.live.database import in_thread
from vtt.live.hub import Hub, hub_of, leave
from vtt.live.sockets import FULL, SESSION_ENDED, TOO_FAST, Socket
from vtt.play import commands, throttle
from vtt.play.audiences import Audience
from vtt.play.broadcast import access_token_of
from vtt.play.commands.reading import from_data
from vtt.play.frames import snapshot
from vtt.play.loading import Unreadable
from vtt.play.models import Character
from vtt.play.trays import Tray
from vtt.tables.access import seat_for
from vtt.tables.models import Seat

logger = logging.getLogger(__name__)

MAX_SOCKETS_PER_SEAT = 20
CONNECTIONS_PER_WINDOW = 60


class TableConsumer(Socket):
    seat: Seat
    audience: Audience

    def __init__(self) -> None:
        super().__init__()
        self.hub: Hub | None = None
        self.scene = ""
        """The key of the scene that its last snapshot showed."""
        self.tray: Tray | None = None
        """None from each snapshot until the screen has said whose tray it wants."""
        self.held: list[str] | None = []
        """Frames that came while a snapshot was being made, and must follow it."""

    async def connect(self) -> None:
        await self.accept()
        seat = await in_thread(self._seat)
        if seat is None or seat.status != Seat.Status.SEATED:
            await self.evict()
            return
        self.seat, self.audience, self.access_token = seat, Audience.of(seat), access_token_of(seat)
        self.hub = hub_of(seat.table_id)
        try:
            throttle.count(f"connections/{seat.id}", CONNECTIONS_PER_WINDOW)
        except throttle.TooFast:
            await self.close_with(TOO_FAST)
            return
        if sum(each.seat == seat for each in self.hub.seats) >= MAX_SOCKETS_PER_SEAT:
            await self.close_with(FULL)
            return
        await self.hub.add_seat(self)
        scope: Any = self.scope
        query = dict(parse_qsl(scope["query_string"].decode(errors="replace")))
        await self.resync(query.get("scene"))
        await self.deliver(self.hub.presence_frame())

    def _seat(self) -> Seat | None:
        scope: Any = self.scope
        request = request_with(scope["cookies"])
        return seat_for(scope["url_route"]["kwargs"]["seat_id"], request.COOKIES, request.user)

    async def check_session(self) -> None:
        """Close if its sign-in has ended. A seat with a key has none, and goes by its pass."""
        scope: Any = self.scope
        if user_id := self.seat.user_id:
            request = await in_thread(request_with, scope["cookies"])
            if request.user.pk != user_id:
                await self.close_with(SESSION_ENDED)

    async def on_close(self) -> None:
        if self.hub:
            await leave(self.hub, self)

    async def handle(self, message: messages.Message) -> None:
        match message:
            case messages.Command():
                await self._submit(message)
            case messages.PickTray(pick):
                assert self.hub
                await self.check_session()
                self.tray = Tray(pick)
                self.hub.trays.refresh(self)
            case messages.Ping():
                await self._gesture(message)
            case messages.DragPreview(character) if await in_thread(self._may_preview, character):
                await self._gesture(message)

    async def _submit(self, message: messages.Command) -> None:
        refusal = None
        try:
            await self.check_session()
            if self.closed:
                return
            command = from_data(message.name, message.fields)
            await in_thread(commands.submit, self.seat, message.id, command, message.scene)
        except Refused as error:
            refusal = str(error)
        except Exception:
            logger.exception("The command %s failed.", message.name)
            # The database may have failed after it committed.
            refusal = "The server could not confirm that. Look at the table before you try again."
        await self.deliver(json.dumps({"type": "reply", "id": message.id.hex, "refusal": refusal}))

    def _may_preview(self, key: str) -> bool:
        """All on the scene see a preview, so only the party's tokens have one."""
        here = Character.objects.filter(table=self.seat.table_id, token__scene__key=self.scene)
        party = here.filter(side=Side.PARTY, key=key)
        return (party if self.audience.is_gm else party.filter(seat=self.seat)).exists()

    async def _gesture(self, message: messages.Message) -> None:
        assert self.hub
        frame = msgspec.to_builtins(message) | {"by": self.seat.name, "seat": self.seat.id.hex}
        if scene := self.hub.scene_of(self):
            gesture = {"type": "gesture", "frame": json.dumps(frame), "scene": scene}
            await self.hub.publish(gesture)

    async def resync(self, scene: str | None) -> None:
        self.held, self.tray = self.held or [], None
        await self.check_session()
        try:
            self.scene, frame = await in_thread(snapshot, self.seat, scene)
        except Unreadable as error:
            frame = json.dumps({"type": "unreadable", "message": str(error)})
        held, self.held = self.held, None
        for each in (frame, *held):
            await self.deliver(each)

    async def deliver(self, frame: str) -> None:
        if self.held is None:
            await super().deliver(frame)
        else:
            self.held.append(frame)
