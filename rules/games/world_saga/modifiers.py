"""The modifiers that particular actions bring to their rolls. An action names them by key."""

from collections.abc import Callable

from rules.engine import poor_light
from rules.games.world_saga import ground, lands, status
from rules.games.world_saga.rolls import Kind, Mod
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import MELEE, RANGED, Tool
from rules.games.world_saga.types import Act, Situation

Circumstance = Callable[[Situation, Act], Mod]
CIRCUMSTANCES: dict[str, Circumstance] = {}


def circumstance(modifier: Circumstance) -> Circumstance:
    """The function's name is its key."""
    CIRCUMSTANCES[modifier.__name__] = modifier
    return modifier


@circumstance
def mining_tools(table: Situation, act: Act) -> Mod:
    return Mod(Tool.MINING.label, 2 if act.actor.sheet.kit(Tool.MINING) else 0, Kind.ITEM)


@circumstance
def no_culinary_tools(table: Situation, act: Act) -> Mod:
    equipped = act.actor.sheet.kit(Tool.CULINARY)
    return Mod(f"No {Tool.CULINARY.label}", 0 if equipped else -2, Kind.ITEM)


@circumstance
def outnumbered(table: Situation, act: Act) -> Mod:
    others = len(status.engaged_with(table, act.actor)[1:])
    return Mod("More foes", -others, Kind.UNTYPED)


@circumstance
def restrained(table: Situation, act: Act) -> Mod:
    return Mod(Is.RESTRAINED.label, -2 * act.actor.has(Is.RESTRAINED), Kind.UNTYPED)


@circumstance
def standing_start(table: Situation, act: Act) -> Mod:
    cramped = table.active is act.actor and table.local.turn.moved < 2
    return Mod("No running start", -4 * cramped, Kind.UNTYPED)


@circumstance
def marching(table: Situation, act: Act) -> Mod:
    again = act.actor.sheet.today.periods > lands.EASY_PERIODS
    return Mod("Marching again", -4, Kind.UNTYPED) if again else Mod("March", -2, Kind.UNTYPED)


@circumstance
def campsite(table: Situation, act: Act) -> Mod:
    return Mod("Campsite", table.local.camp.comfort, Kind.UNTYPED)


@circumstance
def weather(table: Situation, act: Act) -> Mod:
    soaked = table.local.land.foul_weather and not act.actor.sheet.kit(Tool.TENT)
    return Mod("Foul weather", -4 * soaked)


@circumstance
def terrain(table: Situation, act: Act) -> Mod:
    return Mod(
        "Terrain and season", table.local.land.plenty + lands.plenty(table, lands.here(table))
    )


@circumstance
def on_the_move(table: Situation, act: Act) -> Mod:
    moving = table.local.journey.leg.moving
    return Mod("On the move", table.house.travel.on_the_move * moving, Kind.UNTYPED)


@circumstance
def many_injuries(table: Situation, act: Act) -> Mod:
    return Mod("Several Injuries", -2 * sum(len(c.sheet.injuries[1:]) for c in act.targets[:1]))


@circumstance
def two_handed_grip(table: Situation, act: Act) -> Mod:
    firm = any(w.hands == 2 for c in act.targets[:1] for w in c.sheet.wielding(*MELEE, *RANGED))
    return Mod("Two-handed grip", 2 * firm, Kind.UNTYPED)


@circumstance
def hiding_place(table: Situation, act: Act) -> Mod:
    if act.target.has(Is.GREATER_COVER) or poor_light.hides(table, act.actor, act.target):
        return Mod("Greater Cover or darkness", 4)
    return Mod("Cover", 2 * ground.covered(table, act.target, act.actor))
