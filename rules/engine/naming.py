"""Namesakes are told apart by numbers, which must not count those whom the party has not met."""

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
    return next(each for n in count(2) if (each := f"{stem[:55]} {n}") not in taken)


def first_unseen_namesake(state: AnyState, character: AnyCharacter) -> AnyCharacter | None:
    """Of those unmet and concealed whose number is below this one's, the one with the lowest."""
    stem, number = split(character.name)
    earlier = (
        other
        for other in state.characters.values()
        if other.unmet and not other.gone and other.name.startswith(stem)
        if (parts := split(other.name))[0] == stem and parts[1] < number and state.conceals(other)
    )
    return min(earlier, key=lambda other: split(other.name), default=None)
