"""Which action a row of Training is for."""

from collections.abc import Iterable

from rules.games.open_adventure.sheet import Training
from rules.games.open_adventure.types import Action, Character, Situation

ATTACKS = "attacks"
"""The key of training in every attack."""


def names(actions: Iterable[Action]) -> dict[str, str]:
    """What training in each is called, by its key."""
    return {ATTACKS: "Attack"} | {action.id: action.name for action in actions}


def row(key: str, name: str, *, mo: bool = True, bonus: int = 0) -> Training:
    return Training(name, mo, bonus, key=key, keyed_as=name)


def key_of(table: Situation, training: Training) -> str:
    """Its key or, once it is retyped or its action is not at this table, the key for its name."""
    if training.keyed_as == training.name and (
        training.key == ATTACKS or training.key in table.actions
    ):
        return training.key
    typed, known = _letters(training.name), names(table.actions.values())
    return next((key for key, name in known.items() if _letters(name) == typed), "")


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def store_keys(table: Situation, character: Character) -> None:
    """Keep what typed names mean now, so that renaming an action loses nobody's training."""
    for training in character.sheet.training:
        if key := key_of(table, training):
            training.key, training.keyed_as = key, training.name


def in_action(table: Situation, character: Character, action: Action) -> list[Training]:
    keys = (action.id, ATTACKS) if action.attack else (action.id,)
    return [each for each in character.sheet.training if key_of(table, each) in keys]
