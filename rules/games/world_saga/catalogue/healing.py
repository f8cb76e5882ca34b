"""Care of the body and of the mind."""

from rules.engine.actions import Automation
from rules.games.world_saga import modifiers, targeting
from rules.games.world_saga.effects.base import Who
from rules.games.world_saga.effects.care import (
    Bandage,
    Diagnosis,
    Harm,
    Heal,
    Recover,
)
from rules.games.world_saga.effects.conditions import (
    Boon,
    Lift,
    Mark,
)
from rules.games.world_saga.effects.knowledge import Learn
from rules.games.world_saga.effects.saves import Save
from rules.games.world_saga.outcomes import (
    Basic,
    Complex,
    Outcome,
    failure,
    fumble,
    great,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import (
    COMBAT,
    EXPLORATION,
    JOURNEY,
    SOJOURN,
    Once,
)
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.targeting import Targeting
from rules.games.world_saga.terms import (
    Is,
    Skill,
    Tolerance,
    Tool,
    Use,
)
from rules.games.world_saga.types import Character

_RESTING = JOURNEY + SOJOURN
_STAUNCH = Lift(Is.BLEEDING_OUT)
_SOOTHE = Lift(Is.GOING_MAD)
_FAINT = (Mark(Is.UNCONSCIOUS), Mark(Is.PRONE))
_EVIDENCE = Learn("what does the evidence seem to show?")


def _most_patients(healer: Character) -> int:
    """Two at Training Rank 4, three at 6 and four at 8."""
    return max(healer.sheet.trained(Skill.HEALING) // 2, 1)


def _remedy(value: int) -> Boon:
    return Boon(Is.REMEDY, value, Use.AFFLICTION, Who.TARGET)


def _mending(skill: Skill, *, trauma: bool) -> tuple[Outcome, ...]:
    return (
        weak(Save(skill, "to respond", passed=(Heal(-1, trauma),))),
        success(Heal(-1, trauma)),
        strong(Heal(-2, trauma)),
        great(Heal(-3, trauma)),
        failure("It does no good."),
        fumble(Heal(1, trauma)),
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
        aimed_at=Targeting(targeting.patients_and_self, optional=True),
        test=Basic(Skill.HEALING),
        rows=(
            success("They reach a diagnosis.", Diagnosis()),
            failure("The signs are unclear."),
            fumble("The diagnosis is wrong.", Diagnosis(wrong=True), deceives=True),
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
        test=Basic(Skill.HEALING),
        rows=(
            success("They reach a conclusion.", _EVIDENCE),
            failure("It tells them nothing."),
            fumble("Give a wrong conclusion.", _EVIDENCE, deceives=True),
        ),
    ),
    Tested(
        id="mend",
        name="Mend",
        group="Healing",
        summary="Restore as much Stamina as the die shows, once for each hurt and within the hour.",
        modes=EXPLORATION + _RESTING,
        tool=Tool.HEALER,
        aimed_at=Targeting(
            targeting.patients_and_self, only=targeting.unmended, most=_most_patients
        ),
        situational=True,
        test=Basic(Skill.HEALING),
        rows=(
            success(Bandage(heals=True)),
            failure("It brings no relief.", Bandage()),
            fumble(Harm(Tolerance.STAMINA, 1), Bandage()),
        ),
    ),
    Tested(
        id="remedy",
        name="Remedy",
        group="Healing",
        summary="Dose a known affliction, for a bonus on the next Test against it.",
        modes=_RESTING,
        tool=Tool.HEALER,
        aimed_at=Targeting(targeting.patients, only=targeting.known_to_ail),
        once=Once.A_DAY_EACH,
        situational=True,
        test=Complex(Skill.HEALING),
        rows=(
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
        aimed_at=Targeting(targeting.patients, only=targeting.who_is(Is.BLEEDING_OUT)),
        situational=True,
        test=Complex(Skill.HEALING),
        rows=(
            weak(_STAUNCH),
            success(_STAUNCH),
            strong(_STAUNCH, Lift(Is.UNCONSCIOUS)),
            great(_STAUNCH, Lift(Is.UNCONSCIOUS), Recover(Tolerance.STAMINA, 1, Who.TARGET)),
            failure("The bleeding goes on."),
            fumble(Boon(Is.WORSENED, -2, Use.SURVIVAL, Who.TARGET)),
        ),
        weight=4,
    ),
    Tested(
        id="treat",
        name="Treat",
        group="Healing",
        summary="Tend an Injury, to cut its Recovery Days.",
        modes=_RESTING,
        tool=Tool.HEALER,
        aimed_at=Targeting(targeting.patients_and_self, only=targeting.injured),
        once=Once.A_DAY_EACH,
        situational=True,
        test=Complex(Skill.HEALING),
        modifiers=(modifiers.many_injuries,),
        rows=_mending(Skill.RESILIENCE, trauma=False),
    ),
    Tested(
        id="calm",
        name="Calm",
        group="Inspire",
        summary="Bring back an ally who is Going Mad.",
        modes=COMBAT + EXPLORATION + _RESTING,
        aimed_at=Targeting(targeting.patients, only=targeting.who_is(Is.GOING_MAD)),
        situational=True,
        test=Complex(Skill.INSPIRE),
        rows=(
            weak(Save(Skill.RESOLVE, "to come back", passed=(_SOOTHE, *_FAINT))),
            success(_SOOTHE, *_FAINT),
            strong(_SOOTHE),
            great(_SOOTHE, Recover(Tolerance.COURAGE, 1, Who.TARGET)),
            failure("They do not hear."),
            fumble(Boon(Is.WORSENED, -2, Use.SANITY, Who.TARGET)),
        ),
        weight=4,
    ),
    Tested(
        id="counsel",
        name="Counsel",
        group="Inspire",
        summary="Talk through a Trauma, to cut its Therapy Score. It takes the time of both.",
        modes=_RESTING,
        aimed_at=Targeting(targeting.patients, only=targeting.traumatised),
        together=True,
        situational=True,
        test=Complex(Skill.INSPIRE),
        rows=_mending(Skill.RESOLVE, trauma=True),
    ),
    Tested(
        id="encourage",
        name="Encourage",
        group="Inspire",
        summary="Give Courage to a Hopeless ally, once a day. It takes the time of both.",
        modes=EXPLORATION + _RESTING,
        aimed_at=Targeting(targeting.patients, only=targeting.hopeless),
        together=True,
        once=Once.A_DAY_EACH,
        situational=True,
        test=Complex(Skill.INSPIRE),
        rows=(
            weak(Recover(Tolerance.COURAGE, 2, Who.TARGET)),
            success(Recover(Tolerance.COURAGE, 4, Who.TARGET)),
            strong(Recover(Tolerance.COURAGE, 6, Who.TARGET)),
            great(Recover(Tolerance.COURAGE, 8, Who.TARGET)),
            failure("The words do not reach them."),
            fumble(Harm(Tolerance.COURAGE, 1)),
        ),
    ),
)
