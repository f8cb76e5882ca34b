"""Basic actions, which belong to no skill."""

from rules.engine.actions import Automation
from rules.engine.effects.language import Has, Lacks, Move, Who
from rules.engine.statuses import Doing
from rules.games.world_saga import modifiers, needs
from rules.games.world_saga.phrases import (
    exposed,
    failure,
    fumble,
    give,
    lift,
    script,
    skill_test,
    success,
)
from rules.games.world_saga.procedures.action import (
    COMBAT,
    EXPLORATION,
    JOURNEY,
    SOJOURN,
    SagaAction,
)
from rules.games.world_saga.procedures.footwork import Stride
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.procedures.timing import CallOff, Delay, Draw, Ready, StepIn
from rules.games.world_saga.specials import arms, care, motion
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import DEFENCES, Effort, Skill

STRIDE = Stride(
    id="stride",
    name="Stride",
    group="Attack and move",
    summary="Move up to your Speed, in parts if you like, with another action in between.",
    script=script(takes=None),
)

ACTIONS = (
    SagaAction(
        id="crawl",
        name="Crawl",
        group="Basic",
        summary="Move 1 square without getting up.",
        provokes=False,
        counts_as=(Doing.MOVING,),
        despite=(Is.PRONE,),
        situational=True,
        script=script(Has(Is.PRONE), Move("1"), takes=Effort.MOVE),
    ),
    SagaAction(
        id="stand",
        name="Stand",
        group="Basic",
        summary="Get up. Each Engaged foe gets a free attack at -2.",
        modes=COMBAT + EXPLORATION + JOURNEY + SOJOURN,
        at_once=True,
        situational=True,
        opens_guard=True,
        weight=40,
        script=script(Has(Is.PRONE), lift(Is.PRONE, Who.ACTOR), takes=Effort.MOVE),
    ),
    SagaAction(
        id="dive_prone",
        name="Dive Prone",
        group="Basic",
        summary="Throw yourself flat.",
        provokes=False,
        script=script(Lacks(Is.PRONE), give(Is.PRONE, who=Who.ACTOR), takes=Effort.FREE),
    ),
    Tested(
        id="withdraw",
        name="Withdraw",
        group="Basic",
        summary="Break off from melee, so that you can move away.",
        situational=True,
        skills=DEFENCES,
        modifiers=(modifiers.outnumbered,),
        counts_as=(Doing.MOVING,),
        despite=(Is.PRONE, Is.CLIMBING, Is.DROWNING),
        script=script(
            needs.engaged,
            skill_test(Skill.DODGE),
            success("They are free to move away.", motion.disengage()),
            failure("They stay Engaged."),
            fumble("They stay Engaged.", exposed(2, Who.ACTOR)),
            takes=Effort.FREE,
            once_a_turn=True,
        ),
    ),
    Delay(
        id="delay",
        name="Delay",
        group="Basic",
        summary="Put off your turn, into later rounds if you wish.",
        provokes=False,
        script=script(takes=Effort.FREE),
    ),
    StepIn(
        id="step_in",
        name="Step Back In",
        group="Basic",
        summary="End your Delay, and take the turn after this one.",
        provokes=False,
        anytime=True,
        script=script(takes=Effort.FREE),
    ),
    Ready(
        id="ready",
        name="Ready",
        group="Basic",
        summary="End your turn with an action held for a trigger that you name.",
        provokes=False,
        weight=4,
        tempts=(needs.unengaged,),
    ),
    Draw(
        id="draw",
        name="Draw",
        group="Basic",
        summary="Draw or stow something. It is free once a round, and an action after that.",
        modes=COMBAT + EXPLORATION + JOURNEY + SOJOURN,
        at_once=True,
        provokes=False,
        weight=30,
        tempts=(needs.unarmed, needs.owns_weapon, needs.engaged),
        script=script(arms.draw_or_stow(), takes=None),
    ),
    SagaAction(
        id="drop",
        name="Drop",
        group="Basic",
        summary="Let something fall at your feet.",
        modes=COMBAT + EXPLORATION,
        at_once=True,
        provokes=False,
        script=script(arms.let_fall(), takes=Effort.FREE),
    ),
    SagaAction(
        id="interact",
        name="Interact",
        group="Basic",
        summary="Pick something up, work a lever, kick a table over.",
        automation=Automation.RULING,
        modes=COMBAT + EXPLORATION,
        at_once=True,
        script=script(arms.handle()),
    ),
    CallOff(
        id="call_off",
        name="Call Off",
        group="Basic",
        summary="Take back something that you have declared, or have been asked to join.",
        modes=EXPLORATION + JOURNEY + SOJOURN,
        at_once=True,
        provokes=False,
        situational=True,
        script=script(needs.declared, takes=Effort.FREE),
    ),
    SagaAction(
        id="drink",
        name="Drink",
        group="Basic",
        summary="+2 on Resolve for an Activity, and 2 temporary Courage from Fine Alcohol.",
        modes=COMBAT + EXPLORATION,
        at_once=True,
        situational=True,
        script=script(needs.drink, care.quaff()),
    ),
)
