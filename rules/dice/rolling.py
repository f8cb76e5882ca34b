"""Throw the dice of an expression and record every face."""

import msgspec

from rules.dice.chance import Chance
from rules.dice.errors import DiceError
from rules.dice.expression import Pool
from rules.dice.limits import MAX_EXPLOSIONS
from rules.dice.notation import parse


class Die(msgspec.Struct, frozen=True):
    """One face. If it `exploded`, the next Die of the throw is the further roll that it earned."""

    sides: int
    face: int
    kept: bool = True
    exploded: bool = False

    def __str__(self) -> str:
        shown = f"{self.face}!" if self.exploded else str(self.face)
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
        return f"{self.notation}{shown} = {self.total}"


def roll(text: str, chance: Chance) -> Throw:
    """Roll `text` from left to right, asking `chance` for one face at a time."""
    expression = parse(text)
    dice: list[Die] = []
    total = expression.constant
    for term in expression.terms:
        value, thrown = _roll_pool(term.pool, chance)
        total += term.weight * value
        dice += thrown
    return Throw(str(expression), tuple(dice), total)


def _roll_pool(pool: Pool, chance: Chance) -> tuple[int, list[Die]]:
    values, groups = zip(*(_roll_one(pool, chance) for _ in range(pool.count)), strict=True)
    ranked = sorted(range(pool.count), key=values.__getitem__, reverse=pool.end == "highest")
    kept = set(ranked[: pool.keep])
    dice = [
        die if index in kept else msgspec.structs.replace(die, kept=False)
        for index, group in enumerate(groups)
        for die in group
    ]
    return sum(values[index] for index in kept), dice


def _roll_one(pool: Pool, chance: Chance) -> tuple[int, list[Die]]:
    """Roll what is kept or dropped as one: a die with its explosions, or the pair of a d66."""
    if pool.is_d66:
        tens, units = chance.die(6), chance.die(6)
        return 10 * tens + units, [Die(6, tens), Die(6, units)]
    dice: list[Die] = []
    while len(dice) <= MAX_EXPLOSIONS:
        face = chance.die(pool.sides)
        exploded = pool.explodes and face == pool.sides
        dice.append(Die(pool.sides, face, exploded=exploded))
        if not exploded:
            return sum(die.face for die in dice), dice
    raise DiceError(f"A die exploded too often: the limit is {MAX_EXPLOSIONS} times in a row.")
