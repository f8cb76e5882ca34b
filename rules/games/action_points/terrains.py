"""The terrains as the GM paints them on a map."""

from functools import cache

from msgspec.structs import replace

from rules.engine import terrain
from rules.games.action_points.arithmetic import factor
from rules.games.action_points.local import Terrain

LOOKS = {
    Terrain.SOLID_ROCK: ("#c9c4b8", "stone-path"),
    Terrain.WET_ROCK: ("#58b7a2", "water-drop"),
    Terrain.FINE_GRAVEL: ("#c7b299", "bubbles"),
    Terrain.COARSE_GRAVEL: ("#b08d6a", "gems"),
    Terrain.SMALL_ROCKS: ("#a99fc4", "stone-pile"),
    Terrain.LARGE_ROCKS: ("#8792a8", "rock"),
    Terrain.TALL_GRASS: ("#b5d154", "high-grass"),
    Terrain.UNDERGROWTH: ("#4fae5a", "berry-bush"),
    Terrain.WAIST_HIGH_WATER: ("#7fd0e8", "river"),
    Terrain.DEEP_SAND: ("#ecc562", "desert"),
}
FOLIAGE = (Terrain.TALL_GRASS, Terrain.UNDERGROWTH)
DEEP_WATER = replace(
    terrain.WATER, label="Deep water", hint="It takes a Swim.", cost=1, swum=True, shunned=True
)


@cache
def painted_over(footing: Terrain) -> tuple[terrain.Terrain, ...]:
    """Each takes the place of the scene's footing. Half the speed is twice the distance."""
    land = (
        terrain.Terrain(
            key=each.value,
            label=each.label,
            colour=colour,
            icon=icon,
            hint=f"{each.modifier.value:+} to running speed.",
            cost=factor(footing.modifier.value - each.modifier.value),
        )
        for each, (colour, icon) in LOOKS.items()
    )
    return (*land, DEEP_WATER)
