"""Which traps a step sets off. A step can ask nobody, so `lasting.spring` plays them after it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.engine.board import Scene, Zone
from rules.engine.grids import Footprint, Placed, Point
from rules.engine.state import AnyCharacter, AnyState
from rules.engine.things import Catches, Readiness, Trap

KEY = "hidden_area"
LEAPING = "leaping"
"""In an action's `counts_as`, its walk touches the ground only where it ends."""


class Laid(NamedTuple):
    """A zone that is a trap."""

    zone: Zone
    trap: Trap
    at: Point

    def holds(self, thing: Placed) -> bool:
        """Whether the middle of any of its squares is inside."""
        x, y = thing.at.x - self.at.x + 0.5, thing.at.y - self.at.y + 0.5
        return 1 - thing.size <= x < self.trap.columns and 1 - thing.size <= y < self.trap.rows

    def catches(self, who: AnyCharacter) -> bool:
        sides = {Catches.PARTY: who.in_party, Catches.FOES: who.is_foe, Catches.ANYONE: True}
        return self.trap.readiness is Readiness.ARMED and sides[self.trap.catches]

    def nearest_to(self, at: Point) -> Point:
        x = min(max(at.x, self.at.x), self.at.x + self.trap.columns - 1)
        return Point(x, min(max(at.y, self.at.y), self.at.y + self.trap.rows - 1))


def on(scene: Scene) -> Iterator[Laid]:
    """The scene's traps. A map that is shown as a picture keeps them, but they are idle."""
    for zone in () if scene.is_picture else scene.zones:
        if zone.trap and zone.area:
            yield Laid(zone, zone.trap, zone.area.at)


def find(scene: Scene, key: str) -> Laid | None:
    return next((each for each in on(scene) if each.zone.id == key), None)


def is_known(state: AnyState, laid: Laid) -> bool:
    """Whether it has been revealed, and the players see a part of it."""
    middle = laid.at.shifted(laid.trap.columns // 2, laid.trap.rows // 2)
    squares = (middle, *(laid.nearest_to(each.at) for each in state.party))
    return not laid.zone.secret and any(map(state.in_view, squares))


def lie_near(scene: Scene, mover: AnyCharacter, waypoints: Sequence[Point]) -> bool:
    """Whether one that would catch them touches the box around a path."""
    xs, ys = zip(*((each.x, each.y) for each in (mover.at, *waypoints)), strict=True)
    margin = mover.size + 1
    return any(
        min(xs) - margin - laid.trap.columns < laid.at.x < max(xs) + margin
        and min(ys) - margin - laid.trap.rows < laid.at.y < max(ys) + margin
        for laid in on(scene)
        if laid.catches(mover)
    )


class Trip(NamedTuple):
    zone: str
    victim: AnyCharacter
    came_from: Point


@dataclass
class Trips:
    """The traps that one command has set off."""

    waiting: list[Trip] = field(default_factory=list)
    made: set[tuple[str, str]] = field(default_factory=set)
    """Each catches a character once, or two that push could pass them back and forth for ever."""
    aloft: set[str] = field(default_factory=set)

    def note(
        self, scene: Scene, mover: AnyCharacter, came_from: Point | None, *, aloft: bool = False
    ) -> bool:
        """Say whether they have just entered any. `came_from` is None after stairs."""
        lands, earlier = mover.id in self.aloft, len(self.waiting)
        (self.aloft.add if aloft else self.aloft.discard)(mover.id)
        for laid in on(scene):
            if not (laid.holds(mover) and laid.catches(mover)):
                continue
            if laid.trap.on_floor and (aloft or mover.height):
                continue
            was_inside = came_from is not None and laid.holds(Footprint(came_from, mover.size))
            enters = not was_inside or (lands and laid.trap.on_floor)
            if enters and (laid.zone.id, mover.id) not in self.made:
                self.made.add((laid.zone.id, mover.id))
                self.waiting.append(Trip(laid.zone.id, mover, came_from or mover.at))
        return len(self.waiting) > earlier
