"""The rounds and interrupts that are marked on the scrubber."""

from dataclasses import replace
from functools import partial

from django.core.cache import cache
from msgspec import Struct

from rules.engine.events import Tone
from vtt.audience.ranges import ReplayRange

MARKED = (Tone.ROUND, Tone.INTERRUPT)
BLOCK = 1000
KEPT_SECONDS = 3600


class Marker(Struct, frozen=True):
    at: float
    tone: str
    text: str


def in_range(replay_range: ReplayRange) -> list[Marker]:
    """History never changes, so a crowd that winds back reads each block of it only once."""
    markers: list[Marker] = []
    after = replay_range.first
    while after < replay_range.last:
        up_to = min(after - after % BLOCK + BLOCK, replay_range.last)
        key = f"markers/{replay_range.table_id}/{after}/{up_to}"
        block = partial(_between, replay_range, after, up_to)
        markers += cache.get_or_set(key, block, KEPT_SECONDS) or ()
        after = up_to
    return markers


def _between(replay_range: ReplayRange, after: int, up_to: int) -> list[Marker]:
    return [
        Marker(update.at, line.tone, line.text)
        for update in replace(replay_range, last=up_to).updates(after)
        for line in update.lines
        if line.tone in MARKED
    ]
