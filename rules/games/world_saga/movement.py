"""Moving on the board: the Stride's allowance, and what foes do not let pass."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.engine import conditions, reactions
from rules.engine.events import Tone
from rules.engine.grids import Footprint, Point
from rules.engine.moments import Moment
from rules.engine.prompts import Steps
from rules.games.world_saga import status
from rules.games.world_saga.sheet import Sheet
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.types import Act, Character, Play, Situation

ORIGIN = Point(0, 0)


@dataclass
class Engaging(Moment[Sheet]):
    """A move has ended beside a foe with whom it did not begin."""

    foe: Character

    def describe(self) -> str:
        return f"{self.actor} closes in"


def trail_after(table: Situation, mover: Character, steps: Sequence[Point]) -> list[Point]:
    trail = table.local.turn.trail if table.active is mover else []
    end = trail[-1] if trail else ORIGIN
    return [*trail, *(end.shifted(step.x - mover.at.x, step.y - mover.at.y) for step in steps)]


def stride_left(table: Situation, mover: Character, steps: Sequence[Point] = ()) -> float:
    """What the Stride or Tumble in progress would have left after these steps."""
    toll = table.local.turn.toll if table.active is mover else 0
    walked = table.board.length(ORIGIN, trail_after(table, mover, steps))
    return status.squares(table, status.speed(mover) - toll) - walked


def under_way(table: Situation, mover: Character) -> bool:
    """Whether a Stride or a Tumble of this turn can go on."""
    begun = table.active is mover and (table.local.turn.striding or table.local.turn.tumbling)
    return begun and round(stride_left(table, mover), 3) >= status.squares(table, 1)


def can_stride(table: Situation, mover: Character) -> bool:
    return under_way(table, mover) or not (table.active is mover and table.local.turn.striding)


def set_out(play: Play, mover: Character) -> None:
    """Begin a move of their whole Speed, and keep what is left of the last for afterwards."""
    left = stride_left(play, mover) / status.squares(play, 1) if under_way(play, mover) else 0
    play.local.turn.trail, play.local.turn.toll = [], -int(round(left, 3))


def halt(play: Play, mover: Character) -> None:
    """The Stride or Tumble in progress goes no farther."""
    if play.active is mover:
        play.local.turn.toll = status.speed(mover)


def in_the_way(table: Situation, mover: Character, step: Point) -> Character | None:
    place = Footprint(step, mover.size)
    foes = status.opponents(table, mover)
    return next((foe for foe in foes if not table.board.vacant(place, [foe])), None)


def left_behind(table: Situation, mover: Character, place: Footprint) -> Character | None:
    """An Engaged foe whom they would leave by going there."""
    engaged = status.engaged_with(table, mover) if table.in_fight else []
    return next((foe for foe in engaged if not table.board.adjacent(place, foe)), None)


def obstruction(table: Situation, mover: Character, steps: Sequence[Point]) -> str | None:
    for step in steps if table.in_fight else ():
        if foe := left_behind(table, mover, Footprint(step, mover.size, mover.height)):
            return f"Engaged with {foe}, so Withdraw first"
        if foe := in_the_way(table, mover, step):
            return f"{foe} is in the way, so go round or Tumble"
    return None


def disengage(play: Play, mover: Character) -> None:
    if play.active is mover:
        play.local.turn.clear_of += [foe.id for foe in status.engaged_with(play, mover)]


def go(play: Play, act: Act, steps: Sequence[Point], *, unseen: bool = False) -> Steps[list[Point]]:
    """Walk a path, which others may interrupt, and return the steps that were taken."""
    mover, before = act.actor, status.engaged_with(play, act.actor)
    if not steps:
        return []
    if not unseen:
        conditions.end(play, mover, Is.HIDDEN)
    distance = play.board.scale.show(play.board.length(mover.at, steps))
    play.tell(f"{mover} moves {distance}.", tone=Tone.MINOR)
    taken = yield from reactions.walk(play, act, steps)
    if play.active is mover:
        play.local.turn.moved += len(taken)
    if taken:
        yield from arrive(play, act, before)
    return taken


def arrive(play: Play, act: Act, engaged_before: Sequence[Character]) -> Steps[None]:
    """A move has ended, and Engages whichever foes are beside it."""
    mover, turn = act.actor, play.local.turn
    if play.active is mover:
        beside = [foe.id for foe in play.foes(mover) if play.board.adjacent(mover, foe)]
        turn.clear_of = [foe for foe in turn.clear_of if foe in beside]
    for foe in status.engaged_with(play, mover) if play.in_fight else ():
        if all(foe is not other for other in engaged_before):
            yield from reactions.window(play, Engaging(act, foe))
