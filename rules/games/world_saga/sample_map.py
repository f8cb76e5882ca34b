"""Heron Ford, where the road wades a shallow stream beside a toll shed."""

from rules.engine.grids import Point
from rules.engine.scenery import Door, Ground, Plan, ribbon, slab

MAP = Plan(
    floor=(
        slab(Ground.GRASS, 0, 0, 20, 14),
        ribbon(Ground.REEDS, 4.6, (11, -2), (10, 4), (10, 10), (8.5, 16)),
        ribbon(Ground.REEDS, 3.4, (15, 3.5), (17, 4.3)),
        ribbon(Ground.EARTH, 3.6, (-2, 7), (6, 7.5), (14, 7.5), (22, 8)),
        ribbon(Ground.WATER, 2, (11, -2), (10, 4), (10, 10), (8.5, 16)),
        slab(Ground.PLANKS, 15, 10, 19, 13),
        ribbon(Ground.TREES, 2.8, (1.5, 1.5), (4, 1)),
        ribbon(Ground.TREES, 2.5, (2.5, 12.5)),
        ribbon(Ground.TREES, 2, (19, 0.8)),
    ),
    walls=(((17, 10), (19, 10), (19, 13), (15, 13), (15, 10), (16, 10)),),
    doors=(Door(Point(16, 10), Point(17, 10)),),
)
