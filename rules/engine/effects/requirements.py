"""Whether a script can be used, on whom, and at what cost. Nothing here rolls a die."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from rules.engine import areas, conditions
from rules.engine.board import Area
from rules.engine.effects.context import most
from rules.engine.effects.language import (
    Aim,
    At,
    AtLeast,
    Cost,
    Has,
    Lacks,
    Meets,
    Move,
    Need,
    Script,
    Special,
    Words,
)
from rules.engine.grids import Point
from rules.engine.inputs import AnyInput, Path, Spot
from rules.engine.items import Item
from rules.engine.situation import AnySituation, Situation
from rules.engine.state import AnyCharacter, Character, Condition, S, Uses
from rules.engine.statuses import FightClock

if TYPE_CHECKING:
    from rules.engine.actions import Act, AnyAction, Timing
    from rules.engine.play import AnyPlay


def condition_of(table: AnySituation, key: str, name: str) -> Condition:
    """The one that an effect names: one of the game's by key, or else any by its name."""
    return Condition(key=key) if key else table.game.condition_named(name)


def refusal(
    table: AnySituation, need: Need, actor: AnyCharacter, subject: AnyCharacter
) -> str | None:
    """Why the subject, who may be the actor, does not meet the need."""
    match need:
        case Has():
            named = condition_of(table, need.condition, need.name)
            label, has = conditions.label(table, named), subject.has(named.key)
            if isinstance(need, Lacks):
                secret = all(each.secret for each in subject.marked(named.key))
                return ("Unable" if secret else label) if has else None
            return None if has else f"Not {label}"
        case AtLeast():
            value, least = (most(table, each, subject) for each in (need.value, need.least))
            return None if value >= least else f"Needs {need.value.replace('@', '')} of {least}"
        case Meets():
            requirement = table.game.vocabulary.requirement(need.rule)
            return None if requirement.met(table, actor, subject) else requirement.refusal


def still_met(table: AnySituation, needs: Sequence[Need], actor: AnyCharacter) -> list[Need]:
    return [need for need in needs if not refusal(table, need, actor, actor)]


def unmet(
    table: AnySituation, needs: Sequence[Need], actor: AnyCharacter, subject: AnyCharacter
) -> str | None:
    return next(filter(None, (refusal(table, need, actor, subject) for need in needs)), None)


# Aiming


def reach(table: AnySituation, aim: Aim, actor: AnyCharacter) -> float | None:
    """In the game's unit. None is any distance."""
    if not aim.reach.strip():
        return None
    return max(most(table, aim.reach, actor), 0) * table.board.scale.per_square


def candidates(table: Situation[S, Any, Any], aim: Aim, actor: Character[S]) -> list[Character[S]]:
    everyone = table.game.vocabulary.candidates(table, actor, aim.at)
    return [other for other in everyone if _seems_to_fit(table, aim, actor, other)]


def _seems_to_fit(table: AnySituation, aim: Aim, actor: AnyCharacter, other: AnyCharacter) -> bool:
    """A list of targets goes by neither a closed sheet's numbers nor a secret condition."""
    readable = table.can_read(actor, other)
    needs = [need for need in aim.only if readable or not isinstance(need, AtLeast)]
    if actor.in_party and any(each.secret for each in other.conditions):
        other = replace(other, conditions=[each for each in other.conditions if not each.secret])
    return not unmet(table, needs, actor, other)


def _susceptible(table: AnySituation, aim: Aim, actor: AnyCharacter, picked: AnyCharacter) -> bool:
    """What the list of targets could not go by is looked at once one has been picked."""
    secrets = {each.key for each in picked.conditions if each.secret}
    unseen = [
        need
        for need in aim.only
        if (isinstance(need, AtLeast) and not table.can_read(actor, picked))
        or (
            isinstance(need, Lacks)
            and condition_of(table, need.condition, need.name).key in secrets
        )
    ]
    return not unmet(table, unseen, actor, picked)


def inputs(table: AnySituation, script: Script, actor: AnyCharacter) -> Iterator[AnyInput]:
    aim, vocabulary = script.aim, table.game.vocabulary
    if aim.at is At.AREA:
        radius = _radius(table, aim, actor)
        yield Spot(name="area", label="Where", reach=reach(table, aim, actor), radius=radius)
        yield from areas.inputs(table)
    elif aim.at not in (At.NOBODY, At.AROUND, At.FOES_AROUND):
        among, within = candidates(table, aim, actor), vocabulary.reach(table, actor, aim)
        how: dict[str, Any] = {"optional": aim.optional, "through_walls": aim.through_walls}
        if aim.most.strip() in ("", "1"):
            yield table.target(actor, among, reach=within, **how)
        else:
            limit = max(most(table, aim.most, actor), 1)
            yield table.targets(actor, among, reach=within, most=limit, **how)
    effects = list(script.every_effect())
    if moves := [most(table, each.squares, actor) for each in effects if isinstance(each, Move)]:
        farthest = max(*moves, 0) * table.board.scale.per_square
        yield Path(label="To", reach=farthest, optional=not table.in_fight)
    for effect in effects:
        if isinstance(effect, Special):
            yield from vocabulary.special(effect.rule).inputs(table, actor)


def _radius(table: AnySituation, aim: Aim, actor: AnyCharacter) -> float:
    return max(most(table, aim.radius, actor), 0) * table.board.scale.per_square


def centre(act: "Act[Any, Any, Any]") -> Point:
    """The place that was aimed at, or else where the first target or the actor stands."""
    return act.spot("area") if "area" in act else next(iter(act.targets), act.actor).at


def in_area(table: Situation[S, Any, Any], act: "Act[S, Any, Any]", aim: Aim) -> list[Character[S]]:
    return areas.caught(table, act, Area(centre(act), _radius(table, aim, act.actor)))


def targets(
    table: Situation[S, Any, Any], act: "Act[S, Any, Any]", script: Script | None = None
) -> list[Character[S]]:
    """Those in its area, or those picked, or for a reaction whoever set it off."""
    aim, actor = (script or act.action.script).aim, act.actor
    if aim.at is At.AREA:
        caught = in_area(table, act, aim)
    elif aim.at in (At.AROUND, At.FOES_AROUND):
        within = reach(table, aim, actor)
        near = (
            c
            for c in table.present
            if table.board.within(actor, c, math.inf if within is None else within)
        )
        caught = [
            c
            for c in near
            if (c.opposes(actor) if aim.at is At.FOES_AROUND else not c.shares_a_body_with(actor))
        ]
    elif act.targets or act.moment is None or aim.at is not At.NOBODY:
        return [each for each in act.targets if _susceptible(table, aim, actor, each)]
    else:
        return [] if act.moment.actor is actor else [act.moment.actor]
    # The unseen come last, so that dice which are shown once go on a line that the players read.
    affected = (each for each in caught if not unmet(table, aim.only, actor, each))
    return sorted(affected, key=table.state.conceals)


# Costs


def _effort(action: "AnyAction") -> str:
    """What happens by itself takes nothing out of a turn."""
    return "" if action.is_involuntary else action.script.cost.takes


def price(table: AnySituation, action: "AnyAction", actor: AnyCharacter) -> list[str]:
    cost, label = action.script.cost, table.game.vocabulary.label
    parts = [label(Words.EFFORTS, cost.takes)] if _effort(action) and table.in_fight else []
    if cost.points:
        parts.append(f"{cost.points} {label(Words.POOLS, cost.pool)}")
    if _is_limited(table, cost):
        parts.append(f"{max(cost.uses - _used(actor, action), 0)} of {cost.uses} left")
    return parts


def _is_limited(table: AnySituation, cost: Cost) -> bool:
    """Outside a fight no turn or round would give a use back, so none is counted."""
    return bool(cost.uses) and (table.in_fight or cost.per not in list(FightClock))


def _used(actor: AnyCharacter, action: "AnyAction") -> int:
    return actor.uses[action.id].count if action.id in actor.uses else 0


def _item_of(table: AnySituation, action: "AnyAction", actor: AnyCharacter) -> Item | None:
    """The item that gives them the action, while they still have one."""
    for ability, item in table.game.abilities(actor):
        if isinstance(item, Item) and table.game.ability_action(ability, item).id == action.id:
            return item
    return None


def unaffordable(
    table: AnySituation, action: "AnyAction", actor: AnyCharacter, timing: "Timing"
) -> str | None:
    cost, vocabulary = action.script.cost, table.game.vocabulary
    if _effort(action) and (reason := vocabulary.cannot_take(table, actor, cost.takes, timing)):
        return reason
    if action.uses_up and not _item_of(table, action, actor):
        return "None left"
    if _is_limited(table, cost) and _used(actor, action) >= cost.uses:
        return f"No uses left this {vocabulary.label(Words.CLOCKS, cost.per).lower()}"
    if cost.points and vocabulary.points(table, actor, cost.pool) < cost.points:
        return f"Needs {cost.points} {vocabulary.label(Words.POOLS, cost.pool)}"
    return None


def pay(play: "AnyPlay", act: "Act[Any, Any, Any]") -> None:
    actor, cost, vocabulary = act.actor, act.action.script.cost, play.game.vocabulary
    if _effort(act.action):
        vocabulary.take(play, act, cost.takes)
    if cost.points:
        vocabulary.spend(play, actor, cost.pool, cost.points)
    if act.action.uses_up and (item := _item_of(play, act.action, actor)):
        play.game.use_up(play, actor, item)
    if _is_limited(play, cost):
        actor.uses[act.action.id] = Uses(_used(actor, act.action) + 1, cost.per)
