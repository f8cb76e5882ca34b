"""A thing that is carried. Each game's weapons and gear subclass it, with their own fields."""

from typing import Annotated

from msgspec import Meta

from rules.engine.abilities import Abilities
from rules.engine.rows import Row

MAX_COUNT = 1_000_000


class Item(Row, kw_only=True):
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=60)] = "Item"
    count: Annotated[int, Meta(title="How many", ge=0, le=MAX_COUNT)] = 1
    description: Annotated[str, Meta(title="Description", max_length=2000)] = ""
    price: Annotated[int, Meta(title="Price of one", ge=0, le=MAX_COUNT)] = 0
    """In the game's `coin`."""
    abilities: Abilities = []
