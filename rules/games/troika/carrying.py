"""What it takes to hand things over, drop them and pick them up."""

from typing import cast

from rules.engine import items
from rules.engine.carrying import Load, Transfer, Way
from rules.engine.effects.language import Cost
from rules.engine.prompts import Steps
from rules.games.troika import inventory, status
from rules.games.troika.procedures.base import retrieve
from rules.games.troika.sheet import Item, Sheet, Trait
from rules.games.troika.types import Carrying, Character, Play, Situation
from rules.games.troika.vocabulary import Effort
from rules.games.troika.weapons import AMMUNITION, Kind


class Packs(Carrying):
    coin_field = "pence"

    def load(self, table: Situation, character: Character) -> Load | None:
        sheet = status.adventurer(character)
        return Load(inventory.load(sheet), inventory.capacity(sheet)) if sheet else None

    def stacks(self, item: items.Item) -> bool:
        """Slots go by the row, so only a bundle of small things shares one."""
        own = cast("Item", item)
        small = own.kind in (*AMMUNITION, Kind.REMEDY) or any(a.uses_up for a in own.abilities)
        return small or (own.kind in (Kind.GEAR, Kind.LUCKY_CHARM) and not own.slots)

    def is_loose(self, owner: Character, item: items.Item) -> bool:
        return cast("Item", item).trait is not Trait.INNATE

    def objection(self, table: Situation, transfer: Transfer[Sheet]) -> str | None:
        item, fighting = _own(transfer), table.state.is_fighting(transfer.actor.id)
        return "No time to take armour off" if fighting and item and inventory.worn(item) else None

    def cost(self, table: Situation, transfer: Transfer[Sheet]) -> Cost | None:
        item = _own(transfer)
        let_go = transfer.way is Way.DROP and not (item and inventory.packed(item))
        return None if let_go or transfer.way is Way.SPLIT else Cost(takes=Effort.TURN.value)

    def attempt(self, play: Play, transfer: Transfer[Sheet]) -> Steps[bool]:
        return retrieve(play, transfer.actor, _own(transfer))

    def put_away(self, item: items.Item) -> None:
        inventory.put_away(cast("Item", item))


def _own(transfer: Transfer[Sheet]) -> Item | None:
    """The item, if it comes out of the actor's own inventory."""
    return next((i for i in inventory.carried(transfer.actor.sheet) if i is transfer.item), None)
