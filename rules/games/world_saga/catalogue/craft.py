"""Craft."""

from rules.engine.actions import Automation
from rules.engine.effects.language import GiveModifier, Who
from rules.games.world_saga import modifiers, needs
from rules.games.world_saga.phrases import (
    boon,
    complication,
    cue,
    failure,
    fumble,
    great,
    harm,
    recover,
    script,
    skill_test,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import EXPLORATION, JOURNEY, SOJOURN, Phase
from rules.games.world_saga.procedures.labour import Brew, Ensnare, Repair, Work
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.sheet import Wear
from rules.games.world_saga.specials import thievery, wilds, workshop
from rules.games.world_saga.specials.base import d6, next_roll
from rules.games.world_saga.specials.wilds import gain
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.supplies import MATERIALS, Spend
from rules.games.world_saga.terms import CRAFTS, Skill, Store, Tolerance, Tool

_WORKING = JOURNEY + SOJOURN
_BUILDERS = (Skill.CARPENTRY, Skill.MASONRY, Skill.METALWORK, Skill.SNARES)
_PROGRESS = (
    complication(workshop.days(-1), cue("something unforeseen happens at the work site.")),
    weak(workshop.days(-1)),
    success(workshop.days(-2)),
    strong(workshop.days(-3)),
    great(workshop.days(-4)),
    failure("No progress."),
    fumble("A costly mistake.", workshop.days("1d6")),
)


def _well_fed(bonus: int) -> GiveModifier:
    return boon(Is.WELL_FED, bonus, Use.REST, Who.ALLIES)


BREW = Brew(
    id="brew",
    name="Brew",
    group="Craft",
    summary="Fill a keg, which is ready after 2d6 Fermenting Days.",
    modes=SOJOURN,
    spends=(
        Spend(1, (Store.KEGS,)),
        Spend(10, (Store.GRAIN, Store.VEGETABLES)),
        Spend(10, (Store.WATER,)),
    ),
    script=script(
        skill_test(Skill.CULINARY),
        weak(gain[Store.ALCOHOL](6)),
        success(gain[Store.ALCOHOL](8)),
        strong(gain[Store.ALCOHOL](12)),
        great(gain[Store.FINE_ALCOHOL](2)),
        failure(gain[Store.ALCOHOL](4)),
        fumble("It is undrinkable."),
    ),
)

ACTIONS = (
    Tested(
        id="cook",
        name="Cook",
        group="Craft",
        summary="Feed the party, with 1 Meat, Vegetables or Grain a head.",
        modes=_WORKING,
        phase=Phase.MEAL,
        aid=Tool.CULINARY,
        spends=(Spend(1, (Store.MEAT, Store.VEGETABLES, Store.GRAIN), per_head=True, eaten=True),),
        modifiers=(modifiers.no_culinary_tools,),
        script=script(
            wilds.feed(),
            skill_test(Skill.CULINARY),
            weak("A decent meal.", _well_fed(2)),
            success("A delicious meal.", _well_fed(4)),
            strong("A delicious meal.", _well_fed(4), recover(Tolerance.COURAGE, 2, Who.ALLIES)),
            great("A feast.", _well_fed(4), recover(Tolerance.COURAGE, 4, Who.ALLIES)),
            failure("A dull meal, but filling."),
            fumble("A meal that sits badly.", boon(Is.INDIGESTION, -2, Use.REST, Who.ALLIES)),
        ),
    ),
    BREW,
    Tested(
        id="preserve",
        name="Preserve",
        group="Craft",
        summary="Smoke 10 Meat or Vegetables into Dry Rations.",
        modes=_WORKING,
        spends=(Spend(10, (Store.MEAT, Store.VEGETABLES)),),
        script=script(
            needs.smoker,
            skill_test(Skill.CULINARY),
            complication(gain[Store.RATIONS](3)),
            weak(gain[Store.RATIONS](4)),
            success(gain[Store.RATIONS](6)),
            strong(gain[Store.RATIONS](8)),
            great(gain[Store.RATIONS](10)),
            failure(gain[Store.RATIONS](2)),
            fumble("It is all spoiled."),
        ),
    ),
    Tested(
        id="tan",
        name="Tan",
        group="Craft",
        summary="Turn 2 Hide into Leather.",
        modes=_WORKING,
        spends=(Spend(2, (Store.HIDE,)), Spend(1, (Store.WATER,))),
        script=script(
            needs.tanning_rack,
            skill_test(Skill.TEXTILES),
            success(gain[Store.LEATHER](2)),
            failure(gain[Store.LEATHER](1)),
            fumble("The hides are ruined."),
        ),
    ),
    Work(
        id="build",
        name="Build",
        group="Craft",
        summary="Work on a camp amenity or a building, to cut its Building Days.",
        automation=Automation.RULING,
        modes=_WORKING,
        builds=True,
        crafts=_BUILDERS,
        script=script(skill_test(Skill.CARPENTRY), *_PROGRESS),
    ),
    Work(
        id="create",
        name="Create",
        group="Craft",
        summary="Work on an item, to cut its Crafting Days.",
        automation=Automation.RULING,
        modes=SOJOURN,
        crafts=tuple(craft for craft in CRAFTS if craft is not Skill.CULINARY),
        script=script(skill_test(Skill.METALWORK), *_PROGRESS),
    ),
    Repair(
        id="repair",
        name="Repair",
        group="Craft",
        summary="Fix something Broken, or take a Dent out of armour.",
        modes=EXPLORATION + _WORKING,
        tool=Tool.REPAIR,
        script=script(
            skill_test(Skill.METALWORK),
            complication("It will do for one use.", workshop.refit[Wear.PATCHED]()),
            success(workshop.refit[Wear.SOUND]()),
            failure("It is no better."),
            fumble(workshop.refit[Wear.RUINED]()),
        ),
    ),
    Ensnare(
        id="ensnare",
        name="Ensnare",
        group="Craft",
        summary="Leave snares for pursuers, with 1 unit of supplies or else your tools.",
        automation=Automation.RULING,
        modes=JOURNEY,
        tool=Tool.ENSNARING,
        script=script(
            needs.chase,
            skill_test(Skill.SNARES),
            weak(wilds.snare(4)),
            success(wilds.snare(6)),
            strong(wilds.snare("1d6+6"), cue("a snared pursuer may be injured.")),
            great(wilds.snare("2d6+6"), cue("a snared pursuer may be injured or killed.")),
            failure(next_roll(2), wilds.snare(2)),
            fumble("Time wasted.", wilds.distance("-1d6")),
        ),
    ),
    Tested(
        id="trap",
        name="Trap",
        group="Craft",
        summary="Rig a square. The first foe on it passes Reflexes, or is hurt and stopped.",
        modes=EXPLORATION + JOURNEY,
        tool=Tool.ENSNARING,
        spends=(Spend(1, MATERIALS),),
        script=script(
            skill_test(Skill.SNARES),
            weak(d6(1), thievery.set_trap(0)),
            success(d6(1), thievery.set_trap(2)),
            strong(d6(2), thievery.set_trap(0)),
            great(d6(2), thievery.set_trap(2)),
            failure("It will not hold together."),
            fumble("It springs early.", harm(Tolerance.STAMINA, "1d6", Who.ACTOR)),
        ),
    ),
    Tested(
        id="write",
        name="Write",
        group="Craft",
        summary="Compose a piece that helps one Entertain, Reason, Bluff or Impress.",
        modes=_WORKING,
        tool=Tool.WRITING,
        script=script(
            skill_test(Skill.LITERARY),
            weak(workshop.pen(1)),
            success(workshop.pen(2)),
            strong(workshop.pen(3)),
            great(workshop.pen(4)),
            failure("The words will not come."),
            fumble(harm(Tolerance.COURAGE, 1, Who.ACTOR)),
        ),
    ),
)
