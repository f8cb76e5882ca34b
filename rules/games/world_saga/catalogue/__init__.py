"""Every action, in the order of the tray."""

from rules.games.world_saga.catalogue import (
    athletics,
    basic,
    brawl,
    craft,
    cunning,
    defences,
    gathering,
    healing,
    maneuvers,
    recovery,
    social,
    tactics,
    travel,
    weapons,
)
from rules.games.world_saga.procedures.entry import Entry

ACTIONS: tuple[Entry, ...] = (
    weapons.STRIKE,
    basic.STRIDE,
    weapons.FIRE,
    *weapons.ENTRIES,
    *maneuvers.ENTRIES,
    *travel.ENTRIES,
    *gathering.ENTRIES,
    *basic.ENTRIES,
    *defences.ENTRIES,
    *brawl.ENTRIES,
    *tactics.ENTRIES,
    *craft.ENTRIES,
    *recovery.ENTRIES,
    *healing.ENTRIES,
    *athletics.ENTRIES,
    *social.ENTRIES,
    *cunning.ENTRIES,
)
