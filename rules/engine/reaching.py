"""Whose things a character can get at. The commands and the screens ask the same questions."""

from rules.engine import piles, transfers
from rules.engine.errors import Refused
from rules.engine.items import STASH, Item, Pile
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter, Character
from rules.engine.transfers import Holder

COUNTER = 2
"""From how many squares away one can buy."""


def holder(table: AnySituation, key: str) -> Holder | None:
    """A character, a pile or the stash by its id, whoever may know of it."""
    if key == STASH:
        return table.state.stash
    return table.find(key) or next((each for each in table.board.piles if each.id == key), None)


def existing(table: AnySituation, key: str) -> Holder:
    if (found := holder(table, key)) is None:
        raise Refused("That is no longer there.")
    return found


def unable(table: AnySituation, actor: AnyCharacter) -> str:
    """Why they can handle no item, door or stairs just now."""
    if table.game.is_down(actor):
        return f"{actor} is down."
    if table.state.is_fighting(actor.id) and not table.may_act(actor):
        return f"It is not {actor}'s turn."
    return ""


def check_able(table: AnySituation, actor: AnyCharacter) -> None:
    if reason := unable(table, actor):
        raise Refused(reason)


def is_selling(table: AnySituation, character: AnyCharacter) -> bool:
    return character.sells and not character.in_party and not table.game.is_down(character)


def wares(table: AnySituation, seller: AnyCharacter) -> dict[str, Item]:
    """Whatever they carry that has a price."""
    return {key: each for key, each in transfers.held_by(table.game, seller).items() if each.price}


def shops(table: AnySituation, actor: AnyCharacter) -> list[AnyCharacter]:
    if table.state.is_fighting(actor.id):
        return []
    reach = COUNTER * table.board.scale.per_square
    sellers = (each for each in table.present if each is not actor and is_selling(table, each))
    return [c for c in sellers if table.knows(actor, c) and table.board.within(actor, c, reach)]


def sources(table: AnySituation, actor: AnyCharacter) -> list[Holder]:
    """Where they may help themselves: the fallen and the piles beside them, and the stash."""
    fallen = [
        each
        for each in table.present
        if each is not actor and table.game.is_down(each)
        if table.board.adjacent(actor, each) and table.knows(actor, each)
    ]
    return [*fallen, *piles.beside(table, actor), *_stash(table, actor)]


def destinations(table: AnySituation, actor: AnyCharacter) -> list[Holder]:
    """Outside a fight, a friend anywhere on the scene will do. All else must be beside them."""
    at_ease = not table.state.is_fighting(actor.id)
    people = [
        each
        for each in table.others(actor)
        if not each.part_of
        if table.board.adjacent(actor, each)
        or (at_ease and each.allied_with(actor) and not table.state.is_fighting(each.id))
    ]
    people.sort(key=lambda each: not each.allied_with(actor))
    chests = [each for each in piles.beside(table, actor) if each.chest]
    return [*people, *chests, *_stash(table, actor)]


def _stash(table: AnySituation, actor: AnyCharacter) -> list[Holder]:
    at_hand = actor.in_party and not table.state.is_fighting(actor.id)
    return [table.state.stash] if at_hand else []


def is_public(table: AnySituation, place: Holder) -> bool:
    """Whether the players may know that it exists."""
    if isinstance(place, Pile):
        return piles.is_known(table, place)
    return not (isinstance(place, Character) and table.state.conceals(place))
