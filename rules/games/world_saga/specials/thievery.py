"""Specials for traps, locks and other people's belongings."""

from collections.abc import Sequence
from typing import Any

from rules.engine import zones
from rules.engine.inputs import AnyInput, Choice, Option, Spot, Text
from rules.engine.prompts import Steps
from rules.games.world_saga import status, traps
from rules.games.world_saga.context import Context
from rules.games.world_saga.sheet import Belonging, Kit, Sheet, Weapon
from rules.games.world_saga.specials.base import special
from rules.games.world_saga.types import Character, Play, Situation

Loot = Belonging | Kit | Weapon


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


@special("uncover", "Trap: find those that are near")
def uncover(context: Context, _: int) -> None:
    traps.uncover(context.play, context.actor)


@special("unlock", "Unlock the nearest locked door")
def unlock(context: Context, _: int) -> None:
    context.play.defeat_lock(context.actor)


def _what(table: Situation, actor: Character) -> Sequence[AnyInput]:
    """The thief names the prize in words, because a list would show what a foe carries."""
    return [Text(name="loot", label="What", default="A purse")]


@special("pocket", "Steal what was named", inputs=_what, asks_gm=True)
def pocket(context: Context, _: int) -> Steps[None]:
    play, thief, wanted = context.play, context.actor, context.act.text("loot")[:60]
    loot: Loot | None = Belonging(wanted)
    for victim in context.act.targets[:1]:
        loot = yield from _lift_from(play, victim, wanted)
        if loot and not (thief.gone or victim.gone):
            place = _place_for(victim.sheet, loot)
            place[:] = [other for other in place if other is not loot]
        else:
            loot = None
    if loot:
        _place_for(thief.sheet, loot).append(loot)
    play.tell(f"{thief} pockets it: {loot.name}." if loot else f"{thief} finds no such thing.")


def _lift_from(play: Play, victim: Character, wanted: str) -> Steps[Loot | None]:
    """What the thief named. If nothing has that name, the GM says what was meant."""
    carried = _carried(victim.sheet)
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
    return Belonging(wanted) if chosen == "unlisted" else _carried(victim.sheet).get(chosen)


def _carried(sheet: Sheet) -> dict[str, Loot]:
    """All but what is in hand or worn."""
    stowed = [weapon for weapon in sheet.weapons if weapon.hands and not weapon.held]
    things: list[Loot] = [*sheet.pack, *sheet.kits, *stowed]
    return {f"{type(each).__name__}/{each.id}": each for each in things}


def _place_for(sheet: Sheet, loot: Loot) -> list[Any]:
    if isinstance(loot, Belonging):
        return sheet.pack
    return sheet.kits if isinstance(loot, Kit) else sheet.weapons
