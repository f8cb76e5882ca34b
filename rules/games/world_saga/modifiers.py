"""The modifiers that particular actions bring to their rolls."""

from collections.abc import Callable

from rules.games.world_saga import needs, status
from rules.games.world_saga.local import Light
from rules.games.world_saga.rolls import Kind, Mod
from rules.games.world_saga.terms import MELEE, RANGED, Is, Tool
from rules.games.world_saga.types import Act, Situation

Circumstance = Callable[[Situation, Act], Mod]


def with_tool(tool: Tool, value: int) -> Circumstance:
    return lambda _, act: Mod(tool.label, value if act.actor.sheet.kit(tool) else 0, Kind.ITEM)


def without_tool(tool: Tool, value: int) -> Circumstance:
    return lambda _, act: Mod(
        f"No {tool.label}", 0 if act.actor.sheet.kit(tool) else value, Kind.ITEM
    )


def outnumbered(table: Situation, act: Act) -> Mod:
    others = len(status.engaged_with(table, act.actor)[1:])
    return Mod("More foes", -others, Kind.UNTYPED)


def restrained(table: Situation, act: Act) -> Mod:
    return Mod(Is.RESTRAINED.label, -2 * act.actor.has(Is.RESTRAINED), Kind.UNTYPED)


def standing_start(table: Situation, act: Act) -> Mod:
    cramped = table.active is act.actor and table.local.turn.moved < 2
    return Mod("No running start", -4 * cramped, Kind.UNTYPED)


def marching(table: Situation, act: Act) -> Mod:
    again = act.actor.sheet.today.periods > needs.EASY_PERIODS
    return Mod("Marching again", -4, Kind.UNTYPED) if again else Mod("March", -2, Kind.UNTYPED)


def campsite(table: Situation, act: Act) -> Mod:
    return Mod("Campsite", table.local.camp.comfort, Kind.UNTYPED)


def weather(table: Situation, act: Act) -> Mod:
    soaked = table.local.land.foul_weather and not act.actor.sheet.kit(Tool.TENT)
    return Mod("Foul weather", -4 * soaked)


def terrain(table: Situation, act: Act) -> Mod:
    return Mod("Terrain and season", table.local.land.plenty)


def on_the_move(table: Situation, act: Act) -> Mod:
    moving = table.local.journey.leg.moving
    return Mod("On the move", table.house.travel.on_the_move * moving, Kind.UNTYPED)


def many_injuries(table: Situation, act: Act) -> Mod:
    return Mod("Several Injuries", -2 * len(act.target.sheet.injuries[1:]))


def two_handed_grip(table: Situation, act: Act) -> Mod:
    firm = any(weapon.hands == 2 for weapon in act.target.sheet.wielding(*MELEE, *RANGED))
    return Mod("Two-handed grip", 2 * firm, Kind.UNTYPED)


def hiding_place(table: Situation, act: Act) -> Mod:
    if act.target.has(Is.GREATER_COVER) or table.local.land.light is Light.DARK:
        return Mod("Greater Cover or darkness", 4)
    return Mod("Cover", 2 * act.target.has(Is.COVER))
