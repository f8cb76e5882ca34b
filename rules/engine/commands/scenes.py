"""The GM makes scenes, and takes the party from one to another."""

import math
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from rules.engine import shapes
from rules.engine.board import MAX_SIDE, Scene
from rules.engine.commands.base import Command
from rules.engine.commands.running import EndFight
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.fields import Slot
from rules.engine.grids import Point, centre
from rules.engine.inputs import plain_text
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.scenery import Backdrop, Cover, Door, Fog
from rules.engine.shapes import Shape

MAX_SCENES = 100
MAX_COVERS = 200
"""Strokes of fog on a scene that is not in play. After more, all that was explored is forgotten."""
Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]


class SceneEdit(Command, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    scene: str | None = None
    """Without one, the scene where play is."""

    def change(self, play: AnyPlay, scene: Scene) -> str:
        """Make the change, and word it for the GM's log, from where it can be undone."""
        raise NotImplementedError

    def perform(self, play: AnyPlay) -> Steps[None]:
        scene = play.scene(self.scene)
        if words := self.change(play, scene):
            play.tell(f"{scene.name}: {words}.", tone=Tone.MINOR, secret=True)
        yield from ()


def resurvey(play: AnyPlay, scene: Scene, covering: Shape | None = None) -> None:
    """Have the party forget the ground under a shape, or without one all that it explored."""
    # A scene in play is charted at every change, so it needs only the latest cover.
    earlier = () if scene is play.board else scene.covered[-MAX_COVERS:]
    scene.covered = () if covering is None else (*earlier, Cover(scene.survey, covering))
    scene.survey = int(play.tape.new_id(), 16) % 2**31


class AddScene(Command, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    name: Annotated[str, Meta(max_length=80)] = ""
    columns: Side = 24
    rows: Side = 16

    def furnish(self, scene: Scene) -> None:
        pass

    def perform(self, play: AnyPlay) -> Steps[None]:
        if len(play.state.scenes) >= MAX_SCENES:
            raise Refused(f"A table holds at most {MAX_SCENES} scenes.")
        scene = Scene(
            id=play.tape.new_id(),
            name=plain_text(self.name) or "New scene",
            columns=self.columns,
            rows=self.rows,
            scale=play.game.scale,
        )
        self.furnish(scene)
        play.state.scenes[scene.id] = scene
        play.tell(f"{scene.name}: scene added.", tone=Tone.MINOR, secret=True)
        yield from ()


class AddMap(AddScene, frozen=True, kw_only=True):
    """A scene from a file that the server has read. No seat may order this."""

    backdrop: Backdrop | None = None
    walls: Shape = ""
    doors: tuple[Door, ...] = ()

    def furnish(self, scene: Scene) -> None:
        scene.backdrop, scene.walls = self.backdrop, self.walls
        scene.doors = {scene.key_for(door): door for door in self.doors}
        scene.fog = Fog.SIGHT if self.walls else Fog.OFF


class HangPicture(SceneEdit, frozen=True, kw_only=True):
    """Nor this."""

    backdrop: Backdrop

    def change(self, play: AnyPlay, scene: Scene) -> str:
        if scene.walls:
            scene.backdrop = replace(self.backdrop, columns=scene.columns, rows=scene.rows)
        else:
            _resize(play, scene, self.backdrop)
        scene.floor = ()
        return "picture changed"


class SetPortrait(Command, frozen=True, kw_only=True):
    """Nor this."""

    interleaves: ClassVar[bool] = True

    character: str
    picture: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        play.character(self.character).portrait = self.picture
        yield from ()


class SetScene(SceneEdit, frozen=True, kw_only=True):
    """Change one titled field."""

    path: str
    value: str = ""

    def change(self, play: AnyPlay, scene: Scene) -> str:
        slot = Slot.at(scene, self.path)
        slot.set(slot.parse(self.value))
        _settle(play, scene)
        return f"{slot.label.lower()} changed"


class AlignGrid(SceneEdit, frozen=True, kw_only=True):
    """Make the grid fit a box that was drawn over some of the picture's own squares."""

    start: Point
    end: Point
    across: Side

    def change(self, play: AnyPlay, scene: Scene) -> str:
        if (old := scene.backdrop) is None:
            raise Refused("This scene has no picture to line up.")
        width = abs(self.end.x - self.start.x)
        if not 0.1 < width <= MAX_SIDE or not abs(self.start.y) <= 2 * MAX_SIDE:
            raise Refused("Drag a wider box, from one corner of a square to another.")
        zoom = self.across / width
        left = _first_line((old.left - self.start.x) * zoom)
        top = _first_line((old.top - self.start.y) * zoom)
        _carry(play, scene, zoom, left - old.left * zoom, top - old.top * zoom)
        columns, rows = old.columns * zoom, old.rows * zoom
        _resize(play, scene, replace(old, left=left, top=top, columns=columns, rows=rows))
        return "grid lined up"


def _first_line(offset: float) -> float:
    """Where the picture begins: a sliver of a square is cut off, and a larger part is kept."""
    return (offset + 0.25) % 1 - 0.25


def _carry(play: AnyPlay, scene: Scene, zoom: float, dx: float, dy: float) -> None:
    """Keep everything on the same part of the picture."""

    def point(at: Point) -> Point:
        return Point(round(at.x * zoom + dx, 2), round(at.y * zoom + dy, 2))

    def moved(shape: Shape) -> BaseGeometry:
        return affine_transform(shapes.read(shape), (zoom, 0, 0, zoom, dx, dy))

    scene.walls = shapes.walls(shapes.segments(moved(scene.walls)))
    scene.revealed = shapes.region(moved(scene.revealed))
    resurvey(play, scene)
    for key, door in scene.doors.items():
        scene.doors[key] = replace(door, start=point(door.start), end=point(door.end))
    for key, drawing in scene.drawings.items():
        scene.drawings[key] = replace(drawing, shape=shapes.write(moved(drawing.shape)))
    for character in play.standing_on(scene):
        character.at = point(centre(character)).shifted(-character.size / 2, -character.size / 2)


def _resize(play: AnyPlay, scene: Scene, backdrop: Backdrop) -> None:
    columns = max(math.ceil(backdrop.left + backdrop.columns - 0.25), 1)
    rows = max(math.ceil(backdrop.top + backdrop.rows - 0.25), 1)
    if max(columns, rows) > MAX_SIDE:
        raise Refused(f"That makes {columns} by {rows} squares, and the most is {MAX_SIDE} a side.")
    scene.backdrop, scene.columns, scene.rows = backdrop, columns, rows
    _settle(play, scene)


def _settle(play: AnyPlay, scene: Scene) -> None:
    for character in play.standing_on(scene):
        character.at = scene.clamp(character.at, character.size)


class RemoveScene(Command, frozen=True, kw_only=True):
    scene: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        scene = play.scene(self.scene)
        if scene is play.board:
            raise Refused("The players are on that scene. Bring them to another first.")
        for character in play.standing_on(scene):
            character.gone = True
        del play.state.scenes[scene.id]
        play.tell(f"{scene.name}: scene removed.", tone=Tone.MINOR, secret=True)
        yield from ()


class BringParty(Command, frozen=True, kw_only=True):
    """Move play to a scene, with the party gathered round a square. Any fight ends first."""

    scene: str
    at: Point

    def perform(self, play: AnyPlay) -> Steps[None]:
        scene, party = play.scene(self.scene), play.party
        if play.in_fight:
            yield from EndFight().perform(play)
        placed = [c for c in play.standing_on(scene) if all(c is not each for each in party)]
        for character in party:
            character.scene = scene.id
            character.at = scene.room_near(self.at, character.size, placed)
            placed.append(character)
        play.state.scene = scene.id
        play.tell(f"The party comes to {scene.name}.", tone=Tone.ROUND)
