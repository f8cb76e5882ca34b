"""Recovering Stamina, Attention and Courage."""

from rules.games.world_saga import modifiers, needs
from rules.games.world_saga.effects.base import Who
from rules.games.world_saga.effects.care import CatchBreath, Harm, Recover, SleepWell
from rules.games.world_saga.effects.conditions import Lift, Mark, exposed
from rules.games.world_saga.outcomes import (
    Basic,
    Complex,
    Outcome,
    complication,
    failure,
    fumble,
    great,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import EXPLORATION, JOURNEY, SOJOURN, Once, Phase
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.terms import (
    Is,
    Skill,
    Tolerance,
    Tool,
    Use,
)


def _recovering(tolerance: Tolerance, each_degree: int) -> tuple[Outcome, ...]:
    degrees = enumerate((weak, success, strong, great), 1)
    return tuple(row(Recover(tolerance, each_degree * step)) for step, row in degrees)


_LOSE_HEART = Harm(Tolerance.COURAGE, 1, Who.ACTOR)
_AT_LEISURE = EXPLORATION + JOURNEY + SOJOURN

REST = Tested(
    id="rest",
    name="Rest",
    group="Recovery",
    summary="Sleep. Whoever goes a day without it is Weary.",
    modes=JOURNEY + SOJOURN,
    phase=Phase.SLEEP,
    aid=Tool.TENT,
    once=Once.A_DAY,
    test=Basic(Skill.RESILIENCE),
    use=Use.REST,
    modifiers=(modifiers.weather, modifiers.campsite),
    rows=(
        complication(
            "Something breaks the night.",
            Recover(Tolerance.STAMINA, percent=50),
            Lift(Is.WEARY, Who.ACTOR),
        ),
        success(
            "A sound sleep.",
            Recover(Tolerance.STAMINA, percent=100),
            Lift(Is.WEARY, Who.ACTOR),
            Recover(Tolerance.COURAGE, 1, unless_hopeless=True),
            SleepWell(),
        ),
        failure("A thin sleep.", Recover(Tolerance.STAMINA, 1)),
        fumble("A wretched night.", Mark(Is.WEARY, who=Who.ACTOR)),
    ),
)

ACTIONS = (
    Tested(
        id="reflect",
        name="Reflect",
        group="Recovery",
        summary="Take stock on waking, to regain Courage.",
        modes=_AT_LEISURE,
        phase=Phase.WAKING,
        once=Once.A_DAY,
        needs=(needs.hopeful, needs.just_woken),
        situational=True,
        test=Complex(Skill.RESOLVE),
        rows=(
            *_recovering(Tolerance.COURAGE, 1),
            failure("The way ahead is unclear."),
            fumble(_LOSE_HEART),
        ),
    ),
    Tested(
        id="breathe",
        name="Breathe",
        group="Recovery",
        summary="Regain Stamina within an hour of being hurt, as often as you keep at it.",
        modes=_AT_LEISURE,
        needs=(needs.breath_to_catch,),
        situational=True,
        effects=(CatchBreath(),),
        test=Complex(Skill.RESILIENCE),
        rows=(
            *_recovering(Tolerance.STAMINA, 2),
            failure("The pain does not ease."),
            fumble(_LOSE_HEART),
        ),
    ),
    Tested(
        id="focus",
        name="Focus",
        group="Recovery",
        summary="Regain Attention in the thick of a fight.",
        test=Complex(Skill.RESOLVE),
        rows=(
            *_recovering(Tolerance.ATTENTION, 2),
            failure(Recover(Tolerance.ATTENTION, 1)),
            fumble(exposed(2, Who.ACTOR)),
        ),
        weight=1,
        tempts=needs.need("Attentive", lambda _, actor: not actor.sheet.tolerances.attention),
    ),
    Tested(
        id="meditate",
        name="Meditate",
        group="Recovery",
        summary="Sit quietly, to stop being Stressed.",
        modes=JOURNEY + SOJOURN,
        needs=(needs.being(Is.STRESSED),),
        situational=True,
        test=Basic(Skill.RESOLVE),
        rows=(
            success(Lift(Is.STRESSED, Who.ACTOR)),
            failure("Calm will not come."),
            fumble(_LOSE_HEART),
        ),
    ),
    Tested(
        id="refocus",
        name="Refocus",
        group="Recovery",
        summary="Take ten minutes to regain Attention.",
        modes=_AT_LEISURE,
        test=Basic(Skill.RESOLVE),
        rows=(
            success(Recover(Tolerance.ATTENTION, percent=100)),
            failure(Recover(Tolerance.ATTENTION, percent=50)),
            fumble(Harm(Tolerance.ATTENTION, 1, Who.ACTOR)),
        ),
    ),
    REST,
)
