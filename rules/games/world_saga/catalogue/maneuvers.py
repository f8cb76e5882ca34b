"""The combat manoeuvres. A tier's cost also sets the Training Rank that unlocks it."""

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
    skill_test,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import Tier
from rules.games.world_saga.procedures.attack import (
    WILD_SHOT,
    Attack,
    FirstTest,
    Shot,
    Spread,
    attack_script,
)
from rules.games.world_saga.specials import arms
from rules.games.world_saga.specials.arms import sharpen
from rules.games.world_saga.terms import RANGED, Group, Skill


def _for_damage(on_failure: int) -> tuple[Outcome, ...]:
    bonuses = ((weak, 2), (success, 3), (strong, 4), (great, 5), (failure, on_failure))
    return tuple((row(f"{bonus:+} damage.", sharpen["damage"](bonus)) for row, bonus in bonuses))


def _against_defence(*penalties: int) -> tuple[Outcome, ...]:
    pairs = zip((weak, success, strong, great), penalties, strict=True)
    return tuple((row(f"{n} to the defence.", sharpen["defence"](n)) for row, n in pairs))


_SAVE_THE_SHIELD = save(Skill.BLOCK, "to save the shield", failed=(arms.break_shield(),))

TRAINED = (
    Shot(
        id="aim",
        name="Aim",
        group="Maneuvers",
        summary="A careful shot, with a bonus, that ignores Cover and never strays.",
        tier=Tier.TRAINED,
        groups=RANGED,
        ours=("attack", "aim"),
        ignores_cover=True,
        script=attack_script(),
    ),
    Attack(
        id="fend_off",
        name="Fend Off",
        group="Maneuvers",
        summary="A Strike whose hit leaves the foe Distracted 2.",
        tier=Tier.TRAINED,
        groups=(Group.POLEARMS,),
        script=attack_script(distracted(2)),
    ),
    Attack(
        id="push",
        name="Push",
        group="Maneuvers",
        summary="A Strike whose hit drives the foe back 1 square.",
        tier=Tier.TRAINED,
        groups=(Group.BLUDGEONS,),
        script=attack_script(Push("1")),
    ),
    Attack(
        id="sweep",
        name="Sweep",
        group="Maneuvers",
        summary="A Strike that carries on into a second foe, at a penalty.",
        tier=Tier.TRAINED,
        groups=(Group.AXES, Group.FLAILS),
        spread=Spread.TWO_FOES,
        ours=("later", "sweep"),
        tempts=(needs.surrounded,),
    ),
    Attack(
        id="thrust",
        name="Thrust",
        group="Maneuvers",
        summary="A quick Strike against a defence at -4.",
        tier=Tier.TRAINED,
        groups=(Group.DUELING_BLADES, Group.LARGE_BLADES, Group.SMALL_BLADES),
        edge=Edge(defence=-4),
    ),
)

EXPERT = (
    Shot(
        id="arc_shot",
        name="Arc-Shot",
        group="Maneuvers",
        summary="A high shot that carries farther.",
        tier=Tier.EXPERT,
        groups=(Group.BOWS, Group.THROWN),
        ours=("reach", "arc_shot"),
        weight=1,
    ),
    Attack(
        id="chop",
        name="Chop",
        group="Maneuvers",
        summary="A heavy Strike whose hit breaks a shield, unless its bearer passes Block.",
        tier=Tier.EXPERT,
        groups=(Group.AXES,),
        ours=("damage", "chop"),
        script=attack_script(OnlyIf(Who.TARGET, needs.shield, (_SAVE_THE_SHIELD,))),
    ),
    Attack(
        id="crush",
        name="Crush",
        group="Maneuvers",
        summary="Test Athletics for up to +5 damage, then Strike.",
        tier=Tier.EXPERT,
        groups=(Group.BLUDGEONS,),
        first=FirstTest(skill_test(Skill.ATHLETICS), _for_damage(on_failure=0)),
    ),
    Attack(
        id="flurry",
        name="Flurry",
        group="Maneuvers",
        summary="Two Strikes at one foe, the second at a penalty.",
        tier=Tier.EXPERT,
        groups=(Group.SMALL_BLADES,),
        spread=Spread.TWICE,
        ours=("later", "second_blow"),
    ),
    Attack(
        id="lunge",
        name="Lunge",
        group="Maneuvers",
        summary="Test Investigate for up to -8 to the defence, then Strike.",
        tier=Tier.EXPERT,
        groups=(Group.DUELING_BLADES,),
        first=FirstTest(
            skill_test(Skill.INVESTIGATE),
            (*_against_defence(-2, -4, -6, -8), failure("No opening.")),
        ),
    ),
    Shot(
        id="reloader",
        name="Reloader",
        group="Maneuvers",
        summary="Reload and Fire as one action.",
        tier=Tier.EXPERT,
        groups=(Group.CROSSBOWS,),
        reloads=True,
        script=attack_script(effects=(arms.reload(),), on_fumble=WILD_SHOT),
    ),
    Attack(
        id="swipe",
        name="Swipe",
        group="Maneuvers",
        summary="A full Strike at each of two foes.",
        tier=Tier.EXPERT,
        groups=(Group.LARGE_BLADES,),
        spread=Spread.TWO_FOES,
        tempts=(needs.surrounded,),
    ),
    Attack(
        id="weapon_trip",
        name="Trip (weapon)",
        group="Maneuvers",
        summary="A light Strike at the legs. On a hit the foe passes Reflexes or falls Prone.",
        tier=Tier.EXPERT,
        groups=(Group.FLAILS, Group.POLEARMS),
        ours=("damage", "trip"),
        weight=4,
        script=attack_script(reflexes_or_prone(Who.TARGET)),
    ),
)

MASTER = (
    Attack(
        id="cleave",
        name="Cleave",
        group="Maneuvers",
        summary="Test Athletics for +1 to +5 damage, then Strike.",
        tier=Tier.MASTER,
        groups=(Group.AXES,),
        first=FirstTest(skill_test(Skill.ATHLETICS), _for_damage(on_failure=1)),
    ),
    Attack(
        id="cyclone",
        name="Cyclone",
        group="Maneuvers",
        summary="A Strike at every adjacent foe.",
        tier=Tier.MASTER,
        groups=(Group.LARGE_BLADES,),
        spread=Spread.ALL_AROUND,
        tempts=(needs.surrounded,),
        script=attack_script(needs=(needs.engaged,)),
    ),
    Shot(
        id="deadly_shot",
        name="Deadly-Shot",
        group="Maneuvers",
        summary="Test Investigate for +1 to +5 damage, then Fire.",
        tier=Tier.MASTER,
        groups=(Group.CROSSBOWS,),
        first=FirstTest(skill_test(Skill.INVESTIGATE), _for_damage(on_failure=1)),
    ),
    Shot(
        id="hurl",
        name="Hurl",
        group="Maneuvers",
        summary="Test Athletics for +1 to +5 damage, then throw.",
        tier=Tier.MASTER,
        groups=(Group.THROWN,),
        first=FirstTest(skill_test(Skill.ATHLETICS), _for_damage(on_failure=1)),
    ),
    Attack(
        id="impale",
        name="Impale",
        group="Maneuvers",
        summary="Test Athletics for +1 to +5 damage, then Strike.",
        tier=Tier.MASTER,
        groups=(Group.POLEARMS,),
        first=FirstTest(skill_test(Skill.ATHLETICS), _for_damage(on_failure=1)),
    ),
    Attack(
        id="knockdown",
        name="Knockdown",
        group="Maneuvers",
        summary="A Strike whose hit leaves the foe Prone, or Exposed 2 if they pass Reflexes.",
        tier=Tier.MASTER,
        groups=(Group.BLUDGEONS, Group.FLAILS),
        script=attack_script(reflexes_or_prone(Who.TARGET, exposed(2))),
    ),
    Attack(
        id="press",
        name="Press",
        group="Maneuvers",
        summary="Test Parry for +1 to +5 damage, then Strike.",
        tier=Tier.MASTER,
        groups=(Group.DUELING_BLADES,),
        first=FirstTest(skill_test(Skill.PARRY), _for_damage(on_failure=1)),
    ),
    Shot(
        id="rapid_fire",
        name="Rapid-Fire",
        group="Maneuvers",
        summary="Two shots at one foe, the second at a penalty.",
        tier=Tier.MASTER,
        groups=(Group.BOWS,),
        spread=Spread.TWICE,
        ours=("later", "second_blow"),
    ),
    Attack(
        id="seize",
        name="Seize",
        group="Maneuvers",
        summary="Test Deceive for +1 to +5 damage, then Strike.",
        tier=Tier.MASTER,
        groups=(Group.SMALL_BLADES,),
        first=FirstTest(skill_test(Skill.DECEIVE), _for_damage(on_failure=1)),
    ),
)

ACTIONS = (*TRAINED, *EXPERT, *MASTER)
