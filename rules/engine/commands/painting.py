"""The GM paints the ground, and draws low walls."""

from typing import Annotated

import shapely
from msgspec import Meta
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from rules.engine import shapes, terrain
from rules.engine.board import Scene
from rules.engine.commands.base import command
from rules.engine.commands.building import Brush, Stroke, brushed
from rules.engine.commands.scenes import MapEdit
from rules.engine.cover import MAX_LOW_WALLS
from rules.engine.errors import Refused
from rules.engine.grids import GridKind, Point
from rules.engine.play import AnyPlay

MOST_AT_ONCE = 5000
"""Squares in one stroke."""


@command("paint_terrain")
class PaintTerrain(MapEdit, frozen=True, kw_only=True):
    """Without a kind it rubs out. On a grid it fills whole cells."""

    kind: terrain.TerrainKey = ""
    brush: Brush = Brush.STROKE
    points: Stroke = ((0, 0),)
    radius: Annotated[float, Meta(ge=0.1, le=50)] = 0.5

    def change(self, play: AnyPlay, scene: Scene) -> str:
        labels = {each.key: each.label for each in play.game.terrains(play)}
        if self.kind and self.kind not in labels:
            raise Refused("This scene has no such kind of ground.")
        scene.paint(play.tape.new_id(), self.kind, self._region(scene))
        painted = scene.layers.terrain.values()
        outlines = sum(len(each.shape) for each in painted)
        if len(painted) > terrain.MAX_PATCHES or outlines > terrain.MAX_OUTLINES:
            raise Refused("The ground is too ragged to take more. Paint over a larger part.")
        return f"Paint {labels[self.kind].lower()}" if self.kind else "Rub out ground"

    def _region(self, scene: Scene) -> BaseGeometry:
        whole = shapely.box(0, 0, scene.columns, scene.rows)
        region = brushed(self.brush, self.points, self.radius) & whole
        if scene.kind is GridKind.GRIDLESS or region.is_empty or region.covers(whole):
            return region
        if region.area > MOST_AT_ONCE:
            raise Refused(f"Paint at most {MOST_AT_ONCE:,} squares at a time.")
        cells = terrain.cells_in(scene.grid, region)
        if self.brush == Brush.STROKE or not cells:
            cells |= {scene.grid.snap(Point(x - 0.5, y - 0.5), 1) for x, y in self.points}
        return terrain.ground_of(scene.grid, cells) & whole


@command("draw_low_wall")
class DrawLowWall(MapEdit, frozen=True, kw_only=True):
    points: Stroke

    def change(self, play: AnyPlay, scene: Scene) -> str:
        drawn = shapes.polylines([self.points]).round(shapes.DECIMALS).reshape(-1, 4).tolist()
        walls = dict(scene.layers.low_walls)
        for x, y, to_x, to_y in drawn:
            if (x, y) != (to_x, to_y):
                walls[play.tape.new_id()] = (x, y, to_x, to_y)
        if len(walls) > MAX_LOW_WALLS:
            raise Refused(f"A scene holds at most {MAX_LOW_WALLS:,} low walls.")
        scene.layers = replace(scene.layers, low_walls=walls)
        return "Draw a low wall"
