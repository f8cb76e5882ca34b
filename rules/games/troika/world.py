"""What belongs to no one character: the Stack, and the table's own Oops! entries."""

from typing import Annotated

from msgspec import Meta, Struct, field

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
