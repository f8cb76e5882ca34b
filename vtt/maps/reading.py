"""Reads a map file: a plain picture, or Universal VTT, which adds a grid, walls and more."""

import json
import math
import mmap
import re
from base64 import b64decode
from dataclasses import dataclass
from io import BytesIO
from pathlib import PurePath
from typing import IO, Any, TypeVar

import msgspec
import shapely
from msgspec import Raw, Struct

from rules.engine import shapes
from rules.engine.board import MAX_DOORS, MAX_SIDE
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.lights import Light, Lighting
from rules.engine.scenery import Door
from vtt.maps.lamps import Environment, Lamp, Pair, lights_of

T = TypeVar("T")

MEGABYTE = 1024 * 1024
MAX_BYTES = 256 * MEGABYTE
MAX_GEOMETRY_BYTES = 16 * MEGABYTE
UNIVERSAL = (".dd2vtt", ".uvtt", ".df2vtt")
SQUARES = re.compile(r"(?<![\d.])(\d{1,3})\s*[x×]\s*(\d{1,3})(?!\d)", re.IGNORECASE)
PIXELS_A_SQUARE = re.compile(r"(?<!\d)(\d{2,3})[\s_-]*(?:ppi|dpi|pps|px)(?![a-z])", re.IGNORECASE)
GUESSED_SQUARES = 30


class Resolution(Struct):
    map_size: Pair
    map_origin: Pair | None = None


class Portal(Struct):
    bounds: tuple[Pair, Pair]
    closed: bool = True


class Universal(Struct):
    """The lists stay undecoded until their size has been checked."""

    resolution: Resolution
    line_of_sight: Raw = Raw(b"[]")
    objects_line_of_sight: Raw = Raw(b"[]")
    portals: Raw = Raw(b"[]")
    lights: Raw = Raw(b"[]")
    environment: Environment | None = None
    image: str | None = None


@dataclass(frozen=True, kw_only=True)
class MapFile:
    picture: IO[bytes] | None
    """Not yet checked."""
    squares: tuple[float, float] | None = None
    walls: shapes.Shape = ""
    doors: tuple[Door, ...] = ()
    lights: tuple[Light, ...] = ()
    lighting: Lighting = Lighting.BRIGHT

    def grid(self, name: str, pixels: tuple[int, int] | None) -> tuple[float, float]:
        """Columns and rows: the file's own, or those in its name, or a guess."""
        if self.squares:
            return self.squares
        assert pixels
        width, height = pixels
        guess = max(pixels) / GUESSED_SQUARES
        return squares_named(name, width, height) or (width / guess, height / guess)


def check_size(size: int, most: int = MAX_BYTES) -> None:
    if size <= 0:
        raise Refused("The file is empty.")
    if size > most:
        raise Refused(
            f"The file is {-(-size // MEGABYTE)} MB, and the most is {most // MEGABYTE} MB."
        )


def read(file: IO[bytes], name: str) -> MapFile:
    check_size(file.seek(0, 2))
    file.seek(0)
    is_json = b"{" in (head := file.read(4)) or head.isspace()
    if not is_json and PurePath(name).suffix.lower() not in UNIVERSAL:
        return MapFile(picture=file)
    try:
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as view:
            text = str(view, json.detect_encoding(head))
        return _universal(msgspec.json.decode(text, type=Universal, strict=False))
    except msgspec.ValidationError as error:
        raise Refused(f"That is not a Universal VTT map: {error}.") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(f"The Universal VTT file is damaged or cut short: {error}.") from None


def _universal(data: Universal) -> MapFile:
    size, origin = data.resolution.map_size, data.resolution.map_origin or Pair(0, 0)
    if not (1 <= size.x <= MAX_SIDE and 1 <= size.y <= MAX_SIDE):
        raise Refused(f"The map is {size.x:g} by {size.y:g} squares; a side takes 1 to {MAX_SIDE}.")

    def point(pair: Pair) -> Point:
        return Point(round(pair.x - origin.x, 3), round(pair.y - origin.y, 3))

    outlines = _listed(data, "objects_line_of_sight", list[Pair])
    lines = _listed(data, "line_of_sight", list[Pair]) + [each + each[:1] for each in outlines]
    walls = shapes.polylines([(p.x - origin.x, p.y - origin.y) for p in line] for line in lines)
    # A cropped export keeps the whole level. The margin spares walls that only overshoot.
    frame = (-1, -1, size.x + 1, size.y + 1)
    clipped = shapely.clip_by_rect(shapely.MultiLineString(walls.tolist()), *frame)
    portals = _listed(data, "portals", Portal)
    doors = [Door(point(p.bounds[0]), point(p.bounds[1]), window=not p.closed) for p in portals]
    on_the_map = tuple(
        door
        for door in dict.fromkeys(doors)
        if 0 < door.line.length <= MAX_SIDE
        and 0 <= door.middle.x <= size.x
        and 0 <= door.middle.y <= size.y
    )
    if len(on_the_map) > MAX_DOORS:
        raise Refused(f"A scene holds at most {MAX_DOORS:,} doors.")
    environment = data.environment or Environment()
    lamps = _listed(data, "lights", Lamp)
    return MapFile(
        lights=lights_of(lamps, environment, (origin.x, origin.y), (size.x, size.y)),
        lighting=environment.lighting,
        picture=_picture(data.image or ""),
        squares=(size.x, size.y),
        walls=shapes.walls(shapes.segments(clipped)),
        doors=on_the_map,
    )


def _listed(data: Universal, field: str, item: type[T]) -> list[T]:
    raw: Raw = getattr(data, field)
    if len(raw) > MAX_GEOMETRY_BYTES:
        raise Refused(f"The map's {field} takes more than {MAX_GEOMETRY_BYTES // MEGABYTE} MB.")
    kind: Any = list[item] | None  # type: ignore[valid-type]
    try:
        return msgspec.json.decode(raw, type=kind, strict=False) or []
    except msgspec.ValidationError as error:
        raise msgspec.ValidationError(str(error).replace("`$", f"`$.{field}")) from None


def _picture(image: str) -> IO[bytes] | None:
    """Some exporters write the path of a file here. It is never opened."""
    if not image.strip() or "." in image:
        return None
    try:
        return BytesIO(b64decode(image.rpartition("base64,")[2]))
    except ValueError:
        raise Refused("The picture in the file is damaged. Export it again.") from None


def squares_named(name: str, width: int, height: int) -> tuple[float, float] | None:
    """The grid in a name such as `crypt_30x20` or `crypt 140ppi`, if it fits the picture."""
    named = [(int(a), int(b)) for a, b in SQUARES.findall(name)]
    candidates: list[tuple[float, float]] = [*named, *((b, a) for a, b in named)]
    candidates += [(width / n, height / n) for n in map(int, PIXELS_A_SQUARE.findall(name)) if n]
    for columns, rows in candidates:
        possible = 1 <= columns <= min(MAX_SIDE, width / 8) and 1 <= rows <= MAX_SIDE
        if possible and math.isclose(width / columns, height / rows, rel_tol=0.05):
            return columns, rows
    return None


def whole_squares(squares: float) -> int:
    return max(math.ceil(squares - 0.25), 1)


def title(name: str) -> str:
    words = PIXELS_A_SQUARE.sub("", SQUARES.sub("", PurePath(name).stem))
    words = re.sub(r"[_-]" if " " not in words else "_", " ", words)
    return " ".join(re.sub(r"\(\W*\)|\[\W*\]", "", words).split()).strip(" -,")[:80]
