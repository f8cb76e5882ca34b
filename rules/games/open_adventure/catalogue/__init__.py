"""The chapter's 51 actions, and the few that the core rules add."""

from msgspec.structs import replace

from rules.games.open_adventure.catalogue import (
    care,
    combat,
    everyday,
    feats,
    holds,
    magic,
    tactics,
    wits,
)
from rules.games.open_adventure.procedures.base import Category

_BY_CATEGORY = {
    Category.BASICS: everyday.ACTIONS,
    Category.COMBAT: combat.ACTIONS,
    Category.HOLDS: holds.ACTIONS,
    Category.TACTICS: tactics.ACTIONS,
    Category.HEALING: care.ACTIONS,
    Category.WITS: wits.ACTIONS,
    Category.FEATS: feats.ACTIONS,
    Category.SPELLS: magic.ACTIONS,
}
ACTIONS = tuple(
    replace(action, category=category, group=category.label)
    for category, actions in _BY_CATEGORY.items()
    for action in actions
)
