"""A picture as a pyramid of tiles, and a tile with the fogged pixels taken out.

Each level halves the last by averaging blocks of four, and masks are cut from a lossless copy. So
a pixel that is sent depends on the ground under it and on nothing else.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import shapely
from PIL import Image, ImageDraw
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from rules.engine import shapes
from rules.engine.scenery import Backdrop
from vtt.maps import files, pictures

SIDE = 512
INSET = 2
"""In pixels. More than a pixel's diagonal, to allow for how Pillow rounds a polygon's edge."""


class Tile(NamedTuple):
    level: int
    column: int
    row: int

    @property
    def stem(self) -> str:
        return f"{self.level}-{self.column}-{self.row}"


def count(width: int, height: int) -> int:
    """Roughly, for a progress bar."""
    return math.ceil(math.ceil(width / SIDE) * math.ceil(height / SIDE) * 4 / 3) + 2


def finest(width: int, height: int) -> list[Tile]:
    """The tiles that hold a picture of this size in full."""
    columns, rows = (range(math.ceil(side / SIDE)) for side in (width, height))
    return [Tile(0, column, row) for row in rows for column in columns]


def cut(image: Image.Image, folder: str) -> Iterator[int]:
    """Store every tile, and yield the bytes that each takes."""
    for level in range(32):
        for top in range(0, image.height, SIDE):
            for left in range(0, image.width, SIDE):
                box = (left, top, min(left + SIDE, image.width), min(top + SIDE, image.height))
                yield _store(image.crop(box), folder, Tile(level, left // SIDE, top // SIDE))
        if max(image.size) <= SIDE:
            return
        image = image.reduce(2)


def _store(image: Image.Image, folder: str, tile: Tile) -> int:
    lossless, small = BytesIO(), pictures.webp(image)
    image.save(lossless, "PNG", compress_level=1)
    files.write(f"{folder}/{tile.stem}.png", lossless.getvalue())
    files.write(f"{folder}/{tile.stem}.webp", small)
    return lossless.tell() + len(small)


def whole(folder: str, tile: Tile) -> bytes:
    return files.read(f"{folder}/{tile.stem}.webp")


def masked(folder: str, tile: Tile, backdrop: Backdrop, clear: BaseGeometry) -> bytes:
    across = backdrop.width / backdrop.columns / 2**tile.level
    down = backdrop.height / backdrop.rows / 2**tile.level
    left, top = backdrop.left * across + tile.column * SIDE, backdrop.top * down + tile.row * SIDE
    in_pixels = affine_transform(clear, (across, 0, 0, down, -left, -top))
    frame = shapely.box(0, 0, SIDE, SIDE)
    near = in_pixels & frame.buffer(4 * INSET, join_style="mitre")
    mask = near.buffer(-INSET, join_style="mitre")
    return whole(folder, tile) if mask.covers(frame) else _cut_out(folder, tile, mask.wkb)


@lru_cache(maxsize=256)
def _cut_out(folder: str, tile: Tile, mask: bytes) -> bytes:
    image = Image.open(BytesIO(files.read(f"{folder}/{tile.stem}.png"))).convert("RGBA")
    stencil = Image.new("L", image.size)
    pen = ImageDraw.Draw(stencil)
    # Largest first, since an island may lie in another's hole.
    polygons = shapes.parts(shapely.from_wkb(mask), 2)
    for polygon in sorted(polygons, key=lambda each: -each.envelope.area):
        for n, ring in enumerate(shapely.get_rings(polygon)):
            corners = (shapely.get_coordinates(ring) - 0.5).round().ravel().tolist()
            pen.polygon(corners, fill=0 if n else 255)
    return pictures.webp(Image.composite(image, Image.new("RGBA", image.size), stencil))
