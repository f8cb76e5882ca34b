"""Who and what is in each place of a picture scene, from the parts that an audience is shown."""

from collections.abc import Mapping, Sequence

from rules.engine import line, places
from rules.engine.board import Scene
from rules.engine.state import Side
from vtt.play import seen

ORDER = (Side.FOE, Side.NPC, Side.PARTY)
CROWD = 14
"""With more than so many, the portraits are drawn small."""


def cast(
    scene: Scene,
    tokens: Mapping[str, seen.TokenSeen],
    piles: Sequence[seen.PileSeen],
    zones: Sequence[seen.ZoneSeen],
) -> seen.CastSeen | None:
    """It reads only what is already filtered, so it can give nothing away."""
    if not scene.is_picture:
        return None
    centres = {zone.area.at.x for zone in zones if zone.area}
    taken = {each.x for each in tokens.values()} | {each.x for each in piles} | centres

    def place(x: float) -> seen.PlaceSeen:
        at, there = line.place(x), [each for each in tokens.items() if each[1].x == x]
        sides = (tuple(each for each in there if each[1].side == side) for side in ORDER)
        return seen.PlaceSeen(
            number=int(x),
            title=places.title(at),
            distance=f"{scene.scale.show(scene.length(line.NEAR, [at]))} to close" if x else "",
            sides=tuple(filter(None, sides)),
            piles=tuple(each for each in piles if each.x == x),
            zones=tuple(each for each in zones if each.area and scene.spans(each.area, at)),
            empty=x not in taken,
        )

    return seen.CastSeen(
        places=tuple(map(place, sorted(taken | {-line.FAR, 0, line.FAR}, reverse=True))),
        has_picture=scene.backdrop is not None,
        crowded=len(tokens) > CROWD,
    )
