"""The other attacks, and standing in their way."""

from rules.engine.actions import Automation
from rules.engine.effects.language import CancelTheAct, GiveCondition, Outcome, Script
from rules.games.open_adventure.plans import Against
from rules.games.open_adventure.procedures import (
    areas,
    attacks,
    basics,
    guarding,
    wrestling,
)
from rules.games.open_adventure.procedures.base import Band
from rules.games.open_adventure.sheet import COR, STR
from rules.games.open_adventure.status import Status

ACTIONS = (
    areas.AreaAttack(
        id="attack_area",
        name="Attack: Area of Effect",
        summary="Everyone in the area dives clear with a Reaction Check or takes the Effect.",
        automation=Automation.RULING,
        difficulty=6,
    ),
    attacks.SpecialAttack(
        id="attack_special",
        name="Attack: Special",
        summary="Wear a foe down with a trick, a threat or the scenery, against any Defense.",
        automation=Automation.RULING,
        against=Against.BODY,
        reach=Band.STONE_THROW,
    ),
    attacks.Disarm(
        id="disarm",
        name="Disarm",
        summary="Both roll to attack, and the loser drops their weapon.",
        against=Against.OPPOSED_ATTACK,
    ),
    wrestling.Shove(
        id="shove",
        name="Shove",
        summary="Drive a foe Across the Room. Hitting something hurts them.",
        attributes=(STR,),
        against=Against.OPPOSED,
        resist=(STR,),
    ),
    attacks.CoupDeGrace(
        id="coup_de_grace",
        name="Coup de Grâce",
        summary="Kill a helpless foe, with no roll.",
    ),
    guarding.Ready(
        id="ready",
        name="Readied Action",
        summary="Hold your Major Action for a trigger that you name.",
    ),
    guarding.Intercept(
        id="intercept",
        name="Intercept",
        summary="Get ready to take a hit in an ally's place, against your own Armor.",
    ),
    guarding.Trip(
        id="trip",
        name="Trip",
        summary="Get ready to end a passing foe's move and leave them prone.",
        attributes=(COR,),
        against=Against.BODY,
        script=Script(outcomes=(Outcome(effects=(GiveCondition(Status.PRONE), CancelTheAct())),)),
    ),
    guarding.Sacrifice(
        id="sacrifice",
        name="Sacrifice",
        summary="Draw every attack on an ally beside you. Those attacks have a Benefit.",
    ),
    basics.Withdraw(
        id="withdraw",
        name="Withdraw",
        summary="Leave the Encounter, past whoever tries to stop you.",
        automation=Automation.RULING,
        against=Against.OPPOSED_ATTACK,
    ),
)
