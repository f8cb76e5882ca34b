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
from rules.games.world_saga.procedures.action import SagaAction

ACTIONS: tuple[SagaAction, ...] = (
    weapons.STRIKE,
    basic.STRIDE,
    weapons.FIRE,
    *weapons.ACTIONS,
    *maneuvers.ACTIONS,
    *travel.ACTIONS,
    *gathering.ACTIONS,
    *basic.ACTIONS,
    *defences.ACTIONS,
    *brawl.ACTIONS,
    *tactics.ACTIONS,
    *craft.ACTIONS,
    *recovery.ACTIONS,
    *healing.ACTIONS,
    *athletics.ACTIONS,
    *social.ACTIONS,
    *cunning.ACTIONS,
)
