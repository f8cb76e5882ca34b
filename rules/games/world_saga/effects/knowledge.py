"""Effects that tell somebody something."""

from typing import Annotated

from msgspec import Meta

from rules.engine import conditions
from rules.engine.inputs import Text
from rules.engine.prompts import Steps
from rules.games.world_saga.effects.base import Context, Effect
from rules.games.world_saga.effects.conditions import exposed
from rules.games.world_saga.terms import DEFENCES, MELEE, RANGED, Is
from rules.games.world_saga.topics import Topic

Words = Annotated[str, Meta(title="Words for the GM", max_length=300)]


class Learn(Effect, frozen=True, tag="Learn"):
    """The GM answers, in writing or aloud. A false answer looks just like a true one."""

    question: Words

    def apply(self, context: Context) -> Steps[None]:
        play, actor = context.play, context.actor
        answer = Text(name="answer", label="Your answer", hint="Or say it aloud.", optional=True)
        reply = yield from play.ruling(f"{actor}: {self.question}", answer, topic=Topic.ANSWERS)
        if "answer" in reply:
            play.tell(f"{actor} learns: “{reply.text('answer')}”", secret=not actor.in_party)


class Twist(Effect, frozen=True, tag="Twist"):
    """A cue for the GM alone."""

    cue: Words

    def happen(self, context: Context) -> None:
        context.play.tell(f"For the GM: {self.cue}", secret=True)


class Study(Effect, frozen=True, tag="Study"):
    """The target's special ability, and perhaps its Ranks. Studying it again leaves it Exposed."""

    ranks: Annotated[bool, Meta(title="Also its attack and defence Ranks")] = False

    def happen(self, context: Context) -> None:
        play, actor, foe = context.play, context.actor, context.target
        sheet, secret = foe.sheet, not actor.in_party
        play.tell(f"{foe}: {sheet.special or 'no special ability.'}", secret=secret)
        if self.ranks:
            skills = [*(w.group.skill for w in sheet.wielding(*MELEE, *RANGED)), *DEFENCES]
            ranks = ", ".join(
                f"{skill.label} {sheet.rank(skill)}" for skill in dict.fromkeys(skills)
            )
            play.tell(f"{foe}'s Ranks: {ranks}.", secret=secret)
        if any(studied.source == actor.id for studied in foe.marked(Is.STUDIED)):
            exposed(2).happen(context)
        conditions.add(context.play, foe, Is.STUDIED, source=actor, note=f"by {actor}")


class Stump(Effect, frozen=True, tag="Stump"):
    def happen(self, context: Context) -> None:
        kind = context.target.sheet.kind
        conditions.add(context.play, context.actor, Is.STUMPED, subject=kind)
