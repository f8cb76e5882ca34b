"""The combat manoeuvres. A tier's cost also sets the Training Rank that unlocks it."""

from rules.games.world_saga import needs, status
from rules.games.world_saga.effects.arms import BreakShield, Reload, Sharpen
from rules.games.world_saga.effects.base import Edge, Who
from rules.games.world_saga.effects.conditions import distracted, exposed
from rules.games.world_saga.effects.motion import Push
from rules.games.world_saga.effects.saves import reflexes_or_prone
from rules.games.world_saga.outcomes import Complex, Outcome, failure, great, strong, success, weak
from rules.games.world_saga.procedures.action import Cost
from rules.games.world_saga.procedures.attack import Attack, Shot, Spread
from rules.games.world_saga.terms import RANGED, Group, Skill


def _for_damage(on_failure: int) -> tuple[Outcome, ...]:
    bonuses = ((weak, 2), (success, 3), (strong, 4), (great, 5), (failure, on_failure))
    return tuple(row(f"{bonus:+} damage.", Sharpen(Edge(damage=bonus))) for row, bonus in bonuses)


def _against_defence(*penalties: int) -> tuple[Outcome, ...]:
    pairs = zip((weak, success, strong, great), penalties, strict=True)
    return tuple(row(f"{n} to the defence.", Sharpen(Edge(defence=n))) for row, n in pairs)


_surrounded = needs.need("One foe", lambda table, actor: status.engaged_with(table, actor)[1:])

TRAINED = (
    Shot(
        id="aim",
        name="Aim",
        group="Maneuvers",
        summary="A careful shot, with a bonus, that ignores Cover and never strays.",
        cost=Cost.TRAINED,
        groups=RANGED,
        ours=lambda house: Edge(attack=house.manoeuvres.aim),
        ignores_cover=True,
        on_fumble=(exposed(2, Who.ACTOR),),
    ),
    Attack(
        id="fend_off",
        name="Fend Off",
        group="Maneuvers",
        summary="A Strike whose hit leaves the foe Distracted 2.",
        cost=Cost.TRAINED,
        groups=(Group.POLEARMS,),
        on_hit=(distracted(2),),
    ),
    Attack(
        id="push",
        name="Push",
        group="Maneuvers",
        summary="A Strike whose hit drives the foe back 1 square.",
        cost=Cost.TRAINED,
        groups=(Group.BLUDGEONS,),
        on_hit=(Push(1),),
    ),
    Attack(
        id="sweep",
        name="Sweep",
        group="Maneuvers",
        summary="A Strike that carries on into a second foe, at a penalty.",
        cost=Cost.TRAINED,
        groups=(Group.AXES, Group.FLAILS),
        spread=Spread.TWO_FOES,
        ours=lambda house: Edge(later=house.manoeuvres.sweep),
        tempts=_surrounded,
    ),
    Attack(
        id="thrust",
        name="Thrust",
        group="Maneuvers",
        summary="A quick Strike against a defence at -4.",
        cost=Cost.TRAINED,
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
        cost=Cost.EXPERT,
        groups=(Group.BOWS, Group.THROWN),
        ours=lambda house: Edge(reach=house.manoeuvres.arc_shot),
        weight=1,
    ),
    Attack(
        id="chop",
        name="Chop",
        group="Maneuvers",
        summary="A heavy Strike whose hit breaks a shield, unless its bearer passes Block.",
        cost=Cost.EXPERT,
        groups=(Group.AXES,),
        ours=lambda house: Edge(damage=house.manoeuvres.chop),
        on_hit=(BreakShield(unless_blocked=True),),
    ),
    Attack(
        id="crush",
        name="Crush",
        group="Maneuvers",
        summary="Test Athletics for up to +5 damage, then Strike.",
        cost=Cost.EXPERT,
        groups=(Group.BLUDGEONS,),
        test=Complex(Skill.ATHLETICS),
        rows=_for_damage(on_failure=0),
    ),
    Attack(
        id="flurry",
        name="Flurry",
        group="Maneuvers",
        summary="Two Strikes at one foe, the second at a penalty.",
        cost=Cost.EXPERT,
        groups=(Group.SMALL_BLADES,),
        spread=Spread.TWICE,
        ours=lambda house: Edge(later=house.manoeuvres.second_blow),
    ),
    Attack(
        id="lunge",
        name="Lunge",
        group="Maneuvers",
        summary="Test Investigate for up to -8 to the defence, then Strike.",
        cost=Cost.EXPERT,
        groups=(Group.DUELING_BLADES,),
        test=Complex(Skill.INVESTIGATE),
        rows=(*_against_defence(-2, -4, -6, -8), failure("No opening.")),
    ),
    Shot(
        id="reloader",
        name="Reloader",
        group="Maneuvers",
        summary="Reload and Fire as one action.",
        cost=Cost.EXPERT,
        groups=(Group.CROSSBOWS,),
        reloads=True,
        effects=(Reload(),),
    ),
    Attack(
        id="swipe",
        name="Swipe",
        group="Maneuvers",
        summary="A full Strike at each of two foes.",
        cost=Cost.EXPERT,
        groups=(Group.LARGE_BLADES,),
        spread=Spread.TWO_FOES,
        tempts=_surrounded,
    ),
    Attack(
        id="weapon_trip",
        name="Trip (weapon)",
        group="Maneuvers",
        summary="A light Strike at the legs. On a hit the foe passes Reflexes or falls Prone.",
        cost=Cost.EXPERT,
        groups=(Group.FLAILS, Group.POLEARMS),
        ours=lambda house: Edge(damage=house.manoeuvres.trip),
        on_hit=(reflexes_or_prone(Who.TARGET),),
        weight=4,
    ),
)
MASTER = (
    Attack(
        id="cleave",
        name="Cleave",
        group="Maneuvers",
        summary="Test Athletics for +1 to +5 damage, then Strike.",
        cost=Cost.MASTER,
        groups=(Group.AXES,),
        test=Complex(Skill.ATHLETICS),
        rows=_for_damage(on_failure=1),
    ),
    Attack(
        id="cyclone",
        name="Cyclone",
        group="Maneuvers",
        summary="A Strike at every adjacent foe.",
        cost=Cost.MASTER,
        groups=(Group.LARGE_BLADES,),
        needs=(needs.engaged,),
        spread=Spread.ALL_AROUND,
        tempts=_surrounded,
    ),
    Shot(
        id="deadly_shot",
        name="Deadly-Shot",
        group="Maneuvers",
        summary="Test Investigate for +1 to +5 damage, then Fire.",
        cost=Cost.MASTER,
        groups=(Group.CROSSBOWS,),
        test=Complex(Skill.INVESTIGATE),
        rows=_for_damage(on_failure=1),
    ),
    Shot(
        id="hurl",
        name="Hurl",
        group="Maneuvers",
        summary="Test Athletics for +1 to +5 damage, then throw.",
        cost=Cost.MASTER,
        groups=(Group.THROWN,),
        test=Complex(Skill.ATHLETICS),
        rows=_for_damage(on_failure=1),
    ),
    Attack(
        id="impale",
        name="Impale",
        group="Maneuvers",
        summary="Test Athletics for +1 to +5 damage, then Strike.",
        cost=Cost.MASTER,
        groups=(Group.POLEARMS,),
        test=Complex(Skill.ATHLETICS),
        rows=_for_damage(on_failure=1),
    ),
    Attack(
        id="knockdown",
        name="Knockdown",
        group="Maneuvers",
        summary="A Strike whose hit leaves the foe Prone, or Exposed 2 if they pass Reflexes.",
        cost=Cost.MASTER,
        groups=(Group.BLUDGEONS, Group.FLAILS),
        on_hit=(reflexes_or_prone(Who.TARGET, exposed(2)),),
    ),
    Attack(
        id="press",
        name="Press",
        group="Maneuvers",
        summary="Test Parry for +1 to +5 damage, then Strike.",
        cost=Cost.MASTER,
        groups=(Group.DUELING_BLADES,),
        test=Complex(Skill.PARRY),
        rows=_for_damage(on_failure=1),
    ),
    Shot(
        id="rapid_fire",
        name="Rapid-Fire",
        group="Maneuvers",
        summary="Two shots at one foe, the second at a penalty.",
        cost=Cost.MASTER,
        groups=(Group.BOWS,),
        spread=Spread.TWICE,
        ours=lambda house: Edge(later=house.manoeuvres.second_blow),
    ),
    Attack(
        id="seize",
        name="Seize",
        group="Maneuvers",
        summary="Test Deceive for +1 to +5 damage, then Strike.",
        cost=Cost.MASTER,
        groups=(Group.SMALL_BLADES,),
        test=Complex(Skill.DECEIVE),
        rows=_for_damage(on_failure=1),
    ),
)
ACTIONS = (*TRAINED, *EXPERT, *MASTER)
