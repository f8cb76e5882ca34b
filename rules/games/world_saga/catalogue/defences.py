"""Block, Dodge and Parry: the three defences, and what else those skills can do."""

from rules.games.world_saga import modifiers, needs, targeting
from rules.games.world_saga.effects.arms import BreakShield, Wrest
from rules.games.world_saga.effects.base import Who
from rules.games.world_saga.effects.care import Harm
from rules.games.world_saga.effects.conditions import (
    UNHIDE,
    Boon,
    Lasts,
    Mark,
    Stance,
    distracted,
    exposed,
)
from rules.games.world_saga.effects.motion import Balk, Squeeze
from rules.games.world_saga.outcomes import (
    Basic,
    Conflict,
    complication,
    failure,
    fumble,
    great,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import Cost, SagaAction
from rules.games.world_saga.procedures.attack import Attack
from rules.games.world_saga.procedures.defence import Defence
from rules.games.world_saga.procedures.footwork import Tumble
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.targeting import Targeting
from rules.games.world_saga.terms import (
    MELEE,
    SHIELDS,
    Effort,
    Group,
    Is,
    Skill,
    Tolerance,
    Use,
)

ACTIONS = (
    Defence(
        id="block",
        name="Block",
        group="Block",
        summary="Take a blow on your shield.",
        needs=(needs.shield,),
        made_with=SHIELDS,
        test=Basic(Skill.BLOCK),
        rows=(fumble(BreakShield(Who.ACTOR)),),
    ),
    SagaAction(
        id="brace",
        name="Brace",
        group="Block",
        summary="+2 to Block until your next turn, and you can Block shots.",
        cost=Cost.SPECIAL,
        needs=(needs.shield,),
        situational=True,
        effects=(Boon(Is.BRACED, 2, Use.BLOCK, lasts=Lasts.TO_TURN),),
        weight=1,
    ),
    Attack(
        id="shield_bash",
        name="Shield Bash",
        group="Block",
        summary="Attack with your shield, using Block. A hit leaves the foe Distracted 2.",
        cost=Cost.SPECIAL,
        groups=SHIELDS,
        on_hit=(distracted(2),),
        weight=1,
    ),
    Defence(
        id="dodge",
        name="Dodge",
        group="Dodge",
        summary="Get out of the way of a blow, or of a shot at -2.",
        test=Basic(Skill.DODGE),
        rows=(fumble(exposed(2, Who.ACTOR)),),
    ),
    SagaAction(
        id="shelter",
        name="Shelter",
        group="Dodge",
        summary="Turn Cover into Greater Cover until your next turn: shots at you are at -6.",
        needs=(needs.being(Is.COVER),),
        situational=True,
        effects=(Mark(Is.GREATER_COVER, who=Who.ACTOR, lasts=Lasts.TO_TURN),),
    ),
    SagaAction(
        id="shuffle",
        name="Shuffle",
        group="Dodge",
        summary="+2 to Dodge until your next turn.",
        cost=Cost.SPECIAL,
        effects=(Boon(Is.SHUFFLING, 2, Use.DODGE, lasts=Lasts.TO_TURN),),
    ),
    Tumble(
        id="tumble",
        name="Tumble",
        group="Dodge",
        summary="Move up to your Speed through the squares of foes, with a Test for each.",
        effort=Effort.MOVE,
        needs=(needs.standing, needs.mobile),
        test=Basic(Skill.DODGE),
        rows=(
            complication("A tight squeeze.", Squeeze(2)),
            success(Squeeze(1)),
            failure("The way is barred.", Balk()),
            fumble("The move ends there.", Balk(stops=True)),
        ),
    ),
    Defence(
        id="parry",
        name="Parry",
        group="Parry",
        summary="Turn a blow aside with your weapon or buckler.",
        needs=(needs.parrying_weapon,),
        made_with=(*MELEE, Group.BUCKLER),
        test=Basic(Skill.PARRY),
        rows=(complication("Their grip comes loose.", distracted(2, Who.ACTOR)),),
    ),
    SagaAction(
        id="deflect",
        name="Deflect",
        group="Parry",
        summary="+2 to Parry until your next turn.",
        cost=Cost.SPECIAL,
        needs=(needs.melee_weapon,),
        effects=(Boon(Is.DEFLECTING, 2, Use.PARRY, lasts=Lasts.TO_TURN),),
    ),
    Tested(
        id="disarm",
        name="Disarm",
        group="Parry",
        summary="Strike at a foe's weapon.",
        cost=Cost.SPECIAL,
        needs=(needs.melee_weapon,),
        aimed_at=Targeting(targeting.foes, only=targeting.armed),
        attack=True,
        effects=(UNHIDE,),
        test=Conflict(Skill.PARRY, Skill.PARRY),
        target_modifiers=(modifiers.two_handed_grip,),
        rows=(
            weak(distracted(4)),
            success(distracted(6)),
            strong(distracted(6), Harm(Tolerance.ATTENTION, d6=1)),
            great(distracted(6), Harm(Tolerance.ATTENTION, d6=1), Wrest()),
            failure(),
        ),
    ),
    SagaAction(
        id="riposte",
        name="Riposte",
        group="Parry",
        summary="Until your next turn, strike back whenever you choose Parry and the attack fails.",
        needs=(needs.melee_weapon,),
        effects=(Stance(),),
        weight=2,
        tempts=lambda table, actor: (
            needs.trained_in(Skill.PARRY)(table, actor) or needs.engaged(table, actor)
        ),
    ),
)
