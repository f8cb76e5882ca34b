"""Eel Bridge, its reed beds and the toll keeper's hut."""

from rules.engine.grids import Point
from rules.engine.scenery import Door, Ground, Plan, ribbon, slab

MAP = Plan(
    floor=(
        slab(Ground.GRASS, 0, 0, 20, 14),
        ribbon(Ground.EARTH, 4, (-2, 8), (6, 7.3), (14, 7), (22, 7.5)),
        ribbon(Ground.REEDS, 5, (15, -2), (15.5, 6), (14.5, 11), (15.5, 16)),
        ribbon(Ground.WATER, 2.8, (15, -2), (15.7, 6), (15.8, 11), (16.5, 16)),
        slab(Ground.PLANKS, 13, 5, 18, 9),
        slab(Ground.STONE, 6, 0, 10, 3),
        ribbon(Ground.TREES, 2.8, (1, 1), (2.5, 0.6)),
        ribbon(Ground.TREES, 2.2, (0.8, 13)),
        ribbon(Ground.TREES, 2, (19.4, 1.5)),
    ),
    walls=(
        ((14, 5), (18, 5)),
        ((14, 9), (18, 9)),
        ((7, 3), (6, 3), (6, 0), (10, 0), (10, 3), (8, 3)),
    ),
    doors=(Door(Point(7, 3), Point(8, 3)),),
)
