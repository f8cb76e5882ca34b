"""Care of the body and of the mind."""

from rules.engine.actions import Automation
from rules.engine.effects.language import Aim, At, GiveModifier, Has, Outcome, Who
from rules.games.world_saga import modifiers, needs, targeting
from rules.games.world_saga.phrases import (
    ask,
    boon,
    failure,
    fumble,
    give,
    great,
    harm,
    lift,
    recover,
    save,
    script,
    skill_test,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import COMBAT, EXPLORATION, JOURNEY, SOJOURN, Once
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.specials import care
from rules.games.world_saga.specials.base import Declared
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import Degree, Skill, Tolerance, Tool

_RESTING = JOURNEY + SOJOURN
_STAUNCH = lift(Is.BLEEDING_OUT)
_SOOTHE = lift(Is.GOING_MAD)
_FAINT = (give(Is.UNCONSCIOUS), give(Is.PRONE))
_EVIDENCE = ask("What does the evidence seem to show?")


def _remedy(value: int) -> GiveModifier:
    return boon(Is.REMEDY, value, Use.AFFLICTION, Who.TARGET)


def _mending(skill: Skill, tend: Declared) -> tuple[Outcome, ...]:
    return (
        weak(save(skill, "to respond", passed=(tend(-1),))),
        success(tend(-1)),
        strong(tend(-2)),
        great(tend(-3)),
        failure("It does no good."),
        fumble(tend(1)),
    )


ACTIONS = (
    Tested(
        id="diagnose",
        name="Diagnose",
        group="Healing",
        summary="Look for disease or poison in a patient or a thing. The GM rolls in secret.",
        automation=Automation.RULING,
        modes=EXPLORATION + _RESTING,
        tool=Tool.HEALER,
        deceives=(Degree.FUMBLE,),
        script=script(
            Aim(At.ALLY_OR_SELF, optional=True),
            skill_test(Skill.HEALING),
            success("They reach a diagnosis.", care.diagnose()),
            failure("The signs are unclear."),
            fumble("The diagnosis is wrong.", care.diagnose(1)),
        ),
    ),
    Tested(
        id="examine",
        name="Examine",
        group="Healing",
        summary="Read a wound, a stain or a corpse. The GM rolls in secret.",
        automation=Automation.RULING,
        modes=EXPLORATION,
        tool=Tool.HEALER,
        deceives=(Degree.FUMBLE,),
        script=script(
            skill_test(Skill.HEALING),
            success("They reach a conclusion.", _EVIDENCE),
            failure("It tells them nothing."),
            fumble("Give a wrong conclusion.", _EVIDENCE),
        ),
    ),
    Tested(
        id="mend",
        name="Mend",
        group="Healing",
        summary="Restore as much Stamina as the die shows, once for each hurt and within the hour.",
        modes=EXPLORATION + _RESTING,
        tool=Tool.HEALER,
        situational=True,
        script=script(
            Aim(At.ALLY_OR_SELF, most="@patients", only=(needs.hurt, targeting.unmended)),
            skill_test(Skill.HEALING),
            success(care.mended(), recover(Tolerance.STAMINA, "@die", Who.TARGET)),
            failure("It brings no relief.", care.mended()),
            fumble(harm(Tolerance.STAMINA, 1), care.mended()),
        ),
    ),
    Tested(
        id="remedy",
        name="Remedy",
        group="Healing",
        summary="Dose a known affliction, for a bonus on the next Test against it.",
        modes=_RESTING,
        tool=Tool.HEALER,
        once=Once.A_DAY_EACH,
        situational=True,
        script=script(
            Aim(At.ALLY, only=(targeting.known_to_ail,)),
            skill_test(Skill.HEALING),
            weak(_remedy(1)),
            success(_remedy(2)),
            strong(_remedy(4)),
            great(_remedy(6)),
            failure("Nothing helps."),
            fumble(_remedy(-1)),
        ),
    ),
    Tested(
        id="stabilize",
        name="Stabilize",
        group="Healing",
        summary="Save an ally who is Bleeding Out.",
        modes=COMBAT + EXPLORATION + _RESTING,
        situational=True,
        weight=4,
        script=script(
            Aim(At.ALLY, only=(Has(Is.BLEEDING_OUT),)),
            skill_test(Skill.HEALING),
            weak(_STAUNCH),
            success(_STAUNCH),
            strong(_STAUNCH, lift(Is.UNCONSCIOUS)),
            great(_STAUNCH, lift(Is.UNCONSCIOUS), recover(Tolerance.STAMINA, 1, Who.TARGET)),
            failure("The bleeding goes on."),
            fumble(boon(Is.WORSENED, -2, Use.SURVIVAL, Who.TARGET)),
        ),
    ),
    Tested(
        id="treat",
        name="Treat",
        group="Healing",
        summary="Tend an Injury, to cut its Recovery Days.",
        modes=_RESTING,
        tool=Tool.HEALER,
        once=Once.A_DAY_EACH,
        situational=True,
        modifiers=(modifiers.many_injuries,),
        script=script(
            Aim(At.ALLY_OR_SELF, only=(targeting.injured,)),
            skill_test(Skill.HEALING),
            *_mending(Skill.RESILIENCE, care.injury),
        ),
    ),
    Tested(
        id="calm",
        name="Calm",
        group="Inspire",
        summary="Bring back an ally who is Going Mad.",
        modes=COMBAT + EXPLORATION + _RESTING,
        situational=True,
        weight=4,
        script=script(
            Aim(At.ALLY, only=(Has(Is.GOING_MAD),)),
            skill_test(Skill.INSPIRE),
            weak(save(Skill.RESOLVE, "to come back", passed=(_SOOTHE, *_FAINT))),
            success(_SOOTHE, *_FAINT),
            strong(_SOOTHE),
            great(_SOOTHE, recover(Tolerance.COURAGE, 1, Who.TARGET)),
            failure("They do not hear."),
            fumble(boon(Is.WORSENED, -2, Use.SANITY, Who.TARGET)),
        ),
    ),
    Tested(
        id="counsel",
        name="Counsel",
        group="Inspire",
        summary="Talk through a Trauma, to cut its Therapy Score. It takes the time of both.",
        modes=_RESTING,
        together=True,
        situational=True,
        script=script(
            Aim(At.ALLY, only=(targeting.traumatised,)),
            skill_test(Skill.INSPIRE),
            *_mending(Skill.RESOLVE, care.trauma),
        ),
    ),
    Tested(
        id="encourage",
        name="Encourage",
        group="Inspire",
        summary="Give Courage to a Hopeless ally, once a day. It takes the time of both.",
        modes=EXPLORATION + _RESTING,
        together=True,
        once=Once.A_DAY_EACH,
        situational=True,
        script=script(
            Aim(At.ALLY, only=(needs.hopeless,)),
            skill_test(Skill.INSPIRE),
            weak(recover(Tolerance.COURAGE, 2, Who.TARGET)),
            success(recover(Tolerance.COURAGE, 4, Who.TARGET)),
            strong(recover(Tolerance.COURAGE, 6, Who.TARGET)),
            great(recover(Tolerance.COURAGE, 8, Who.TARGET)),
            failure("The words do not reach them."),
            fumble(harm(Tolerance.COURAGE, 1)),
        ),
    ),
)
