"""Lantern Bridge: a broad stone span, with the toll house on the far bank."""

from rules.engine.grids import Point
from rules.engine.scenery import Door, Ground, Plan, ribbon, slab

MAP = Plan(
    floor=(
        slab(Ground.GRASS, 0, 0, 20, 14),
        ribbon(Ground.EARTH, 3.4, (-2, 9), (4, 7.5), (15, 7.5), (22, 6)),
        ribbon(Ground.REEDS, 5.2, (9, -2), (10, 4), (10, 10), (11.5, 16)),
        ribbon(Ground.WATER, 3.4, (9, -2), (10, 4), (10, 10), (11.5, 16)),
        slab(Ground.STONE, 7, 4, 13, 11),
        slab(Ground.PLANKS, 15, 10, 19, 13),
        ribbon(Ground.TREES, 2.6, (1.5, 1.5), (3.5, 1)),
        ribbon(Ground.TREES, 2.4, (2, 12.6)),
        ribbon(Ground.TREES, 2.4, (17.5, 0.8), (19, 2)),
    ),
    walls=(
        ((7, 4), (13, 4)),
        ((7, 11), (13, 11)),
        ((17, 10), (19, 10), (19, 13), (15, 13), (15, 10), (16, 10)),
    ),
    doors=(Door(Point(16, 10), Point(17, 10)),),
)
