"""The terrain of a region map's hexes, and how long a route across them takes."""

import math
from typing import NamedTuple

from msgspec.structs import astuple

from rules.engine import journeys
from rules.engine.grids import Point
from rules.engine.marker import Marker
from rules.engine.terrain import Terrain
from rules.games.world_saga.house import House
from rules.games.world_saga.local import Local
from rules.games.world_saga.sheet import Sheet
from rules.games.world_saga.types import Situation
from rules.games.world_saga.world import World

EASY_PERIODS = 2
"""How many Periods of a day can be travelled without a March."""


class Kind(NamedTuple):
    """Its key also names its fields among the house rules."""

    key: str
    label: str
    colour: str
    icon: str
    road: bool = False
    water: bool = False


PLAINS = Kind("plains", "Plains", "#b9cf72", "grass")
LAKE = Kind("lake", "Lake or sea", "#4f93c9", "waves", water=True)
KINDS = {
    each.key: each
    for each in (
        PLAINS,
        Kind("farmland", "Farmland", "#e3c766", "wheat"),
        Kind("forest", "Forest", "#4c9455", "forest"),
        Kind("hills", "Hills", "#bf9f62", "hills"),
        Kind("mountains", "Mountains", "#948c94", "peaks"),
        Kind("marsh", "Marsh", "#6f9f8a", "swamp"),
        Kind("desert", "Desert", "#edb877", "cactus"),
        Kind("river", "River", "#7fc0dc", "river", water=True),
        LAKE,
        Kind("road", "Road", "#d8c4a0", "stone-path", road=True),
        Kind("town", "Town", "#d68a68", "village", road=True),
    )
}


def at(table: Situation, place: Point) -> Kind:
    """A hex that nobody has painted is plains."""
    return KINDS.get(table.board.terrain_at(place), PLAINS)


def here(table: Situation) -> Kind | None:
    """None without a region map."""
    marker = journeys.marker_of(table)
    return at(table, marker.at) if marker else None


def going(table: Situation, kind: Kind) -> float:
    """As how many hexes of open ground it counts."""
    return math.inf if kind is LAKE else float(getattr(table.house.going, kind.key))


def plenty(table: Situation, kind: Kind | None) -> int:
    return 0 if kind is None or kind is LAKE else int(getattr(table.house.plenty, kind.key))


def on_road(table: Situation) -> bool:
    kind = here(table)
    return table.local.land.road or bool(kind and kind.road and not table.local.journey.leg.wild)


def by_water(table: Situation) -> bool:
    """A lake next to the party counts once they know of it, or Fish would give it away."""
    if table.local.land.water or not (marker := journeys.marker_of(table)):
        return table.local.land.water
    shores = (each for each in table.board.grid.around(marker.at, 1) if journeys.known(table, each))
    return at(table, marker.at).water or any(at(table, each) is LAKE for each in shores)


def effects(table: Situation, kind: Kind) -> str:
    if kind is LAKE:
        return "Cannot be entered. Gives water and fish to its shores."
    parts = (
        f"Counts as {going(table, kind):g} to enter." * (going(table, kind) != 1),
        f"{plenty(table, kind):+} on finding food and water." * bool(plenty(table, kind)),
        "Needs no Guide." * kind.road,
        "Has water and fish." * kind.water,
    )
    return " ".join(filter(None, parts))


def terrains(table: Situation) -> list[Terrain]:
    return [
        Terrain(key=k.key, label=k.label, colour=k.colour, icon=k.icon, hint=effects(table, k))
        for k in KINDS.values()
    ]


class SagaTravel(journeys.Travel[Sheet, World, House, Local]):
    def passable(self, table: Situation, place: Point) -> bool:
        return at(table, place) is not LAKE

    def time_for(self, table: Situation, marker: Marker) -> str:
        """A hex that is not known is reckoned at the easiest going."""
        known = [each for each in marker.route if journeys.known(table, each)]
        costs = [cost for each in known if (cost := going(table, at(table, each))) < math.inf]
        unknown = len(marker.route) - len(costs)
        left = sum(costs) + unknown * min(astuple(table.house.going)) - marker.progress
        periods = max(math.ceil(round(left / table.house.travel.pace, 6)), 1)
        words = f"{'at least ' * bool(unknown)}{periods} Period{'s' * (periods > 1)}"
        return f"{words} ({periods / EASY_PERIODS:g} days)" if periods > EASY_PERIODS else words
