"""Swaying people, and seeing through them."""

from rules.engine.actions import Automation
from rules.engine.effects.language import Aim, At, Outcome
from rules.games.world_saga import targeting
from rules.games.world_saga.phrases import (
    UNHIDE,
    ask,
    complication,
    failure,
    fumble,
    give,
    script,
    skill_test,
    success,
)
from rules.games.world_saga.procedures.action import COMBAT, EXPLORATION, SOJOURN
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.terms import Degree, Is, Skill
from rules.games.world_saga.world import Piece

_TALKING = EXPLORATION + SOJOURN
_SWAYED = give(Is.SWAYED)
_PRETENDING = give(Is.PRETENDING, secret=True)
_OFFENDED = give(Is.OFFENDED)


def _swaying(seems: str, truth: str, failed: str) -> tuple[Outcome, ...]:
    """A Complication only looks like a Success."""
    return (
        complication(truth, _SWAYED, _PRETENDING),
        success(seems, _SWAYED),
        failure(failed),
        fumble(f"{failed} It may have given offence.", _OFFENDED),
    )


ACTIONS = (
    Tested(
        id="bluff",
        name="Bluff",
        group="Deceive",
        summary="Tell a lie. The GM rolls in secret.",
        automation=Automation.RULING,
        modes=_TALKING,
        piece=Piece.STORY,
        deceives=(Degree.COMPLICATION,),
        script=script(
            aim=targeting.LISTENER,
            roll=skill_test(Skill.DECEIVE, Skill.INVESTIGATE),
            outcomes=_swaying(
                "The lie seems to be believed.",
                "They see through it, and play along for now.",
                "The lie is not believed.",
            ),
        ),
    ),
    Tested(
        id="impersonate",
        name="Impersonate",
        group="Deceive",
        summary="Pass as someone else. The GM rolls in secret.",
        automation=Automation.RULING,
        modes=_TALKING,
        deceives=(Degree.COMPLICATION,),
        script=script(
            aim=targeting.LISTENER,
            roll=skill_test(Skill.DECEIVE, Skill.INVESTIGATE),
            outcomes=_swaying(
                "The disguise seems to hold.",
                "They see through it, and play along for now.",
                "The disguise fools nobody.",
            ),
        ),
    ),
    Tested(
        id="impress",
        name="Impress",
        group="Inspire",
        summary="Appeal to the heart, or calm an animal. The GM rolls in secret.",
        automation=Automation.RULING,
        modes=_TALKING,
        piece=Piece.SPEECH,
        deceives=(Degree.COMPLICATION,),
        script=script(
            aim=targeting.LISTENER,
            roll=skill_test(Skill.INSPIRE, Skill.RESOLVE),
            outcomes=_swaying(
                "The appeal seems to move them.",
                "They think it insincere, and hide that.",
                "The appeal falls flat.",
            ),
        ),
    ),
    Tested(
        id="coerce",
        name="Coerce",
        group="Intimidate",
        summary="Get your way by threats. The GM rolls in secret.",
        automation=Automation.RULING,
        modes=_TALKING,
        deceives=(Degree.COMPLICATION,),
        script=script(
            aim=targeting.LISTENER,
            roll=skill_test(Skill.INTIMIDATE, Skill.RESOLVE),
            outcomes=_swaying(
                "They seem to give in.",
                "They comply, but will mislead or stall.",
                "They will not be bullied.",
            ),
        ),
    ),
    Tested(
        id="reason",
        name="Reason",
        group="Persuade",
        summary="Win someone over by argument. The GM rolls in secret.",
        automation=Automation.RULING,
        modes=_TALKING,
        piece=Piece.ARGUMENT,
        deceives=(Degree.COMPLICATION,),
        script=script(
            aim=targeting.LISTENER,
            roll=skill_test(Skill.PERSUADE, Skill.RESOLVE),
            outcomes=_swaying(
                "They seem to agree.", "They only pretend to agree.", "They are not persuaded."
            ),
        ),
    ),
    Tested(
        id="entertain",
        name="Entertain",
        group="Perform",
        summary="Win favour, or hold a crowd's eyes, with a performance.",
        automation=Automation.RULING,
        modes=_TALKING,
        piece=Piece.PERFORMANCE,
        script=script(
            aim=targeting.LISTENER,
            roll=skill_test(Skill.PERFORM, Skill.RESOLVE),
            outcomes=(
                success("It goes down well.", _SWAYED),
                failure("It falls flat."),
                fumble("It will be remembered, and not kindly.", _OFFENDED),
            ),
        ),
    ),
    Tested(
        id="direct",
        name="Direct",
        group="Command",
        summary="Give a simple order to a bystander or a crowd.",
        automation=Automation.RULING,
        modes=COMBAT + EXPLORATION,
        script=script(
            aim=Aim(At.ANYONE, "6", only=(targeting.stranger,), optional=True),
            effects=(UNHIDE,),
            roll=skill_test(Skill.COMMAND, Skill.RESOLVE),
            outcomes=(
                success("They do their best to obey.", give(Is.OBEYING)),
                failure("They will not, or dare not."),
                fumble("They refuse, and may turn against it.", _OFFENDED),
            ),
        ),
    ),
    Tested(
        id="read",
        name="Read",
        group="Investigate",
        summary="Look for lies or ill will in someone.",
        automation=Automation.RULING,
        modes=_TALKING,
        script=script(
            aim=targeting.LISTENER,
            roll=skill_test(Skill.INVESTIGATE, Skill.DECEIVE),
            outcomes=(
                success(ask("What do they intend, and are they lying?")),
                failure("They give nothing away."),
                fumble("They give nothing away, and notice the stare.", _OFFENDED),
            ),
        ),
    ),
)
