"""The engine's generic types, filled in for Troika!."""

from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine import actions, play, situation, state
from rules.games.troika.house import House
from rules.games.troika.sheet import Sheet
from rules.games.troika.stack import Stack


class Mishap(Struct, kw_only=True):
    number: Annotated[int, Meta(title="d66", ge=11, le=66)] = 11
    name: Annotated[str, Meta(title="What happens", max_length=500)] = ""


class World(Struct, kw_only=True):
    stack: Stack = field(default_factory=Stack)
    oops: Annotated[
        list[Mishap],
        Meta(title="Oops! table", description="An entry here replaces the one of that number."),
    ] = []


Table = situation.Situation[Sheet, World, House]
Play = play.Play[Sheet, World, House]
Act = actions.Act[Sheet, World, House]
Character = state.Character[Sheet]
