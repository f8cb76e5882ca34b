"""Builds one pool from a die and the options written after it, or says why they make no sense."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from rules.dice.errors import DiceError
from rules.dice.expression import Comparison, Pool, Reroll
from rules.dice.limits import MAX_ROLLS_TO_STAND, MAX_SIDES

T = TypeVar("T")


class Explode(NamedTuple):
    def __str__(self) -> str:
        return "!"


class Select(NamedTuple):
    word: str
    """kh, kl, dh or dl."""
    amount: int

    def __str__(self) -> str:
        return f"{self.word}{self.amount}"


class Count(NamedTuple):
    faces: Comparison
    spelled_out: bool
    """Whether it was written with `cs`, and not as a bare sign."""


Option = Explode | Select | Reroll | Count


def build(count: int, size: str, options: Sequence[Option]) -> tuple[Pool, str]:
    """The pool, and its tidy notation from the `d` on."""
    sides = {"%": 100, "f": 3}.get(size) or int(size)
    explode, select = _one(options, Explode, "explode"), _one(options, Select, "be kept or dropped")
    reroll, counted = _one(options, Reroll, "be rerolled"), _one(options, Count, "be counted")
    pool = Pool(
        count,
        sides,
        keep=count,
        explodes=explode is not None,
        fate=size == "f",
        reroll=reroll,
        successes=counted.faces if counted else None,
    )
    die = f"d{size.upper() if size in '%f' else sides}"
    _check_die(pool, die)
    _check_reroll(pool, die)
    notation = die + "".join(str(each) for each in (reroll, explode, select) if each is not None)
    if select:
        pool = _selected(pool, select)
    if counted:
        _check_count(pool, die, options)
        notation += f"{'cs' * (notation != die)}{counted.faces}"
    return pool, notation


def _one(options: Sequence[Option], kind: type[T], verb: str) -> T | None:
    found = [each for each in options if isinstance(each, kind)]
    if len(found) > 1:
        raise DiceError(f"The same dice can {verb} in only one way.")
    return found[0] if found else None


def _check_die(pool: Pool, die: str) -> None:
    if pool.count == 0:
        raise DiceError("A roll needs at least one die, not 0.")
    if pool.sides == 0:
        raise DiceError("A die needs at least one side. For percentile dice write d% or d100.")
    if pool.sides > MAX_SIDES:
        raise DiceError(f"That die has too many sides: the limit is {MAX_SIDES:,}.")
    if pool.explodes and pool.sides == 1:
        raise DiceError("A d1 would explode for ever.")
    if pool.explodes and pool.is_d66:
        raise DiceError("A d66 is read as tens and units, so it cannot explode.")
    if pool.is_d66 and (pool.reroll or pool.successes):
        raise DiceError("A d66 is read as tens and units, so it is neither rerolled nor counted.")
    if pool.explodes and pool.fate:
        raise DiceError(f"A {die} has no highest number, so it cannot explode.")


def _check_reroll(pool: Pool, die: str) -> None:
    if pool.reroll is None:
        return
    if not pool.rerolled:
        raise DiceError(f"No {die} shows {pool.reroll.faces.words}, so none would be rerolled.")
    if pool.reroll.once:
        return
    standing = pool.sides - len(pool.rerolled)
    if not standing:
        raise DiceError(f"A {die} always shows {pool.reroll.faces.words}: it would never stand.")
    if standing * MAX_ROLLS_TO_STAND < pool.sides:
        raise DiceError(f"At least one face in {MAX_ROLLS_TO_STAND} must stand. Use a smaller die.")
    if pool.explodes and standing == 1 and pool.sides not in pool.rerolled:
        raise DiceError(f"Only its highest face stands, so that {die} would explode for ever.")


def _selected(pool: Pool, select: Select) -> Pool:
    """Restate any keep or drop as how many dice are kept, and from which end."""
    count, (word, amount) = pool.count, select
    if word.startswith("k"):
        if not 1 <= amount <= count:
            raise DiceError(f"Cannot keep {amount} of {count}: keep from one die to all of them.")
        return replace(pool, keep=amount, end="highest" if word == "kh" else "lowest")
    if amount >= count:
        raise DiceError(f"Cannot drop {amount} of {count}: no dice would be left.")
    return replace(pool, keep=count - amount, end="lowest" if word == "dh" else "highest")


def _check_count(pool: Pool, die: str, options: Sequence[Option]) -> None:
    place, counted = next((n, each) for n, each in enumerate(options) if isinstance(each, Count))
    faces = counted.faces
    if not faces.among(pool.values):
        raise DiceError(f"No {die} shows {faces.words}. A comparison counts dice, not their total.")
    if place and isinstance(options[place - 1], Explode) and not counted.spelled_out:
        raise DiceError(
            f"Some tools read !{faces} as exploding on {faces.words}, which cannot be done here. "
            f"To explode on {pool.sides} and count successes, write {die}!cs{faces}."
        )
    if pool.explodes and pool.keep < pool.count:
        raise DiceError("Exploding dice can be counted, or kept and dropped, but not both.")
