"""The light on a scene, as far as an audience may know of it."""

from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from rules.engine import lights, shapes, vision
from rules.engine.lights import Light, Lighting
from rules.engine.scenery import Fog
from rules.engine.sight import Barriers
from rules.engine.state import AnyState
from vtt.play.seen import GlowSeen, LightSeen, SpillSeen

ROUGHNESS = 0.15
"""How far the outline of a spill may stray, in squares. A screen blurs it anyway."""


def light_seen(state: AnyState, *, is_gm: bool) -> LightSeen:
    """The GM has the standing lights with the whole map, so they are left out here."""
    scene = state.scene
    if scene.lighting is Lighting.BRIGHT or scene.is_picture:
        return LightSeen()
    eyes, carried = [vision.Eye.of(each) for each in state.party], vision.carried(state)
    senses = tuple((eye.middle.x, eye.middle.y, eye.dark_reach(scene)) for eye in eyes)
    if is_gm:
        return LightSeen(glows=tuple(map(_glow, lights.in_order(carried))), senses=senses)
    if scene.fog is Fog.OFF:
        every = (*lights.in_order(scene.layers.burning), *lights.in_order(carried))
        return LightSeen(glows=tuple(map(_glow, every)), senses=senses)

    grounds = [eye.view(scene) for eye in eyes] if scene.fog is Fog.SIGHT else []
    grounds += [shapes.read(scene.revealed)] if scene.revealed else []
    barriers, own = scene.barriers, frozenset(each for eye in eyes for each in eye.lights)
    falling = [
        each
        for ground in grounds
        for kind in (scene.layers.burning, carried - own)
        for each in _falling(barriers, kind, ground)
    ]
    in_view = own | {light for light, spill in falling if spill is None}
    spills = (spill for light, spill in falling if spill and light not in in_view)
    return LightSeen(
        glows=tuple(map(_glow, lights.in_order(in_view))),
        spills=tuple(dict.fromkeys(spills)),
        senses=senses,
    )


def _glow(light: Light) -> GlowSeen:
    return GlowSeen(light.x, light.y, light.radius, light.colour, light.baked)


@lru_cache(maxsize=1024)
def _falling(
    barriers: Barriers, among: lights.Lights, ground: BaseGeometry
) -> list[tuple[Light, SpillSeen | None]]:
    """Each light that falls on the ground, with its spill unless it stands there itself."""
    pieces = lights.falling_on(barriers, among, ground)
    standing = shapes.points_in(ground, [(light.x, light.y) for light in pieces])
    return [
        (light, None if stands else _spill(light, piece))
        for (light, piece), stands in zip(pieces.items(), standing, strict=True)
    ]


def _spill(light: Light, piece: BaseGeometry) -> SpillSeen:
    rings = shapely.get_rings(shapes.parts(piece.simplify(ROUGHNESS), 2))
    points = (shapely.get_coordinates(ring)[:-1].round(1).tolist() for ring in rings)
    outlines = tuple(tuple((x, y) for x, y in ring) for ring in points)
    return SpillSeen(outlines, light.colour, light.baked)
