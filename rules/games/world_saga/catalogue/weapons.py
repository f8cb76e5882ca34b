"""Fighting and Shooting."""

from rules.games.world_saga import needs, targeting
from rules.games.world_saga.effects.arms import Reload, Sharpen
from rules.games.world_saga.effects.base import Edge
from rules.games.world_saga.outcomes import (
    Conflict,
    failure,
    fumble,
    great,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import COMBAT, EXPLORATION, Cost, SagaAction
from rules.games.world_saga.procedures.attack import Attack, Shot
from rules.games.world_saga.procedures.timing import Maneuver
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
    effort=Effort.FREE,
    cost=Cost.SPECIAL,
    training=lambda house: house.combat.opportune_rank,
)

ACTIONS = (
    OPPORTUNE_STRIKE,
    Maneuver(
        id="fighting_maneuver",
        name="Maneuver (Fighting)",
        group="Fighting",
        summary="Choose a manoeuvre of the melee weapon in hand.",
        groups=MELEE,
        aimed_at=targeting.ADJACENT_FOE,
    ),
    Attack(
        id="feint",
        name="Feint",
        group="Deceive",
        summary="A false blow, and then a real Strike.",
        cost=Cost.SPECIAL,
        test=Conflict(Skill.DECEIVE, Skill.INVESTIGATE),
        rows=(
            weak(Sharpen(Edge(attack=2))),
            success(Sharpen(Edge(attack=2, defence=-2))),
            strong(Sharpen(Edge(attack=2, defence=-4))),
            great(Sharpen(Edge(attack=2, defence=-6, exposes=2))),
            failure(Sharpen(Edge(attack=1))),
            fumble(),
        ),
        weight=2,
        tempts=needs.trained_in(Skill.DECEIVE),
    ),
    Maneuver(
        id="shooting_maneuver",
        name="Maneuver (Shooting)",
        group="Shooting",
        summary="Choose a manoeuvre of the ranged weapon in hand.",
        groups=RANGED,
        aimed_at=targeting.ADJACENT_FOE,
    ),
    SagaAction(
        id="reload",
        name="Reload",
        group="Shooting",
        summary="Wind a crossbow back.",
        modes=COMBAT + EXPLORATION,
        effort=Effort.MOVE,
        at_once=True,
        needs=(needs.unloaded,),
        situational=True,
        effects=(Reload(),),
        weight=40,
    ),
)
