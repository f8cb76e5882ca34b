"""How long outcomes last, and those that last only while a Major Action maintains them."""

from collections.abc import Sequence

from rules.engine import conditions, timers, zones
from rules.engine.board import Zone
from rules.engine.labels import Labelled
from rules.engine.state import Condition
from rules.engine.statuses import FightClock, Until
from rules.games.open_adventure.types import Character, Play, Situation

Lasting = Condition | Zone


class Clock(Labelled):
    UPKEEP = "upkeep", "Round, unless maintained"
    NEXT_ACTION = "next_action", "Major Action of its maker"
    SPELL = "spell", "spell, while maintained"
    HOUR = "hour", "hour"
    SESSION = "session", "session"


MAINTAINED = Until(Clock.UPKEEP)
"""This clock never ticks. `lapse` ends whatever its source did not keep up."""


def to_next_turn(table: Situation, owner: Character) -> Until:
    """With no turn order, a character's next turn is their next Major Action."""
    fighting = table.state.is_fighting(owner.id)
    return Until(FightClock.TURN_START if fighting else Clock.NEXT_ACTION, owner.id)


def turn_comes(play: Play, character: Character) -> None:
    """Outside a fight, end what waited for it. That also gives back uses that are per turn."""
    timers.tick(play, Clock.NEXT_ACTION, character)
    timers.tick(play, FightClock.TURN_START, character)


def is_maintained(thing: Lasting) -> bool:
    return thing.until is not None and thing.until.clock == Clock.UPKEEP


def is_spell(thing: Lasting) -> bool:
    """Its subject is then that of its source's Maintaining, which `casting` gives it."""
    return thing.until is not None and thing.until.clock == Clock.SPELL


def everything(table: Situation) -> list[Lasting]:
    return [*(each for bearer in table.present for each in bearer.conditions), *table.board.zones]


def kept_by(table: Situation, owner: Character) -> list[tuple[Character, Lasting]]:
    """Each thing that they maintain, with its bearer. For a zone, that is the owner."""
    found: list[tuple[Character, Lasting]] = [
        *((bearer, each) for bearer in table.present for each in bearer.conditions),
        *((owner, zone) for zone in table.board.zones),
    ]
    return [(who, each) for who, each in found if each.source == owner.id and is_maintained(each)]


def in_force(table: Situation, thing: Lasting, actor: Character) -> bool:
    """An Aid and its like run out as their owner's turn starts, until the owner maintains them."""
    if not is_maintained(thing):
        return True
    if table.in_fight:
        return table.fight.active != thing.source or table.local.upkept
    return actor.id != thing.source


def end(play: Play, bearer: Character, thing: Lasting) -> None:
    if isinstance(thing, Zone):
        zones.clear(play, thing)
    else:
        conditions.lift(play, bearer, thing)


def lapse(play: Play, owner: Character, keeping: Sequence[Lasting] = ()) -> None:
    """End what the owner was maintaining, except for what they are keeping."""
    for bearer, thing in kept_by(play, owner):
        if not any(thing is kept for kept in keeping):
            end(play, bearer, thing)
