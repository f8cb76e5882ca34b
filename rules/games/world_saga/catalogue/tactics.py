"""Words and wits in a fight: rallying friends, unsettling foes, finding an opening."""

from rules.games.world_saga import needs, targeting
from rules.games.world_saga.effects.base import Who
from rules.games.world_saga.effects.care import Harm
from rules.games.world_saga.effects.conditions import (
    UNHIDE,
    Boon,
    Lasts,
    Mark,
    Rally,
    Yield,
    distracted,
    exposed,
    in_earshot,
)
from rules.games.world_saga.effects.knowledge import Study, Stump
from rules.games.world_saga.outcomes import (
    Complex,
    Conflict,
    Opposed,
    failure,
    fumble,
    great,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import Cost
from rules.games.world_saga.procedures.tactics import Devise
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.targeting import Targeting
from rules.games.world_saga.terms import (
    Is,
    Skill,
    Tolerance,
    Use,
)

_LOSE_THE_THREAD = distracted(2, Who.ACTOR)
_RATTLED = Mark(Is.RATTLED, lasts=Lasts.THROUGH_TURN)
_ally_near = needs.need("No ally within 6 squares", in_earshot)

_UNSETTLING = (
    weak(distracted(2)),
    success(distracted(4)),
    strong(distracted(4), Harm(Tolerance.ATTENTION, d6=1)),
    great(distracted(4), Harm(Tolerance.ATTENTION, d6=1), _RATTLED),
    failure(),
)
_HEARTENING = (
    weak(Rally(2)),
    success(Rally(2, chosen=1)),
    strong(Rally(4, chosen=1)),
    great(Rally(4, chosen=2)),
    failure("It goes unheard."),
    fumble(_LOSE_THE_THREAD),
)


def _opening(on: Use) -> Boon:
    return Boon(Is.OPENING, 4, on, lasts=Lasts.FIGHT, against_target=True)


ACTIONS = (
    Tested(
        id="demand",
        name="Demand",
        group="Command",
        summary="Order an Exhausted foe whom you could harm to surrender or flee on their turn.",
        aimed_at=Targeting(targeting.foes, 6, only=targeting.at_my_mercy),
        situational=True,
        effects=(UNHIDE,),
        test=Opposed(Skill.COMMAND, Skill.RESOLVE),
        rows=(
            success(Yield()),
            failure("They fight on."),
            fumble("The refusal stings.", _LOSE_THE_THREAD),
        ),
        weight=2,
        tempts=needs.trained_in(Skill.COMMAND),
    ),
    Tested(
        id="lead",
        name="Lead",
        group="Command",
        summary="Call out orders that leave up to three allies Motivated 2.",
        cost=Cost.SPECIAL,
        needs=(_ally_near,),
        effects=(UNHIDE,),
        test=Complex(Skill.COMMAND),
        rows=(
            weak(Rally(2)),
            success(Rally(2, chosen=1)),
            strong(Rally(2, chosen=2)),
            great(Rally(2, chosen=3)),
            failure("It goes unheard."),
        ),
        weight=1,
        tempts=needs.trained_in(Skill.COMMAND),
    ),
    Tested(
        id="motivate",
        name="Motivate",
        group="Inspire",
        summary="Cheer allies on, and leave them Motivated.",
        cost=Cost.SPECIAL,
        needs=(_ally_near,),
        effects=(UNHIDE,),
        test=Complex(Skill.INSPIRE),
        rows=_HEARTENING,
        weight=1,
        tempts=needs.trained_in(Skill.INSPIRE),
    ),
    Tested(
        id="enthuse",
        name="Enthuse",
        group="Perform",
        summary="A song or a jest that leaves allies Motivated.",
        cost=Cost.SPECIAL,
        needs=(_ally_near,),
        effects=(UNHIDE,),
        test=Complex(Skill.PERFORM),
        rows=_HEARTENING,
    ),
    Tested(
        id="divert",
        name="Divert",
        group="Deceive",
        summary="A trick that leaves a foe Distracted.",
        cost=Cost.SPECIAL,
        aimed_at=targeting.FOE_IN_EARSHOT,
        effects=(UNHIDE,),
        test=Conflict(Skill.DECEIVE, Skill.INVESTIGATE),
        rows=_UNSETTLING,
    ),
    Tested(
        id="distract",
        name="Distract",
        group="Perform",
        summary="A bit of theatre that leaves a foe Distracted.",
        cost=Cost.SPECIAL,
        aimed_at=targeting.FOE_IN_EARSHOT,
        effects=(UNHIDE,),
        test=Conflict(Skill.PERFORM, Skill.INVESTIGATE),
        rows=_UNSETTLING,
    ),
    Tested(
        id="remark",
        name="Remark",
        group="Persuade",
        summary="A barb that leaves a foe Distracted.",
        cost=Cost.SPECIAL,
        aimed_at=targeting.FOE_IN_EARSHOT,
        effects=(UNHIDE,),
        test=Conflict(Skill.PERSUADE, Skill.INVESTIGATE),
        rows=_UNSETTLING,
    ),
    Tested(
        id="frighten",
        name="Frighten",
        group="Intimidate",
        summary="A threat that leaves a foe Exposed.",
        cost=Cost.SPECIAL,
        aimed_at=targeting.FOE_IN_EARSHOT,
        effects=(UNHIDE,),
        test=Conflict(Skill.INTIMIDATE, Skill.RESOLVE),
        rows=(
            weak(exposed(2)),
            success(exposed(4)),
            strong(exposed(4), Harm(Tolerance.COURAGE, d6=1)),
            great(exposed(4), Harm(Tolerance.COURAGE, d6=1), _RATTLED),
            failure(),
            fumble(_LOSE_THE_THREAD),
        ),
        weight=1,
        tempts=needs.trained_in(Skill.INTIMIDATE),
    ),
    Tested(
        id="exploit",
        name="Exploit",
        group="Investigate",
        summary="Watch a foe for an opening: +4 on your next attack on them.",
        cost=Cost.SPECIAL,
        aimed_at=targeting.FOE_IN_EARSHOT,
        test=Complex(Skill.INVESTIGATE),
        rows=(
            weak(_opening(Use.BLOW)),
            success(_opening(Use.ATTACK)),
            strong(_opening(Use.ATTACK), exposed(2)),
            great(_opening(Use.ATTACK), exposed(4)),
            failure("No opening."),
            fumble(_LOSE_THE_THREAD),
        ),
    ),
    Devise(
        id="devise",
        name="Devise",
        group="Lore",
        summary="Recall a foe's abilities and Ranks. A failure bars their kind for the fight.",
        cost=Cost.SPECIAL,
        aimed_at=Targeting(targeting.foes, 6, only=targeting.not_stumping),
        test=Complex(Skill.CULTURE),
        rows=(
            weak(Study()),
            success(Study(ranks=True)),
            strong(Study(ranks=True), exposed(2)),
            great(Study(ranks=True), exposed(4)),
            failure("Nothing comes to mind.", Stump()),
            fumble(Stump(), _LOSE_THE_THREAD),
        ),
    ),
)
