"""An effect that hangs on a further Basic Test."""

from typing import Annotated

from msgspec import Meta

from rules.engine.prompts import Steps
from rules.games.world_saga import rolls
from rules.games.world_saga.effects.base import Context, Effect, Who, Whom
from rules.games.world_saga.effects.care import Harm, Heal
from rules.games.world_saga.effects.conditions import Lift, Mark
from rules.games.world_saga.effects.wilds import Butcher
from rules.games.world_saga.rolls import Trial
from rules.games.world_saga.terms import Is, Skill

Consequence = Mark | Lift | Harm | Heal | Butcher


class Save(Effect, frozen=True, tag="Save"):
    skill: Annotated[Skill, Meta(title="Test")]
    purpose: Annotated[str, Meta(title="Purpose", description="“to stay upright”", max_length=60)]
    who: Whom = Who.TARGET
    passed: Annotated[tuple[Consequence, ...], Meta(title="If passed")] = ()
    failed: Annotated[tuple[Consequence, ...], Meta(title="If failed")] = ()

    def apply(self, context: Context) -> Steps[None]:
        for who in context.whom(self.who):
            result = yield from rolls.basic(context.play, Trial(who, self.skill), self.purpose)
            yield from context.apply(self.passed if result.passed else self.failed)


def reflexes_or_prone(who: Who, *otherwise: Consequence) -> Save:
    return Save(Skill.REFLEXES, "to stay upright", who, otherwise, (Mark(Is.PRONE, who=who),))
