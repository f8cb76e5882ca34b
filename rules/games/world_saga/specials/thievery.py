"""Specials for traps, locks and other people's belongings."""

from collections.abc import Sequence

from rules.engine import locks, piles, transfers, zones
from rules.engine.inputs import AnyInput, Choice, Option, Spot, Text
from rules.engine.items import Item
from rules.engine.prompts import Steps
from rules.games.world_saga import status, traps
from rules.games.world_saga.context import Context
from rules.games.world_saga.sheet import Belonging, Weapon
from rules.games.world_saga.specials.base import special
from rules.games.world_saga.types import Character, Play, Situation


def _where(table: Situation, actor: Character) -> Sequence[AnyInput]:
    reach = status.squares(table, 1) if table.in_fight else None
    return [Spot(name="spot", label="Where", default=actor.at, reach=reach)]


@special("set_trap", "Trap: set one that does this damage", inputs=_where)
def set_trap(context: Context, damage: int) -> None:
    actor = context.actor
    traps.lay(context.play, actor, context.act.spot("spot"), damage, context.d6)
    context.play.tell(f"{actor} sets a trap.", *context.shown(), secret=not actor.in_party)


@special("defuse", "Trap: make the adjacent one safe")
def defuse(context: Context, _: int) -> None:
    if trap := traps.beside(context.play, context.actor):
        zones.clear(context.play, trap)


@special("jam", "Trap: make the adjacent one safe for a while")
def jam(context: Context, _: int) -> None:
    if trap := traps.beside(context.play, context.actor):
        traps.jam(context.play, trap)


@special("set_off", "Trap: set the adjacent one off", asks_gm=True)
def set_off(context: Context, _: int) -> Steps[None]:
    if trap := traps.beside(context.play, context.actor):
        yield from traps.spring(context.play, trap, context.actor)
    else:
        context.play.tell("For the GM: decide whom it harms.", secret=True)


@special("uncover", "Find the traps and secret piles that are near")
def uncover(context: Context, _: int) -> None:
    traps.uncover(context.play, context.actor)
    piles.discover(context.play, context.actor, status.squares(context.play, traps.SEARCH_SQUARES))


@special("unlock", "Unlock the nearest locked door")
def unlock(context: Context, _: int) -> None:
    locks.unlock_nearest(context.play, context.actor)


def _what(table: Situation, actor: Character) -> Sequence[AnyInput]:
    """The thief names the prize in words, because a list would show what a foe carries."""
    return [Text(name="loot", label="What", default="A purse")]


@special("pocket", "Steal what was named", inputs=_what, asks_gm=True)
def pocket(context: Context, _: int) -> Steps[None]:
    play, thief, wanted = context.play, context.actor, context.act.text("loot")[:60]
    victim = next(iter(context.act.targets), None)
    loot = (yield from _lift_from(play, victim, wanted)) if victim else Belonging(wanted)
    if thief.gone or (victim and victim.gone):
        loot = None
    elif loot and loot.id and victim:
        transfers.move(play, loot, victim, thief)
    elif loot:
        transfers.add(play, loot, "pack", thief)
    play.tell(f"{thief} pockets it: {loot.name}." if loot else f"{thief} finds no such thing.")


def _lift_from(play: Play, victim: Character, wanted: str) -> Steps[Item | None]:
    """What the thief named. If nothing has that name, the GM says what was meant."""
    carried = _carried(play, victim)
    if named := [each for each in carried.values() if each.name.casefold() == wanted.casefold()]:
        return named[0]
    offered = (
        Option("unlisted", "They have one that is not on the sheet"),
        Option("none", "They have none"),
        *(Option(key, each.name) for key, each in carried.items()),
    )
    reply = yield from play.ruling(
        f"Nothing on {victim}'s sheet is called “{wanted}”.",
        Choice(name="loot", label="What is stolen", options=offered),
    )
    chosen = reply.text("loot")
    return Belonging(wanted) if chosen == "unlisted" else _carried(play, victim).get(chosen)


def _carried(play: Play, victim: Character) -> dict[str, Item]:
    """All but what is in hand or worn."""
    things = reversed(transfers.held_by(play.game, victim).items())
    return {key: each for key, each in things if not (isinstance(each, Weapon) and each.held)}
