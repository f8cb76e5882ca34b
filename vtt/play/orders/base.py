from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct

from rules.engine.errors import Refused
from rules.engine.inputs import plain_text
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
        if not cls.__name__.startswith("_") and cls.__module__ != __name__:
            Order.kinds[cls.__name__] = cls

    def open_to(self, player: Seat, tabletop: Tabletop) -> bool:
        """Whether this player may give it. A GM may give any order, and a spectator none."""
        return False

    def only_moves(self) -> str | None:
        """The token concerned, if outside a fight the order does nothing but move it."""
        return None

    def apply(self, draft: Draft, seat: Seat) -> None:
        raise NotImplementedError


class Rewrite(Order, frozen=True, kw_only=True):
    """Replaces a long text that several people may have open."""

    text: Annotated[str, Meta(max_length=50_000)] = ""
    seen: str | None = None
    """The text as the sender last loaded or saved it."""
    force: bool = False

    def replacing(self, stored: str) -> str:
        text = plain_text(self.text)
        if self.seen is not None and stored not in (plain_text(self.seen), text) and not self.force:
            raise NeedsConsent("Someone else has changed this text meanwhile. Replace theirs?")
        return text
