"""What all scenes share: the table's own Oops! results."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.layout import titled
from rules.engine.rows import Row


class Mishap(Row, kw_only=True):
    number: Annotated[int, Meta(title="d66", ge=11, le=66)] = 11
    name: Annotated[str, Meta(title="What happens", max_length=500)] = ""


class World(Struct, kw_only=True):
    oops: Annotated[
        list[Mishap], titled("Oops! table", "An entry here replaces the one of that number.")
    ] = []
