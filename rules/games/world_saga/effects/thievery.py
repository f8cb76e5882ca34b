"""Effects on traps, and on other people's belongings."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta

from rules.engine.inputs import AnyInput, Choice, Option, Spot, Text
from rules.engine.prompts import Steps
from rules.games.world_saga import status, traps
from rules.games.world_saga.effects.base import Amount, Context, Dice, Effect
from rules.games.world_saga.local import Trap
from rules.games.world_saga.sheet import Belonging, Kit, Sheet, Weapon
from rules.games.world_saga.types import Character, Play, Situation
from rules.games.world_saga.world import MAX_CLOCKS

Loot = Belonging | Kit | Weapon


class SetTrap(Effect, frozen=True, tag="SetTrap"):
    damage: Amount = 0
    d6: Dice = 1

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        reach = status.squares(table, 1) if table.in_fight else None
        return [Spot(name="spot", label="Where", default=actor.at, reach=reach)]

    def happen(self, context: Context) -> None:
        local, actor = context.play.local, context.actor
        trap = Trap(actor.side, context.act.spot("spot"), self.damage, self.d6)
        local.traps = [*local.traps, trap][-MAX_CLOCKS:]
        context.play.tell(f"{actor} sets a trap.", secret=not actor.in_party)


class Defuse(Effect, frozen=True, tag="Defuse"):
    """The trap beside the actor is made safe."""

    resets: Annotated[bool, Meta(title="Only for a while")] = False

    def happen(self, context: Context) -> None:
        if trap := traps.beside(context.play, context.actor):
            trap.dormant = True
            if not self.resets:
                traps.remove(context.play, trap)


class SetOff(Effect, frozen=True, tag="SetOff"):
    """The trap beside the actor goes off. Any other hazard is the GM's."""

    def apply(self, context: Context) -> Steps[None]:
        if trap := traps.beside(context.play, context.actor):
            yield from traps.spring(context.play, trap, context.actor)
        else:
            context.play.tell("For the GM: decide whom it harms.", secret=True)


class Uncover(Effect, frozen=True, tag="Uncover"):
    def happen(self, context: Context) -> None:
        traps.uncover(context.play, context.actor)


class Pocket(Effect, frozen=True, tag="Pocket"):
    """The thief names the prize in words, because a list would show what a foe carries."""

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [Text(name="loot", label="What", default="A purse")]

    def apply(self, context: Context) -> Steps[None]:
        play, thief, wanted = context.play, context.actor, context.act.text("loot")[:60]
        loot: Loot | None = Belonging(wanted)
        for victim in context.targets[:1]:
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
