"""Swaying people, and seeing through them."""

from rules.engine.actions import Automation
from rules.games.world_saga import targeting
from rules.games.world_saga.effects.conditions import (
    UNHIDE,
    Lasts,
    Mark,
)
from rules.games.world_saga.effects.knowledge import Learn
from rules.games.world_saga.outcomes import (
    Opposed,
    Outcome,
    complication,
    failure,
    fumble,
    success,
)
from rules.games.world_saga.procedures.action import (
    COMBAT,
    EXPLORATION,
    SOJOURN,
)
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.targeting import Targeting
from rules.games.world_saga.terms import (
    Is,
    Skill,
)
from rules.games.world_saga.world import Piece

_TALKING = EXPLORATION + SOJOURN
_SWAYED = Mark(Is.SWAYED, lasts=Lasts.ACTIVITY)
_PRETENDING = Mark(Is.PRETENDING, secret=True)
_OFFENDED = Mark(Is.OFFENDED)


def _swaying(seems: str, truth: str, failed: str) -> tuple[Outcome, ...]:
    """A Complication only looks like a Success."""
    return (
        complication(truth, _SWAYED, _PRETENDING, deceives=True),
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
        aimed_at=targeting.LISTENER,
        piece=Piece.STORY,
        test=Opposed(Skill.DECEIVE, Skill.INVESTIGATE),
        rows=_swaying(
            "The lie seems to be believed.",
            "They see through it, and play along for now.",
            "The lie is not believed.",
        ),
    ),
    Tested(
        id="impersonate",
        name="Impersonate",
        group="Deceive",
        summary="Pass as someone else. The GM rolls in secret.",
        automation=Automation.RULING,
        modes=_TALKING,
        aimed_at=targeting.LISTENER,
        test=Opposed(Skill.DECEIVE, Skill.INVESTIGATE),
        rows=_swaying(
            "The disguise seems to hold.",
            "They see through it, and play along for now.",
            "The disguise fools nobody.",
        ),
    ),
    Tested(
        id="impress",
        name="Impress",
        group="Inspire",
        summary="Appeal to the heart, or calm an animal. The GM rolls in secret.",
        automation=Automation.RULING,
        modes=_TALKING,
        aimed_at=targeting.LISTENER,
        piece=Piece.SPEECH,
        test=Opposed(Skill.INSPIRE, Skill.RESOLVE),
        rows=_swaying(
            "The appeal seems to move them.",
            "They think it insincere, and hide that.",
            "The appeal falls flat.",
        ),
    ),
    Tested(
        id="coerce",
        name="Coerce",
        group="Intimidate",
        summary="Get your way by threats. The GM rolls in secret.",
        automation=Automation.RULING,
        modes=_TALKING,
        aimed_at=targeting.LISTENER,
        test=Opposed(Skill.INTIMIDATE, Skill.RESOLVE),
        rows=_swaying(
            "They seem to give in.",
            "They comply, but will mislead or stall.",
            "They will not be bullied.",
        ),
    ),
    Tested(
        id="reason",
        name="Reason",
        group="Persuade",
        summary="Win someone over by argument. The GM rolls in secret.",
        automation=Automation.RULING,
        modes=_TALKING,
        aimed_at=targeting.LISTENER,
        piece=Piece.ARGUMENT,
        test=Opposed(Skill.PERSUADE, Skill.RESOLVE),
        rows=_swaying(
            "They seem to agree.", "They only pretend to agree.", "They are not persuaded."
        ),
    ),
    Tested(
        id="entertain",
        name="Entertain",
        group="Perform",
        summary="Win favour, or hold a crowd's eyes, with a performance.",
        automation=Automation.RULING,
        modes=_TALKING,
        aimed_at=targeting.LISTENER,
        piece=Piece.PERFORMANCE,
        test=Opposed(Skill.PERFORM, Skill.RESOLVE),
        rows=(
            success("It goes down well.", _SWAYED),
            failure("It falls flat."),
            fumble("It will be remembered, and not kindly.", _OFFENDED),
        ),
    ),
    Tested(
        id="direct",
        name="Direct",
        group="Command",
        summary="Give a simple order to a bystander or a crowd.",
        automation=Automation.RULING,
        modes=COMBAT + EXPLORATION,
        aimed_at=Targeting(targeting.strangers, 6, optional=True),
        effects=(UNHIDE,),
        test=Opposed(Skill.COMMAND, Skill.RESOLVE),
        rows=(
            success("They do their best to obey.", Mark(Is.OBEYING, lasts=Lasts.ACTIVITY)),
            failure("They will not, or dare not."),
            fumble("They refuse, and may turn against it.", _OFFENDED),
        ),
    ),
    Tested(
        id="read",
        name="Read",
        group="Investigate",
        summary="Look for lies or ill will in someone.",
        automation=Automation.RULING,
        modes=_TALKING,
        aimed_at=targeting.LISTENER,
        test=Opposed(Skill.INVESTIGATE, Skill.DECEIVE),
        rows=(
            success(Learn("what do they intend, and are they lying?")),
            failure("They give nothing away."),
            fumble("They give nothing away, and notice the stare.", _OFFENDED),
        ),
    ),
)
