"""The Major and the Minor Action, and what goes with spending one."""

from collections.abc import Sequence

from rules.engine import conditions
from rules.engine.actions import Timing
from rules.games.open_adventure import status, upkeep
from rules.games.open_adventure.local import Cost
from rules.games.open_adventure.talents import Edge
from rules.games.open_adventure.types import Act, Character, Play, Situation


def _on_turn(table: Situation, actor: Character, timing: Timing) -> bool:
    return timing is Timing.TURN or (timing is Timing.REACTION and table.active is actor)


def unaffordable(table: Situation, actor: Character, cost: Cost, timing: Timing) -> str | None:
    local = table.local
    if cost is Cost.FREE:
        return None
    if _on_turn(table, actor, timing):
        if local.minor and actor.sheet.perk(Edge.TWO_MAJORS):
            return None
        minor = local.minor or (local.major and table.house.major_as_minor)
        return (
            None if (local.major if cost is Cost.MAJOR else minor) else f"{cost.label} Action spent"
        )
    borrowed = timing is Timing.REACTION and cost in local.borrowed.get(actor.id, ())
    return f"Their next {cost.label} Action is already spent" if borrowed else None


def spend(play: Play, actor: Character, cost: Cost, timing: Timing) -> bool:
    """Returns whether that took a Major Action. A reaction takes it from their next turn."""
    local = play.local
    if cost is Cost.FREE:
        return False
    if _on_turn(play, actor, timing):
        second = not local.major and actor.sheet.perk(Edge.TWO_MAJORS)
        if local.minor and (cost is Cost.MINOR or second):
            local.minor = False
            return False
        local.major = False
        return True
    if timing is Timing.REACTION:
        local.borrowed.setdefault(actor.id, []).append(cost)
    elif cost is Cost.MAJOR and not play.in_fight:
        upkeep.turn_comes(play, actor)
    return cost is Cost.MAJOR


def refund(play: Play, act: Act, cost: Cost) -> None:
    if _on_turn(play, act.actor, act.timing) and play.active is act.actor:
        play.local.major |= cost is Cost.MAJOR
        play.local.minor |= cost is Cost.MINOR
    elif cost in (borrowed := play.local.borrowed.get(act.actor.id, [])):
        borrowed.remove(cost)


def commit_major(play: Play, act: Act, keeping: Sequence[upkeep.Lasting] = ()) -> None:
    """Their Major Action has gone on this, so whatever else they maintained ends."""
    if act.timing in (Timing.TURN, Timing.REACTION) or not play.in_fight:
        upkeep.lapse(play, act.actor, keeping)
        play.local.upkept |= play.active is act.actor


def break_cover(play: Play, act: Act) -> None:
    """An attack, a reaction, and whatever is aimed at anyone but an ally, gives the actor away."""
    if act.action.attack or act.moment or not all(map(act.actor.allied_with, act.targets)):
        conditions.end(play, act.actor, *status.UNSEEN)
