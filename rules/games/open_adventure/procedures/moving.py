"""Move, and the walk that every other way of getting about shares."""

from collections.abc import Sequence
from functools import partial

from rules.engine import movement, reactions
from rules.engine.actions import Timing
from rules.engine.events import Tone
from rules.engine.grids import SLACK, Footprint, Point
from rules.engine.inputs import AnyInput, Path
from rules.engine.prompts import Steps
from rules.games.open_adventure import costs, ground, scores
from rules.games.open_adventure.local import Cost
from rules.games.open_adventure.procedures.base import Procedure
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.talents import Edge
from rules.games.open_adventure.types import Act, Character, Play, Situation


def _turned_back(table: Situation, mover: Character, step: Point) -> str | None:
    for turner in filter(None, (table.find(each.source) for each in mover.marked(Status.TURNED))):
        gap = table.board.distance(turner, Footprint(step, mover.size))
        if gap < min(table.board.distance(turner, mover), table.house.room):
            return f"turned by {turner}"
    return None


def _held_back(table: Situation, mover: Character, step: Point, *, leaping: bool) -> str | None:
    footing = table.footing(mover, unseen_too=True)
    wades_in = footing.under(step) == ground.WATER != footing.here
    if wades_in and not (leaping or mover.sheet.swims):
        return "they cannot swim"
    return _turned_back(table, mover, step)


def go(
    play: Play, act: Act, steps: Sequence[Point], *dragging: Character, over_walls: bool = False
) -> Steps[list[Point]]:
    taken = yield from reactions.walk(
        play,
        act,
        steps,
        dragging=dragging,
        over_walls=over_walls,
        pay=partial(_held_back, play, act.actor, leaping=act.route is None or act.overruled),
    )
    if act.foiled or dragging:
        movement.make_room(play, act.actor, *dragging)
    return taken


def _impeded(table: Situation, mover: Character, squares: Sequence[Point]) -> bool:
    areas = [zone.area for zone in scores.zones_upon(table, mover, Status.OBSTACLE) if zone.area]
    places = (Footprint(at, mover.size, mover.height) for at in squares)
    slow = mover.has(Status.IMPEDED) or mover.sheet.perk(Edge.SLOW) > 0
    slow = slow or bool(table.footing(mover).crossed(squares))
    return slow or any(table.board.covers(area, place) for place in places for area in areas)


def _stride(table: Situation, mover: Character) -> int:
    return table.house.bow_shot if mover.sheet.perk(Edge.SWIFT) else table.house.room


def _runs(table: Situation, mover: Character, start: Point, steps: Sequence[Point]) -> bool:
    return table.board.length(start, steps) > _stride(table, mover) + SLACK


class Move(Procedure, frozen=True, kw_only=True):
    provokes: bool = False

    def cost_for(self, table: Situation, actor: Character) -> Cost:
        return Cost.MAJOR if _impeded(table, actor, [actor.at]) else self.cost

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        local, house = table.local, table.house
        fresh = table.may_act(actor) and local.major and local.minor
        can_run = fresh and not _impeded(table, actor, [actor.at])
        reach = max(house.run * can_run, _stride(table, actor))
        return [Path(label="To", reach=reach if table.in_fight else None)]

    def objection(self, table: Situation, act: Act) -> str | None:
        if (
            act.timing is not Timing.TURN
            or act.overruled
            or not _impeded(table, act.actor, act.path())
        ):
            return None
        if not table.local.major:
            return "That way is Impeded, and the Major Action is spent"
        too_far = _runs(table, act.actor, act.actor.at, act.path())
        return "That way is Impeded, so it can only be Across the Room" if too_far else None

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        """The Major Action goes only if they get far enough to need it."""
        mover, start = act.actor, act.actor.at
        if not (steps := (yield from go(play, act, act.path()))):
            return
        play.tell(
            f"{mover} moves {play.board.scale.show(play.board.length(start, steps))}.",
            tone=Tone.MINOR,
        )
        ran = _runs(play, mover, start, steps)
        may_pay = act.timing is Timing.TURN and play.active is mover and play.local.major
        if may_pay and (ran or _impeded(play, mover, steps)):
            play.local.major, play.local.minor = False, not ran
            costs.commit_major(play, act)
