"""Platform Nought, with the tram at its edge and the ticket office behind."""

from rules.engine.grids import Point
from rules.engine.scenery import Door, Ground, Plan, ribbon, slab

MAP = Plan(
    floor=(
        slab(Ground.STONE, 0, 4, 20, 14),
        slab(Ground.RAILS, 0, 0, 20, 4),
        slab(Ground.PLANKS, 6, 2, 16, 4),
        slab(Ground.PLANKS, 0, 11, 4, 14),
        ribbon(Ground.GRASS, 2.6, (16, 7.5)),
        ribbon(Ground.WATER, 1.6, (16, 7.5)),
        ribbon(Ground.TREES, 1.3, (3, 6.5)),
        ribbon(Ground.TREES, 1.3, (7, 12.3), (11, 12.3)),
    ),
    walls=(
        ((7, 4), (6, 4), (6, 2), (16, 2), (16, 4), (9, 4)),
        ((0, 11), (4, 11), (4, 12)),
        ((4, 13), (4, 14)),
    ),
    doors=(Door(Point(7, 4), Point(9, 4)), Door(Point(4, 12), Point(4, 13))),
)
