"""Fooling others, and not being fooled."""

from rules.games.open_adventure.plans import Against
from rules.games.open_adventure.procedures import guile, noticing
from rules.games.open_adventure.procedures.base import Band
from rules.games.open_adventure.sheet import COR, DED, INT, INU, PRE, Tool
from rules.games.open_adventure.status import Status

ACTIONS = (
    guile.Pretence(
        id="deceive",
        name="Deceive",
        summary="Tell a lie. The Effect is the difficulty of seeing through it.",
        attributes=(INT, PRE),
        reach=Band.STONE_THROW,
        physical=False,
        leaves=Status.LIE,
    ),
    guile.Disguise(
        id="disguise",
        name="Disguise",
        summary="Change someone's looks. The Effect is the difficulty of seeing through it.",
        attributes=(INT, PRE),
        tool=Tool.DISGUISE_KIT,
        leaves=Status.DISGUISED,
    ),
    guile.Pretence(
        id="impersonate",
        name="Impersonate",
        summary="Pass as someone else. The Effect is the difficulty of seeing through it.",
        attributes=(PRE,),
        reach=Band.STONE_THROW,
        physical=False,
        leaves=Status.IMPERSONATING,
    ),
    guile.Manipulate(
        id="manipulate",
        name="Manipulate",
        summary="Talk someone into something that is not against their nature.",
        attributes=(DED, INU),
        against=Against.MIND,
        reach=Band.STONE_THROW,
        physical=False,
    ),
    guile.Hide(
        id="hide",
        name="Hide",
        summary="Hide a person or an object. The Effect is the difficulty of finding them.",
        attributes=(INT, DED),
    ),
    guile.Sneak(
        id="sneak",
        name="Sneak",
        summary="Move unnoticed, against the Reaction of all who might notice.",
        attributes=(COR,),
        against=Against.OPPOSED_REACTION,
        difficulty=0,
        reach=Band.STONE_THROW,
    ),
    noticing.Detect(
        id="detect_discrepancy",
        name="Detect Discrepancy",
        summary="Spot what is out of place, or see through a Disguise.",
        attributes=(DED,),
        reach=Band.STONE_THROW,
        physical=False,
        pierces=(Status.DISGUISED,),
    ),
    noticing.Detect(
        id="detect_motive",
        name="Detect Motive",
        summary="Read someone's intent, or see through a lie or an impostor.",
        attributes=(INU,),
        reach=Band.STONE_THROW,
        physical=False,
        pierces=(Status.LIE, Status.IMPERSONATING),
    ),
    noticing.Search(
        id="search",
        name="Search",
        summary="Find who and what is hidden in an area.",
        attributes=(INT, INU),
        resist=(INT, DED),
    ),
)
