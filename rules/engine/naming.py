"""Namesakes are told apart by numbers, which must not count those whom the party has not met."""

from collections.abc import Sequence
from itertools import count

from rules.engine.state import AnyCharacter, AnyState


def split(name: str) -> tuple[str, int]:
    """The stem and the number. A name without a number is the first of its kind."""
    stem, _, last = name.rpartition(" ")
    return (stem, int(last)) if stem and last.isdecimal() else (name, 1)


def unused(name: str, taken: set[str]) -> str:
    if name not in taken:
        return name
    stem, _ = split(name)
    return next(each for n in count(2) if (each := _joined(stem, n)) not in taken)


def listed(words: Sequence[str]) -> str:
    """As in "Ann, Bob and Cy"."""
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def on_meeting(state: AnyState, character: AnyCharacter) -> tuple[str, AnyCharacter | None]:
    """The name with the lowest number that no met namesake holds, and whoever has it unseen.

    A number that a person typed is part of the name, and is neither changed nor taken.
    """
    stem, number = split(character.name)
    if number != character.given_number:
        return character.name, None
    holders: dict[int, list[AnyCharacter]] = {}
    for other in (each for each in state.characters.values() if each.name.startswith(stem)):
        if other is not character and not other.gone and (parts := split(other.name))[0] == stem:
            holders.setdefault(parts[1], []).append(other)

    def gives_way(other: AnyCharacter, n: int) -> bool:
        return other.unmet and n in (1, other.given_number) and state.conceals(other)

    # Where the party is not, a gap tells it nothing, and names stay as the GM knows them.
    fills_gaps = any(state.party)
    for n in count(1) if fills_gaps else range(1, number):
        held = holders.get(n, [])
        if (held or fills_gaps) and all(gives_way(other, n) for other in held):
            return _joined(stem, n), next(iter(held), None)
    return character.name, None


def _joined(stem: str, number: int) -> str:
    return f"{stem[:55]} {number}" if number > 1 else stem
