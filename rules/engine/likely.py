"""Which of a game's actions and rolls people reach for first."""

from collections.abc import Sequence
from dataclasses import dataclass

OWN = "<own>"
"""Stands for a character's abilities and the table's custom actions."""
REST = "<rest>"
"""Stands for the game's actions that are not named, in the order of its catalogue."""


@dataclass(frozen=True, kw_only=True)
class Likely:
    """Ids, the likeliest first. A tray shows the first few of them that can be taken."""

    in_a_fight: Sequence[str] = (OWN, REST)
    outside_a_fight: Sequence[str] = (OWN, REST)
    """No attack is shown there, whatever stands for it."""
    rolls: Sequence[str] = ()
    """Checks to put before the others, which keep the order of the sheet."""
