"""Basic actions, which belong to no skill."""

from rules.engine.actions import Automation
from rules.engine.statuses import Doing
from rules.games.world_saga import modifiers, needs, plans, status
from rules.games.world_saga.effects.arms import (
    DrawOrStow,
    Handle,
    LetFall,
)
from rules.games.world_saga.effects.base import Who
from rules.games.world_saga.effects.care import (
    Quaff,
)
from rules.games.world_saga.effects.conditions import (
    Lift,
    Mark,
    exposed,
)
from rules.games.world_saga.effects.motion import (
    Disengage,
    Move,
)
from rules.games.world_saga.outcomes import (
    Basic,
    Untested,
    failure,
    fumble,
    success,
)
from rules.games.world_saga.procedures.action import (
    COMBAT,
    EXPLORATION,
    JOURNEY,
    SOJOURN,
    Once,
    SagaAction,
)
from rules.games.world_saga.procedures.footwork import Stride
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.procedures.timing import CallOff, Delay, Draw, Ready, StepIn
from rules.games.world_saga.terms import (
    DEFENCES,
    MELEE,
    Effort,
    Is,
    Skill,
)

_unarmed = needs.need(
    "Already armed",
    lambda table, actor: (
        not actor.sheet.wielding(*MELEE)
        and status.engaged_with(table, actor)
        and any(weapon.group in MELEE and weapon.wear.works for weapon in actor.sheet.weapons)
    ),
)

STRIDE = Stride(
    id="stride",
    name="Stride",
    group="Attack and move",
    summary="Move up to your Speed, in parts if you like, with another action in between.",
    effort=Effort.MOVE,
    needs=(needs.standing, needs.mobile),
    test=Untested(),
)
ACTIONS = (
    SagaAction(
        id="crawl",
        name="Crawl",
        group="Basic",
        summary="Move 1 square without getting up.",
        effort=Effort.MOVE,
        provokes=False,
        needs=(needs.being(Is.PRONE),),
        counts_as=(Doing.MOVING,),
        despite=(Is.PRONE,),
        situational=True,
        effects=(Move(1),),
    ),
    SagaAction(
        id="stand",
        name="Stand",
        group="Basic",
        summary="Get up. Each Engaged foe gets a free attack at -2.",
        modes=COMBAT + EXPLORATION + JOURNEY + SOJOURN,
        effort=Effort.MOVE,
        at_once=True,
        needs=(needs.being(Is.PRONE),),
        situational=True,
        opens_guard=True,
        effects=(Lift(Is.PRONE, Who.ACTOR),),
        weight=40,
    ),
    SagaAction(
        id="dive_prone",
        name="Dive Prone",
        group="Basic",
        summary="Throw yourself flat.",
        effort=Effort.FREE,
        provokes=False,
        needs=(needs.standing,),
        effects=(Mark(Is.PRONE, who=Who.ACTOR),),
    ),
    Tested(
        id="withdraw",
        name="Withdraw",
        group="Basic",
        summary="Break off from melee, so that you can move away.",
        effort=Effort.FREE,
        once=Once.A_TURN,
        needs=(needs.engaged, needs.mobile),
        situational=True,
        test=Basic(Skill.DODGE),
        skills=DEFENCES,
        modifiers=(modifiers.outnumbered,),
        rows=(
            success("They are free to move away.", Disengage()),
            failure("They stay Engaged."),
            fumble("They stay Engaged.", exposed(2, Who.ACTOR)),
        ),
    ),
    Delay(
        id="delay",
        name="Delay",
        group="Basic",
        summary="Put off your turn, into later rounds if you wish.",
        effort=Effort.FREE,
        provokes=False,
    ),
    StepIn(
        id="step_in",
        name="Step Back In",
        group="Basic",
        summary="End your Delay, and take the turn after this one.",
        effort=Effort.FREE,
        provokes=False,
        anytime=True,
    ),
    Ready(
        id="ready",
        name="Ready",
        group="Basic",
        summary="End your turn with an action held for a trigger that you name.",
        provokes=False,
        weight=4,
        tempts=needs.need("In melee", lambda table, actor: not status.engaged_with(table, actor)),
    ),
    Draw(
        id="draw",
        name="Draw",
        group="Basic",
        summary="Draw or stow something. It is free once a round, and an action after that.",
        modes=COMBAT + EXPLORATION + JOURNEY + SOJOURN,
        effort=Effort.FREE,
        at_once=True,
        provokes=False,
        effects=(DrawOrStow(),),
        weight=30,
        tempts=_unarmed,
    ),
    SagaAction(
        id="drop",
        name="Drop",
        group="Basic",
        summary="Let something fall at your feet.",
        modes=COMBAT + EXPLORATION,
        effort=Effort.FREE,
        at_once=True,
        provokes=False,
        effects=(LetFall(),),
    ),
    SagaAction(
        id="interact",
        name="Interact",
        group="Basic",
        summary="Pick something up, work a lever, kick a table over.",
        automation=Automation.RULING,
        modes=COMBAT + EXPLORATION,
        at_once=True,
        effects=(Handle(),),
    ),
    CallOff(
        id="call_off",
        name="Call Off",
        group="Basic",
        summary="Take back something that you have declared, or have been asked to join.",
        modes=EXPLORATION + JOURNEY + SOJOURN,
        effort=Effort.FREE,
        at_once=True,
        provokes=False,
        needs=(needs.need("Nothing is declared", lambda table, actor: plans.of(table, actor.id)),),
        situational=True,
    ),
    SagaAction(
        id="drink",
        name="Drink",
        group="Basic",
        summary="+2 on Resolve for an Activity, and 2 temporary Courage from Fine Alcohol.",
        modes=COMBAT + EXPLORATION,
        at_once=True,
        situational=True,
        needs=(
            needs.need(
                "Nothing to drink",
                lambda table, actor: (
                    actor.in_party and table.world.stores.alcohol + table.world.stores.fine_alcohol
                ),
            ),
        ),
        effects=(Quaff(),),
    ),
)
