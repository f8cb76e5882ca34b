"""What a piece of notation means: a constant plus weighted pools of dice."""

import operator
from collections.abc import Iterator
from typing import Literal

import msgspec

SIGNS = {"=": operator.eq, ">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
SIGN_WORDS = {"=": "{}", ">": "over {}", ">=": "{} or more", "<": "under {}", "<=": "{} or less"}


class Comparison(msgspec.Struct, frozen=True):
    """Picks out some faces of a die. Its sign means what it does in arithmetic."""

    sign: str
    number: int

    def __str__(self) -> str:
        return f"{self.sign}{self.number}"

    @property
    def words(self) -> str:
        return SIGN_WORDS[self.sign].format(self.number)

    def holds(self, value: int) -> bool:
        return bool(SIGNS[self.sign](value, self.number))

    def among(self, values: range) -> range:
        low = self.number + (self.sign == ">") if "<" not in self.sign else values.start
        high = self.number - (self.sign == "<") if ">" not in self.sign else values[-1]
        return range(max(low, values.start), min(high, values[-1]) + 1)


class Reroll(msgspec.Struct, frozen=True):
    faces: Comparison
    once: bool

    def __str__(self) -> str:
        return f"{'ro' if self.once else 'rr'}{str(self.faces).removeprefix('=')}"


class Pool(msgspec.Struct, frozen=True):
    """`count` dice of one kind, of which the `keep` highest or lowest are added up."""

    count: int
    sides: int
    keep: int
    end: Literal["highest", "lowest"] = "highest"
    explodes: bool = False
    fate: bool = False
    """Their three faces are worth -1, 0 and +1."""
    reroll: Reroll | None = None
    successes: Comparison | None = None
    """The dice that show this are counted, and none is added up."""

    @property
    def is_d66(self) -> bool:
        return self.sides == 66

    @property
    def values(self) -> range:
        """From the lowest face to the highest."""
        return range(-1, 2) if self.fate else range(11 if self.is_d66 else 1, self.sides + 1)

    @property
    def rerolled(self) -> range:
        return self.reroll.faces.among(self.values) if self.reroll else range(0)

    @property
    def is_unbounded(self) -> bool:
        never_stands = self.reroll and not self.reroll.once and self.sides in self.rerolled
        adds = not self.successes or self.successes.holds(self.sides)
        return self.explodes and adds and not never_stands

    @property
    def bounds(self) -> tuple[int, int]:
        if self.successes:
            return 0, self.keep
        lowest, highest = self.values[0], self.values[-1]
        if self.reroll and not self.reroll.once:
            lowest += len(self.rerolled) * (lowest in self.rerolled)
            highest -= len(self.rerolled) * (highest in self.rerolled)
        return self.keep * lowest, self.keep * highest


class Quotient(msgspec.Struct, frozen=True):
    """Dice divided by a positive number, and rounded down."""

    dividend: "Expression"
    divisor: int

    @property
    def bounds(self) -> tuple[int, int]:
        lowest, highest = self.dividend.bounds
        return lowest // self.divisor, highest // self.divisor


class Term(msgspec.Struct, frozen=True):
    """Dice and what they are multiplied by. Subtracted ones have a negative weight."""

    weight: int
    dice: Pool | Quotient
    notation: str
    """Of the dice alone, with any label."""


class Expression(msgspec.Struct, frozen=True):
    """Dice are only ever multiplied by numbers, so all but a division flattens to this shape."""

    notation: str
    terms: tuple[Term, ...] = ()
    constant: int = 0

    def __str__(self) -> str:
        return self.notation

    @property
    def pools(self) -> Iterator[Pool]:
        for term in self.terms:
            yield from [term.dice] if isinstance(term.dice, Pool) else term.dice.dividend.pools

    @property
    def dice_count(self) -> int:
        """How many dice are thrown, before any explode or are rolled again."""
        return sum(pool.count * (2 if pool.is_d66 else 1) for pool in self.pools)

    @property
    def adds_faces(self) -> bool:
        """Whether the total is just the kept dice and a number."""
        divides = any(term.weight != 1 or isinstance(term.dice, Quotient) for term in self.terms)
        return not divides and not any(pool.is_d66 or pool.successes for pool in self.pools)

    @property
    def counted(self) -> str:
        """What it counts, in words, or nothing if it only adds."""
        faces = dict.fromkeys(pool.successes.words for pool in self.pools if pool.successes)
        return f"dice showing {'; '.join(faces)}" if faces else ""

    @property
    def bounds(self) -> tuple[int, int]:
        """The lowest and highest total, leaving out the further rolls of exploding dice."""
        ends = [[term.weight * end for end in term.dice.bounds] for term in self.terms]
        return self.constant + sum(map(min, ends)), self.constant + sum(map(max, ends))

    def scaled(self, factor: int, notation: str) -> "Expression":
        terms = tuple(Term(term.weight * factor, term.dice, term.notation) for term in self.terms)
        return Expression(notation, terms, self.constant * factor)
