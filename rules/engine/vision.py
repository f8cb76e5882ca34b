"""What is lit on a scene, and what can be made out there by whom."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Self

from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from rules.engine import lights, sight
from rules.engine.board import Scene
from rules.engine.grids import Footprint, Placed, Point, centre
from rules.engine.lights import BRIGHT_SHARE, MAX_RADIUS, Light, Lighting, Lights
from rules.engine.scenery import Fog

if TYPE_CHECKING:
    from rules.engine.state import AnyCharacter, AnyState

BEST_FIRST = list(Lighting)


class Eye(Struct, frozen=True, order=True):
    """Where someone stood, with the light that they had and how far they saw without any."""

    at: Point
    size: int = 1
    glow: int = 0
    dark_sight: int = 0

    @classmethod
    def of(cls, character: "AnyCharacter") -> Self:
        return cls(character.at, character.size, character.glow, character.dark_sight)

    @property
    def middle(self) -> Point:
        return centre(Footprint(self.at, self.size))

    @property
    def lights(self) -> Lights:
        return frozenset([_borne(self.at, self.size, self.glow)] if self.glow else [])

    def dark_reach(self, scene: Scene) -> float:
        """In squares from their middle. Anyone can feel what is next to them."""
        reach = max(self.dark_sight, 1) + self.size / 2
        return min(reach, _horizon(scene) or reach)

    def view(self, scene: Scene) -> BaseGeometry:
        """The ground that they would see if it were all lit."""
        return sight.view(scene.barriers, self.middle, _horizon(scene))


def _horizon(scene: Scene) -> float:
    return scene.horizon if scene.fog is Fog.SIGHT else 0


def _borne(at: Point, size: int, squares: int) -> Light:
    middle = centre(Footprint(at, size))
    return Light(x=middle.x, y=middle.y, radius=min(squares + size / 2, MAX_RADIUS))


def _bearers(state: "AnyState") -> Iterator[tuple[Placed, int]]:
    """Whatever the GM is hiding gives no light, which would give it away."""
    for each in state.characters.values():
        if each.glow and not (each.gone or (each.hidden and not each.in_party)):
            yield each, each.glow
    for pile in state.scene.piles:
        if not (pile.chest or pile.secret):
            yield from ((pile.at, item.glow) for item in pile.items if item.glow)


def carried(state: "AnyState") -> Lights:
    """The lights that characters have, and those that lie burning on the ground."""
    return frozenset(_borne(each.at, each.size, glow) for each, glow in _bearers(state))


def lighting_at(state: "AnyState", thing: Placed) -> Lighting:
    scene = state.scene
    if scene.lighting is Lighting.BRIGHT:
        return scene.lighting
    if scene.is_picture:
        levels = [_by_gap(scene.grid.gap(each, thing), glow) for each, glow in _bearers(state)]
    else:
        barriers, kinds = scene.barriers, (scene.layers.burning, carried(state))
        levels = [lights.level(barriers, each, thing.at, thing.size) for each in kinds]
    return min([scene.lighting, *levels], key=BEST_FIRST.index)


def _by_gap(gap: float, radius: float) -> Lighting:
    if gap <= max(radius * BRIGHT_SHARE, 1):
        return Lighting.BRIGHT
    return Lighting.DIM if gap <= radius else Lighting.DARK


def lighting_for(state: "AnyState", looker: "AnyCharacter", thing: Placed) -> Lighting:
    """How well lit the thing is to these eyes. Walls between the two are not considered."""
    lighting = lighting_at(state, thing)
    if lighting is Lighting.BRIGHT or (lighting is Lighting.DIM and looker.dim_sight):
        return Lighting.BRIGHT
    in_range = looker.dark_sight and state.scene.grid.gap(looker, thing) <= looker.dark_sight
    return Lighting.BRIGHT if in_range else lighting


def is_made_out(state: "AnyState", thing: Placed) -> bool:
    """Whether the dark leaves it to the party: it is lit, or one of them needs no light for it."""
    if lighting_at(state, thing) is not Lighting.DARK:
        return True
    scene, barriers = state.scene, state.scene.barriers
    return any(
        sight.sees(barriers, eye.middle, eye.dark_reach(scene), thing.at, thing.size)
        for eye in map(Eye.of, state.party)
    )


def ground_seen(scene: Scene, eye: Eye, others: Lights) -> list[BaseGeometry]:
    """What one of the party sees, in pieces that may overlap. `others` are carried lights."""
    barriers, view = scene.barriers, eye.view(scene)
    if not scene.is_dark:
        return [view]
    own = max(eye.dark_reach(scene), *(each.radius for each in eye.lights), 0)
    return [
        sight.view(barriers, eye.middle, min(own, _horizon(scene) or own)),
        *lights.falling_on(barriers, scene.layers.burning, view).values(),
        *lights.falling_on(barriers, others, view).values(),
    ]
