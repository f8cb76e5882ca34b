"""Sources of randomness. Whatever rolls is handed one, so any roll can be replayed or typed in."""

import random
import secrets
from collections.abc import Iterable
from typing import Protocol

from rules.dice.errors import DiceError


class Chance(Protocol):
    def die(self, sides: int) -> int:
        """Return a face from 1 to `sides`."""


class SystemChance:
    """The operating system's randomness, which earlier rolls do not predict."""

    def die(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1


class SeededChance:
    """The same faces for the same seed."""

    def __init__(self, seed: int | str | bytes) -> None:
        self._random = random.Random(seed)

    def die(self, sides: int) -> int:
        return self._random.randint(1, sides)


class ScriptedChance:
    """Faces that are already known, handed out in order. `left` holds the unused ones."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.left: list[int] = list(faces)

    def die(self, sides: int) -> int:
        if not self.left:
            raise DiceError(f"Not enough dice were given: the roll needs another d{sides}.")
        if not 1 <= self.left[0] <= sides:
            raise DiceError(f"A d{sides} shows 1 to {sides}, so it cannot be {self.left[0]}.")
        return self.left.pop(0)
