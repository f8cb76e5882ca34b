"""A small picture of a map. It is drawn from a `Drawn`, so it holds no more than that does."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from io import BytesIO
from itertools import product
from uuid import UUID

import msgspec
from PIL import Image, ImageDraw

from rules.engine.board import Scene
from rules.engine.scenery import Backdrop, Ground
from vtt.maps import files, pictures, tiles
from vtt.maps.drawing import Drawn, Line, Rings, as_shape

WIDTH, HEIGHT = 480, 270
FINER = 2
"""It is drawn this many times larger and then reduced, since Pillow smooths no edge."""
FEWEST_ROWS = 6

FOG, WALL, STONE, DOOR, GRID = "#0f0d15", "#17131b", "#b9b0a0", "#d99a45", "#00000030"
GROUNDS: dict[str, str] = {
    Ground.GRASS: "#5d7447",
    Ground.EARTH: "#8b7553",
    Ground.REEDS: "#5b6a3e",
    Ground.WATER: "#356776",
    Ground.STONE: "#77726b",
    Ground.PLANKS: "#7d5f42",
    Ground.RAILS: "#3f3c3d",
    Ground.TREES: "#2f4d30",
}


class _Canvas:
    """An image that is filled by the middle of a box of squares. Bare ground is transparent."""

    def __init__(self, left: float, top: float, right: float, bottom: float) -> None:
        self.image = Image.new("RGBA", (WIDTH * FINER, HEIGHT * FINER))
        self.pen = ImageDraw.Draw(self.image)
        width, height = self.image.size
        self.scale = max(width / max(right - left, 0.1), height / max(bottom - top, 0.1))
        self.x = (width - (left + right) * self.scale) / 2
        self.y = (height - (top + bottom) * self.scale) / 2

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.x + x * self.scale, self.y + y * self.scale

    def stencil(self, polygons: Iterable[Rings]) -> Image.Image:
        """Each polygon is drawn before any island that lies in one of its holes."""
        stencil = Image.new("L", self.image.size)
        pen = ImageDraw.Draw(stencil)
        for rings in sorted(polygons, key=lambda each: min(each[0])):
            for number, ring in enumerate(rings):
                pen.polygon([self.at(*point) for point in ring], 0 if number else 255)
        return stencil

    def stroke(self, lines: Iterable[Line], colour: str, squares: float) -> None:
        width = max(round(squares * self.scale), FINER)
        for line in lines:
            self.pen.line([self.at(*point) for point in line], colour, width)

    def rule(self, columns: int, rows: int) -> None:
        """Faint squares give a drawn map its scale, unless they are too small to tell apart."""
        if self.scale < 8 * FINER:
            return
        lines = Image.new("RGBA", self.image.size)
        pen = ImageDraw.Draw(lines)
        for row in range(rows + 1):
            pen.line([self.at(0, row), self.at(columns, row)], GRID, FINER)
        for column in range(columns + 1):
            pen.line([self.at(column, 0), self.at(column, rows)], GRID, FINER)
        self.image.alpha_composite(lines)

    def webp(self) -> bytes:
        return pictures.webp(self.image.reduce(FINER))


def of_picture(table_id: UUID, backdrop: Backdrop) -> bytes:
    """For a scene that has no map."""
    left, top = backdrop.left, backdrop.top
    canvas = _Canvas(left, top, left + backdrop.columns, top + backdrop.rows)
    _lay_picture(canvas, table_id, backdrop, None)
    return canvas.webp()


def of_map(
    table_id: UUID, drawn: Drawn, board: Scene, colours: Mapping[str, str], *, fogged: bool
) -> bytes:
    """Only the board's size and grid are read. `colours` are those of the kinds of terrain."""
    columns, rows = board.columns, board.rows
    clear = drawn.clear if fogged else None
    canvas = _Canvas(*_bounds(clear) if clear else (0, 0, columns, rows))
    if drawn.backdrop:
        _lay_picture(canvas, table_id, drawn.backdrop, clear)
    for patch in drawn.floor:
        canvas.image.paste(GROUNDS[patch.ground], mask=canvas.stencil(patch.polygons))
    if not drawn.backdrop:
        for each in (each for each in drawn.terrain if each.kind in colours):
            canvas.image.paste(colours[each.kind], mask=canvas.stencil(each.polygons))
        if not board.kind.is_hex:
            canvas.rule(columns, rows)
        canvas.stroke(drawn.walls, WALL, 0.3)
        canvas.stroke(drawn.walls, STONE, 0.14)
        doors = msgspec.to_builtins([(each.start, each.end) for each in drawn.doors.values()])
        canvas.stroke(doors, DOOR, 0.25)
    if clear is not None:
        fog = Image.new("RGBA", canvas.image.size, FOG)
        canvas.image = Image.composite(canvas.image, fog, canvas.stencil(clear))
    for ink in drawn.ink:
        canvas.stroke(ink.lines, ink.colour, 0.12)
    return canvas.webp()


def _bounds(polygons: list[Rings]) -> tuple[float, float, float, float]:
    xs, ys = zip(*(point for outline, *_ in polygons for point in outline), strict=True)
    spare = max(FEWEST_ROWS - min(max(xs) - min(xs), max(ys) - min(ys)), 0) / 2
    return min(xs) - spare, min(ys) - spare, max(xs) + spare, max(ys) + spare


def _lay_picture(
    canvas: _Canvas, table_id: UUID, backdrop: Backdrop, clear: list[Rings] | None
) -> None:
    """From the coarsest tiles that are sharp enough, masked as they are for the board."""
    folder = files.picture_folder(table_id, backdrop.picture)
    coarsest = max(math.ceil(math.log2(max(backdrop.width, backdrop.height) / tiles.SIDE)), 0)
    shrinks = backdrop.width / backdrop.columns / canvas.scale * FINER
    level = min(max(math.floor(math.log2(shrinks)), 0), coarsest)
    across = backdrop.columns / backdrop.width * 2**level * canvas.scale
    down = backdrop.rows / backdrop.height * 2**level * canvas.scale
    left, top = canvas.at(backdrop.left, backdrop.top)
    ground = None if clear is None else as_shape(clear)
    columns = _in_view(left, across * tiles.SIDE, canvas.image.width)
    for column, row in product(columns, _in_view(top, down * tiles.SIDE, canvas.image.height)):
        tile = tiles.Tile(level, column, row)
        # It may lie past the picture's edge, or the GM may have deleted an unused picture.
        with suppress(FileNotFoundError):
            data = (
                tiles.whole(folder, tile)
                if ground is None
                else tiles.masked(folder, tile, backdrop, ground)
            )
            x, y = column * tiles.SIDE + left / across, row * tiles.SIDE + top / down
            piece = Image.open(BytesIO(data)).convert("RGBA")
            placing = (1 / across, 0, -x, 0, 1 / down, -y)
            canvas.image.alpha_composite(
                piece.transform(canvas.image.size, Image.Transform.AFFINE, placing)
            )


def _in_view(start: float, side: float, length: int) -> range:
    """The places in a row of tiles that begins at `start` which fall within `length`."""
    return range(max(math.floor(-start / side), 0), math.ceil((length - start) / side))
