"""Crossing the wilds: the road, the camp and the chase."""

from rules.engine.effects.language import Who
from rules.games.world_saga import modifiers, needs
from rules.games.world_saga.phrases import (
    complication,
    failure,
    fumble,
    give,
    great,
    script,
    skill_test,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import JOURNEY, Phase, SagaAction
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.specials import wilds
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Skill

_WEARY = give(Is.WEARY, who=Who.ACTOR)

MARCH = Tested(
    id="march",
    name="March",
    group="Travel",
    summary="Travel a third Period at -2, or a fourth at -4, and risk being Weary.",
    modes=JOURNEY,
    phase=Phase.TRAVEL,
    modifiers=(modifiers.marching,),
    script=script(
        needs.long_day,
        skill_test(Skill.ATHLETICS),
        success(wilds.travel()),
        failure(wilds.travel(), _WEARY),
        fumble("They cannot go on.", wilds.halt(), _WEARY),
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
        sure=needs.road,
        script=script(
            needs.sole_guide,
            skill_test(Skill.SURVIVAL),
            complication("A few wrong turns.", wilds.guide(1)),
            success("The way is clear.", wilds.guide()),
            failure("They cannot find the way.", wilds.guide(), wilds.halt()),
            fumble("They are lost.", wilds.guide(), wilds.stray()),
        ),
    ),
    SagaAction(
        id="trek",
        name="Trek",
        group="Travel",
        summary="Follow the Guide, or the road, for a Period.",
        modes=JOURNEY,
        phase=Phase.TRAVEL,
        script=script(needs.fresh_legs, wilds.travel()),
    ),
    MARCH,
    Tested(
        id="camp",
        name="Camp",
        group="Travel",
        summary="Find a site for the night, whose quality bears on Rest.",
        modes=JOURNEY,
        phase=Phase.CAMP,
        script=script(
            skill_test(Skill.SURVIVAL),
            complication("A decent site, but an open one.", wilds.pitch(1), wilds.camp_danger(2)),
            weak("A decent site.", wilds.pitch(1)),
            success("A good site.", wilds.pitch(2)),
            strong("A fine site.", wilds.pitch(3)),
            great("A wonderful site.", wilds.pitch(4)),
            failure("A doubtful site.", wilds.pitch(0), wilds.camp_danger(2)),
            fumble("A dreadful site.", wilds.pitch(-2), wilds.camp_danger(2)),
        ),
    ),
    Tested(
        id="hide_tracks",
        name="Hide Tracks",
        group="Travel",
        summary="Throw pursuers off, to widen the Tracking Distance.",
        modes=JOURNEY,
        script=script(
            needs.chase,
            skill_test(Skill.SURVIVAL),
            complication("It changes nothing."),
            weak(wilds.distance(1)),
            success(wilds.distance(2)),
            strong(wilds.distance(3)),
            great(wilds.distance(4)),
            failure(wilds.distance(-1)),
            fumble(wilds.distance("-1d6")),
        ),
    ),
    Tested(
        id="track",
        name="Track",
        group="Travel",
        summary="Follow a quarry, to close the Tracking Distance.",
        modes=JOURNEY,
        script=script(
            needs.chase,
            needs.trail,
            skill_test(Skill.SURVIVAL),
            complication("They barely keep up."),
            weak(wilds.distance(-1)),
            success(wilds.distance(-2)),
            strong(wilds.distance(-3)),
            great(wilds.distance(-4)),
            failure(wilds.distance(1), wilds.lose_trail()),
            fumble(wilds.distance("1d6"), wilds.lose_trail()),
        ),
    ),
)
