"""The tithe barn of Heron Ford: a threshing floor, cart doors, and a counting room."""

from rules.engine.grids import Point
from rules.engine.scenery import Door, Ground, Plan, ribbon, slab

MAP = Plan(
    floor=(
        slab(Ground.GRASS, 0, 0, 20, 14),
        ribbon(Ground.EARTH, 3.2, (-2, 8), (4, 7.5)),
        slab(Ground.PLANKS, 3, 2, 19, 13),
        slab(Ground.STONE, 7, 4, 14, 11),
        ribbon(Ground.REEDS, 1.8, (4.5, 3.2), (9, 3)),
        ribbon(Ground.REEDS, 1.8, (4.5, 11.8), (11, 12)),
        ribbon(Ground.TREES, 2.2, (1.2, 1.4)),
        ribbon(Ground.TREES, 2, (1.2, 12.4)),
    ),
    walls=(
        ((3, 6), (3, 2), (19, 2), (19, 13), (3, 13), (3, 9)),
        ((15, 13), (15, 10), (16, 10)),
        ((17, 10), (19, 10)),
    ),
    doors=(Door(Point(3, 6), Point(3, 9), open=True), Door(Point(16, 10), Point(17, 10))),
)
