"""Throw the dice of an expression and record every face."""

import msgspec
from msgspec.structs import replace

from rules.dice.chance import Chance
from rules.dice.errors import DiceError
from rules.dice.expression import Expression, Pool
from rules.dice.limits import MAX_EXPLOSIONS, MAX_REROLLS
from rules.dice.notation import parse

FATE_FACES = "−0+"


class Die(msgspec.Struct, frozen=True):
    """One face. If it `exploded`, the next Die of the throw is the further roll that it earned."""

    sides: int
    face: int
    kept: bool = True
    exploded: bool = False
    fate: bool = False
    """Its faces 1, 2 and 3 stand for minus, blank and plus."""
    success: bool = False

    @property
    def value(self) -> int:
        return self.face - 2 if self.fate else self.face

    @property
    def shown(self) -> str:
        return FATE_FACES[self.face - 1] if self.fate else str(self.face)

    def __str__(self) -> str:
        shown = self.shown + "!" * self.exploded
        return shown if self.kept else f"({shown})"


class Throw(msgspec.Struct, frozen=True):
    """A finished roll, with its dice in the order they were thrown."""

    notation: str
    dice: tuple[Die, ...]
    total: int

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.dice if die.kept)

    def __str__(self) -> str:
        shown = f" [{', '.join(map(str, self.dice))}]" if self.dice else ""
        counted = parse(self.notation).counted
        return f"{self.notation}{shown} = {self.total}" + (
            f", counting {counted}" if counted else ""
        )


def roll(text: str, chance: Chance) -> Throw:
    """Roll `text` from left to right, asking `chance` for one face at a time."""
    expression = parse(text)
    total, dice = _roll(expression, chance)
    return Throw(str(expression), tuple(dice), total)


def _roll(expression: Expression, chance: Chance) -> tuple[int, list[Die]]:
    total, dice = expression.constant, list[Die]()
    for term in expression.terms:
        if isinstance(term.dice, Pool):
            value, thrown = _roll_pool(term.dice, chance)
        else:
            value, thrown = _roll(term.dice.dividend, chance)
            value //= term.dice.divisor
        total += term.weight * value
        dice += thrown
    return total, dice


def _roll_pool(pool: Pool, chance: Chance) -> tuple[int, list[Die]]:
    values, groups = zip(*(_roll_one(pool, chance) for _ in range(pool.count)), strict=True)
    ranked = sorted(range(pool.count), key=values.__getitem__, reverse=pool.end == "highest")
    kept = set(ranked[: pool.keep])
    dice = [
        die if index in kept else replace(die, kept=False)
        for index, group in enumerate(groups)
        for die in group
    ]
    if pool.successes:
        dice = [replace(die, success=die.kept and pool.successes.holds(die.value)) for die in dice]
        return sum(die.success for die in dice), dice
    return sum(values[index] for index in kept), dice


def _roll_one(pool: Pool, chance: Chance) -> tuple[int, list[Die]]:
    """Roll what is kept or dropped as one: a die with its explosions, or the pair of a d66."""
    if pool.is_d66:
        tens, units = chance.die(6), chance.die(6)
        return 10 * tens + units, [Die(6, tens), Die(6, units)]
    dice: list[Die] = []
    for _ in range(MAX_EXPLOSIONS + 1):
        *rerolled, last = _until_it_stands(pool, chance)
        exploded = pool.explodes and last.face == pool.sides
        dice += [*rerolled, replace(last, exploded=exploded)]
        if not exploded:
            return sum(die.value for die in dice if die.kept), dice
    raise DiceError(f"A die exploded too often: the limit is {MAX_EXPLOSIONS} times in a row.")


def _until_it_stands(pool: Pool, chance: Chance) -> list[Die]:
    dice: list[Die] = []
    while len(dice) <= MAX_REROLLS:
        die = Die(pool.sides, chance.die(pool.sides), fate=pool.fate)
        if not pool.reroll or (pool.reroll.once and dice) or die.value not in pool.rerolled:
            return [*dice, die]
        dice.append(replace(die, kept=False))
    raise DiceError(f"A die was rerolled too often: the limit is {MAX_REROLLS:,} times in a row.")
