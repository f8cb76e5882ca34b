"""Filling the stores from the land."""

from collections.abc import Callable
from functools import partial

from rules.engine.actions import Automation
from rules.games.world_saga import modifiers, needs
from rules.games.world_saga.effects.arms import (
    BreakTool,
)
from rules.games.world_saga.effects.base import Who
from rules.games.world_saga.effects.knowledge import Twist
from rules.games.world_saga.effects.saves import Save
from rules.games.world_saga.effects.wilds import (
    Butcher,
    FillContainers,
    Gain,
    GainOre,
    Prey,
)
from rules.games.world_saga.outcomes import (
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
from rules.games.world_saga.procedures.action import (
    JOURNEY,
    SOJOURN,
    Phase,
)
from rules.games.world_saga.procedures.labour import Hunt
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.terms import (
    Skill,
    Store,
    Tool,
)

_OUTDOORS = JOURNEY + SOJOURN
_LIE_OF_THE_LAND = (modifiers.terrain, modifiers.on_the_move)
_DANGER = Twist("a dangerous creature or hazard is stirred up.")


def _haul(gain: Callable[[int], Gain | GainOre]) -> tuple[Outcome, ...]:
    return (
        weak(gain(4)),
        success(gain(6)),
        strong(gain(8)),
        great(gain(10)),
        failure(gain(2)),
        fumble("Nothing of use."),
    )


ACTIONS = (
    Hunt(
        id="hunt",
        name="Hunt",
        group="Gathering",
        summary="Find prey with Survival, then shoot or snare it.",
        automation=Automation.RULING,
        modes=_OUTDOORS,
        phase=Phase.GATHERING,
        needs=(needs.hunting_gear,),
        test=Complex(Skill.SURVIVAL),
        modifiers=_LIE_OF_THE_LAND,
        rows=(
            complication("Small prey, and wary.", Prey(1, penalty=-1)),
            weak("Small prey.", Prey(1)),
            success("Middling prey.", Prey(1, d6=1, hide=1)),
            strong("Large prey.", Prey(3, d6=1, hide=2)),
            great("Huge prey.", Prey(4, d6=2, hide=4)),
            failure("No sign of prey."),
            fumble("No sign of prey.", _DANGER),
        ),
        kill=(
            complication(
                "It flees, wounded.",
                Save(Skill.ATHLETICS, "to run it down", Who.ACTOR, passed=(Butcher(),)),
            ),
            success(Butcher()),
            failure("It gets away."),
            fumble("It is unhurt.", Twist("the prey may turn and fight.")),
        ),
    ),
    Tested(
        id="forage",
        name="Forage",
        group="Gathering",
        summary="Gather Vegetables.",
        automation=Automation.RULING,
        modes=_OUTDOORS,
        phase=Phase.GATHERING,
        test=Complex(Skill.SURVIVAL),
        modifiers=_LIE_OF_THE_LAND,
        rows=(
            complication(Gain(Store.DOUBTFUL_VEGETABLES, 1)),
            weak(Gain(Store.VEGETABLES, 1)),
            success(Gain(Store.VEGETABLES, d6=1)),
            strong(Gain(Store.VEGETABLES, 2, d6=1)),
            great(Gain(Store.VEGETABLES, 1, d6=2)),
            failure("Nothing to eat."),
            fumble("Nothing to eat.", _DANGER),
        ),
    ),
    Tested(
        id="fish",
        name="Fish",
        group="Gathering",
        summary="Take Meat from a river or a lake.",
        automation=Automation.RULING,
        modes=_OUTDOORS,
        phase=Phase.GATHERING,
        tool=Tool.FISHING,
        needs=(needs.waterside,),
        test=Complex(Skill.SURVIVAL),
        modifiers=_LIE_OF_THE_LAND,
        rows=(
            complication(Gain(Store.MEAT, 1), BreakTool(Tool.FISHING)),
            weak(Gain(Store.MEAT, 1)),
            success(Gain(Store.MEAT, d6=1)),
            strong(Gain(Store.MEAT, 2, d6=1)),
            great(Gain(Store.MEAT, 1, d6=2)),
            failure("Nothing bites."),
            fumble("Nothing bites.", _DANGER),
        ),
    ),
    Tested(
        id="find_water",
        name="Find Water",
        group="Gathering",
        summary="Look for Water that is fit to drink.",
        automation=Automation.RULING,
        modes=_OUTDOORS,
        phase=Phase.GATHERING,
        test=Complex(Skill.SURVIVAL),
        modifiers=_LIE_OF_THE_LAND,
        rows=(
            complication(Gain(Store.DOUBTFUL_WATER, 1)),
            weak(Gain(Store.WATER, d6=1)),
            success(Gain(Store.WATER, d6=2)),
            strong("A good source.", FillContainers()),
            great("A source to camp by.", FillContainers(spring=True)),
            failure("All is dry."),
            fumble("All is dry.", _DANGER),
        ),
    ),
    Tested(
        id="chop_wood",
        name="Chop Wood",
        group="Gathering",
        summary="Cut Wood.",
        modes=_OUTDOORS,
        phase=Phase.GATHERING,
        aid=Tool.SAW,
        needs=(needs.axe_or_saw,),
        test=Complex(Skill.ATHLETICS),
        rows=_haul(partial(Gain, Store.WOOD)),
    ),
    Tested(
        id="quarry",
        name="Quarry",
        group="Gathering",
        summary="Break Stone, at +2 with Mining Tools.",
        modes=_OUTDOORS,
        phase=Phase.GATHERING,
        aid=Tool.MINING,
        test=Complex(Skill.ATHLETICS),
        modifiers=(modifiers.with_tool(Tool.MINING, 2),),
        rows=_haul(partial(Gain, Store.STONE)),
    ),
    Tested(
        id="mine",
        name="Mine",
        group="Gathering",
        summary="Dig ore from an exposed vein.",
        modes=_OUTDOORS,
        phase=Phase.GATHERING,
        tool=Tool.MINING,
        needs=(needs.ore_vein,),
        test=Complex(Skill.ATHLETICS),
        rows=_haul(GainOre),
    ),
)
