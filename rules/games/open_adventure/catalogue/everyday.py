"""The ordinary attack, and what the core rules add to a turn."""

from rules.games.open_adventure.local import Cost
from rules.games.open_adventure.plans import Against
from rules.games.open_adventure.procedures import advancing, attacks, basics, moving

ACTIONS = (
    attacks.Attack(
        id="attack",
        name="Attack: Melee or Ranged",
        summary="Strike or shoot. The Effect, less Armor, is the damage.",
        against=Against.BODY,
    ),
    moving.Move(
        id="move",
        name="Move",
        summary="Go Across the Room, or farther with your Major Action too.",
        cost=Cost.MINOR,
    ),
    basics.Stand(
        id="stand",
        name="Stand Up",
        summary="Get back on your feet.",
        cost=Cost.MINOR,
    ),
    basics.Equip(
        id="equip",
        name="Draw or Stow",
        summary="Ready an item, pick up a weapon beside you, or put one away.",
        cost=Cost.MINOR,
    ),
    basics.Maintain(
        id="maintain",
        name="Maintain",
        summary="Keep a hold, an Aid, a hiding place or the like going, with no roll.",
    ),
    advancing.Advance(
        id="advance",
        name="Advance",
        summary="Take the benefits of your next Chapter.",
        cost=Cost.FREE,
    ),
)
