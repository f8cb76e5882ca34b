"""Fighting and Shooting."""

from rules.games.world_saga import needs
from rules.games.world_saga.phrases import (
    failure,
    fumble,
    great,
    script,
    skill_test,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import COMBAT, EXPLORATION, SagaAction, Tier
from rules.games.world_saga.procedures.attack import OFF_BALANCE, Attack, FirstTest, Shot
from rules.games.world_saga.procedures.timing import Maneuver
from rules.games.world_saga.specials import arms
from rules.games.world_saga.specials.arms import sharpen
from rules.games.world_saga.terms import MELEE, RANGED, Effort, Skill

STRIKE = Attack(
    id="strike",
    name="Strike",
    group="Attack and move",
    summary="Attack with a melee weapon.",
    weight=12,
)

FIRE = Shot(
    id="fire",
    name="Fire",
    group="Attack and move",
    summary="Shoot or throw. Each Engaged foe first gets a free attack at -2.",
    groups=RANGED,
    weight=12,
)

OPPORTUNE_STRIKE = Attack(
    id="opportune_strike",
    name="Opportune Strike",
    group="Fighting",
    summary="A legendary fighter's free Strike at a foe who closes in.",
    prompted="Offered when a foe closes in",
    tier=Tier.SPECIAL,
    legendary=True,
    script=script(OFF_BALANCE, takes=Effort.FREE),
)

ACTIONS = (
    OPPORTUNE_STRIKE,
    Maneuver(
        id="fighting_maneuver",
        name="Maneuver (Fighting)",
        group="Fighting",
        summary="Choose a manoeuvre of the melee weapon in hand.",
        groups=MELEE,
    ),
    Attack(
        id="feint",
        name="Feint",
        group="Deceive",
        summary="A false blow, and then a real Strike.",
        tier=Tier.SPECIAL,
        weight=2,
        flair=Skill.DECEIVE,
        first=FirstTest(
            skill_test(Skill.DECEIVE, Skill.INVESTIGATE),
            (
                weak(sharpen["attack"](2)),
                success(sharpen["attack"](2), sharpen["defence"](-2)),
                strong(sharpen["attack"](2), sharpen["defence"](-4)),
                great(sharpen["attack"](2), sharpen["defence"](-6), sharpen["exposes"](2)),
                failure(sharpen["attack"](1)),
                fumble(),
            ),
        ),
    ),
    Maneuver(
        id="shooting_maneuver",
        name="Maneuver (Shooting)",
        group="Shooting",
        summary="Choose a manoeuvre of the ranged weapon in hand.",
        groups=RANGED,
    ),
    SagaAction(
        id="reload",
        name="Reload",
        group="Shooting",
        summary="Wind a crossbow back.",
        modes=COMBAT + EXPLORATION,
        at_once=True,
        situational=True,
        weight=40,
        script=script(needs.unloaded, arms.reload(), takes=Effort.MOVE),
    ),
)
