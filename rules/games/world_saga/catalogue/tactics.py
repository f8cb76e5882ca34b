"""Words and wits in a fight: rallying friends, unsettling foes, finding an opening."""

from msgspec.structs import replace

from rules.engine.effects.language import Aim, At, GiveModifier, Who
from rules.engine.statuses import Span
from rules.games.world_saga import needs, targeting
from rules.games.world_saga.phrases import (
    UNHIDE,
    Part,
    boon,
    distracted,
    exposed,
    failure,
    fumble,
    give,
    great,
    harm,
    script,
    skill_test,
    strong,
    success,
    weak,
)
from rules.games.world_saga.procedures.action import Tier
from rules.games.world_saga.procedures.tactics import Devise
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.specials import tactics
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import Skill, Tolerance

_LOSE_THE_THREAD = distracted(2, Who.ACTOR)
_RATTLED = give(Is.RATTLED)
_UNSETTLING = (
    weak(distracted(2)),
    success(distracted(4)),
    strong(distracted(4), harm(Tolerance.ATTENTION, "1d6")),
    great(distracted(4), harm(Tolerance.ATTENTION, "1d6"), _RATTLED),
    failure(),
)
_HEARTENING = (
    weak(tactics.rally(2)),
    success(tactics.choose_allies(1), tactics.rally(2)),
    strong(tactics.choose_allies(1), tactics.rally(4)),
    great(tactics.choose_allies(2), tactics.rally(4)),
    failure("It goes unheard."),
    fumble(_LOSE_THE_THREAD),
)


def _shout(key: str, skill: Skill, summary: str, *parts: Part) -> Tested:
    return Tested(
        id=key,
        name=key.title(),
        group=skill.label,
        summary=summary,
        tier=Tier.SPECIAL,
        script=script(UNHIDE, *parts),
    )


def _heartening(key: str, skill: Skill, summary: str) -> Tested:
    roll = skill_test(skill)
    return _shout(key, skill, summary, needs.ally_near, roll, *_HEARTENING)


def _unsettling(key: str, skill: Skill, summary: str) -> Tested:
    aim, roll = targeting.FOE_IN_EARSHOT, skill_test(skill, Skill.INVESTIGATE)
    return _shout(key, skill, summary, aim, roll, *_UNSETTLING)


def _opening(on: Use) -> GiveModifier:
    return boon(Is.OPENING, 4, on, lasts=Span.FIGHT, once=True, against_target=True)


ACTIONS = (
    Tested(
        id="demand",
        name="Demand",
        group="Command",
        summary="Order an Exhausted foe whom you could harm to surrender or flee on their turn.",
        situational=True,
        weight=2,
        flair=Skill.COMMAND,
        script=script(
            Aim(At.FOE, "6", only=(targeting.at_my_mercy,)),
            UNHIDE,
            skill_test(Skill.COMMAND, Skill.RESOLVE),
            success(tactics.cow()),
            failure("They fight on."),
            fumble("The refusal stings.", _LOSE_THE_THREAD),
        ),
    ),
    Tested(
        id="lead",
        name="Lead",
        group="Command",
        summary="Call out orders that leave up to three allies Motivated 2.",
        tier=Tier.SPECIAL,
        weight=1,
        flair=Skill.COMMAND,
        script=script(
            needs.ally_near,
            UNHIDE,
            skill_test(Skill.COMMAND),
            weak(tactics.rally(2)),
            success(tactics.choose_allies(1), tactics.rally(2)),
            strong(tactics.choose_allies(2), tactics.rally(2)),
            great(tactics.choose_allies(3), tactics.rally(2)),
            failure("It goes unheard."),
        ),
    ),
    replace(
        _heartening("motivate", Skill.INSPIRE, "Cheer allies on, and leave them Motivated."),
        weight=1,
        flair=Skill.INSPIRE,
    ),
    _heartening("enthuse", Skill.PERFORM, "A song or a jest that leaves allies Motivated."),
    _unsettling("divert", Skill.DECEIVE, "A trick that leaves a foe Distracted."),
    _unsettling("distract", Skill.PERFORM, "A bit of theatre that leaves a foe Distracted."),
    _unsettling("remark", Skill.PERSUADE, "A barb that leaves a foe Distracted."),
    Tested(
        id="frighten",
        name="Frighten",
        group="Intimidate",
        summary="A threat that leaves a foe Exposed.",
        tier=Tier.SPECIAL,
        weight=1,
        flair=Skill.INTIMIDATE,
        script=script(
            targeting.FOE_IN_EARSHOT,
            UNHIDE,
            skill_test(Skill.INTIMIDATE, Skill.RESOLVE),
            weak(exposed(2)),
            success(exposed(4)),
            strong(exposed(4), harm(Tolerance.COURAGE, "1d6")),
            great(exposed(4), harm(Tolerance.COURAGE, "1d6"), _RATTLED),
            failure(),
            fumble(_LOSE_THE_THREAD),
        ),
    ),
    Tested(
        id="exploit",
        name="Exploit",
        group="Investigate",
        summary="Watch a foe for an opening: +4 on your next attack on them.",
        tier=Tier.SPECIAL,
        script=script(
            targeting.FOE_IN_EARSHOT,
            skill_test(Skill.INVESTIGATE),
            weak(_opening(Use.BLOW)),
            success(_opening(Use.ATTACK)),
            strong(_opening(Use.ATTACK), exposed(2)),
            great(_opening(Use.ATTACK), exposed(4)),
            failure("No opening."),
            fumble(_LOSE_THE_THREAD),
        ),
    ),
    Devise(
        id="devise",
        name="Devise",
        group="Lore",
        summary="Recall a foe's abilities and Ranks. A failure bars their kind for the fight.",
        tier=Tier.SPECIAL,
        script=script(
            Aim(At.FOE, "6", only=(targeting.not_stumping,)),
            skill_test(Skill.CULTURE),
            weak(tactics.study()),
            success(tactics.study(), tactics.study_ranks()),
            strong(tactics.study(), tactics.study_ranks(), exposed(2)),
            great(tactics.study(), tactics.study_ranks(), exposed(4)),
            failure("Nothing comes to mind.", tactics.stump()),
            fumble(tactics.stump(), _LOSE_THE_THREAD),
        ),
    ),
)
