"""Things change hands: by the game's rules for a character, and freely for the GM."""

from collections.abc import Collection
from typing import Annotated, Any

from msgspec import Meta

from rules.engine import lots, reaching, reactions, transfers
from rules.engine.actions import Act, Action, declare, timing_for
from rules.engine.carrying import Transfer, Way
from rules.engine.commands.base import ForCharacter, ForCharacterOrGM, Nature, command
from rules.engine.effects.language import Cost, Script
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.items import MAX_COUNT
from rules.engine.lots import ALL, COINS, Lot, amount
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter, AnyState, Character
from rules.engine.transfers import Holder, title

GROUND = "ground"
OUT_OF_REACH = "That is out of reach, or is no longer there."
"""One refusal for both, so that it gives no secret away."""

Some = Annotated[int, Meta(ge=1, le=MAX_COUNT)]


def _among(places: Collection[Holder], key: str) -> Holder:
    if (found := next((each for each in places if each.id == key), None)) is None:
        raise Refused(OUT_OF_REACH)
    return found


def _check_allowed(play: AnyPlay, transfer: Transfer[Any]) -> None:
    if reason := play.game.carrying.objection(play, transfer):
        raise Refused(f"{reason.rstrip('.')}.")


class Handling(Action[Any, Any, Any], frozen=True, kw_only=True):
    """A transfer in a fight, as an act that others may cut in on."""

    command: "MoveItem"

    def resolve(self, play: AnyPlay, act: Act[Any, Any, Any]) -> Steps[None]:
        yield from self.command.try_in_fight(play, act.actor)


@command("move_item")
class MoveItem(ForCharacterOrGM, frozen=True, kw_only=True):
    """Give, drop, put away, take or split. One of `source` and `to` is the character’s id."""

    source: str
    item: str
    """A key from `transfers.held_by`, or `COINS`."""
    to: str
    """A holder's id, or `GROUND`. If it is the source, the stack is split."""
    count: Some = ALL
    overrule: bool = False
    """The GM waives reach, cost and whose turn it is. Naming no character does too."""

    def nature(self, state: AnyState) -> Nature:
        return Nature.PLAY if state.fight else Nature.MOVE

    def open_to(self, characters: Collection[str]) -> bool:
        return super().open_to(characters) and not self.overrule

    def perform(self, play: AnyPlay) -> Steps[None]:
        if self.character is None or self.overrule:
            self._by_hand(play)
            return
        actor = play.character(self.character)
        reaching.check_able(play, actor)
        lot, transfer = self._checked(play, actor)
        if not play.state.is_fighting(actor.id):
            lots.carry_out(play, lot, transfer)
        elif cost := play.game.carrying.cost(play, transfer):
            yield from self._as_an_act(play, transfer, cost)
        else:
            yield from self.try_in_fight(play, actor)

    def _lot(self, play: AnyPlay, source: Holder) -> Lot:
        lot = Lot.named(play, source, self.item, self.count)
        if self.to == self.source and not (lot.row and lot.count < lot.row.count):
            raise Refused("Split off fewer than the whole stack.")
        return lot

    def _checked(self, play: AnyPlay, actor: AnyCharacter) -> tuple[Lot, Transfer[Any]]:
        source: Holder = actor
        to: Holder | None = actor
        if self.source != actor.id:
            source = _among(
                reaching.sources(play, actor) if self.to == actor.id else (), self.source
            )
        elif self.to != actor.id:
            to = None if self.to == GROUND else _among(reaching.destinations(play, actor), self.to)
        lot = self._lot(play, source)
        transfer = lot.transfer(play, actor, to)
        _check_allowed(play, transfer)
        return lot, transfer

    def _as_an_act(self, play: AnyPlay, transfer: Transfer[Any], cost: Cost) -> Steps[None]:
        actor = transfer.actor
        action = Handling(
            id="move_item",
            name=transfer.way.label,
            summary="",
            script=Script(cost=cost),
            command=self,
        )
        act = declare(play, actor, action, {}, timing_for(play, actor, action))
        play.label = f"{actor}: {action.name}"
        yield from reactions.perform(play, act)
        yield from play.game.after_action(play, act)

    def try_in_fight(self, play: AnyPlay, actor: AnyCharacter) -> Steps[None]:
        """All is looked up again after each wait, in which anything may have moved."""
        found = self._still_possible(play, actor)
        if not found or not (yield from play.game.carrying.attempt(play, found[1])):
            return
        if found := self._still_possible(play, actor):
            lots.carry_out(play, *found)

    def _still_possible(
        self, play: AnyPlay, actor: AnyCharacter
    ) -> tuple[Lot, Transfer[Any]] | None:
        try:
            if actor.gone or play.game.is_down(actor):
                raise Refused("They are down.")
            return self._checked(play, actor)
        except Refused as refusal:
            play.tell(f"{actor} moves nothing. {refusal}", tone=Tone.FAILURE, sheet_of=actor)
            return None

    def _by_hand(self, play: AnyPlay) -> None:
        source = reaching.existing(play, self.source)
        to = None if self.to == GROUND else reaching.existing(play, self.to)
        lot = self._lot(play, source)
        what, where = amount(play, lot.row, lot.count), title(to) if to else "the ground"
        deed = f"splits {what} off for" if to is source else f"moves {what} from {title(source)} to"
        lots.tell(play, f"The GM {deed} {where}.", source, to, lot.found(play), tone=Tone.MINOR)
        lot.move(play, to, source if isinstance(source, Character) else None)


@command("take_all")
class TakeAll(ForCharacter, frozen=True, kw_only=True):
    """Outside a fight. Whatever the rules forbid them to take stays where it is."""

    source: str

    def nature(self, state: AnyState) -> Nature:
        return Nature.MOVE

    def perform(self, play: AnyPlay) -> Steps[None]:
        actor = play.character(self.character)
        reaching.check_able(play, actor)
        if play.state.is_fighting(actor.id):
            raise Refused("In a fight, take one thing at a time.")
        source = _among(reaching.sources(play, actor), self.source)
        keys = [*transfers.held_by(play.game, source)]
        if transfers.coins_of(play.game, source) and transfers.wallet(play, actor) is not source:
            keys.append(COINS)
        taken, found, reason = [], [], "There is nothing left."
        for lot in [Lot.named(play, source, key) for key in keys]:
            if objection := play.game.carrying.objection(play, lot.transfer(play, actor, actor)):
                reason = f"{objection.rstrip('.')}."
                continue
            taken.append(amount(play, lot.row, lot.count))
            found.append(lot.found(play))
            lot.move(play, actor, actor)
        if not taken:
            raise Refused(reason)
        lots.tell(
            play, f"{actor} takes {', '.join(taken)} from {title(source)}.", source, actor, *found
        )
        yield from ()


@command("buy")
class Buy(ForCharacter, frozen=True, kw_only=True):
    source: str
    item: str
    count: Some = 1
    price: int | None = None
    """The price of one as the buyer saw it."""
    from_purse: bool = False

    def perform(self, play: AnyPlay) -> Steps[None]:
        actor, game = play.character(self.character), play.game
        reaching.check_able(play, actor)
        seller = next((c for c in reaching.shops(play, actor) if c.id == self.source), None)
        if seller is None:
            raise Refused(OUT_OF_REACH)
        if (row := reaching.wares(play, seller).get(self.item)) is None:
            raise Refused("That is sold out.")
        if self.price not in (None, row.price):
            raise Refused(f"{row.name} now costs {amount(play, None, row.price)}.")
        lot = Lot.named(play, seller, self.item, self.count)
        bought = Transfer(
            way=Way.BUY, actor=actor, source=seller, to=actor, item=row, count=lot.count
        )
        _check_allowed(play, bought)
        pooled = self.from_purse and actor.in_party
        payer, total = (
            play.state.stash if pooled else transfers.wallet(play, actor),
            row.price * lot.count,
        )
        transfers.add_coins(play, payer, -total)
        if transfers.coins_of(game, seller) is not None:
            transfers.add_coins(play, seller, total)
        paid = amount(play, None, total) + ("" if payer is actor else " from the party’s purse")
        what = amount(play, row, lot.count)
        lots.tell(
            play, f"{actor} buys {what} from {seller} for {paid}.", seller, actor, lot.found(play)
        )
        for count in [lot.count] if transfers.stacks_in(game, actor, row) else [1] * lot.count:
            transfers.move(play, row, seller, actor, count)
        yield from ()
