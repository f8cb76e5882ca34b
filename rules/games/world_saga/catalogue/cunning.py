"""Finding things out, staying unseen, and Thievery."""

from rules.engine.actions import Automation
from rules.games.world_saga import modifiers, needs, targeting
from rules.games.world_saga.effects.arms import (
    BreakTool,
)
from rules.games.world_saga.effects.base import Who
from rules.games.world_saga.effects.conditions import (
    Lasts,
    Lift,
    Mark,
    distracted,
)
from rules.games.world_saga.effects.knowledge import Learn, Twist
from rules.games.world_saga.effects.saves import Save
from rules.games.world_saga.effects.thievery import Defuse, Pocket, SetOff, Uncover
from rules.games.world_saga.effects.wilds import (
    Trail,
)
from rules.games.world_saga.effects.workshop import Unlock
from rules.games.world_saga.outcomes import (
    Basic,
    Complex,
    Opposed,
    complication,
    failure,
    fumble,
    success,
)
from rules.games.world_saga.procedures.action import (
    COMBAT,
    EXPLORATION,
    JOURNEY,
    SOJOURN,
    Once,
    Phase,
    SagaAction,
)
from rules.games.world_saga.procedures.footwork import Sneak
from rules.games.world_saga.procedures.labour import Steal
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.targeting import Targeting
from rules.games.world_saga.terms import (
    LORES,
    Effort,
    Is,
    Skill,
    Tool,
)

_MEMORY = Learn("what do they remember?")
_AHEAD = Learn("what lies ahead?")
_NOTICED = Mark(Is.SUSPICIOUS)

ACTIONS = (
    Tested(
        id="search",
        name="Search",
        group="Investigate",
        summary="Look round for clues, objects, traps or a lost trail.",
        automation=Automation.RULING,
        modes=EXPLORATION + JOURNEY,
        test=Complex(Skill.INVESTIGATE),
        graded=True,
        rows=(
            success(Trail(lost=False), Uncover(), Learn("what do they find?")),
            failure("Nothing stands out."),
        ),
    ),
    Tested(
        id="seek",
        name="Seek",
        group="Investigate",
        summary="Find a foe who is Hidden.",
        modes=COMBAT + EXPLORATION,
        effort=Effort.FREE,
        once=Once.A_TURN,
        aimed_at=Targeting(targeting.hidden_foes, None),
        situational=True,
        test=Opposed(Skill.INVESTIGATE, Skill.STEALTH),
        target_modifiers=(modifiers.hiding_place,),
        rows=(success(Lift(Is.HIDDEN)), failure(), fumble(distracted(2, Who.ACTOR))),
        weight=10,
    ),
    Tested(
        id="scout",
        name="Scout",
        group="Investigate",
        summary="Go on in front, to see any danger first.",
        automation=Automation.RULING,
        modes=JOURNEY,
        phase=Phase.GATHERING,
        aimed_at=targeting.LISTENER,
        test=Opposed(Skill.INVESTIGATE, Skill.STEALTH),
        rows=(
            complication("They see any danger first, but it sees them too.", _NOTICED, _AHEAD),
            success("They see any danger first.", _AHEAD),
            failure("They bring no warning."),
            fumble(
                "They stray too far to help.", Mark(Is.AWAY, who=Who.ACTOR, lasts=Lasts.ACTIVITY)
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
        test=Complex(Skill.HISTORY),
        skills=LORES,
        graded=True,
        rows=(
            success("Something comes back to them.", _MEMORY),
            failure("Nothing comes to mind."),
            fumble("Get one key fact wrong.", _MEMORY, deceives=True),
        ),
    ),
    Tested(
        id="evade",
        name="Evade",
        group="Stealth",
        summary="Slip past a known threat in the wilds.",
        automation=Automation.RULING,
        modes=EXPLORATION + JOURNEY,
        aimed_at=targeting.LISTENER,
        test=Opposed(Skill.STEALTH, Skill.INVESTIGATE),
        rows=(
            complication("They get past, but are seen from afar.", _NOTICED),
            success("They get past unseen."),
            failure("They are spotted.", _NOTICED),
            fumble(
                "They are spotted, and on bad ground.",
                _NOTICED,
                Twist("give the threat a tactical advantage."),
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
        needs=(needs.out_of_sight, needs.mobile),
        effects=(Mark(Is.HIDDEN, who=Who.ACTOR),),
    ),
    Sneak(
        id="sneak",
        despite=(Is.PRONE,),
        name="Sneak",
        group="Stealth",
        summary="Move at half Speed while Hidden, or at full Speed from Training Rank 6.",
        modes=COMBAT + EXPLORATION,
        effort=Effort.MOVE,
        at_once=True,
        provokes=False,
        needs=(needs.being(Is.HIDDEN), needs.mobile),
        situational=True,
    ),
    Tested(
        id="disable",
        name="Disable",
        group="Thievery",
        summary="Make a trap safe, or work a strange mechanism.",
        automation=Automation.RULING,
        modes=COMBAT + EXPLORATION,
        tool=Tool.THIEVERY,
        test=Basic(Skill.THIEVERY),
        rows=(
            complication("It is disabled, for now.", Defuse(resets=True)),
            success("It is disabled.", Defuse()),
            failure("It resists."),
            fumble("It goes off!", SetOff()),
        ),
    ),
    Steal(
        id="steal",
        name="Steal",
        group="Thievery",
        summary="Take something small unnoticed.",
        automation=Automation.RULING,
        modes=EXPLORATION + SOJOURN,
        aimed_at=targeting.LISTENER,
        test=Opposed(Skill.THIEVERY, Skill.INVESTIGATE),
        rows=(
            complication("It is soon missed.", Pocket(), _NOTICED),
            success(Pocket()),
            failure(
                "They come away with nothing.",
                Save(Skill.INVESTIGATE, "to notice", passed=(_NOTICED,)),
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
        test=Complex(Skill.THIEVERY),
        graded=True,
        rows=(
            complication("The lock opens, loudly.", Unlock(), Twist("someone may have heard.")),
            success("The lock opens.", Unlock()),
            failure("Not this time."),
            fumble(BreakTool(Tool.THIEVERY)),
        ),
    ),
)
