"""Where a mover can end up, and being moved by force. `reactions.walk` is moving by choice."""

from collections.abc import Sequence

from rules.engine.footing import Footing
from rules.engine.grids import Footprint, Placed, Point
from rules.engine.play import AnyPlay
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter

LONGEST_PUSH = 100
"""In squares, however small a square is."""


def has_room(table: AnySituation, mover: AnyCharacter, at: Point) -> bool:
    board, place = table.board, Footprint(at, mover.size)
    there = board.overlapping(place, table.present)
    return board.holds(at, mover.size) and all(
        c.shares_a_body_with(mover) or table.game.is_down(c) for c in table.unconcealed(there)
    )


def as_far_as(
    table: AnySituation,
    mover: AnyCharacter,
    steps: Sequence[Point],
    limit: float,
    *,
    aloft: bool = False,
) -> list[Point]:
    """The part of a path that a distance pays for, ending on a free square."""
    footing = Footing(table.board, mover) if aloft else table.footing(mover, unseen_too=True)
    kept = footing.shorten(steps, limit)
    while kept and not has_room(table, mover, kept[-1]):
        kept.pop()
    return kept


def force(play: AnyPlay, victim: AnyCharacter, steps: Sequence[Point]) -> list[Point]:
    """Move someone until a wall, a body or a trap stops them, and return the steps that were taken.

    Nothing forbids it and nobody can react to it, since it is not their own doing.
    """
    taken = []
    for step in play.board.up_to_a_wall(victim, steps):
        if not has_room(play, victim, step):
            break
        taken.append(step)
        if play.step(victim, step):
            break
    play.settle()
    return taken


def make_room(play: AnyPlay, *movers: AnyCharacter) -> None:
    """Whoever has stopped on someone else's square steps off it."""
    for mover in (each for each in movers if not has_room(play, each, each.at)):
        at = play.board.room_near(mover.at, mover.size, play.standing_near(mover))
        force(play, mover, play.board.course(mover, [at]))


def push(play: AnyPlay, victim: AnyCharacter, away_from: Placed, squares: int) -> float:
    """Drive them straight back or, with a negative number, pull them in. Tells how far."""
    board, start = play.board, victim.at
    end = board.pushed(victim, away_from, max(min(squares, LONGEST_PUSH), -LONGEST_PUSH))
    force(play, victim, board.route(victim, [end]))
    distance = board.distance(start, victim.at)
    if distance:
        how = "pushed back" if squares > 0 else "pulled"
        play.tell(f"{victim} is {how} {board.scale.show(distance)}.")
    elif squares:
        play.tell(f"{victim} has nowhere to go.")
    return distance
