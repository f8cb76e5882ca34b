"""The places of a picture scene in words, and as choices in a form that would ask for a square."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.engine import line
from rules.engine.board import Scene
from rules.engine.footing import Footing
from rules.engine.grids import SLACK, Point
from rules.engine.inputs import Choice, Option, Path, Spot, write_points
from rules.engine.state import AnyCharacter

if TYPE_CHECKING:
    from rules.engine.situation import AnySituation

NAMED = 3
"""How many of those in a place are listed by name."""


def title(at: Point) -> str:
    if not at.x:
        return "Near"
    how_far = "Far off" if abs(at.x) == line.FAR else "Part way"
    whose = "party’s" if at.x < 0 else "foes’"
    return f"{how_far}, {whose} side"


def describe(at: Point) -> str:
    """A point of either kind of scene, to end a sentence with."""
    if not line.is_on_line(at):
        return f"column {at.x + 1:g}, row {at.y + 1:g}"
    return f"those who are {title(at).lower()}"


def choice(table: "AnySituation", actor: AnyCharacter | None, field: Spot) -> Choice:
    """Its values are points, which the field itself reads."""
    moving = isinstance(field, Path) and actor is not None
    found = _moves(table, actor, field) if moving and actor else _spots(table, actor, field)
    options: dict[str, Option] = {}
    for option in found:
        options.setdefault(option.value, option)
    listed = tuple(options.values())
    if field.optional:
        listed = (Option("", "Stay" if moving else "None"), *listed)
    offered = Choice(name=field.name, label=field.label, options=listed, explained=True)
    default = field.default and write_points([field.default])
    return replace(offered, default=default, advanced=field.advanced)


def towards(board: Scene, mover: AnyCharacter, x: float, reach: float | None) -> Point:
    """The place or, if it is out of reach, as far as they get. The first step is always tried."""
    steps = board.course(mover, [Point(x, mover.at.y)])
    if reach is not None:
        steps = Footing(board, mover).shorten(steps, reach) or steps[:1]
    return steps[-1] if steps else mover.at


def _worth_naming(table: "AnySituation", actor: AnyCharacter | None) -> list[float]:
    """That of the nearest foe comes first, since a form starts with its first choice."""
    if actor is None:
        return [0, -line.FAR, line.FAR]
    known = (each.at.x for each in (*table.foes(actor), *table.others(actor)))
    return list(dict.fromkeys([*known, 0, line.rear(actor).x, actor.at.x]))


def _moves(table: "AnySituation", mover: AnyCharacter, field: Spot) -> Iterator[Option]:
    board = table.board
    if field.default and field.default.x == mover.at.x:
        yield Option(write_points([field.default]), "Step aside", "It changes no distance.")
    wanted = [*_worth_naming(table, mover), *([field.default.x] if field.default else [])]
    ends = {x: towards(board, mover, x, field.reach) for x in wanted if x != mover.at.x}
    for x, end in ends.items():
        if end.x != x and end.x in ends:
            continue
        length = board.length(mover.at, [end])
        there = _company(table, mover, x) if end.x == x else "That is only part of the way."
        yield Option(
            write_points([end]),
            _way(table, mover, x),
            f"{board.scale.show(length)}. {there}",
            "Too far" if field.reach is not None and length > field.reach + SLACK else "",
        )


def _way(table: "AnySituation", mover: AnyCharacter, x: float) -> str:
    foe = next((each for each in table.foes(mover) if each.at.x == x), None)
    if foe:
        return f"Close in on {foe}" if x else "Close in"
    if not x:
        return "Come near"
    friend = next((each for each in table.others(mover) if each.at.x == x), None)
    return f"Go to {friend}" if friend and x != line.rear(mover).x else "Fall back"


def _spots(table: "AnySituation", actor: AnyCharacter | None, field: Spot) -> Iterator[Option]:
    board = table.board
    for x in [*([field.default.x] if field.default else []), *_worth_naming(table, actor)]:
        at = field.default if field.default and field.default.x == x else line.place(x)
        too_far = actor and field.reach is not None and not board.near(actor, at, field.reach)
        there = _company(table, actor, x) if actor else ""
        yield Option(write_points([at]), title(at), there, "Out of reach" if too_far else "")


def _company(table: "AnySituation", actor: AnyCharacter, x: float) -> str:
    names = [str(each) for each in table.others(actor) if each.at.x == x and not each.part_of]
    if not names:
        return "Nobody else is there."
    more = f" and {len(names) - NAMED} more" if len(names) > NAMED else ""
    return f"There: {', '.join(names[:NAMED])}{more}."
