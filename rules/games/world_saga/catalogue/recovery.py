"""Recovering Stamina, Attention and Courage."""

from rules.engine.effects.language import AtLeast, Has, OnlyIf, Outcome, Who
from rules.games.world_saga import modifiers, needs
from rules.games.world_saga.phrases import (
    complication,
    exposed,
    failure,
    fumble,
    give,
    great,
    harm,
    lift,
    recover,
    script,
    skill_test,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import EXPLORATION, JOURNEY, SOJOURN, Once, Phase
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.specials import care
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import Skill, Tolerance, Tool


def _recovering(tolerance: Tolerance, each_degree: int) -> tuple[Outcome, ...]:
    degrees = enumerate((weak, success, strong, great), 1)
    return tuple((row(recover(tolerance, each_degree * step)) for step, row in degrees))


_LOSE_HEART = harm(Tolerance.COURAGE, 1, Who.ACTOR)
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
    use=Use.REST,
    modifiers=(modifiers.weather, modifiers.campsite),
    script=script(
        skill_test(Skill.RESILIENCE),
        complication(
            "Something breaks the night.",
            recover(Tolerance.STAMINA, "@max_stamina/2"),
            lift(Is.WEARY, Who.ACTOR),
        ),
        success(
            "A sound sleep.",
            recover(Tolerance.STAMINA, "@max_stamina"),
            lift(Is.WEARY, Who.ACTOR),
            OnlyIf(Who.ACTOR, needs.hopeful, (recover(Tolerance.COURAGE, 1),)),
            care.sleep_well(),
        ),
        failure("A thin sleep.", recover(Tolerance.STAMINA, 1)),
        fumble("A wretched night.", give(Is.WEARY, who=Who.ACTOR)),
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
        situational=True,
        script=script(
            needs.hopeful,
            needs.just_woken,
            skill_test(Skill.RESOLVE),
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
        situational=True,
        script=script(
            needs.hurt,
            needs.unbroken,
            care.catch_breath(),
            skill_test(Skill.RESILIENCE),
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
        weight=1,
        tempts=(AtLeast("0", "@attention"),),
        script=script(
            skill_test(Skill.RESOLVE),
            *_recovering(Tolerance.ATTENTION, 2),
            failure(recover(Tolerance.ATTENTION, 1)),
            fumble(exposed(2, Who.ACTOR)),
        ),
    ),
    Tested(
        id="meditate",
        name="Meditate",
        group="Recovery",
        summary="Sit quietly, to stop being Stressed.",
        modes=JOURNEY + SOJOURN,
        situational=True,
        script=script(
            Has(Is.STRESSED),
            skill_test(Skill.RESOLVE),
            success(lift(Is.STRESSED, Who.ACTOR)),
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
        script=script(
            skill_test(Skill.RESOLVE),
            success(recover(Tolerance.ATTENTION, "@max_attention")),
            failure(recover(Tolerance.ATTENTION, "@max_attention/2")),
            fumble(harm(Tolerance.ATTENTION, 1, Who.ACTOR)),
        ),
    ),
    REST,
)
