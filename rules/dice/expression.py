"""What a piece of notation means: a constant plus weighted pools of dice."""

from typing import Literal

import msgspec


class Pool(msgspec.Struct, frozen=True):
    """`count` dice of one kind, of which the `keep` highest or lowest are added up."""

    count: int
    sides: int
    keep: int
    end: Literal["highest", "lowest"] = "highest"
    explodes: bool = False

    @property
    def is_d66(self) -> bool:
        return self.sides == 66


class Term(msgspec.Struct, frozen=True):
    """A pool and what it is multiplied by. A subtracted pool has a negative weight."""

    weight: int
    pool: Pool


class Expression(msgspec.Struct, frozen=True):
    """Dice are only ever multiplied by numbers, so every roll flattens to this one shape."""

    notation: str
    terms: tuple[Term, ...] = ()
    constant: int = 0

    def __str__(self) -> str:
        return self.notation

    @property
    def dice_count(self) -> int:
        """How many dice are thrown, before any explode."""
        return sum(term.pool.count * (2 if term.pool.is_d66 else 1) for term in self.terms)

    @property
    def bounds(self) -> tuple[int, int]:
        """The lowest and highest total, leaving out the further rolls of exploding dice."""
        lowest = highest = self.constant
        for term in self.terms:
            faces = (11 if term.pool.is_d66 else 1, term.pool.sides)
            ends = [term.weight * term.pool.keep * face for face in faces]
            lowest += min(ends)
            highest += max(ends)
        return lowest, highest

    def scaled(self, factor: int, notation: str) -> "Expression":
        terms = tuple(Term(term.weight * factor, term.pool) for term in self.terms)
        return Expression(notation, terms, self.constant * factor)
