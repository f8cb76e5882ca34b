"""What is stored for a character, a scene and the table."""

from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine.abilities import Abilities
from rules.engine.bosses import AsBoss, Boss
from rules.engine.items import MAX_COUNT, Item
from rules.engine.layout import titled
from rules.engine.poor_light import Penalties, PoorLight
from rules.engine.rows import Row
from rules.games.any_game.blank import BLANK_GAME
from rules.games.any_game.definition import LARGEST, Definition

Points = Annotated[int, Meta(ge=0, le=LARGEST)]
Score = Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]


class FreeField(Row, kw_only=True):
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=40)] = "Field"
    value: Annotated[str, Meta(title="Value", max_length=100)] = ""


class Sheet(Struct, kw_only=True):
    """Values are kept by the id of their rule, even once it has gone. One left out is as usual."""

    pools: Annotated[dict[str, Points], Meta(title="Pools")] = {}
    numbers: Annotated[dict[str, Score], Meta(title="Numbers")] = {}
    free: Annotated[
        list[FreeField],
        Meta(
            title="Free fields",
            description="Anything else. A value with dice, such as d20+3, can be rolled.",
            max_length=100,
        ),
    ] = []
    abilities: Abilities = []
    items: Annotated[list[Item], Meta(title="Items")] = []
    coins: Annotated[int, titled("Coins", None, 0, MAX_COUNT)] = 0
    boss: AsBoss = field(default_factory=Boss)


class Local(Struct, kw_only=True):
    walked: float = 0
    """In this turn, in squares."""


class World(Struct):
    """Scenes share nothing but the rules."""


class House(Struct, kw_only=True):
    ends_spent_turns: Annotated[
        bool,
        Meta(title="End a spent turn", description="It passes once nothing is left to do in it."),
    ] = True
    poor_light: PoorLight = Penalties()
    cover: Annotated[int, titled("Attacking someone behind a low wall", None, -99, 0)] = 0
    definition: Definition = BLANK_GAME
