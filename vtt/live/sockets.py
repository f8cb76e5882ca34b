"""What a seat's socket and a spectator's have in common: limits, and keeping up."""

import logging
import time
from contextlib import suppress
from typing import Any

import msgspec
from channels.generic.websocket import AsyncWebsocketConsumer

from vtt.live import messages
from vtt.play import throttle

logger = logging.getLogger(__name__)

UNREADABLE, NO_SEAT, TOO_SLOW, TOO_FAST, FULL = 4400, 4403, 4408, 4429, 4503
SESSION_ENDED = 4401
"""The screen dials again, since the browser that changed a password has a new session."""
MAX_UNACKNOWLEDGED = 300
MESSAGES_PER_WINDOW = 400
SNAPSHOTS_PER_WINDOW = 40


class RateLimit:
    """Counts one socket's messages in memory, since a crowd would overflow the shared cache."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.used = 0
        self.until = 0.0

    def count(self) -> None:
        if (now := time.monotonic()) >= self.until:
            self.used, self.until = 0, now + throttle.WINDOW_SECONDS
        self.used += 1
        if self.used > self.most:
            raise throttle.TooFast


class Socket(AsyncWebsocketConsumer):
    # The hub listens to the channel layer on behalf of every socket.
    channel_layer_alias = ""

    access_token: str

    def __init__(self) -> None:
        super().__init__()
        self.messages = RateLimit(MESSAGES_PER_WINDOW)
        self.snapshots = RateLimit(SNAPSHOTS_PER_WINDOW)
        self.sent = self.acknowledged = 0
        self.closed = False

    async def resync(self, scene: str | None) -> None:
        raise NotImplementedError

    async def handle(self, message: messages.Message) -> None:
        raise NotImplementedError

    async def on_close(self) -> None:
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Before each event Channels visits a thread, to close connections that we never use there.
        async def receive_except_messages() -> Any:
            while (event := await receive())["type"] == "websocket.receive":
                await self.receive(event.get("text"))
            return event

        # `disconnect` is skipped when a handler raises, and the hub would keep a dead socket.
        try:
            await super().__call__(scope, receive_except_messages, send)
        finally:
            self.closed = True
            await self.on_close()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.closed:
            return
        try:
            self.messages.count()
            match message := messages.decode(text_data or ""):
                case messages.Ack(received):
                    self.acknowledged = min(received, self.sent)
                case messages.Resync(scene):
                    self.snapshots.count()
                    await self.resync(scene)
                case _:
                    await self.handle(message)
        except throttle.TooFast:
            await self.close_with(TOO_FAST)
        except (msgspec.DecodeError, RecursionError):
            await self.close_with(UNREADABLE)

    async def deliver(self, frame: str) -> None:
        if self.closed:
            return
        if self.sent - self.acknowledged >= MAX_UNACKNOWLEDGED:
            # The server would buffer without end for a client that has stopped reading.
            await self.close_with(TOO_SLOW)
        else:
            self.sent += 1
            try:
                await self.send(text_data=frame)
            except Exception:
                # One socket must not stop the others. It reconnects for what it missed.
                logger.debug("A frame was not sent.", exc_info=True)
                await self.close_with(TOO_SLOW)

    async def evict(self) -> None:
        await self.close_with(NO_SEAT)

    async def close_with(self, code: int) -> None:
        if not self.closed:
            self.closed = True
            with suppress(Exception):
                await self.close(code)
