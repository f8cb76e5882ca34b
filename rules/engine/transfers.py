"""The one move that takes an item, or coins, from one holder to another."""

import copy
from collections import Counter
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from rules.engine import piles
from rules.engine.changes import plain
from rules.engine.decoding import strictly
from rules.engine.errors import Refused
from rules.engine.fields import MAX_ROWS
from rules.engine.grids import Point
from rules.engine.items import MAX_COUNT, Item, Pile, Store, Stowed
from rules.engine.state import AnyCharacter, AnyState, Character

if TYPE_CHECKING:
    from rules.engine.game import AnyGame
    from rules.engine.play import AnyPlay

Holder = AnyCharacter | Store


def held_by(game: "AnyGame", holder: Holder) -> dict[str, Item]:
    """Their rows by key, which is the list that a row belongs in and its id: `gear.r2`."""
    if isinstance(holder, Store):
        return {f"{each.goes_to}.{each.id}": each for each in holder.items}
    return {
        f"{name}.{each.id}": each
        for name in game.item_lists
        for each in getattr(holder.sheet, name, ())
        if each.count and game.carrying.is_loose(holder, each)
    }


def money(coin: str, count: int) -> str:
    """`coin` is the plural, as a game names it."""
    return f"{count} {coin.removesuffix('s') if count == 1 else coin}"


def title(holder: Holder) -> str:
    if isinstance(holder, Character):
        return str(holder)
    if isinstance(holder, Pile):
        return holder.name or ("the chest" if holder.chest else "the ground")
    return "the party’s stash"


def stowed(item: Item, goes_to: str) -> Stowed:
    common = {name: copy.deepcopy(getattr(item, name)) for name in Item.__struct_fields__}
    own = {name: value for name, value in plain(item).items() if name not in common}
    return Stowed(**common, goes_to=goes_to, own=own)


def unpacked(game: "AnyGame", item: Item) -> Item:
    """As the game's own type. One from a store comes out as a copy."""
    if not isinstance(item, Stowed):
        return item
    common = {name: plain(getattr(item, name)) for name in Item.__struct_fields__}
    try:
        made: Item = strictly(item.own | common, game.item_lists[item.goes_to])
    except (KeyError, msgspec.ValidationError) as error:
        raise Refused(f"{item.name} is not an item of {game.name}: {error}.") from None
    return made


def move(
    play: "AnyPlay", item: Item, source: Holder, to: Holder | Point, count: int | None = None
) -> Item:
    """Move one of the source's rows, or `count` of it, and return the row where it now is.

    A point means the ground there. This checks no reach, costs nothing and tells nobody.
    """
    game, count = play.game, item.count if count is None else count
    if not 0 < count <= item.count:
        raise Refused(f"{item.name}: there {'is' if item.count == 1 else 'are'} only {item.count}.")
    goes_to = _list_of(game, source, item)
    moving = replace(copy.deepcopy(unpacked(game, item)), count=count)
    game.carrying.put_away(moving)
    moving.lit &= isinstance(to, Character | Point) or (isinstance(to, Pile) and not to.chest)
    place = piles.on_ground(play, to) if isinstance(to, Point) else to
    arrived = add(play, moving, goes_to, place, apart=place is source)
    _carry_uses(play, item, source, arrived, place)
    _note_left(play, item.name, count, source, place)
    item.lit = False  # The one that burns is the first to leave its stack.
    take_out(play, item, source, count)
    _clear_if_bare(play, source)
    return arrived


def is_the_partys(state: AnyState, holder: Holder | None) -> bool:
    return holder is state.stash or (isinstance(holder, Character) and holder.in_party)


def own_among(state: AnyState, name: str, count: int, source: Holder) -> int:
    """How many of these the party has, or had until it left them there."""
    if isinstance(source, Pile):
        return min(count, source.left_by_party.get(name, 0))
    return count if is_the_partys(state, source) else 0


def _note_left(play: "AnyPlay", name: str, count: int, source: Holder, to: Holder) -> None:
    own = own_among(play.state, name, count, source)
    for place, more in ((source, -own), (to, own)):
        if isinstance(place, Pile):
            place.left_by_party = dict(Counter(place.left_by_party) + Counter({name: more}))


def take_out(play: "AnyPlay", item: Item, source: Holder, count: int) -> None:
    """So many of one of their rows go, and the row with the last."""
    rows = _rows(source, _list_of(play.game, source, item))
    item.count -= count
    if not item.count:
        rows[:] = [each for each in rows if each is not item]
    if isinstance(source, Character):
        play.game.carrying.lost(play, source, item)


def add(play: "AnyPlay", item: Item, goes_to: str, to: Holder, *, apart: bool = False) -> Item:
    """Put in an item that nobody holds. Unless kept `apart`, it joins a stack of its like."""
    stacks = stacks_in(play.game, to, item) and not apart
    if isinstance(to, Store):
        return _join(play, to, stowed(item, goes_to), goes_to, stacks=stacks)
    row = _join(play, to, item, goes_to, stacks=stacks)
    play.game.carrying.gained(play, to, row)
    return row


def stacks_in(game: "AnyGame", holder: Holder, item: Item) -> bool:
    """Whether equal ones share a row there, as anything does in a shop."""
    return (isinstance(holder, Character) and holder.sells) or game.carrying.stacks(item)


def _join(play: "AnyPlay", holder: Holder, item: Item, goes_to: str, *, stacks: bool) -> Item:
    rows = _rows(holder, goes_to)
    for row in rows if stacks else ():
        if _alike(row, item) and row.count + item.count <= MAX_COUNT:
            row.count += item.count
            return row
    if len(rows) >= MAX_ROWS:
        raise Refused(f"There is no room: a list holds at most {MAX_ROWS} things.")
    item.id = play.tape.new_id()
    rows.append(item)
    return item


def _alike(row: Item, item: Item) -> bool:
    if row.name != item.name:
        return False
    return bool(_without_ids(plain(row)) == _without_ids(plain(replace(item, count=row.count))))


def _without_ids(data: object) -> object:
    if isinstance(data, dict):
        return {key: _without_ids(value) for key, value in data.items() if key != "id"}
    return [*map(_without_ids, data)] if isinstance(data, list) else data


def _carry_uses(play: "AnyPlay", old: Item, source: Holder, new: Item, to: Holder) -> None:
    """A wand that is spent stays spent. While it lies somewhere, its last owner keeps the count."""
    for pair in zip(old.abilities, new.abilities, strict=True):
        was, now = (
            play.game.ability_action(*each).id for each in zip(pair, (old, new), strict=True)
        )
        for keeper in [source] if isinstance(source, Character) else play.present:
            if was in keeper.uses:
                (to if isinstance(to, Character) else keeper).uses[now] = keeper.uses[was]


def _rows(holder: Holder, goes_to: str) -> list[Item]:
    rows: list[Item] | None = getattr(*_place_of_rows(holder, goes_to), None)
    if rows is None:
        raise Refused(f"{holder} cannot carry that.")
    return rows


def _place_of_rows(holder: Holder, goes_to: str) -> tuple[object, str]:
    return (holder, "items") if isinstance(holder, Store) else (holder.sheet, goes_to)


def _list_of(game: "AnyGame", holder: Holder, item: Item) -> str:
    for key, each in held_by(game, holder).items():
        if each is item:
            return key.partition(".")[0]
    raise Refused("That is no longer there.")


def _clear_if_bare(play: "AnyPlay", holder: Holder) -> None:
    if isinstance(holder, Pile) and not (holder.chest or holder.items or holder.coins):
        piles.remove(play, holder)


# Coins


def coins_of(game: "AnyGame", holder: Holder) -> int | None:
    """None for someone whose sheet does not count money."""
    if isinstance(holder, Store):
        return holder.coins
    return getattr(holder.sheet, game.carrying.coin_field, None)


def add_coins(play: "AnyPlay", holder: Holder, amount: int) -> None:
    """A negative amount takes some away."""
    had = coins_of(play.game, holder)
    if had is None:
        raise Refused(f"{holder} has nowhere to keep {play.game.coin}.")
    if had + amount < 0:
        raise Refused(f"That takes {money(play.game.coin, -amount)}, and there are only {had}.")
    if had + amount > MAX_COUNT:
        raise Refused(f"One place holds at most {MAX_COUNT} {play.game.coin}.")
    if isinstance(holder, Store):
        holder.coins += amount
    else:
        setattr(holder.sheet, play.game.carrying.coin_field, had + amount)


def move_coins(play: "AnyPlay", source: Holder, to: Holder | Point, amount: int) -> None:
    add_coins(play, source, -amount)
    place = piles.on_ground(play, to) if isinstance(to, Point) else to
    add_coins(play, place, amount)
    _note_left(play, "", amount, source, place)
    _clear_if_bare(play, source)


def wallet(play: "AnyPlay", holder: Holder) -> Holder:
    """Where their money is. One of the party whose sheet has no place for it uses the purse."""
    in_party = isinstance(holder, Character) and holder.in_party
    return play.state.stash if in_party and coins_of(play.game, holder) is None else holder
