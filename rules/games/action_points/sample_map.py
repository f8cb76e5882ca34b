"""The Gilded Lark: the pit, the stage with its painted forest, and the manager's room."""

from rules.engine.grids import Point
from rules.engine.scenery import Door, Ground, Plan, ribbon, slab

MAP = Plan(
    floor=(
        slab(Ground.STONE, 0, 0, 20, 14),
        slab(Ground.EARTH, 0, 1, 6, 13),
        ribbon(Ground.PLANKS, 5, (7, 5), (7, 9)),
        slab(Ground.PLANKS, 6, 0, 16, 14),
        ribbon(Ground.TREES, 2.2, (12.5, 12.4), (14.5, 11)),
        ribbon(Ground.TREES, 1.8, (14.6, 1.6)),
    ),
    walls=(
        ((6, 0), (6, 2)),
        ((6, 12), (6, 14)),
        ((16, 0), (16, 8)),
        ((16, 10), (16, 14)),
        ((16, 4), (18, 4)),
        ((19, 4), (20, 4)),
    ),
    doors=(Door(Point(18, 4), Point(19, 4), locked=True),),
)
