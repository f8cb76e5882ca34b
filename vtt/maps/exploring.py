"""What the party on a scene remembers of its map, and how a commit adds to that."""

from collections.abc import Collection, Iterable, Mapping
from uuid import UUID

import msgspec
import shapely
from msgspec import Struct
from msgspec.structs import replace
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from rules.engine import lights, shapes, vision
from rules.engine.board import Scene
from rules.engine.changes import digest
from rules.engine.lights import Lights
from rules.engine.scenery import Backdrop, Door, Fog
from rules.engine.state import AnyState
from rules.engine.vision import Eye
from vtt.maps import drawing, explored
from vtt.maps.models import ExploredMap

MARGIN = 0.025
"""Sight is remembered this far into a wall, in squares, so that the wall survives rounding."""


class Memory(Struct, frozen=True):
    """What the next map needs of an earlier one. `doors` is read from its `drawing.Drawn`."""

    ground: shapes.Shape = ""
    doors: dict[str, Door] = {}


def record(
    table_id: UUID, revision: int, was: AnyState | None, now: AnyState, passed: Iterable[Eye]
) -> str:
    """Store the scene's map if what the players know has changed. Returns any new map's key.

    `passed` is where the party stood on its way, which the final state does not show.
    """
    scene = now.scene
    lamps = _lamps(now)
    altered = was is None or was.scene != scene or _lamps(was) != lamps
    eyes = _eyes(now) | set(passed) if scene.fog is Fog.SIGHT or scene.is_dark else set()
    if was and not altered:
        eyes -= _eyes(was)
    if not (altered or eyes):
        return ""

    last = explored.newest(table_id, scene.id)
    memory = _recall(last, was.scene if was else scene, scene) if last else Memory()
    ground, clear, doors = _look(scene, eyes, lamps, memory)
    same_doors = _standing_open(doors) == _standing_open(memory.doors)
    if not altered and ground == memory.ground and same_doors:
        return ""
    drawn = drawing.known(scene, clear, doors)
    key = digest((scene.id, drawn))
    if not last or (last.exploration, last.key, memory.ground) != (scene.exploration, key, ground):
        known = explored.Row(
            scene=scene.id,
            revision=revision,
            key=key,
            exploration=scene.exploration,
            drawn=drawn,
            ground=ground,
        )
        explored.add(table_id, known)
    return key


def at_first_sight(state: AnyState) -> drawing.Drawn:
    """The map of a party that has only just come, and remembers nothing."""
    _, clear, doors = _look(state.scene, _eyes(state), _lamps(state), Memory())
    return drawing.known(state.scene, clear, doors)


def _look(
    scene: Scene, eyes: Collection[Eye], lamps: Lights, memory: Memory
) -> tuple[shapes.Shape, BaseGeometry | None, dict[str, Door]]:
    """The ground that is remembered afterwards, where the map is clear, and the known doors."""
    views = [ground for eye in sorted(eyes) for ground in vision.ground_seen(scene, eye, lamps)]
    sighted = shapely.union_all(shapely.buffer(views, MARGIN, join_style="bevel"))
    ground, shown = _explore(memory.ground, views, sighted), _shown(scene, lamps)
    clear = _clear(scene, ground, shown)
    return ground, clear, _doors(scene, clear, (sighted, shown), memory.doors)


def _memory(row: ExploredMap) -> Memory:
    texts = explored.read(row)
    return replace(msgspec.json.decode(texts.drawn, type=Memory), ground=texts.ground.decode())


def _recall(last: ExploredMap, was: Scene, now: Scene) -> Memory:
    """What the party remembers, even after a cover or a new grid, or an Undo or Redo of either."""
    if last.exploration == now.exploration:
        return _memory(last)
    maps = ExploredMap.objects.filter(table=last.table_id, scene=last.scene)
    left_since = maps.filter(exploration=last.exploration).earliest("revision").revision
    kept = maps.filter(exploration=now.exploration)
    is_undo = kept.filter(revision__lt=left_since).exists()
    if not is_undo and last.exploration == was.exploration:
        # A Redo is worked out anew, so that it keeps what has been explored since the Undo.
        memory = _memory(last)
        if (ground := _changed(memory.ground, was, now)) is not None:
            return replace(memory, ground=_write(ground))
    found = kept.last()
    return _memory(found) if found else Memory()


def _changed(remembered: shapes.Shape, was: Scene, now: Scene) -> BaseGeometry | None:
    """The ground on the new grid and without the new fog, or None if these do not say how."""
    ground, old, new = _read(remembered), was.backdrop, now.backdrop
    laid = (stroke for key, stroke in now.layers.fog.items() if key not in was.layers.fog)
    covers = [shapes.read(stroke.shape) for stroke in laid if not stroke.reveals]
    if old != new:
        if not (old and new and old.picture == new.picture):
            return None
        ground = _carried(ground, old, new)
    return ground - shapely.union_all(covers)


def _carried(ground: BaseGeometry, old: Backdrop, new: Backdrop) -> BaseGeometry:
    """The same part of the picture, with its margin as wide as before."""
    zoom = new.columns / old.columns
    shift = new.left - old.left * zoom, new.top - old.top * zoom
    moved = affine_transform(ground, (zoom, 0, 0, zoom, *shift))
    return moved.buffer(MARGIN * (1 - zoom), join_style="bevel")


def _read(ground: shapes.Shape) -> BaseGeometry:
    """Unlike `shapes.read`, a copy of its own, which may be prepared."""
    return shapely.from_wkt(ground) if ground else shapely.Polygon()


def _write(ground: BaseGeometry) -> shapes.Shape:
    """In normal order, so that whatever has not changed keeps its text and is not stored again."""
    return shapes.write(shapes.rounded(ground).normalize())


def _eyes(state: AnyState) -> set[Eye]:
    return set(map(Eye.of, state.party))


def _lamps(state: AnyState) -> Lights:
    """The carried lights that may show the party more than each sees by their own."""
    if not state.scene.is_dark:
        return frozenset()
    own = () if state.scene.horizon else (light for eye in _eyes(state) for light in eye.lights)
    return vision.carried(state).difference(own)


def _explore(
    remembered: shapes.Shape, views: Collection[BaseGeometry], sighted: BaseGeometry
) -> shapes.Shape:
    ground = _read(remembered)
    shapely.prepare(ground)
    if all(ground.covers(view) for view in views):
        return remembered
    return _write((ground | sighted).normalize().simplify(MARGIN / 4))


def _shown(scene: Scene, lamps: Lights) -> BaseGeometry:
    """The ground that is in view wherever the party stands: free of fog, and not in the dark."""
    revealed = shapes.read(scene.revealed)
    if not scene.is_dark or (scene.fog is not Fog.OFF and revealed.is_empty):
        return revealed
    lit = [
        lights.lit_ground(scene.barriers, each, MARGIN) for each in (scene.layers.burning, lamps)
    ]
    ground = shapes.polygons(shapely.union_all(lit))
    return ground if scene.fog is Fog.OFF else shapes.polygons(ground & revealed)


def _clear(scene: Scene, ground: shapes.Shape, shown: BaseGeometry) -> BaseGeometry | None:
    if not scene.hides_ground:
        return None
    clear = shown
    if ground and (scene.fog is Fog.SIGHT or scene.is_dark):
        seen = shapes.read(ground)
        if scene.fog is Fog.BY_HAND:
            seen = shapes.polygons(seen & shapes.read(scene.revealed))
        clear = seen if shown.is_empty else shown | seen
    return shapes.polygons(clear & shapely.box(0, 0, scene.columns, scene.rows))


def _doors(
    scene: Scene,
    clear: BaseGeometry | None,
    in_view: Iterable[BaseGeometry],
    before: Mapping[str, Door],
) -> dict[str, Door]:
    """A door that is out of sight stays as it was last seen."""
    if clear is None:
        return scene.doors
    found = {key: scene.doors[key] for key in drawing.doors_in(clear, scene.doors)}
    watched = {key for ground in in_view for key in drawing.doors_in(ground, found)}
    return {
        key: door if key in watched else replace(door, open=key in before and before[key].open)
        for key, door in found.items()
    }


def _standing_open(doors: Mapping[str, Door]) -> set[str]:
    return {key for key, door in doors.items() if door.open}
