"""What is playing."""

from msgspec import Struct

from rules.engine.board import TrackKey


class PlayedOnce(Struct, frozen=True, kw_only=True):
    """Its times are in seconds since 1970."""

    track: TrackKey
    since: float
    until: float


class SoundSeen(Struct, frozen=True, kw_only=True):
    loop: TrackKey = ""
    once: PlayedOnce | None = None
