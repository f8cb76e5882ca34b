"""What a transfer names, and how the log words it."""

from dataclasses import dataclass
from typing import Any

from rules.engine import reaching, transfers
from rules.engine.carrying import Transfer, Way
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.items import MAX_COUNT, Item, Store
from rules.engine.play import AnyPlay
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter
from rules.engine.transfers import Holder, title

COINS = "coins"
"""Stands where the key of a row would."""
ALL = MAX_COUNT


def amount(table: AnySituation, item: Item | None, count: int) -> str:
    if item is None:
        return transfers.money(table.game.coin, count)
    return item.name if count == 1 else f"{count} × {item.name}"


@dataclass(frozen=True)
class Lot:
    """So many of one of a holder's rows, or without a row, of their coins."""

    source: Holder
    row: Item | None
    count: int

    @classmethod
    def named(cls, table: AnySituation, source: Holder, key: str, count: int = ALL) -> "Lot":
        row = transfers.held_by(table.game, source).get(key)
        there = transfers.coins_of(table.game, source) if key == COINS else row.count if row else 0
        if not there:
            raise Refused("That is no longer there.")
        if there < count < ALL:
            raise Refused(f"That is more than there is: {amount(table, row, there)}.")
        return cls(source, row, min(count, there))

    def found(self, play: AnyPlay) -> str:
        """What of it would be new to the party. Ask before it moves."""
        name = self.row.name if self.row else ""
        new = self.count - transfers.own_among(play.state, name, self.count, self.source)
        return amount(play, self.row, new) if new else ""

    def move(self, play: AnyPlay, to: Holder | None, actor: AnyCharacter | None) -> None:
        """With nowhere to go it falls at the actor's feet."""
        place = to or (actor.at if actor else None)
        if place is None:
            raise Refused("Choose where it goes.")
        if self.row:
            transfers.move(play, self.row, self.source, place, self.count)
        else:
            kept = transfers.wallet(play, to) if to else place
            transfers.move_coins(play, self.source, kept, self.count)

    def transfer(
        self, table: AnySituation, actor: AnyCharacter, to: Holder | None
    ) -> Transfer[Any]:
        if self.source is not actor:
            way = Way.TAKE
        elif to is None:
            way = Way.DROP
        else:
            way = Way.SPLIT if to is actor else Way.PUT if isinstance(to, Store) else Way.GIVE
        item = transfers.unpacked(table.game, self.row) if self.row else None
        return Transfer(
            way=way, actor=actor, source=self.source, to=to, item=item, count=self.count
        )


def tell(
    play: AnyPlay,
    text: str,
    source: Holder | None,
    to: Holder | None,
    *found: str,
    tone: Tone = Tone.PLAIN,
) -> None:
    """The party is told of what it gains or loses, and of whatever is dropped in its sight.

    No source means from nowhere, and no `to` the ground. `found` names what is new, for the recap.
    """
    loses, gains = (transfers.is_the_partys(play.state, each) for each in (source, to))
    in_sight = all(reaching.is_public(play, each) for each in (source, to) if each)
    public = in_sight and (loses or gains or to is None)
    play.tell(text, tone=tone, secret=not public, finds=tuple(filter(None, found)) if gains else ())


def carry_out(play: AnyPlay, lot: Lot, transfer: Transfer[Any]) -> None:
    actor, to, what = transfer.actor, transfer.to, amount(play, lot.row, lot.count)
    place = title(to) if to else ""
    deed = {
        Way.GIVE: f"gives {what} to {place}",
        Way.DROP: f"drops {what}",
        Way.PUT: f"puts {what} in {place}",
        Way.TAKE: f"takes {what} from {title(lot.source)}",
        Way.SPLIT: f"splits off {what}",
    }[transfer.way]
    play.label = f"{actor} {deed}"
    tone = Tone.MINOR if transfer.way is Way.SPLIT else Tone.PLAIN
    tell(play, f"{actor} {deed}.", lot.source, to, lot.found(play), tone=tone)
    lot.move(play, to, actor)
