"""The rounds and interrupts that are marked on the scrubber."""

from dataclasses import replace
from functools import partial

from django.core.cache import cache
from msgspec import Struct

from rules.engine.events import Tone
from vtt.audience.reel import Reel

MARKED = (Tone.ROUND, Tone.INTERRUPT)
BLOCK = 1000
KEPT_SECONDS = 3600


class Mark(Struct, frozen=True):
    at: float
    tone: str
    text: str


def on(reel: Reel) -> list[Mark]:
    """History never changes, so a crowd that winds back reads each block of it only once."""
    marks: list[Mark] = []
    after = reel.first
    while after < reel.last:
        up_to = min(after - after % BLOCK + BLOCK, reel.last)
        key = f"marks/{reel.table_id}/{after}/{up_to}"
        block = partial(_between, reel, after, up_to)
        marks += cache.get_or_set(key, block, KEPT_SECONDS) or ()
        after = up_to
    return marks


def _between(reel: Reel, after: int, up_to: int) -> list[Mark]:
    return [
        Mark(moment.at, line.tone, line.text)
        for moment in replace(reel, last=up_to).moments(after)
        for line in moment.lines
        if line.tone in MARKED
    ]
