"""A script being played, with the numbers that one effect leaves for the next."""

from dataclasses import dataclass, field

from rules import dice
from rules.engine.effects.context import Context
from rules.games.open_adventure.house import House
from rules.games.open_adventure.local import Challenge, Local
from rules.games.open_adventure.sheet import Sheet
from rules.games.open_adventure.types import Character
from rules.games.open_adventure.world import World

NOTES = ("shortfall", "lost")
"""How far short the last test fell, and the points that the last harm took."""


@dataclass
class Playing(Context[Sheet, World, House, Local]):
    notes: dict[str, int] = field(default_factory=dict)
    challenge: Challenge | None = None
    """The one whose trigger this is."""

    def read(self, formula: str, of: Character | None = None) -> dice.Expression:
        for name, value in self.notes.items():
            formula = formula.lower().replace(f"@{name}", str(value))
        return super().read(formula, of)
