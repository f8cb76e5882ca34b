"""The Wreckers' Weir: a barge aground, and the sluice keeper's hut on the bank."""

from rules.engine.grids import Point
from rules.engine.scenery import Door, Ground, Plan, ribbon, slab

MAP = Plan(
    floor=(
        slab(Ground.WATER, 0, 0, 20, 14),
        ribbon(Ground.REEDS, 9, (18, -3), (17.3, 7), (18.5, 17)),
        ribbon(Ground.GRASS, 6, (18.5, -3), (17.5, 7), (19, 17)),
        slab(Ground.STONE, 8, 4, 15, 10),
        ribbon(Ground.PLANKS, 4, (3, 7.4), (7, 7.4)),
        slab(Ground.STONE, 16, 0, 20, 3),
        ribbon(Ground.TREES, 2.4, (19.3, 13)),
    ),
    walls=(((17, 3), (16, 3), (16, 0), (20, 0), (20, 3), (18, 3)),),
    doors=(Door(Point(17, 3), Point(18, 3)),),
)
