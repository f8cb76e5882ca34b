"""Dice notation, rolling and exact odds."""

from rules.dice.chance import Chance, ScriptedChance, SeededChance, SystemChance
from rules.dice.errors import DiceError
from rules.dice.expression import Expression
from rules.dice.notation import parse
from rules.dice.odds import chance_at_least, chance_that, chance_to_beat, distribution
from rules.dice.rolling import Die, Throw, roll

__all__ = [
    "Chance",
    "DiceError",
    "Die",
    "Expression",
    "ScriptedChance",
    "SeededChance",
    "SystemChance",
    "Throw",
    "chance_at_least",
    "chance_that",
    "chance_to_beat",
    "distribution",
    "parse",
    "roll",
]
