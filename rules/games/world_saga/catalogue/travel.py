"""Crossing the wilds: the road, the camp and the chase."""

from rules.games.world_saga import modifiers, needs, plans
from rules.games.world_saga.effects.base import Who
from rules.games.world_saga.effects.conditions import Mark
from rules.games.world_saga.effects.wilds import (
    Distance,
    Pitch,
    Trail,
    Travel,
)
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
from rules.games.world_saga.procedures.action import JOURNEY, Phase, SagaAction
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.terms import (
    Is,
    Skill,
)

_no_other_guide = needs.need(
    "Someone else is the Guide",
    lambda table, actor: all(
        d.action != "guide" or d.character == actor.id for d in plans.waiting(table)
    ),
)
_WEARY = Mark(Is.WEARY, who=Who.ACTOR)

MARCH = Tested(
    id="march",
    name="March",
    group="Travel",
    summary="Travel a third Period at -2, or a fourth at -4, and risk being Weary.",
    modes=JOURNEY,
    phase=Phase.TRAVEL,
    needs=(needs.long_day,),
    test=Basic(Skill.ATHLETICS),
    modifiers=(modifiers.marching,),
    rows=(
        success(Travel()),
        failure(Travel(), _WEARY),
        fumble("They cannot go on.", Travel(halted=True), _WEARY),
    ),
)

ACTIONS = (
    Tested(
        id="guide",
        name="Guide",
        group="Travel",
        summary="Lead the party on for a Period. A road needs no roll.",
        modes=JOURNEY,
        phase=Phase.TRAVEL,
        needs=(_no_other_guide,),
        test=Basic(Skill.SURVIVAL),
        sure=lambda table: table.local.land.road,
        rows=(
            complication("A few wrong turns.", Travel(guided=True, hexes_lost=1)),
            success("The way is clear.", Travel(guided=True)),
            failure("They cannot find the way.", Travel(guided=True, halted=True)),
            fumble("They are lost.", Travel(guided=True, astray=True)),
        ),
    ),
    SagaAction(
        id="trek",
        name="Trek",
        group="Travel",
        summary="Follow the Guide, or the road, for a Period.",
        modes=JOURNEY,
        phase=Phase.TRAVEL,
        needs=(needs.fresh_legs,),
        effects=(Travel(),),
    ),
    MARCH,
    Tested(
        id="camp",
        name="Camp",
        group="Travel",
        summary="Find a site for the night, whose quality bears on Rest.",
        modes=JOURNEY,
        phase=Phase.CAMP,
        test=Complex(Skill.SURVIVAL),
        rows=(
            complication("A decent site, but an open one.", Pitch(1, danger=2)),
            weak("A decent site.", Pitch(1)),
            success("A good site.", Pitch(2)),
            strong("A fine site.", Pitch(3)),
            great("A wonderful site.", Pitch(4)),
            failure("A doubtful site.", Pitch(danger=2)),
            fumble("A dreadful site.", Pitch(-2, danger=2)),
        ),
    ),
    Tested(
        id="hide_tracks",
        name="Hide Tracks",
        group="Travel",
        summary="Throw pursuers off, to widen the Tracking Distance.",
        modes=JOURNEY,
        needs=(needs.chase,),
        test=Complex(Skill.SURVIVAL),
        rows=(
            complication("It changes nothing."),
            weak(Distance(1)),
            success(Distance(2)),
            strong(Distance(3)),
            great(Distance(4)),
            failure(Distance(-1)),
            fumble(Distance(d6=-1)),
        ),
    ),
    Tested(
        id="track",
        name="Track",
        group="Travel",
        summary="Follow a quarry, to close the Tracking Distance.",
        modes=JOURNEY,
        needs=(needs.chase, needs.trail),
        test=Complex(Skill.SURVIVAL),
        rows=(
            complication("They barely keep up."),
            weak(Distance(-1)),
            success(Distance(-2)),
            strong(Distance(-3)),
            great(Distance(-4)),
            failure(Distance(1), Trail(lost=True)),
            fumble(Distance(d6=1), Trail(lost=True)),
        ),
    ),
)
