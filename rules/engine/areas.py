"""Whom an area catches, of an act that is aimed at one."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from rules.engine import line
from rules.engine.board import Area
from rules.engine.display import Fact
from rules.engine.inputs import Flag
from rules.engine.situation import AnySituation, Situation
from rules.engine.state import AnyCharacter, Character, S

if TYPE_CHECKING:
    from rules.engine.actions import Act

SPARE = Flag(
    name="spare_friends",
    label="Keep friends out of it",
    default=True,
    hint="Unless it is wide enough to reach those who are far off.",
)


def inputs(table: AnySituation) -> list[Flag]:
    """On a map one spares friends by picking the square. A picture has no squares to pick."""
    return [SPARE] if table.board.is_picture else []


def caught(
    table: Situation[S, Any, Any], act: "Act[S, Any, Any]", area: Area
) -> list[Character[S]]:
    everyone = table.caught_in(area)
    is_wide = area.radius >= line.FAR * table.board.scale.per_square
    if is_wide or not act.ticked(SPARE.name):
        return everyone
    return [each for each in everyone if not (each is act.actor or each.allied_with(act.actor))]


def listed(table: AnySituation, actor: AnyCharacter, among: Iterable[AnyCharacter]) -> Fact:
    known = (each for each in among if table.knows(actor, each))
    return Fact("In the area", ", ".join(map(str, known)) or "Nobody")
