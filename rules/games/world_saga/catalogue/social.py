"""Swaying people, and seeing through them."""

from rules.engine.actions import Automation
from rules.engine.effects.language import Aim, At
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
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Degree, Skill
from rules.games.world_saga.world import Piece

_TALKING = EXPLORATION + SOJOURN
_SWAYED = give(Is.SWAYED)
_PRETENDING = give(Is.PRETENDING, secret=True)
_OFFENDED = give(Is.OFFENDED)


def _swaying(
    key: str,
    summary: str,
    skills: tuple[Skill, Skill],
    says: tuple[str, str, str],
    piece: Piece | None = None,
) -> Tested:
    """A Complication only looks like a Success."""
    seems, truth, failed = says
    outcomes = (
        complication(truth, _SWAYED, _PRETENDING),
        success(seems, _SWAYED),
        failure(failed),
        fumble(f"{failed} It may have given offence.", _OFFENDED),
    )
    return Tested(
        id=key,
        name=key.title(),
        group=skills[0].label,
        summary=f"{summary} The GM rolls in secret.",
        automation=Automation.RULING,
        modes=_TALKING,
        piece=piece,
        deceives=(Degree.COMPLICATION,),
        script=script(targeting.LISTENER, skill_test(*skills), *outcomes),
    )


_SEEN_THROUGH = "They see through it, and play along for now."

ACTIONS = (
    _swaying(
        "bluff",
        "Tell a lie.",
        (Skill.DECEIVE, Skill.INVESTIGATE),
        ("The lie seems to be believed.", _SEEN_THROUGH, "The lie is not believed."),
        Piece.STORY,
    ),
    _swaying(
        "impersonate",
        "Pass as someone else.",
        (Skill.DECEIVE, Skill.INVESTIGATE),
        ("The disguise seems to hold.", _SEEN_THROUGH, "The disguise fools nobody."),
    ),
    _swaying(
        "impress",
        "Appeal to the heart, or calm an animal.",
        (Skill.INSPIRE, Skill.RESOLVE),
        (
            "The appeal seems to move them.",
            "They think it insincere, and hide that.",
            "The appeal falls flat.",
        ),
        Piece.SPEECH,
    ),
    _swaying(
        "coerce",
        "Get your way by threats.",
        (Skill.INTIMIDATE, Skill.RESOLVE),
        (
            "They seem to give in.",
            "They comply, but will mislead or stall.",
            "They will not be bullied.",
        ),
    ),
    _swaying(
        "reason",
        "Win someone over by argument.",
        (Skill.PERSUADE, Skill.RESOLVE),
        ("They seem to agree.", "They only pretend to agree.", "They are not persuaded."),
        Piece.ARGUMENT,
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
            targeting.LISTENER,
            skill_test(Skill.PERFORM, Skill.RESOLVE),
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
        script=script(
            Aim(At.ANYONE, "6", only=(targeting.stranger,), optional=True),
            UNHIDE,
            skill_test(Skill.COMMAND, Skill.RESOLVE),
            success("They do their best to obey.", give(Is.OBEYING)),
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
        script=script(
            targeting.LISTENER,
            skill_test(Skill.INVESTIGATE, Skill.DECEIVE),
            success(ask("What do they intend, and are they lying?")),
            failure("They give nothing away."),
            fumble("They give nothing away, and notice the stare.", _OFFENDED),
        ),
    ),
)
