from collections.abc import Collection
from typing import Any, ClassVar

from msgspec import Struct

from rules.engine.errors import Refused
from vtt.play.tabletop import Tabletop
from vtt.play.writing import Draft
from vtt.tables.models import Seat


class Forbidden(Refused):
    def __init__(self) -> None:
        super().__init__("Your seat may not do that.")


class NeedsConsent(Refused):
    """The order stands if it is sent again with `force`. The message is the question to ask."""


class Order(Struct, frozen=True, kw_only=True):
    """Something that a seat asks of its table. Subclasses are found by their names."""

    kinds: ClassVar[dict[str, type["Order"]]] = {}

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if not cls.__name__.startswith("_"):
            Order.kinds[cls.__name__] = cls

    def open_to(self, player: Seat, tabletop: Tabletop) -> bool:
        """Whether this player may give it. A GM may give any order, and a spectator none."""
        return False

    def only_moves(self) -> Collection[str] | None:
        """The tokens concerned, if outside a fight it does nothing but move them."""
        return None

    def apply(self, draft: Draft, seat: Seat) -> None:
        raise NotImplementedError
