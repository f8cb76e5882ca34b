"""What a player can fetch of a map, and what happens in the two rooms."""

from io import BytesIO
from itertools import product

import numpy as np
import shapely
from PIL import Image

from rules.engine import commands as c
from rules.engine.grids import Point
from vtt.maps import tiles

EVERY_TILE = [
    tiles.Tile(level, *place)
    for level, (columns, rows) in enumerate([(3, 2), (2, 1), (1, 1), (0, 0)])
    for place in product(range(columns + 1), range(rows + 1))
]
"""Those of the two rooms, and one more in each direction."""


def map_path(sitting, seat=None, scene=None):
    seen = sitting.snapshot(seat or sitting.ada, scene)["data"]["scene"]
    return f"art/explored/{seen['explored']}/"


def known_map(sitting):
    return sitting.get(sitting.ada, map_path(sitting)).json()


def is_clear(sitting, x, y):
    polygons = [shapely.Polygon(outline, holes) for outline, *holes in known_map(sitting)["clear"]]
    return any(polygon.contains(shapely.Point(x, y)) for polygon in polygons)


def fetch_tiles(sitting, path=None):
    client = sitting.client(sitting.ada)
    base = sitting.ada.get_absolute_url() + (path or map_path(sitting))
    responses = {tile: client.get(f"{base}{tile.stem}.webp") for tile in EVERY_TILE}
    return {tile: each.content for tile, each in responses.items() if each.status_code == 200}


def pixels(data):
    return np.asarray(Image.open(BytesIO(data)).convert("RGBA"))


def shows_red(fetched):
    return any((pixels(data)[..., 0] > 128).any() for data in fetched.values())


def open_door(sitting):
    hero = sitting.party[0].id
    sitting.do(c.Drag(character=hero, path=(Point(4, 2),)), by=sitting.ada)
    sitting.do(c.UseDoor(character=hero, door=sitting.door, open=True), by=sitting.ada)


def add_lurker(sitting, at):
    creature = sitting.now.game.bestiary[0].name
    sitting.do(c.AddCreatures(creature=creature, name="Zzyzx"))
    sitting.do(c.Place(character=sitting.named("Zzyzx").id, at=Point(*at)))
    return sitting.named("Zzyzx").id
