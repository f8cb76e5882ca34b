"""Brawl."""

from rules.engine.effects.language import Aim, At, Has, Who
from rules.games.world_saga import modifiers, needs, targeting
from rules.games.world_saga.phrases import (
    exposed,
    failure,
    fumble,
    give,
    great,
    harm,
    reflexes_or_prone,
    script,
    skill_test,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import Tier
from rules.games.world_saga.procedures.attack import Attack
from rules.games.world_saga.procedures.footwork import Escape
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.specials import motion, tactics
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Skill, Tolerance

_TRIPPED = (exposed(4), harm(Tolerance.ATTENTION, "1d6"))

PUMMEL = Attack(
    id="pummel",
    name="Pummel",
    group="Brawl",
    summary="Punch and kick: -2 damage and non-lethal, below Training Rank 6.",
    groups=(),
    defences=(Skill.BLOCK, Skill.DODGE),
    pulled=True,
    weight=3,
    tempts=(needs.unarmed,),
    script=script(needs.free_hand),
)

ACTIONS = (
    PUMMEL,
    Tested(
        id="grapple",
        name="Grapple",
        group="Brawl",
        summary="Seize a foe, who then cannot move.",
        tier=Tier.SPECIAL,
        attack=True,
        script=script(
            needs.free_hand,
            targeting.ADJACENT_FOE,
            skill_test(Skill.BRAWL, Skill.BRAWL),
            success(give(Is.GRAPPLED)),
            failure(),
            fumble(exposed(2, Who.ACTOR)),
        ),
    ),
    Tested(
        id="restrain",
        name="Restrain",
        group="Brawl",
        summary="Pin a foe whom you or an ally has Grappled.",
        tier=Tier.SPECIAL,
        attack=True,
        situational=True,
        keeps_hold=True,
        script=script(
            needs.free_hand,
            Aim(At.FOE, only=(Has(Is.GRAPPLED),)),
            skill_test(Skill.BRAWL, Skill.BRAWL),
            success(give(Is.RESTRAINED)),
            failure(),
            fumble(tactics.let_go()),
        ),
    ),
    Attack(
        id="wrestle",
        name="Wrestle",
        group="Brawl",
        summary="Hurt a foe whom you are holding.",
        situational=True,
        keeps_hold=True,
        groups=(),
        defences=(Skill.BRAWL,),
        script=script(Aim(At.FOE, only=(targeting.in_my_grip,))),
    ),
    Escape(
        id="escape",
        name="Escape",
        group="Brawl",
        summary="Break free of each foe who holds you. You win a tie.",
        situational=True,
        modifiers=(modifiers.restrained,),
        weight=5,
        script=script(
            needs.held,
            skill_test(Skill.BRAWL, Skill.BRAWL),
            success(tactics.break_free()),
            failure(),
            fumble(tactics.be_held[Is.RESTRAINED]()),
        ),
    ),
    Tested(
        id="shove",
        name="Shove",
        group="Brawl",
        summary="Push a foe away, and follow if you wish.",
        tier=Tier.SPECIAL,
        attack=True,
        script=script(
            needs.free_hand,
            targeting.ADJACENT_FOE,
            skill_test(Skill.BRAWL, Skill.BRAWL),
            weak(motion.nudge(1)),
            success(motion.shove(1)),
            strong(motion.shove(2)),
            great(motion.shove(2), reflexes_or_prone(Who.TARGET)),
            failure(),
        ),
    ),
    Tested(
        id="trip",
        name="Trip",
        group="Brawl",
        summary="Kick at a foe's footing.",
        tier=Tier.SPECIAL,
        attack=True,
        weight=1,
        flair=Skill.BRAWL,
        script=script(
            needs.free_hand,
            targeting.ADJACENT_FOE,
            skill_test(Skill.BRAWL, Skill.REFLEXES),
            weak(exposed(2)),
            success(exposed(4)),
            strong(*_TRIPPED),
            great(*_TRIPPED, reflexes_or_prone(Who.TARGET)),
            failure(),
        ),
    ),
)
