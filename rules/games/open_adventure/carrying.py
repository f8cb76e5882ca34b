"""What it takes for things to change hands."""

from rules.engine import carrying
from rules.engine.carrying import Transfer, Way
from rules.engine.effects.language import Cost
from rules.engine.items import Item
from rules.engine.state import Character as AnyCharacter
from rules.games.open_adventure import local, weapons
from rules.games.open_adventure.house import House
from rules.games.open_adventure.sheet import Gear, Sheet, Weapon
from rules.games.open_adventure.types import Character, Situation
from rules.games.open_adventure.world import World


class Carrying(carrying.Carrying[Sheet, World, House, local.Local]):
    coin_field = "coins"

    def is_loose(self, owner: Character, item: Item) -> bool:
        return not (isinstance(item, Weapon) and item.is_natural)

    def objection(self, table: Situation, transfer: Transfer[Sheet]) -> str | None:
        item, owner = transfer.item, transfer.source
        if isinstance(owner, AnyCharacter) and isinstance(item, Weapon | Gear) and item.held:
            return weapons.stuck(table, owner, item) or None
        return None

    def cost(self, table: Situation, transfer: Transfer[Sheet]) -> Cost | None:
        return None if transfer.way in (Way.DROP, Way.SPLIT) else Cost(takes=local.Cost.MINOR)

    def put_away(self, item: Item) -> None:
        if isinstance(item, Weapon | Gear):
            item.held = False
