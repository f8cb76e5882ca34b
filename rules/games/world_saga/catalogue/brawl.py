"""Brawl."""

from rules.games.world_saga import modifiers, needs, targeting
from rules.games.world_saga.effects.base import Who
from rules.games.world_saga.effects.care import Harm
from rules.games.world_saga.effects.conditions import UNHIDE, Hold, Release, exposed
from rules.games.world_saga.effects.motion import Chooser, Push
from rules.games.world_saga.effects.saves import reflexes_or_prone
from rules.games.world_saga.outcomes import (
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
from rules.games.world_saga.procedures.attack import Attack
from rules.games.world_saga.procedures.footwork import Escape
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.targeting import Targeting
from rules.games.world_saga.terms import (
    MELEE,
    Is,
    Skill,
    Tolerance,
)

_TRIPPED = (exposed(4), Harm(Tolerance.ATTENTION, d6=1))

PUMMEL = Attack(
    id="pummel",
    name="Pummel",
    group="Brawl",
    summary="Punch and kick: -2 damage and non-lethal, below Training Rank 6.",
    needs=(needs.free_hand,),
    groups=(),
    defences=(Skill.BLOCK, Skill.DODGE),
    pulled=True,
    on_fumble=(),
    weight=3,
    tempts=needs.need("Armed", lambda _, actor: not actor.sheet.wielding(*MELEE)),
)

ACTIONS = (
    PUMMEL,
    Tested(
        id="grapple",
        name="Grapple",
        group="Brawl",
        summary="Seize a foe, who then cannot move.",
        cost=Cost.SPECIAL,
        attack=True,
        needs=(needs.free_hand,),
        effects=(UNHIDE,),
        aimed_at=targeting.ADJACENT_FOE,
        test=Opposed(Skill.BRAWL, Skill.BRAWL),
        rows=(success(Hold(Is.GRAPPLED)), failure(), fumble(exposed(2, Who.ACTOR))),
    ),
    Tested(
        id="restrain",
        name="Restrain",
        group="Brawl",
        summary="Pin a foe whom you or an ally has Grappled.",
        cost=Cost.SPECIAL,
        attack=True,
        needs=(needs.free_hand,),
        effects=(UNHIDE,),
        aimed_at=Targeting(targeting.foes, only=targeting.who_is(Is.GRAPPLED)),
        situational=True,
        keeps_hold=True,
        test=Opposed(Skill.BRAWL, Skill.BRAWL),
        rows=(success(Hold(Is.RESTRAINED)), failure(), fumble(Release(Who.TARGET))),
    ),
    Attack(
        id="wrestle",
        name="Wrestle",
        group="Brawl",
        summary="Hurt a foe whom you are holding.",
        aimed_at=Targeting(targeting.foes, only=targeting.in_my_grip),
        situational=True,
        keeps_hold=True,
        groups=(),
        defences=(Skill.BRAWL,),
        on_fumble=(),
    ),
    Escape(
        id="escape",
        name="Escape",
        group="Brawl",
        summary="Break free of each foe who holds you. You win a tie.",
        needs=(needs.held,),
        situational=True,
        test=Opposed(Skill.BRAWL, Skill.BRAWL),
        modifiers=(modifiers.restrained,),
        rows=(success(Release(Who.ACTOR)), failure(), fumble(Hold(Is.RESTRAINED, on=Who.ACTOR))),
        weight=5,
    ),
    Tested(
        id="shove",
        name="Shove",
        group="Brawl",
        summary="Push a foe away, and follow if you wish.",
        cost=Cost.SPECIAL,
        attack=True,
        needs=(needs.free_hand,),
        effects=(UNHIDE,),
        aimed_at=targeting.ADJACENT_FOE,
        test=Conflict(Skill.BRAWL, Skill.BRAWL),
        rows=(
            weak(Push(1, Chooser.TARGET)),
            success(Push(1, Chooser.ACTOR)),
            strong(Push(2, Chooser.ACTOR)),
            great(Push(2, Chooser.ACTOR), reflexes_or_prone(Who.TARGET)),
            failure(),
        ),
    ),
    Tested(
        id="trip",
        name="Trip",
        group="Brawl",
        summary="Kick at a foe's footing.",
        cost=Cost.SPECIAL,
        attack=True,
        needs=(needs.free_hand,),
        effects=(UNHIDE,),
        aimed_at=targeting.ADJACENT_FOE,
        test=Conflict(Skill.BRAWL, Skill.REFLEXES),
        rows=(
            weak(exposed(2)),
            success(exposed(4)),
            strong(*_TRIPPED),
            great(*_TRIPPED, reflexes_or_prone(Who.TARGET)),
            failure(),
        ),
        weight=1,
        tempts=needs.trained_in(Skill.BRAWL),
    ),
)
