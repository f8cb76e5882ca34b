"""The GM sets a scene's picture, grid and settings."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from rules.engine import journeys, shapes, traps, zones
from rules.engine.board import MAX_SIDE, Area, Scene
from rules.engine.commands.base import ByHand, command
from rules.engine.commands.editing import SetValue
from rules.engine.errors import Refused
from rules.engine.grids import GridKind, Point, bearing, centre, crow_flies
from rules.engine.lights import Light, Lighting
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.scale import MAX_DISTANCE
from rules.engine.scenery import Backdrop, Door, Fog
from rules.engine.shapes import Shape
from rules.engine.slots import Slot
from rules.engine.things import MAX_TRAP_SIDE, Thing

Squares = Annotated[int, Meta(ge=1, le=MAX_SIDE)]


class SceneEdit(ByHand, frozen=True, kw_only=True):
    def change(self, play: AnyPlay, scene: Scene) -> str:
        """Make the change, and word it for Undo."""
        raise NotImplementedError

    def perform(self, play: AnyPlay) -> Steps[None]:
        play.label = self.change(play, play.board)
        yield from ()


class MapEdit(SceneEdit, frozen=True, kw_only=True):
    """A change to the grid, the walls or the fog, none of which a picture scene has."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        _check_is_map(play.board)
        yield from super().perform(play)


def _check_is_map(scene: Scene) -> None:
    if scene.is_picture:
        raise Refused("A picture scene has no grid, walls or fog. Show it as a map first.")


def explore_afresh(play: AnyPlay) -> None:
    """Keep the explored ground as it is for Undo, before this command covers or moves it."""
    play.board.exploration = int(play.tape.new_id(), 16) % 2**31


@command("lay_out_map", internal=True)
class LayOutMap(SceneEdit, frozen=True, kw_only=True):
    """Furnish a new scene from a file that the server has read."""

    backdrop: Backdrop | None = None
    walls: Shape = ""
    doors: tuple[Door, ...] = ()
    lights: tuple[Light, ...] = ()
    lighting: Lighting = Lighting.BRIGHT

    def change(self, play: AnyPlay, scene: Scene) -> str:
        scene.name_told = False  # It is the file's name, which may give the place away.
        scene.backdrop = self.backdrop
        scene.layers = scene.layers.with_walls(shapes.segments(shapes.read(self.walls)))
        scene.doors = {scene.key_for(door): door for door in self.doors}
        lights = {play.tape.new_id(): light for light in self.lights}
        scene.layers, scene.lighting = replace(scene.layers, lights=lights), self.lighting
        scene.fog = Fog.SIGHT if self.walls else Fog.OFF
        return "Lay out the map"


@command("set_picture", internal=True)
class SetPicture(SceneEdit, frozen=True, kw_only=True):
    """Show a picture that the server has stored."""

    backdrop: Backdrop

    def change(self, play: AnyPlay, scene: Scene) -> str:
        old, new = scene.backdrop, self.backdrop
        if old and _same_shape(old, new):
            scene.backdrop = replace(old, picture=new.picture, width=new.width, height=new.height)
        elif scene.walls:
            scene.backdrop = replace(new, columns=scene.columns, rows=scene.rows)
        else:
            _resize(play, scene, new)
        scene.floor = ()
        return "Change the picture"


@command("set_scene")
class SetScene(SceneEdit, frozen=True, kw_only=True):
    """Change one titled field."""

    path: str
    value: str = ""
    seen: str | None = None

    def change(self, play: AnyPlay, scene: Scene) -> str:
        size = scene.columns, scene.rows
        with _as_shown(scene):
            slot = Slot.at(scene, self.path)
            SetValue(path=self.path, value=self.value, seen=self.seen).change(play, slot)
        if (scene.columns, scene.rows) < size:
            _check_all_fit(play, replace(scene, columns=size[0], rows=size[1]), slot.label)
        if scene.fog is not Fog.OFF:
            _check_is_map(scene)
        _settle(play, scene)
        return f"Scene: {slot.label} changed"


@contextmanager
def _as_shown(scene: Scene) -> Iterator[None]:
    """Meanwhile its distances are the numbers that people read, which a new unit leaves alone."""
    scene.sight_range = scene.shown_sight
    scene.scale = replace(scene.scale, per_square=scene.shown_square)
    yield
    scale = scene.scale
    scene.sight_range *= scale.per_shown_unit
    scene.scale = replace(scale, per_square=scale.per_square * scale.per_shown_unit)
    if max(scene.sight_range, scene.scale.per_square) > MAX_DISTANCE:
        most = int(scale.to_shown(MAX_DISTANCE))
        raise Refused(f"A square, or the range of sight, is at most {most:,} {scale.shown_unit}.")


@command("align_grid")
class AlignGrid(MapEdit, frozen=True, kw_only=True):
    """Make the grid fit a drag over some of the picture's own squares or hexes.

    Over squares it runs from corner to corner, and along a line of hexes from middle to middle.
    """

    start: Point
    end: Point
    across: Squares

    def change(self, play: AnyPlay, scene: Scene) -> str:
        if (old := scene.backdrop) is None:
            raise Refused("This scene has no picture to line up.")
        fit = self._fit_hexes if scene.kind.is_hex else self._fit_squares
        zoom, left, top = fit(scene, old)
        _carry(play, scene, zoom, left - old.left * zoom, top - old.top * zoom)
        columns, rows = old.columns * zoom, old.rows * zoom
        _resize(play, scene, replace(old, left=left, top=top, columns=columns, rows=rows))
        return "Line up the grid"

    def _fit_squares(self, scene: Scene, old: Backdrop) -> tuple[float, float, float]:
        """How much the picture grows, and where its left and top edges come to lie."""
        width = abs(self.end.x - self.start.x)
        if not 0.1 < width <= MAX_SIDE or not abs(self.start.y) <= 2 * MAX_SIDE:
            raise Refused("Drag a wider box, from one corner of a square to another.")
        zoom = self.across / width
        left, top = (old.left - self.start.x) * zoom, (old.top - self.start.y) * zoom
        return zoom, _first_line(left), _first_line(top)

    def _fit_hexes(self, scene: Scene, old: Backdrop) -> tuple[float, float, float]:
        length = crow_flies(self.start, self.end)
        if not 0.1 < length <= MAX_SIDE:
            raise Refused("Drag further, from the middle of one hex to the middle of another.")
        # Pointed hexes lie in lines at 0, 60 and 120 degrees, and flat ones halfway between those.
        flat = round(bearing(self.start, self.end) / 30) % 2
        scene.kind = GridKind.FLAT_HEX if flat else GridKind.HEX
        zoom = self.across / length
        x, y = (self.start.x - old.left) * zoom, (self.start.y - old.top) * zoom
        # Looking a third of a square further in cuts no more than a sliver off the picture.
        middle = centre(scene.grid.snap(Point(x + 1 / 3 - 0.5, y + 1 / 3 - 0.5), 1))
        return zoom, middle.x - x, middle.y - y


def _first_line(offset: float) -> float:
    """Where the picture begins: a sliver of a square is cut off, and a larger part is kept."""
    return (offset + 0.25) % 1 - 0.25


def _carry(play: AnyPlay, scene: Scene, zoom: float, dx: float, dy: float) -> None:
    """Keep everything on the same part of the picture."""

    def point(at: Point) -> Point:
        return Point(round(at.x * zoom + dx, 2), round(at.y * zoom + dy, 2))

    def moved(shape: Shape) -> BaseGeometry:
        return affine_transform(shapes.read(shape), (zoom, 0, 0, zoom, dx, dy))

    def thing(placed: Thing) -> Thing:
        middle = point(Point(placed.x, placed.y))
        return placed if placed.is_on_picture else replace(placed, x=middle.x, y=middle.y)

    layers = scene.layers
    scene.layers = replace(
        layers.with_walls(layers.segments * zoom + (dx, dy)),
        fog={
            key: replace(stroke, shape=shape)
            for key, stroke in layers.fog.items()
            if (shape := shapes.region(moved(stroke.shape)))
        },
        drawings={
            key: replace(drawing, shape=shapes.write(moved(drawing.shape)))
            for key, drawing in layers.drawings.items()
        },
        terrain={
            key: replace(painted, shape=shape)
            for key, painted in layers.terrain.items()
            if (shape := shapes.region(moved(painted.shape)))
        },
        low_walls={
            key: (x * zoom + dx, y * zoom + dy, to_x * zoom + dx, to_y * zoom + dy)
            for key, (x, y, to_x, to_y) in layers.low_walls.items()
        },
        pins={
            key: replace(pin, x=round(pin.x * zoom + dx, 2), y=round(pin.y * zoom + dy, 2))
            for key, pin in layers.pins.items()
        },
        things={key: thing(each) for key, each in layers.things.items()},
        lights={key: light.carried(zoom, dx, dy) for key, light in layers.lights.items()},
    )
    explore_afresh(play)
    scene.marker = None
    if scene.entrance:
        scene.entrance = point(centre(scene.entrance)).shifted(-0.5, -0.5)
    for pile in scene.piles:
        pile.at = point(centre(pile.at)).shifted(-0.5, -0.5)
    for zone, trap, at in traps.on(scene):
        corner = scene.grid.snap(point(at), 1)
        columns, rows = (
            min(max(round(side * zoom), 1), MAX_TRAP_SIDE) for side in (trap.columns, trap.rows)
        )
        zones.update(
            play,
            replace(zone, area=Area(corner, 0), trap=replace(trap, columns=columns, rows=rows)),
        )
    for key, door in scene.doors.items():
        scene.doors[key] = replace(door, start=point(door.start), end=point(door.end))
    for character in play.present:
        character.at = point(centre(character)).shifted(-character.size / 2, -character.size / 2)


def _resize(play: AnyPlay, scene: Scene, backdrop: Backdrop) -> None:
    columns = max(math.ceil(backdrop.left + backdrop.columns - 0.25), 1)
    rows = max(math.ceil(backdrop.top + backdrop.rows - 0.25), 1)
    if max(columns, rows) > MAX_SIDE:
        raise Refused(f"That makes {columns} by {rows} squares, and the most is {MAX_SIDE} a side.")
    scene.backdrop, scene.columns, scene.rows = backdrop, columns, rows
    _settle(play, scene)


def _check_all_fit(play: AnyPlay, before: Scene, label: str) -> None:
    """A slip of the finger must not push tokens to the new edge, and the party through walls."""
    for each in play.present:
        if play.board.clamp(each.at, each.size) != before.clamp(each.at, each.size):
            raise Refused(f"{label}: that would leave {each.name} off the board. Move them first.")


def _settle(play: AnyPlay, scene: Scene) -> None:
    journeys.fit_to_grid(scene)
    for character in play.present:
        character.at = scene.settle(character)
    for pile in scene.piles:
        pile.at = scene.settle(pile.at)


def _same_shape(one: Backdrop, other: Backdrop) -> bool:
    """Whether the aspect ratios are equal, but for a resized side's rounding to whole pixels."""
    longest = max(one.width, one.height, other.width, other.height)
    return abs(one.width * other.height - other.width * one.height) < longest
