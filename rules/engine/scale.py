"""How long a square is, and the unit in which people read distances."""

import re
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.grids import SLACK, Diagonals

MIN_SQUARE, MAX_DISTANCE = 0.01, 100_000_000
"""In the game's unit."""
METRES = {"sq": 1.524, "ft": 0.3048, "yd": 0.9144, "mi": 1609.344, "km": 1000}
"""In one of each unit. Any other unit counts as a metre."""


class LongUnit(StrEnum):
    NONE = "none"
    MILES = "mi"
    KILOMETRES = "km"


class Scale(Struct, frozen=True):
    per_square: Annotated[float, Meta(title="Size of a square", ge=MIN_SQUARE, le=MAX_DISTANCE)]
    """In the game's unit, like every distance in the rules."""
    unit: str
    diagonals: Annotated[Diagonals, Meta(title="Diagonal steps")] = Diagonals.EQUAL
    long_unit: Annotated[LongUnit, Meta(title="Unit")] = LongUnit.NONE
    """What people read and type instead of the game's unit."""

    @property
    def shown_unit(self) -> str:
        return self.unit if self.long_unit is LongUnit.NONE else self.long_unit.value

    @property
    def per_shown_unit(self) -> float:
        return METRES.get(self.shown_unit, 1) / METRES.get(self.unit, 1)

    def to_shown(self, distance: float) -> float:
        return round(distance / self.per_shown_unit, 9)

    def show(self, distance: float) -> str:
        """What would round to no miles at all, such as a height, stays in the game's unit."""
        shown = round(self.to_shown(distance), 1)
        if distance and not shown:
            return f"{round(distance, 1):g} {self.unit}"
        return f"{shown:g} {self.shown_unit}"

    def in_squares(self, formula: str) -> str:
        """Each distance, such as `30 m`, as the whole squares that it spans.

        One in another unit goes to the nearest square, since 9 m is meant to be 30 ft.
        """

        def squares(found: re.Match[str]) -> str:
            spanned = self.converted(int(found[1]), found[2]) / self.per_square
            return str(int(spanned + SLACK) if found[2] == self.unit else round(spanned))

        return re.sub(rf"\b(\d{{1,4}}) ?({re.escape(self.unit)}|ft|yd|m|sq)\b", squares, formula)

    def converted(self, distance: float, unit: str) -> float:
        """A distance that is given in another unit, in the game's."""
        return distance * (METRES.get(unit, 1) / METRES.get(self.unit, 1))
