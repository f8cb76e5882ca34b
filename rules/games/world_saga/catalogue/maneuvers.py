"""The combat manoeuvres. A tier's cost also sets the Training Rank that unlocks it."""

from msgspec.structs import replace

from rules.engine.effects.language import OnlyIf, Outcome, Push, Who
from rules.games.world_saga import needs
from rules.games.world_saga.context import Edge
from rules.games.world_saga.phrases import (
    distracted,
    exposed,
    failure,
    great,
    reflexes_or_prone,
    save,
    script,
    skill_test,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import Tier
from rules.games.world_saga.procedures.attack import (
    OFF_BALANCE,
    WILD_SHOT,
    Attack,
    FirstTest,
    Shot,
)
from rules.games.world_saga.procedures.weapons import Spread
from rules.games.world_saga.specials import arms
from rules.games.world_saga.specials.arms import sharpen
from rules.games.world_saga.terms import RANGED, Group, Skill


def _for_damage(on_failure: int) -> tuple[Outcome, ...]:
    bonuses = ((weak, 2), (success, 3), (strong, 4), (great, 5), (failure, on_failure))
    return tuple(row(f"{bonus:+} damage.", sharpen["damage"](bonus)) for row, bonus in bonuses)


def _against_defence(*penalties: int) -> tuple[Outcome, ...]:
    pairs = zip((weak, success, strong, great), penalties, strict=True)
    return tuple(row(f"{n} to the defence.", sharpen["defence"](n)) for row, n in pairs)


def _mighty(key: str, name: str, group: Group, skill: Skill) -> Attack:
    kind, then = (Shot, "Fire") if group in RANGED else (Attack, "Strike")
    summary = f"Test {skill.label} for +1 to +5 damage, then {then}."
    first = FirstTest(skill_test(skill), _for_damage(on_failure=1))
    return kind(id=key, name=name, summary=summary, groups=(group,), first=first)


_SAVE_THE_SHIELD = save(Skill.BLOCK, "to save the shield", failed=(arms.break_shield(),))

TRAINED = (
    Shot(
        id="aim",
        name="Aim",
        summary="A careful shot, with a bonus, that ignores Cover and never strays.",
        groups=RANGED,
        ours=("attack", "aim"),
        ignores_cover=True,
        script=script(OFF_BALANCE),
    ),
    Attack(
        id="fend_off",
        name="Fend Off",
        summary="A Strike whose hit leaves the foe Distracted 2.",
        groups=(Group.POLEARMS,),
        script=script(success(distracted(2)), OFF_BALANCE),
    ),
    Attack(
        id="push",
        name="Push",
        summary="A Strike whose hit drives the foe back 1 square.",
        groups=(Group.BLUDGEONS,),
        script=script(success(Push("1")), OFF_BALANCE),
    ),
    Attack(
        id="sweep",
        name="Sweep",
        summary="A Strike that carries on into a second foe, at a penalty.",
        groups=(Group.AXES, Group.FLAILS),
        spread=Spread.TWO_FOES,
        ours=("later", "sweep"),
        tempts=(needs.surrounded,),
    ),
    Attack(
        id="thrust",
        name="Thrust",
        summary="A quick Strike against a defence at -4.",
        groups=(Group.DUELING_BLADES, Group.LARGE_BLADES, Group.SMALL_BLADES),
        edge=Edge(defence=-4),
    ),
)

EXPERT = (
    Shot(
        id="arc_shot",
        name="Arc-Shot",
        summary="A high shot that carries farther.",
        groups=(Group.BOWS, Group.THROWN),
        ours=("reach", "arc_shot"),
        weight=1,
    ),
    Attack(
        id="chop",
        name="Chop",
        summary="A heavy Strike whose hit breaks a shield, unless its bearer passes Block.",
        groups=(Group.AXES,),
        ours=("damage", "chop"),
        script=script(success(OnlyIf(Who.TARGET, needs.shield, (_SAVE_THE_SHIELD,))), OFF_BALANCE),
    ),
    Attack(
        id="crush",
        name="Crush",
        summary="Test Athletics for up to +5 damage, then Strike.",
        groups=(Group.BLUDGEONS,),
        first=FirstTest(skill_test(Skill.ATHLETICS), _for_damage(on_failure=0)),
    ),
    Attack(
        id="flurry",
        name="Flurry",
        summary="Two Strikes at one foe, the second at a penalty.",
        groups=(Group.SMALL_BLADES,),
        spread=Spread.TWICE,
        ours=("later", "second_blow"),
    ),
    Attack(
        id="lunge",
        name="Lunge",
        summary="Test Investigate for up to -8 to the defence, then Strike.",
        groups=(Group.DUELING_BLADES,),
        first=FirstTest(
            skill_test(Skill.INVESTIGATE),
            (*_against_defence(-2, -4, -6, -8), failure("No opening.")),
        ),
    ),
    Shot(
        id="reloader",
        name="Reloader",
        summary="Reload and Fire as one action.",
        groups=(Group.CROSSBOWS,),
        reloads=True,
        script=script(arms.reload(), WILD_SHOT),
    ),
    Attack(
        id="swipe",
        name="Swipe",
        summary="A full Strike at each of two foes.",
        groups=(Group.LARGE_BLADES,),
        spread=Spread.TWO_FOES,
        tempts=(needs.surrounded,),
    ),
    Attack(
        id="weapon_trip",
        name="Trip (weapon)",
        summary="A light Strike at the legs. On a hit the foe passes Reflexes or falls Prone.",
        groups=(Group.FLAILS, Group.POLEARMS),
        ours=("damage", "trip"),
        weight=4,
        script=script(success(reflexes_or_prone(Who.TARGET)), OFF_BALANCE),
    ),
)

MASTER = (
    _mighty("cleave", "Cleave", Group.AXES, Skill.ATHLETICS),
    Attack(
        id="cyclone",
        name="Cyclone",
        summary="A Strike at every adjacent foe.",
        groups=(Group.LARGE_BLADES,),
        spread=Spread.ALL_AROUND,
        tempts=(needs.surrounded,),
        script=script(needs.engaged, OFF_BALANCE),
    ),
    _mighty("deadly_shot", "Deadly-Shot", Group.CROSSBOWS, Skill.INVESTIGATE),
    _mighty("hurl", "Hurl", Group.THROWN, Skill.ATHLETICS),
    _mighty("impale", "Impale", Group.POLEARMS, Skill.ATHLETICS),
    Attack(
        id="knockdown",
        name="Knockdown",
        summary="A Strike whose hit leaves the foe Prone, or Exposed 2 if they pass Reflexes.",
        groups=(Group.BLUDGEONS, Group.FLAILS),
        script=script(success(reflexes_or_prone(Who.TARGET, exposed(2))), OFF_BALANCE),
    ),
    _mighty("press", "Press", Group.DUELING_BLADES, Skill.PARRY),
    Shot(
        id="rapid_fire",
        name="Rapid-Fire",
        summary="Two shots at one foe, the second at a penalty.",
        groups=(Group.BOWS,),
        spread=Spread.TWICE,
        ours=("later", "second_blow"),
    ),
    _mighty("seize", "Seize", Group.SMALL_BLADES, Skill.DECEIVE),
)

ACTIONS = tuple(
    replace(each, group="Maneuvers", tier=tier)
    for tier, listed in ((Tier.TRAINED, TRAINED), (Tier.EXPERT, EXPERT), (Tier.MASTER, MASTER))
    for each in listed
)
