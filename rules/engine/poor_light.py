"""What the games share of poor light: who brings light or needs none, and the cost to an attack."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from rules.engine import vision
from rules.engine.abilities import Ability
from rules.engine.events import Modifier
from rules.engine.layout import titled
from rules.engine.lights import Lighting
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter, Condition
from rules.engine.statuses import NO_RULE, Rule

if TYPE_CHECKING:
    from rules.engine.play import AnyPlay


class Penalties(Struct, frozen=True, kw_only=True):
    dim: Annotated[int, titled("Attacking someone in dim light", None, -99, 0)] = 0
    dark: Annotated[int, titled("Attacking someone in the dark", None, -99, 0)] = 0


PoorLight = Annotated[Penalties, Meta(title="Poor light")]
"""The type of the house rule `poor_light`, in a game that has it."""


def modifiers(table: AnySituation, attacker: AnyCharacter, target: AnyCharacter) -> list[Modifier]:
    lighting = vision.lighting_for(table.state, attacker, target)
    if lighting is Lighting.BRIGHT:
        return []
    house: Penalties = getattr(table.house, "poor_light", Penalties())
    label, value = (
        ("Dim light", house.dim) if lighting is Lighting.DIM else ("Darkness", house.dark)
    )
    return [Modifier(label, value)] if value else []


def hides(table: AnySituation, looker: AnyCharacter, other: AnyCharacter) -> bool:
    """Whether it is too dark for the one to see the other."""
    return vision.lighting_for(table.state, looker, other) is Lighting.DARK


def settle(play: "AnyPlay") -> None:
    """Note on each character what their things, abilities and conditions do in the dark."""
    if play.board.lighting is Lighting.BRIGHT:
        return
    for each in play.present:
        abilities = [ability for ability, _ in play.game.abilities(each)]
        glows = [item.glow for item in play.game.items(each)]
        each.glow = max([0, *glows, *(condition.light for condition in each.conditions)])
        rules = (play.game.condition_rules.get(mark.key, NO_RULE) for mark in each.conditions)
        senses: list[Ability | Condition | Rule] = [*abilities, *each.conditions, *rules]
        each.dark_sight = max((sense.dark_sight for sense in senses), default=0)
        each.dim_sight = any(ability.dim_sight for ability in abilities)
