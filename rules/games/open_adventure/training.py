"""Which action a row of Training is for."""

from collections.abc import Collection, Iterable

from rules.games.open_adventure.sheet import Training
from rules.games.open_adventure.talents import keys_in
from rules.games.open_adventure.types import Action, Character, Situation

CASTING = "cast"
"""The id of the action whose training serves for every spell."""
ATTACKS = "attacks"
"""The key of training in every attack."""


def check_of(action: Action) -> str:
    """The id under which help or hindrance for it is kept. Every spell is one Check."""
    return CASTING if action.spell else action.id


def names(actions: Iterable[Action]) -> dict[str, str]:
    """What training in each is called, by its key."""
    return {ATTACKS: "Attack"} | {action.id: action.name for action in actions}


def row(key: str, name: str, *, mo: bool = True, bonus: int = 0, only: str = "") -> Training:
    return Training(name, mo, bonus, only, key=key, keyed_as=name)


def key_of(table: Situation, training: Training) -> str:
    """Its key or, once it is retyped or its action is not at this table, the key for its name."""
    if training.keyed_as == training.name and (
        training.key == ATTACKS or training.key in table.actions
    ):
        return training.key
    return key_for(table, training.name)


def key_for(table: Situation, action_name: str) -> str:
    typed, known = _letters(action_name), names(table.actions.values())
    return next((key for key, name in known.items() if _letters(name) == typed), "")


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def store_keys(table: Situation, character: Character) -> None:
    """Keep what typed names mean now, so that renaming an action loses nobody's training."""
    for training in character.sheet.training:
        if key := key_of(table, training):
            training.key, training.keyed_as = key, training.name


def in_action(
    table: Situation, character: Character, action: Action, using: Collection[str] = ()
) -> list[Training]:
    """`using` is what their weapon or spell counts as."""
    keys = (action.id, CASTING if action.spell else ATTACKS if action.attack else action.id)
    rows = (each for each in character.sheet.training if key_of(table, each) in keys)
    return [each for each in rows if not each.only or keys_in(each.only) & set(using)]
