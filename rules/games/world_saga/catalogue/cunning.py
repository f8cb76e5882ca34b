"""Finding things out, staying unseen, and Thievery."""

from rules.engine.actions import Automation
from rules.engine.effects.language import Has, Lacks, Who
from rules.games.world_saga import modifiers, needs, targeting
from rules.games.world_saga.phrases import (
    ask,
    complication,
    cue,
    distracted,
    failure,
    fumble,
    give,
    lift,
    save,
    script,
    skill_test,
    success,
)
from rules.games.world_saga.procedures.action import (
    COMBAT,
    EXPLORATION,
    JOURNEY,
    SOJOURN,
    Phase,
    SagaAction,
)
from rules.games.world_saga.procedures.footwork import Sneak
from rules.games.world_saga.procedures.tactics import Seek, Steal
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.specials import thievery, wilds, workshop
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import LORES, Clock, Degree, Effort, Skill, Tool

_MEMORY = ask("What do they remember?")
_AHEAD = ask("What lies ahead?")
_NOTICED = give(Is.SUSPICIOUS)

ACTIONS = (
    Tested(
        id="search",
        name="Search",
        group="Investigate",
        summary="Look round for clues, objects, traps or a lost trail.",
        automation=Automation.RULING,
        modes=EXPLORATION + JOURNEY,
        graded=True,
        script=script(
            skill_test(Skill.INVESTIGATE),
            success(wilds.find_trail(), thievery.uncover(), ask("What do they find?")),
            failure("Nothing stands out."),
        ),
    ),
    Seek(
        id="seek",
        name="Seek",
        group="Investigate",
        summary="Find a foe who is Hidden.",
        modes=COMBAT + EXPLORATION,
        situational=True,
        target_modifiers=(modifiers.hiding_place,),
        weight=10,
        script=script(
            skill_test(Skill.INVESTIGATE, Skill.STEALTH),
            success(lift(Is.HIDDEN)),
            failure(),
            fumble(distracted(2, Who.ACTOR)),
            takes=Effort.FREE,
            once_a_turn=True,
        ),
    ),
    Tested(
        id="scout",
        name="Scout",
        group="Investigate",
        summary="Go on in front, to see any danger first.",
        automation=Automation.RULING,
        modes=JOURNEY,
        phase=Phase.GATHERING,
        script=script(
            targeting.LISTENER,
            skill_test(Skill.INVESTIGATE, Skill.STEALTH),
            complication("They see any danger first, but it sees them too.", _NOTICED, _AHEAD),
            success("They see any danger first.", _AHEAD),
            failure("They bring no warning."),
            fumble(
                "They stray too far to help.", give(Is.AWAY, who=Who.ACTOR, lasts=Clock.ACTIVITY)
            ),
        ),
    ),
    Tested(
        id="recall",
        name="Recall",
        group="Lore",
        summary="Remember what you know of a subject. The GM rolls in secret.",
        automation=Automation.RULING,
        modes=EXPLORATION + SOJOURN,
        skills=LORES,
        graded=True,
        deceives=(Degree.FUMBLE,),
        script=script(
            skill_test(Skill.HISTORY),
            success("Something comes back to them.", _MEMORY),
            failure("Nothing comes to mind."),
            fumble("Get one key fact wrong.", _MEMORY),
        ),
    ),
    Tested(
        id="evade",
        name="Evade",
        group="Stealth",
        summary="Slip past a known threat in the wilds.",
        automation=Automation.RULING,
        modes=EXPLORATION + JOURNEY,
        script=script(
            targeting.LISTENER,
            skill_test(Skill.STEALTH, Skill.INVESTIGATE),
            complication("They get past, but are seen from afar.", _NOTICED),
            success("They get past unseen."),
            failure("They are spotted.", _NOTICED),
            fumble(
                "They are spotted, and on bad ground.",
                _NOTICED,
                cue("give the threat a tactical advantage."),
            ),
        ),
    ),
    SagaAction(
        id="hide",
        name="Hide",
        group="Stealth",
        summary="Become Hidden behind a wall or in Cover, Concealment or gloom, until Sought out.",
        modes=COMBAT + EXPLORATION,
        at_once=True,
        script=script(
            needs.out_of_sight,
            Lacks(Is.GRAPPLED),
            Lacks(Is.RESTRAINED),
            give(Is.HIDDEN, who=Who.ACTOR),
        ),
    ),
    Sneak(
        id="sneak",
        name="Sneak",
        group="Stealth",
        summary="Move at half Speed while Hidden, or at full Speed from Training Rank 6.",
        despite=(Is.PRONE,),
        modes=COMBAT + EXPLORATION,
        at_once=True,
        provokes=False,
        situational=True,
        script=script(Has(Is.HIDDEN), takes=Effort.MOVE),
    ),
    Tested(
        id="disable",
        name="Disable",
        group="Thievery",
        summary="Make a trap safe, or work a strange mechanism.",
        automation=Automation.RULING,
        modes=COMBAT + EXPLORATION,
        tool=Tool.THIEVERY,
        script=script(
            skill_test(Skill.THIEVERY),
            complication("It is disabled, for now.", thievery.jam()),
            success("It is disabled.", thievery.defuse()),
            failure("It resists."),
            fumble("It goes off!", thievery.set_off()),
        ),
    ),
    Steal(
        id="steal",
        name="Steal",
        group="Thievery",
        summary="Take something small unnoticed.",
        automation=Automation.RULING,
        modes=EXPLORATION + SOJOURN,
        script=script(
            targeting.LISTENER,
            skill_test(Skill.THIEVERY, Skill.INVESTIGATE),
            complication("It is soon missed.", thievery.pocket(), _NOTICED),
            success(thievery.pocket()),
            failure(
                "They come away with nothing.",
                save(Skill.INVESTIGATE, "to notice", passed=(_NOTICED,)),
            ),
            fumble("They are caught at it.", _NOTICED),
        ),
    ),
    Tested(
        id="pick_lock",
        name="Pick Lock",
        group="Thievery",
        summary="Open a lock without its key.",
        automation=Automation.RULING,
        modes=COMBAT + EXPLORATION,
        tool=Tool.THIEVERY,
        graded=True,
        script=script(
            skill_test(Skill.THIEVERY),
            complication(
                "The lock opens, loudly.", thievery.unlock(), cue("someone may have heard.")
            ),
            success("The lock opens.", thievery.unlock()),
            failure("Not this time."),
            fumble(workshop.break_tool[Tool.THIEVERY]()),
        ),
    ),
)
