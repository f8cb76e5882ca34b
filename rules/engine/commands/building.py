"""Walls, doors, fog and drawings."""

from collections.abc import Collection
from enum import StrEnum
from typing import Annotated, Literal

import numpy as np
import shapely
from msgspec import Meta
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from rules.engine import shapes
from rules.engine.board import MAX_DOORS, MAX_SIDE, Scene
from rules.engine.commands.base import command
from rules.engine.commands.scenes import MapEdit, SceneEdit, explore_afresh
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.layers import Drawing
from rules.engine.play import AnyPlay
from rules.engine.scenery import Door, Fog

MAX_INK = 100_000
MAX_REVEALED = 400_000
"""Characters of WKT on one scene, at about twelve to a point."""
MAX_FOG_STROKES = 4000
TOUCH = 0.25
"""How near a click must come to a line, in squares."""

Coordinate = Annotated[float, Meta(ge=-MAX_SIDE, le=2 * MAX_SIDE)]
Pair = tuple[Coordinate, Coordinate]
Stroke = Annotated[tuple[Pair, ...], Meta(min_length=1, max_length=1000)]


def _line(points: Stroke) -> BaseGeometry:
    return shapely.LineString(points) if len(set(points)) > 1 else shapely.Point(points[0])


def _point(pair: Pair) -> Point:
    return Point(round(pair[0], shapes.DECIMALS), round(pair[1], shapes.DECIMALS))


@command("draw_wall")
class DrawWall(MapEdit, frozen=True, kw_only=True):
    points: Stroke

    def change(self, play: AnyPlay, scene: Scene) -> str:
        lines = np.concatenate([scene.layers.segments, shapes.polylines([self.points])])
        scene.layers = scene.layers.with_walls(lines)
        return "Draw a wall"


@command("draw_door")
class DrawDoor(MapEdit, frozen=True, kw_only=True):
    """One that is drawn along a wall takes the place of that stretch."""

    start: Pair
    end: Pair
    window: bool = False

    def change(self, play: AnyPlay, scene: Scene) -> str:
        door = Door(_point(self.start), _point(self.end), window=self.window)
        if door.line.length < 0.2:
            raise Refused("Drag from one side of the opening to the other.")
        if len(scene.doors) >= MAX_DOORS:
            raise Refused(f"A scene holds at most {MAX_DOORS:,} doors.")
        lines, opening = (
            shapes.index(scene.walls).geometries,
            door.line.buffer(0.1, cap_style="flat"),
        )
        cut = [line - opening if (line & opening).length > 0.15 else line for line in lines]
        scene.layers = scene.layers.with_walls(shapes.segments(shapely.GeometryCollection(cut)))
        scene.doors[play.tape.new_id()] = door
        return f"Draw a {door.noun}"


@command("move_corner")
class MoveCorner(MapEdit, frozen=True, kw_only=True):
    """Move the ends of all the walls and doors that meet at a point."""

    start: Pair
    end: Pair

    def change(self, play: AnyPlay, scene: Scene) -> str:
        lines, old, new = scene.layers.segments.copy(), _point(self.start), _point(self.end)
        lines[np.isclose(lines, (old.x, old.y), rtol=0, atol=0.005).all(axis=2)] = self.end
        scene.layers = scene.layers.with_walls(lines)
        for key, door in scene.doors.items():
            start, end = (new if each == old else each for each in (door.start, door.end))
            scene.doors[key] = replace(door, start=start, end=end)
        scene.doors = {key: door for key, door in scene.doors.items() if door.start != door.end}

        def end_of(pair: Pair) -> Pair:
            return (new.x, new.y) if _point(pair) == old else pair

        low = {
            key: (*end_of(wall[:2]), *end_of(wall[2:]))
            for key, wall in scene.layers.low_walls.items()
        }
        low = {key: wall for key, wall in low.items() if wall[:2] != wall[2:]}
        scene.layers = replace(scene.layers, low_walls=low)
        return "Move a corner"


@command("erase_walls")
class EraseWalls(MapEdit, frozen=True, kw_only=True):
    """The walls and doors that a stroke crosses, or the one nearest to a click."""

    points: Stroke

    def change(self, play: AnyPlay, scene: Scene) -> str:
        walls = shapes.parts(shapes.read(scene.walls), 1)
        leaves = [door.line for door in scene.doors.values()]
        struck = _struck([*walls, *leaves, *scene.layers.low_wall_index.geometries], self.points)
        kept = [wall for n, wall in enumerate(walls) if n not in struck]
        scene.layers = scene.layers.with_walls(shapes.segments(shapely.MultiLineString(kept)))
        doors = enumerate(scene.doors.items(), len(walls))
        scene.doors = {key: door for n, (key, door) in doors if n not in struck}
        low = enumerate(scene.layers.low_walls.items(), len(walls) + len(leaves))
        scene.layers = replace(
            scene.layers, low_walls={k: w for n, (k, w) in low if n not in struck}
        )
        return "Erase walls"


def _struck(lines: list[BaseGeometry], points: Stroke) -> set[int]:
    tree, stroke = shapely.STRtree(lines), _line(points)
    if stroke.length:
        return set(tree.query(stroke, "intersects").tolist())
    return set(tree.query_nearest(stroke, TOUCH, all_matches=False).tolist())


@command("set_door")
class SetDoor(MapEdit, frozen=True, kw_only=True):
    door: str
    open: bool | None = None
    locked: bool | None = None
    secret: bool | None = None

    def change(self, play: AnyPlay, scene: Scene) -> str:
        if self.door not in scene.doors:
            raise Refused("That door is no longer there.")
        asked = {"open": self.open, "locked": self.locked, "secret": self.secret}
        changes = {name: value for name, value in asked.items() if value is not None}
        scene.doors[self.door] = replace(scene.doors[self.door], **changes)
        noun = scene.doors[self.door].noun.capitalize()
        return ", ".join(f"{noun} {'' if on else 'not '}{name}" for name, on in changes.items())


@command("swap_door")
class SwapDoor(MapEdit, frozen=True, kw_only=True):
    """Turn a door into a window, or a window into a door."""

    door: str

    def change(self, play: AnyPlay, scene: Scene) -> str:
        if (door := scene.doors.get(self.door)) is None:
            raise Refused("That door is no longer there.")
        scene.doors[self.door] = replace(door, window=not door.window, open=door.window)
        return f"Make a {door.noun} a {scene.doors[self.door].noun}"


@command("windows_to_doors")
class WindowsToDoors(MapEdit, frozen=True, kw_only=True):
    """For a file that meant open doors by what was read as windows."""

    def change(self, play: AnyPlay, scene: Scene) -> str:
        if not (windows := {key: door for key, door in scene.doors.items() if door.window}):
            raise Refused("This scene has no windows.")
        scene.doors |= {k: replace(each, window=False, open=True) for k, each in windows.items()}
        return "Make the windows doors"


class Brush(StrEnum):
    STROKE = "stroke"
    OUTLINE = "outline"
    EVERYTHING = "everything"


@command("paint_fog")
class PaintFog(MapEdit, frozen=True, kw_only=True):
    reveal: bool
    brush: Brush
    points: Stroke = ((0, 0),)
    radius: Annotated[float, Meta(ge=0.1, le=50)] = 1

    def change(self, play: AnyPlay, scene: Scene) -> str:
        whole = shapely.box(0, 0, scene.columns, scene.rows)
        if not (painted := shapes.region(whole & brushed(self.brush, self.points, self.radius))):
            return ""
        if scene.fog is Fog.OFF or self.brush == Brush.EVERYTHING:
            scene.layers = replace(scene.layers, fog={})
        if scene.fog is Fog.OFF:
            scene.fog = Fog.BY_HAND
            if not self.reveal:
                _paint(play, shapes.region(whole), reveals=True)
        _paint(play, painted, reveals=self.reveal)
        if len(scene.layers.fog) > MAX_FOG_STROKES:
            raise Refused(
                f"A scene holds {MAX_FOG_STROKES:,} strokes of fog. "
                "Reveal or cover everything to begin afresh."
            )
        if len(scene.revealed) > MAX_REVEALED:
            raise Refused("The fog is too ragged to take more. Reveal or cover a larger part.")
        if not self.reveal:
            explore_afresh(play)
        return "Lift fog" if self.reveal else "Lay fog"


def brushed(brush: Brush, points: Stroke, radius: float) -> BaseGeometry:
    """The ground that a gesture takes in, on the board or off it."""
    if brush == Brush.EVERYTHING:
        return shapely.box(0, 0, MAX_SIDE, MAX_SIDE)
    if brush == Brush.STROKE:
        return _line(points).simplify(0.05).buffer(radius, quad_segs=6)
    if len(set(points)) < 3:
        raise Refused("Drag out a shape.")
    return shapely.make_valid(shapely.Polygon(points), method="structure", keep_collapsed=False)


def _paint(play: AnyPlay, shape: shapes.Shape, *, reveals: bool) -> None:
    play.board.layers = play.board.layers.with_stroke(play.tape.new_id(), shape, reveals=reveals)


class _Inking(SceneEdit, frozen=True, kw_only=True):
    by_gm: bool = False

    def open_to(self, characters: Collection[str]) -> bool:
        return not self.by_gm


@command("sketch")
class Sketch(_Inking, frozen=True, kw_only=True):
    points: Stroke
    colour: Literal["red", "gold", "green", "blue", "white"] = "gold"

    def change(self, play: AnyPlay, scene: Scene) -> str:
        line = _line(self.points).simplify(0.02)
        if line.length < 0.05:
            return ""
        drawing = Drawing(shape=shapes.write(line), colour=self.colour, by_gm=self.by_gm)
        drawings = scene.layers.drawings | {play.tape.new_id(): drawing}
        if sum(len(each.shape) + 50 for each in drawings.values()) > MAX_INK:
            raise Refused("This scene holds all the drawing that it can. Rub some out.")
        scene.layers = replace(scene.layers, drawings=drawings)
        return "Draw a line"


@command("rub_out")
class RubOut(_Inking, frozen=True, kw_only=True):
    points: Stroke

    def change(self, play: AnyPlay, scene: Scene) -> str:
        drawings = scene.layers.drawings
        keys = [key for key, each in drawings.items() if self.by_gm or not each.by_gm]
        lines = [shapes.read(drawings[key].shape) for key in keys]
        struck = {keys[n] for n in _struck(lines, self.points)}
        kept = {key: drawing for key, drawing in drawings.items() if key not in struck}
        scene.layers = replace(scene.layers, drawings=kept)
        return "Rub out"
