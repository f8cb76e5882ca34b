"""The party on a region map: one marker, a route, and hexes that are revealed as it reaches them.

A game takes part by declaring a `Travel`, and moves the marker with `advance` as its time passes.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Generic

import shapely

from rules.engine import shapes, terrain
from rules.engine.board import Scene
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.grids import Point, bearing, centre
from rules.engine.marker import MAX_HEXES, Marker
from rules.engine.paths import MAX_SEARCH
from rules.engine.scenery import Fog
from rules.engine.situation import AnySituation, Situation
from rules.engine.state import AnyCharacter, H, L, S, W

if TYPE_CHECKING:
    from rules.engine.play import AnyPlay


class Travel(ABC, Generic[S, W, H, L]):
    @abstractmethod
    def passable(self, table: Situation[S, W, H, L], at: Point) -> bool:
        """Whether the party can enter this hex."""

    @abstractmethod
    def time_for(self, table: Situation[S, W, H, L], marker: Marker) -> str:
        """How long the route takes. Everyone reads it, so it rests only on what is `known`."""


def marker_of(table: AnySituation) -> Marker | None:
    """The party's, while it travels as one."""
    marker = table.board.marker
    return marker if marker and marker.gathered and any(table.state.party) else None


def known(table: AnySituation, at: Point) -> bool:
    return table.state.in_view(at)


def describe(table: AnySituation, marker: Marker) -> str:
    if not (marker.route and table.game.travel):
        return ""
    length = table.board.scale.show(table.board.length(marker.at, marker.route))
    return f"{hexes(len(marker.route))}, {length}: {table.game.travel.time_for(table, marker)}"


def hexes(count: int) -> str:
    return f"{count} {'hex' if count == 1 else 'hexes'}"


# The marker


def settle(play: "AnyPlay") -> None:
    """Keep the party's tokens under its marker, or set them apart when it has no use."""
    board = play.board
    if _travels_as_one(play) and (party := play.party):
        if board.marker is None:
            board.marker = Marker(at=board.clamp(_hex_under(party[0])))
            board.fog = Fog.BY_HAND
        _gather(play, board.marker)
    elif board.marker and board.marker.gathered:
        board.marker.gathered = False
        for who in play.party[1:] if not board.is_picture else ():
            others = [each for each in play.unconcealed(play.present) if each is not who]
            who.at = board.room_near(who.at, who.size, others)


def _travels_as_one(table: AnySituation) -> bool:
    is_region_map = table.board.is_overland and table.board.kind.is_hex
    return bool(table.game.travel) and is_region_map and not table.in_fight


def come_to(play: "AnyPlay", at: Point) -> None:
    """The whole party is brought to a hex, or comes out there by stairs."""
    if _travels_as_one(play) and (marker := play.board.marker):
        put(play, marker, at)


def fit_to_grid(board: Scene) -> None:
    """A marker starts afresh, from where the party stands, once its hexes are no longer there."""
    if (marker := board.marker) and not board.is_picture:
        if any(board.clamp(at) != at for at in (marker.at, *marker.route)):
            board.marker = None
        elif any(board.clamp(at) != at for at in marker.trail):
            marker.trail = ()


def _hex_under(who: AnyCharacter) -> Point:
    return centre(who).shifted(-0.5, -0.5)


def _place_in(board: Scene, at: Point, who: AnyCharacter) -> Point:
    bulk = (who.size - 1) / 2
    return board.clamp(at.shifted(-bulk, -bulk), who.size)


def _gather(play: "AnyPlay", marker: Marker) -> None:
    marker.gathered = True
    for who in play.party:
        who.at = _place_in(play.board, marker.at, who)
    reveal(play, marker.at)


def reveal(play: "AnyPlay", at: Point) -> None:
    """Lift the fog from one hex, and so from its terrain and its shown pins."""
    board = play.board
    ground = terrain.ground_of(board.grid, [at]) & shapely.box(0, 0, board.columns, board.rows)
    if shapes.read(board.revealed).covers(ground.buffer(-0.1)):
        return
    board.layers = board.layers.with_stroke(play.tape.new_id(), shapes.region(ground), reveals=True)
    pins = board.layers.pins.values()
    if any(not pin.shown and shapely.intersects_xy(ground, pin.x, pin.y) for pin in pins):
        play.tell("A pin in this hex is hidden from the players.", tone=Tone.MINOR, secret=True)


def advance(play: "AnyPlay", marker: Marker, steps: Sequence[Point]) -> list[Point]:
    """Enter each of these hexes in turn, on the route or off it, and return those entered.

    A trap stops the party, and then waits for `lasting.spring`.
    """
    entered = []
    for step in steps:
        marker.trail, marker.at = (*marker.trail, marker.at)[-MAX_HEXES:], step
        entered.append(step)
        reveal(play, step)
        caught = [play.step(who, _place_in(play.board, step, who)) for who in play.party]
        if any(caught):
            break
    if marker.route[: len(entered)] == tuple(entered):
        marker.route = marker.route[len(entered) :]
    else:
        rejoin(play, marker)
    return entered


def put(play: "AnyPlay", marker: Marker, at: Point) -> None:
    """Set it down somewhere, in no time."""
    if at != marker.at:
        marker.at, marker.trail = at, ()
        _gather(play, marker)
        rejoin(play, marker)


def directions(board: Scene, at: Point) -> list[Point]:
    """The six neighbours, on the board or off it, clockwise from north."""
    return sorted(board.grid.around(at, 1), key=lambda to: round(bearing(at, to) + 90) % 360)


# The route


def plot(table: AnySituation, marker: Marker, waypoints: Iterable[Point], *, afresh: bool) -> None:
    """Go on through each waypoint. One that the route already holds cuts it short there."""
    route = [marker.at, *(() if afresh else marker.route)]
    for waypoint in map(table.board.clamp, waypoints):
        if waypoint in route:
            del route[route.index(waypoint) + 1 :]
        elif way := _way(table, route[-1], waypoint):
            route += way
        else:
            raise Refused("The party knows of no way into that hex.")
        if len(route) > MAX_HEXES + 1:
            raise Refused(f"A route is at most {MAX_HEXES} hexes long.")
    if tuple(route[1:2]) != marker.route[:1]:
        marker.progress = 0
    marker.route = tuple(route[1:])


def rejoin(table: AnySituation, marker: Marker) -> None:
    """Lead back to the route where it is nearest, and round whatever is now known to bar it."""
    ahead = [at for at in marker.route if _seems_open(table, at)]
    apart = [table.board.grid.steps_apart(marker.at, at) for at in ahead]
    nearest = min(range(len(ahead)), key=lambda n: (apart[n], -n), default=0)
    route = [marker.at]
    for at in ahead[nearest:]:
        if at in route:
            del route[route.index(at) + 1 :]
        elif way := _way(table, route[-1], at):
            route += way
        else:
            break
    marker.route, marker.progress = tuple(route[1 : MAX_HEXES + 1]), 0


def _seems_open(table: AnySituation, at: Point) -> bool:
    travel = table.game.travel
    return not (travel and known(table, at)) or travel.passable(table, at)


def _way(table: AnySituation, start: Point, end: Point) -> list[Point]:
    """Straight there, or round what is known to be in the way. It is empty if there is none."""
    board = table.board
    straight = board.course(start, [end])
    if all(board.holds(at) and _seems_open(table, at) for at in straight):
        return straight
    if not _seems_open(table, end):
        return []
    # The search runs backwards, so that each hex learns its next step.
    queue, leads_to = deque([end]), {end: end}
    while queue and start not in leads_to and len(leads_to) < MAX_SEARCH:
        here = queue.popleft()
        for at in board.grid.around(here, 1):
            if at not in leads_to and board.holds(at) and (at == start or _seems_open(table, at)):
                leads_to[at] = here
                queue.append(at)
    way = [start]
    while start in leads_to and way[-1] != end:
        way.append(leads_to[way[-1]])
    return way[1:]
