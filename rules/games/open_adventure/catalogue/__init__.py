"""The chapter's 51 actions, and the few that the core rules add."""

from rules.games.open_adventure.catalogue import care, combat, everyday, feats, holds, tactics, wits

ACTIONS = (
    *everyday.ACTIONS,
    *combat.ACTIONS,
    *holds.ACTIONS,
    *tactics.ACTIONS,
    *care.ACTIONS,
    *wits.ACTIONS,
    *feats.ACTIONS,
)
