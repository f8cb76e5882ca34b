"""Divides a line of the log into what the table reads and what only the GM does."""

import re

from rules.engine.events import Roll
from rules.engine.state import PRIVATE, AnyState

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
        by = state.characters.get(roll.by or "")
        if roll.private and by and not by.sheet_known:
            faces = ", ".join(str(die.face) for die in roll.dice)
            withheld.append(f"{roll.label}, {roll.notation}: {faces}, making {roll.total}.")
        else:
            shown.append(roll)
    return state.disclose(text, to_gm=False).strip(), tuple(shown), " ".join(withheld)
