"""Things that change hands. Dropping is free, and the rest is an Interact."""

from rules.engine import carrying
from rules.engine.effects.language import Cost
from rules.engine.items import Item
from rules.games.world_saga import status
from rules.games.world_saga.house import House
from rules.games.world_saga.local import Local
from rules.games.world_saga.sheet import Belonging, Sheet, Weapon
from rules.games.world_saga.terms import Effort
from rules.games.world_saga.types import Character, Play, Situation
from rules.games.world_saga.world import World


class Carrying(carrying.Carrying[Sheet, World, House, Local]):
    coin_field = "coins"

    def stacks(self, item: Item) -> bool:
        return isinstance(item, Belonging)

    def is_loose(self, owner: Character, item: Item) -> bool:
        return not isinstance(item, Weapon) or item.hands > 0

    def cost(self, table: Situation, transfer: carrying.Transfer[Sheet]) -> Cost | None:
        """A weapon that is split off a stack is drawn by that, so it is not free."""
        draws = transfer.way is carrying.Way.SPLIT and isinstance(transfer.item, Weapon)
        return Cost(takes=Effort.ACTION) if draws or super().cost(table, transfer) else None

    def put_away(self, item: Item) -> None:
        if isinstance(item, Weapon):
            item.held = False

    def gained(self, play: Play, owner: Character, item: Item) -> None:
        """A weapon goes into the hands if they are free."""
        if isinstance(item, Weapon) and not owner.sells:
            item.held = status.free_hands(play, owner) >= item.hands
