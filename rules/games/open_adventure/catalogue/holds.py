"""The Grab, and all that follows from it."""

from rules.games.open_adventure.local import Cost
from rules.games.open_adventure.plans import Against
from rules.games.open_adventure.procedures import grabs, wrestling
from rules.games.open_adventure.sheet import COR, STR

ACTIONS = (
    grabs.Grab(
        id="grab",
        name="Grab",
        summary="Take hold of a foe, or of something in their hand.",
        attributes=(COR,),
        against=Against.BODY,
    ),
    wrestling.Drag(
        id="drag",
        name="Drag",
        summary="Move someone whom you hold, or who holds you.",
        attributes=(STR,),
        against=Against.OPPOSED,
        resist=(STR,),
    ),
    wrestling.Harm(
        id="harm",
        name="Harm",
        summary="Hurt someone you hold. It ignores Armor and is non-lethal.",
        attributes=(STR, COR),
        against=Against.OPPOSED,
        resist=(STR,),
    ),
    wrestling.Restrain(
        id="restrain",
        name="Restrain",
        summary="Pin someone you hold, so that they can only Escape.",
        attributes=(STR, COR),
        against=Against.OPPOSED,
        resist=(STR, COR),
    ),
    wrestling.Takedown(
        id="takedown",
        name="Takedown",
        summary="Slam someone you hold to the ground, for damage.",
        attributes=(STR, COR),
        against=Against.OPPOSED,
        resist=(STR, COR),
    ),
    wrestling.Throw(
        id="throw_opponent",
        name="Throw Opponent",
        summary="Hurl someone you hold Across the Room, to land hurt and prone.",
        attributes=(STR, COR),
        against=Against.OPPOSED,
        resist=(STR, COR),
    ),
    grabs.Take(
        id="take",
        name="Take",
        summary="Win the tug over a Grabbed item, which may damage it.",
        attributes=(STR,),
        against=Against.OPPOSED,
        resist=(STR,),
    ),
    grabs.Escape(
        id="escape",
        name="Escape",
        summary="Break a Grab, or work a Restrain down to a Grab.",
        physical=False,
        attributes=(STR, COR),
        against=Against.OPPOSED,
        resist=(STR, COR),
    ),
    grabs.Loosen(
        id="loosen",
        name="Loosen",
        summary="Ease your Restrain to a Grab.",
        cost=Cost.MINOR,
    ),
    grabs.Release(
        id="release",
        name="Release",
        summary="Let go of a foe, or of an item that someone is pulling at.",
        cost=Cost.FREE,
        physical=False,
    ),
)
