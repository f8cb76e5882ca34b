"""Block, Dodge and Parry: the three defences, and what else those skills can do."""

from rules.engine.effects.language import Aim, At, Has, Who
from rules.engine.statuses import Span
from rules.games.world_saga import modifiers, needs, targeting
from rules.games.world_saga.phrases import (
    boon,
    complication,
    distracted,
    exposed,
    failure,
    fumble,
    give,
    great,
    harm,
    script,
    skill_test,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import SagaAction, Tier
from rules.games.world_saga.procedures.attack import OFF_BALANCE, Attack
from rules.games.world_saga.procedures.defence import Defence
from rules.games.world_saga.procedures.footwork import Tumble
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.specials import arms, motion
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import MELEE, SHIELDS, Effort, Group, Skill, Tolerance

ACTIONS = (
    Defence(
        id="block",
        name="Block",
        group="Block",
        summary="Take a blow on your shield.",
        made_with=SHIELDS,
        script=script(
            needs.shield,
            skill_test(Skill.BLOCK),
            fumble(arms.break_shield(who=Who.ACTOR)),
            takes=None,
        ),
    ),
    SagaAction(
        id="brace",
        name="Brace",
        group="Block",
        summary="+2 to Block until your next turn, and you can Block shots.",
        tier=Tier.SPECIAL,
        situational=True,
        weight=1,
        script=script(needs.shield, boon(Is.BRACED, 2, Use.BLOCK, lasts=Span.TO_TURN)),
    ),
    Attack(
        id="shield_bash",
        name="Shield Bash",
        group="Block",
        summary="Attack with your shield, using Block. A hit leaves the foe Distracted 2.",
        tier=Tier.SPECIAL,
        groups=SHIELDS,
        weight=1,
        script=script(success(distracted(2)), OFF_BALANCE),
    ),
    Defence(
        id="dodge",
        name="Dodge",
        group="Dodge",
        summary="Get out of the way of a blow, or of a shot at -2.",
        script=script(skill_test(Skill.DODGE), fumble(exposed(2, Who.ACTOR)), takes=None),
    ),
    SagaAction(
        id="shelter",
        name="Shelter",
        group="Dodge",
        summary="Turn Cover into Greater Cover until your next turn: shots at you are at -6.",
        situational=True,
        script=script(Has(Is.COVER), give(Is.GREATER_COVER, who=Who.ACTOR)),
    ),
    SagaAction(
        id="shuffle",
        name="Shuffle",
        group="Dodge",
        summary="+2 to Dodge until your next turn.",
        tier=Tier.SPECIAL,
        script=script(boon(Is.SHUFFLING, 2, Use.DODGE, lasts=Span.TO_TURN)),
    ),
    Tumble(
        id="tumble",
        name="Tumble",
        group="Dodge",
        summary="Move up to your Speed through the squares of foes, with a Test for each.",
        script=script(
            skill_test(Skill.DODGE),
            complication("A tight squeeze.", motion.squeeze(2)),
            success(motion.squeeze(1)),
            failure("The way is barred.", motion.balk()),
            fumble("The move ends there.", motion.balk(), motion.stop()),
            takes=Effort.MOVE,
        ),
    ),
    Defence(
        id="parry",
        name="Parry",
        group="Parry",
        summary="Turn a blow aside with your weapon or buckler.",
        made_with=(*MELEE, Group.BUCKLER),
        script=script(
            needs.parrying_weapon,
            skill_test(Skill.PARRY),
            complication("Their grip comes loose.", distracted(2, Who.ACTOR)),
            takes=None,
        ),
    ),
    SagaAction(
        id="deflect",
        name="Deflect",
        group="Parry",
        summary="+2 to Parry until your next turn.",
        tier=Tier.SPECIAL,
        script=script(needs.melee_weapon, boon(Is.DEFLECTING, 2, Use.PARRY, lasts=Span.TO_TURN)),
    ),
    Tested(
        id="disarm",
        name="Disarm",
        group="Parry",
        summary="Strike at a foe's weapon.",
        tier=Tier.SPECIAL,
        attack=True,
        target_modifiers=(modifiers.two_handed_grip,),
        script=script(
            needs.melee_weapon,
            Aim(At.FOE, only=(targeting.armed,)),
            skill_test(Skill.PARRY, Skill.PARRY),
            weak(distracted(4)),
            success(distracted(6)),
            strong(distracted(6), harm(Tolerance.ATTENTION, "1d6")),
            great(distracted(6), harm(Tolerance.ATTENTION, "1d6"), arms.wrest()),
            failure(),
        ),
    ),
    SagaAction(
        id="riposte",
        name="Riposte",
        group="Parry",
        summary="Until your next turn, strike back whenever you choose Parry and the attack fails.",
        weight=2,
        flair=Skill.PARRY,
        tempts=(needs.engaged,),
        script=script(needs.melee_weapon, give(Is.RIPOSTE, who=Who.ACTOR)),
    ),
)
