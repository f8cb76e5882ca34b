"""Plays seeded games of random steps, and checks what must hold after each.

Hypothesis's state machines would not repeat: it mixes in numbers from whatever has been imported.
"""

import os
import secrets
from inspect import getmembers
from math import ceil
from random import Random

SOAK_FACTOR = 30


def rule(method):
    """One kind of step. It is given a seed."""
    method.role = rule
    return method


def invariant(method):
    method.role = invariant
    return method


def _methods(machine, role):
    return [each for _, each in getmembers(type(machine)) if getattr(each, "role", None) is role]


def seeds(count):
    """The same ones every time, but under `make soak` many more, and new ones."""
    if not os.environ.get("SOAK"):
        return range(count)
    first = int(os.environ.get("SEED") or secrets.randbits(32))
    print(f"To play these games again: make soak SEED={first}")
    return range(first, first + count * SOAK_FACTOR)


def play(machine, *, games, steps):
    rules, invariants = _methods(machine, rule), _methods(machine, invariant)
    for seed in seeds(games):
        random = Random(f"{machine.game.id}/{seed}")
        # Every kind of step comes up, however short the game.
        chosen = random.sample(rules, steps, counts=[ceil(steps / len(rules))] * len(rules))
        for step in (type(machine).begin, *chosen):
            step(machine, random.getrandbits(32))
            for check in invariants:
                check(machine)
        machine.finish()
