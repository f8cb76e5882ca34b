from django.conf import settings
from django.core.cache import cache

from rules.engine.errors import Refused
from vtt.tables.models import Seat

WINDOW_SECONDS = 10


class TooFast(Refused):
    def __init__(self) -> None:
        super().__init__("That is too much at once. Wait a few seconds.")


def count_command(seat: Seat) -> None:
    count(f"commands/{seat.id}", settings.COMMANDS_PER_WINDOW)


def count(key: str, most: int) -> None:
    """Refuse the call that goes over the limit for this window, and the rest until it closes."""
    try:
        used = cache.incr(key)
    except ValueError:
        cache.set(key, 1, WINDOW_SECONDS)
    else:
        if used > most:
            raise TooFast
