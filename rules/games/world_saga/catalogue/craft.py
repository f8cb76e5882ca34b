"""Craft."""

from rules.engine.actions import Automation
from rules.games.world_saga import modifiers, needs
from rules.games.world_saga.effects.base import Who
from rules.games.world_saga.effects.care import Harm, Recover
from rules.games.world_saga.effects.conditions import Boon
from rules.games.world_saga.effects.knowledge import Twist
from rules.games.world_saga.effects.thievery import SetTrap
from rules.games.world_saga.effects.wilds import Distance, Feed, Gain, Pen, Snare
from rules.games.world_saga.effects.workshop import Days, Refit
from rules.games.world_saga.outcomes import (
    Basic,
    Complex,
    complication,
    failure,
    fumble,
    great,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import EXPLORATION, JOURNEY, SOJOURN, Phase
from rules.games.world_saga.procedures.labour import Brew, Ensnare, Repair, Work
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.sheet import Wear
from rules.games.world_saga.supplies import MATERIALS, Spend
from rules.games.world_saga.terms import CRAFTS, Is, Skill, Store, Tolerance, Tool, Use

_WORKING = JOURNEY + SOJOURN
_BUILDERS = (Skill.CARPENTRY, Skill.MASONRY, Skill.METALWORK, Skill.SNARES)
_PROGRESS = (
    complication(Days(-1), Twist("something unforeseen happens at the work site.")),
    weak(Days(-1)),
    success(Days(-2)),
    strong(Days(-3)),
    great(Days(-4)),
    failure("No progress."),
    fumble("A costly mistake.", Days(d6=1)),
)


def _well_fed(bonus: int) -> Boon:
    return Boon(Is.WELL_FED, bonus, Use.REST, Who.PARTY)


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
    test=Complex(Skill.CULINARY),
    rows=(
        weak(Gain(Store.ALCOHOL, 6)),
        success(Gain(Store.ALCOHOL, 8)),
        strong(Gain(Store.ALCOHOL, 12)),
        great(Gain(Store.FINE_ALCOHOL, 2)),
        failure(Gain(Store.ALCOHOL, 4)),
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
        effects=(Feed(),),
        test=Complex(Skill.CULINARY),
        modifiers=(modifiers.without_tool(Tool.CULINARY, -2),),
        rows=(
            weak("A decent meal.", _well_fed(2)),
            success("A delicious meal.", _well_fed(4)),
            strong("A delicious meal.", _well_fed(4), Recover(Tolerance.COURAGE, 2, Who.PARTY)),
            great("A feast.", _well_fed(4), Recover(Tolerance.COURAGE, 4, Who.PARTY)),
            failure("A dull meal, but filling."),
            fumble("A meal that sits badly.", Boon(Is.INDIGESTION, -2, Use.REST, Who.PARTY)),
        ),
    ),
    BREW,
    Tested(
        id="preserve",
        name="Preserve",
        group="Craft",
        summary="Smoke 10 Meat or Vegetables into Dry Rations.",
        modes=_WORKING,
        needs=(needs.smoker,),
        spends=(Spend(10, (Store.MEAT, Store.VEGETABLES)),),
        test=Complex(Skill.CULINARY),
        rows=(
            complication(Gain(Store.RATIONS, 3)),
            weak(Gain(Store.RATIONS, 4)),
            success(Gain(Store.RATIONS, 6)),
            strong(Gain(Store.RATIONS, 8)),
            great(Gain(Store.RATIONS, 10)),
            failure(Gain(Store.RATIONS, 2)),
            fumble("It is all spoiled."),
        ),
    ),
    Tested(
        id="tan",
        name="Tan",
        group="Craft",
        summary="Turn 2 Hide into Leather.",
        modes=_WORKING,
        needs=(needs.tanning_rack,),
        spends=(Spend(2, (Store.HIDE,)), Spend(1, (Store.WATER,))),
        test=Basic(Skill.TEXTILES),
        rows=(
            success(Gain(Store.LEATHER, 2)),
            failure(Gain(Store.LEATHER, 1)),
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
        test=Complex(Skill.CARPENTRY),
        rows=_PROGRESS,
    ),
    Work(
        id="create",
        name="Create",
        group="Craft",
        summary="Work on an item, to cut its Crafting Days.",
        automation=Automation.RULING,
        modes=SOJOURN,
        crafts=tuple(craft for craft in CRAFTS if craft is not Skill.CULINARY),
        test=Complex(Skill.METALWORK),
        rows=_PROGRESS,
    ),
    Repair(
        id="repair",
        name="Repair",
        group="Craft",
        summary="Fix something Broken, or take a Dent out of armour.",
        modes=EXPLORATION + _WORKING,
        tool=Tool.REPAIR,
        test=Basic(Skill.METALWORK),
        rows=(
            complication("It will do for one use.", Refit(Wear.PATCHED)),
            success(Refit(Wear.SOUND)),
            failure("It is no better."),
            fumble(Refit(Wear.RUINED)),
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
        needs=(needs.chase,),
        test=Complex(Skill.SNARES),
        rows=(
            weak(Snare(4)),
            success(Snare(6)),
            strong(Snare(6, d6=1), Twist("a snared pursuer may be injured.")),
            great(Snare(6, d6=2), Twist("a snared pursuer may be injured or killed.")),
            failure(Snare(2, bonus=2)),
            fumble("Time wasted.", Distance(d6=-1)),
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
        test=Complex(Skill.SNARES),
        rows=(
            weak(SetTrap(0, d6=1)),
            success(SetTrap(2, d6=1)),
            strong(SetTrap(0, d6=2)),
            great(SetTrap(2, d6=2)),
            failure("It will not hold together."),
            fumble("It springs early.", Harm(Tolerance.STAMINA, who=Who.ACTOR, d6=1)),
        ),
    ),
    Tested(
        id="write",
        name="Write",
        group="Craft",
        summary="Compose a piece that helps one Entertain, Reason, Bluff or Impress.",
        modes=_WORKING,
        tool=Tool.WRITING,
        test=Complex(Skill.LITERARY),
        rows=(
            weak(Pen(1)),
            success(Pen(2)),
            strong(Pen(3)),
            great(Pen(4)),
            failure("The words will not come."),
            fumble(Harm(Tolerance.COURAGE, 1, Who.ACTOR)),
        ),
    ),
)
