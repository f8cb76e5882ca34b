"""What the dashboard does to several characters at once, as one step to undo."""

from typing import Annotated

from msgspec import Meta

from rules.engine.commands import Adjust, Hide
from rules.engine.errors import Refused
from vtt.play.orders.base import Order
from vtt.play.writing import Draft
from vtt.tables.models import Seat


class HurtOrHeal(Order, frozen=True, kw_only=True):
    characters: tuple[str, ...]
    amount: Annotated[int, Meta(ge=1, le=9999)]
    heal: bool = False

    def apply(self, draft: Draft, seat: Seat) -> None:
        change = self.amount if self.heal else -self.amount
        draft.run(Adjust(characters=self.characters, change=change))


class HideSeveral(Order, frozen=True, kw_only=True):
    characters: tuple[str, ...]
    hidden: bool

    def apply(self, draft: Draft, seat: Seat) -> None:
        chosen = map(draft.now.situation.character, dict.fromkeys(self.characters))
        foes = [each for each in chosen if not each.in_party]
        if not foes:
            raise Refused("Only a foe can be hidden from the players.")
        for foe in foes:
            if foe.hidden != self.hidden:
                draft.run(Hide(character=foe.id, hidden=self.hidden))
