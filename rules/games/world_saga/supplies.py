"""Spending the party's stores."""

from typing import Annotated

from msgspec import Meta

from rules.engine import conditions
from rules.engine.events import Tone
from rules.engine.rows import Row
from rules.games.world_saga import lands
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Store
from rules.games.world_saga.types import Character, Play, Situation

MATERIALS = (Store.WOOD, Store.STONE, Store.IRON, Store.LEATHER)
DOUBTFUL = {Store.VEGETABLES: Store.DOUBTFUL_VEGETABLES, Store.WATER: Store.DOUBTFUL_WATER}


def living_party(table: Situation) -> list[Character]:
    return [member for member in table.party if not member.has(Is.DEAD)]


class Spend(Row, frozen=True):
    """So many units from these stores in any combination, the first listed first."""

    units: Annotated[int, Meta(title="Units", ge=0, le=99)]
    stores: Annotated[tuple[Store, ...], Meta(title="From", min_length=1)]
    per_head: Annotated[bool, Meta(title="For each of the party")] = False
    eaten: bool = False
    """Doubtful food or water makes up any shortfall, at a risk."""

    def needed(self, table: Situation) -> int:
        if self.stores == (Store.WATER,) and (table.local.land.spring or lands.by_water(table)):
            return 0
        return self.units * (len(living_party(table)) if self.per_head else 1)

    @property
    def sources(self) -> list[Store]:
        doubtful = [DOUBTFUL[store] for store in self.stores if self.eaten and store in DOUBTFUL]
        return list(dict.fromkeys([*self.stores, *doubtful]))

    def in_store(self, table: Situation) -> int:
        return sum(table.world.stores[store] for store in self.sources)

    def describe(self, table: Situation) -> str:
        return f"{self.needed(table)} {' or '.join(store.label for store in self.stores)}"

    def shortfall(self, table: Situation) -> str | None:
        return (
            f"Needs {self.describe(table)}" if self.in_store(table) < self.needed(table) else None
        )

    def take(self, play: Play) -> None:
        left, taken = self.needed(play), {}
        for store in self.sources:
            if count := min(left, play.world.stores[store]):
                play.world.stores[store] -= count
                left, taken[store] = left - count, count
        if taken:
            used = ", ".join(f"{count} {store.label}" for store, count in taken.items())
            play.tell(f"From the stores: {used}.", tone=Tone.MINOR)
        risked = self.eaten and any(store in taken for store in DOUBTFUL.values())
        if risked and play.throw("d6") <= play.house.travel.tainted and living_party(play):
            victim = play.pick(living_party(play))
            conditions.add(play, victim, Is.AFFLICTED, secret=True)
            play.tell(f"It was tainted, and {victim} is Afflicted.", secret=True)
