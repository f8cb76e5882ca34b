"""Divides a line of the log into what the table reads and what only the GM does."""

import re
from collections.abc import Iterable

from rules.engine.events import Roll
from rules.engine.state import PRIVATE, AnyCharacter, AnyState

SENTENCE = re.compile(r"(?:\x04.*?\x06|[^.!?]|[.!?](?!\s|$))+[.!?]*\s*", re.DOTALL)


def divide(
    state: AnyState, text: str, rolls: tuple[Roll, ...]
) -> tuple[str, tuple[Roll, ...], str]:
    """The public text and rolls, and in full each sentence and roll that had to be cut."""
    withheld = []
    for sentence in SENTENCE.findall(text) if PRIVATE.search(text) else ():
        whole = state.disclose(sentence, to_gm=True)
        if whole != state.disclose(sentence, to_gm=False):
            withheld.append(whole.strip())
    shown = []
    for roll in rolls:
        if betrays_a_sheet(state, roll):
            withheld.append(_in_words(roll))
        else:
            shown.append(roll)
    return state.disclose(text, to_gm=False).strip(), tuple(shown), " ".join(withheld)


def _in_words(roll: Roll) -> str:
    faces = ", ".join(str(die.face) for die in roll.dice)
    needed = f", to roll {roll.bonus} or under" if roll.under else ""
    parts = ", ".join(f"{each.label} {each.value:+}" for each in roll.modifiers)
    thrown = f"{roll.label}, {roll.notation}: {faces}, making {roll.total}{needed}"
    return f"{thrown} ({parts})." if parts else f"{thrown}."


def private_to_all(read: Iterable[AnyCharacter], words: str) -> str:
    """Words that come from several sheets, and are withheld if any of them is closed."""
    return next((each.private(words) for each in read if not each.sheet_known), words)


def betrays_a_sheet(state: AnyState, roll: Roll) -> bool:
    """Whether its dice would tell the players something of a sheet that is closed to them."""
    ids = (*roll.shaped_by, *([roll.by] if roll.private and roll.by else []))
    return any(not state.characters[key].sheet_known for key in ids if key in state.characters)
