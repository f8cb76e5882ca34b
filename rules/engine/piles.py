"""Piles and chests on the board."""

from typing import TYPE_CHECKING, Any

from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.grids import Point
from rules.engine.items import Pile, Stowed
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter

if TYPE_CHECKING:
    from rules.engine.play import AnyPlay

MAX_PILES = 200


def add(play: "AnyPlay", at: Point, **fields: Any) -> Pile:
    """`fields` are those of `Pile`."""
    if len(play.board.piles) >= MAX_PILES:
        raise Refused(f"A scene holds at most {MAX_PILES} piles and chests. Clear some first.")
    pile = Pile(id=play.tape.new_id(), at=play.board.settle(at), **fields)
    play.board.piles.append(pile)
    return pile


def on_ground(play: "AnyPlay", at: Point) -> Pile:
    """The pile into which whatever falls on that square goes. It is made if there is none."""
    square = play.board.settle(at)
    loose = (each for each in play.board.piles if not (each.chest or each.secret or each.locked))
    return next((each for each in loose if each.at == square), None) or add(play, square)


def remove(play: "AnyPlay", pile: Pile) -> None:
    play.board.piles[:] = [each for each in play.board.piles if each is not pile]


def is_known(table: AnySituation, pile: Pile) -> bool:
    """Whether the players on the scene may know that it is there."""
    return not pile.secret and table.state.in_view(pile.at)


def at_hand(table: AnySituation, actor: AnyCharacter) -> list[Pile]:
    """The piles next to the actor that they know of."""
    near = (each for each in table.board.piles if table.board.adjacent(actor, each.at))
    return [each for each in near if not actor.in_party or is_known(table, each)]


def beside(table: AnySituation, actor: AnyCharacter) -> list[Pile]:
    """The piles at hand that are not locked."""
    return [each for each in at_hand(table, actor) if not each.locked]


def items_beside(table: AnySituation, actor: AnyCharacter) -> dict[str, tuple[Pile, Stowed]]:
    """What lies in the unlocked piles at hand, by a key that can be the value of an option."""
    return {
        f"{pile.id}/{row.id}": (pile, row) for pile in beside(table, actor) for row in pile.items
    }


def secret_near(table: AnySituation, searcher: AnyCharacter, reach: float) -> list[Pile]:
    """What a search could find. Nothing that a player sees may depend on it."""
    board = table.board
    return [each for each in board.piles if each.secret and board.within(searcher, each.at, reach)]


def discover(play: "AnyPlay", searcher: AnyCharacter, reach: float) -> list[Pile]:
    """A search has succeeded. Reveals and returns the secret piles within `reach`."""
    found = secret_near(play, searcher, reach) if searcher.in_party else []
    for pile in found:
        pile.secret = False
        play.tell(f"{searcher} finds something: {pile.title}.", tone=Tone.SUCCESS)
    return found
