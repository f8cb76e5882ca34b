"""Filling the stores from the land."""

from functools import partial

from rules.engine.actions import Automation
from rules.engine.effects.language import Outcome, Who
from rules.games.world_saga import modifiers, needs
from rules.games.world_saga.phrases import (
    complication,
    cue,
    failure,
    fumble,
    great,
    save,
    script,
    skill_test,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import JOURNEY, SOJOURN, Phase
from rules.games.world_saga.procedures.labour import Hunt
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.specials import wilds, workshop
from rules.games.world_saga.specials.base import Declared, d6, next_roll
from rules.games.world_saga.specials.wilds import gain
from rules.games.world_saga.terms import Skill, Store, Tool

_OUTDOORS = JOURNEY + SOJOURN
_LIE_OF_THE_LAND = (modifiers.terrain, modifiers.on_the_move)
_DANGER = cue("a dangerous creature or hazard is stirred up.")
_gathering = partial(Tested, group="Gathering", modes=_OUTDOORS, phase=Phase.GATHERING)


def _haul(find: Declared) -> tuple[Outcome, ...]:
    return (
        weak(find(4)),
        success(find(6)),
        strong(find(8)),
        great(find(10)),
        failure(find(2)),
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
        modifiers=_LIE_OF_THE_LAND,
        script=script(
            needs.hunting_gear,
            skill_test(Skill.SURVIVAL),
            complication("Small prey, and wary.", wilds.meat(1), next_roll(-1)),
            weak("Small prey.", wilds.meat(1)),
            success("Middling prey.", wilds.meat(1), d6(1), wilds.hide(1)),
            strong("Large prey.", wilds.meat(3), d6(1), wilds.hide(2)),
            great("Huge prey.", wilds.meat(4), d6(2), wilds.hide(4)),
            failure("No sign of prey."),
            fumble("No sign of prey.", _DANGER),
        ),
        kill=(
            complication(
                "It flees, wounded.",
                save(Skill.ATHLETICS, "to run it down", Who.ACTOR, passed=(wilds.butcher(),)),
            ),
            success(wilds.butcher()),
            failure("It gets away."),
            fumble("It is unhurt.", cue("the prey may turn and fight.")),
        ),
    ),
    _gathering(
        id="forage",
        name="Forage",
        summary="Gather Vegetables.",
        automation=Automation.RULING,
        modifiers=_LIE_OF_THE_LAND,
        script=script(
            skill_test(Skill.SURVIVAL),
            complication(gain[Store.DOUBTFUL_VEGETABLES](1)),
            weak(gain[Store.VEGETABLES](1)),
            success(gain[Store.VEGETABLES]("1d6")),
            strong(gain[Store.VEGETABLES]("1d6+2")),
            great(gain[Store.VEGETABLES]("2d6+1")),
            failure("Nothing to eat."),
            fumble("Nothing to eat.", _DANGER),
        ),
    ),
    _gathering(
        id="fish",
        name="Fish",
        summary="Take Meat from a river or a lake.",
        automation=Automation.RULING,
        tool=Tool.FISHING,
        modifiers=_LIE_OF_THE_LAND,
        script=script(
            needs.waterside,
            skill_test(Skill.SURVIVAL),
            complication(gain[Store.MEAT](1), workshop.break_tool[Tool.FISHING]()),
            weak(gain[Store.MEAT](1)),
            success(gain[Store.MEAT]("1d6")),
            strong(gain[Store.MEAT]("1d6+2")),
            great(gain[Store.MEAT]("2d6+1")),
            failure("Nothing bites."),
            fumble("Nothing bites.", _DANGER),
        ),
    ),
    _gathering(
        id="find_water",
        name="Find Water",
        summary="Look for Water that is fit to drink.",
        automation=Automation.RULING,
        modifiers=_LIE_OF_THE_LAND,
        script=script(
            skill_test(Skill.SURVIVAL),
            complication(gain[Store.DOUBTFUL_WATER](1)),
            weak(gain[Store.WATER]("1d6")),
            success(gain[Store.WATER]("2d6")),
            strong("A good source.", wilds.fill_containers()),
            great("A source to camp by.", wilds.spring(), wilds.fill_containers()),
            failure("All is dry."),
            fumble("All is dry.", _DANGER),
        ),
    ),
    _gathering(
        id="chop_wood",
        name="Chop Wood",
        summary="Cut Wood.",
        aid=Tool.SAW,
        script=script(needs.axe_or_saw, skill_test(Skill.ATHLETICS), *_haul(gain[Store.WOOD])),
    ),
    _gathering(
        id="quarry",
        name="Quarry",
        summary="Break Stone, at +2 with Mining Tools.",
        aid=Tool.MINING,
        modifiers=(modifiers.mining_tools,),
        script=script(skill_test(Skill.ATHLETICS), *_haul(gain[Store.STONE])),
    ),
    _gathering(
        id="mine",
        name="Mine",
        summary="Dig ore from an exposed vein.",
        tool=Tool.MINING,
        script=script(needs.ore_vein, skill_test(Skill.ATHLETICS), *_haul(wilds.gain_ore)),
    ),
)
