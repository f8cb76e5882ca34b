"""What a seat may see of who holds what: the contents of whatever its character can reach."""

from collections.abc import Collection
from dataclasses import dataclass

from rules.engine import reaching, transfers
from rules.engine.items import Item, Pile
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter, Character
from rules.engine.transfers import Holder


@dataclass(frozen=True)
class Line:
    key: str
    name: str
    count: int
    description: str
    price: int
    effort: str = ""
    """What it costs to take in a fight."""


@dataclass(frozen=True, kw_only=True)
class Holding:
    id: str
    name: str
    lines: tuple[Line, ...]
    coins: int | None
    coins_effort: str = ""
    is_shop: bool = False


def name_of(holder: Holder) -> str:
    if isinstance(holder, Character):
        return holder.name
    return holder.title if isinstance(holder, Pile) else "Party stash"


def _lines(rows: dict[str, Item]) -> tuple[Line, ...]:
    return tuple(Line(k, r.name, r.count, r.description, r.price) for k, r in rows.items())


def whole(table: AnySituation, holder: Holder) -> Holding:
    return Holding(
        id=holder.id,
        name=name_of(holder),
        lines=_lines(transfers.held_by(table.game, holder)),
        coins=transfers.coins_of(table.game, holder),
    )


def _shop(table: AnySituation, seller: AnyCharacter) -> Holding:
    """Only what is for sale, and not the till."""
    lines = _lines(reaching.wares(table, seller))
    return Holding(id=seller.id, name=seller.name, lines=lines, coins=None, is_shop=True)


def within_reach(table: AnySituation, actor: AnyCharacter) -> list[Holding]:
    shops = (_shop(table, each) for each in reaching.shops(table, actor))
    return [*shops, *(whole(table, each) for each in reaching.sources(table, actor))]


def why_not(table: AnySituation, actor: AnyCharacter, key: str) -> str:
    """Why something that was clicked on is not within reach. Of a secret it says nothing."""
    holder = reaching.holder(table, key)
    if holder is None or holder is actor or not reaching.is_public(table, holder):
        return ""
    if isinstance(holder, Pile):
        if not table.board.adjacent(actor, holder.at):
            return f"{holder.title}: stand next to it to look inside."
        return f"{holder.title}: it is locked." if holder.locked else ""
    if not isinstance(holder, Character):
        return "The stash is out of reach in a fight."
    if table.game.is_down(holder):
        return f"Stand next to {holder.name} to go through their things."
    if reaching.is_selling(table, holder) and not table.state.is_fighting(actor.id):
        return f"Go over to {holder.name} to see what is for sale."
    return ""


def have_changed(then: AnySituation, now: AnySituation, own: Collection[str] | None) -> bool:
    """Whether these characters would be shown anything else. None stands for the GM.

    A move or a change to a sheet that they may read redraws the list anyway.
    """
    old, new = then.state, now.state
    stores_differ = old.scene.piles != new.scene.piles or old.stash != new.stash
    touched = (c for k, c in new.characters.items() if c is not old.characters.get(k))
    sheets_differ = any(
        (was := old.characters.get(each.id)) and (was.sheet, was.sells) != (each.sheet, each.sells)
        for each in touched
        if own is None or not each.in_party
    )
    if own is None or not (stores_differ or sheets_differ):
        return stores_differ or sheets_differ
    staying = (key for key in own if key in old.characters and key in new.characters)
    return any(
        within_reach(then, old.characters[key]) != within_reach(now, new.characters[key])
        for key in staying
    )
