"""Effects that put conditions on and take them off."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine import conditions
from rules.engine.inputs import AnyInput, Choice, Option
from rules.engine.labels import Labelled
from rules.engine.prompts import Question, Steps
from rules.engine.statuses import Bonus, Span
from rules.games.world_saga import status
from rules.games.world_saga.effects.base import Amount, Change, Context, Effect, Who, Whom
from rules.games.world_saga.terms import Is, Use
from rules.games.world_saga.topics import Topic
from rules.games.world_saga.types import Character, Situation

Named = Annotated[Is, Meta(title="Condition")]
EARSHOT = 6


class Lasts(Labelled):
    TO_TURN = "to_turn", "Until the bearer's next turn begins"
    THROUGH_TURN = "through_turn", "Until the bearer's next turn ends"
    THROUGH_ACTORS_TURN = "through_actors_turn", "Until the actor's next turn ends"
    FIGHT = "fight", "For the fight"
    ACTIVITY = "activity", "For an Activity"
    UNTIL_LIFTED = "until_lifted", "Until something ends it"


Lasting = Annotated[Lasts, Meta(title="Lasts")]


SPANS = {Lasts.THROUGH_ACTORS_TURN: Span.THROUGH_SOURCE_TURN, Lasts.UNTIL_LIFTED: Span.OPEN}


class Mark(Effect, frozen=True, tag="Mark"):
    condition: Named
    level: Amount = 0
    who: Whom = Who.TARGET
    lasts: Lasting = Lasts.UNTIL_LIFTED
    secret: Annotated[bool, Meta(title="Known only to the GM")] = False

    def happen(self, context: Context) -> None:
        for bearer in context.whom(self.who):
            condition = conditions.add(
                context.play,
                bearer,
                self.condition,
                source=context.actor,
                span=SPANS.get(self.lasts, self.lasts.value),
                level=self.level,
                secret=self.secret,
            )
            context.play.tell(
                f"{bearer} is {conditions.title(context.play, condition)}.", secret=self.secret
            )


def exposed(level: int, who: Who = Who.TARGET) -> Mark:
    lasts = Lasts.TO_TURN if who is Who.ACTOR else Lasts.THROUGH_ACTORS_TURN
    return Mark(Is.EXPOSED, level, who, lasts)


def distracted(level: int, who: Who = Who.TARGET) -> Mark:
    return Mark(Is.DISTRACTED, level, who, Lasts.THROUGH_TURN)


class Lift(Effect, frozen=True, tag="Lift"):
    condition: Named
    who: Whom = Who.TARGET

    def happen(self, context: Context) -> None:
        for bearer in context.whom(self.who):
            conditions.end(context.play, bearer, self.condition)


UNHIDE = Lift(Is.HIDDEN, Who.ACTOR)
"""For whatever shows the actor, such as a shove or a shout."""


class Boon(Effect, frozen=True, tag="Boon"):
    """A modifier to certain rolls, for a while or until one is made."""

    condition: Named
    value: Change
    on: Annotated[Use, Meta(title="On")]
    who: Whom = Who.ACTOR
    lasts: Lasting = Lasts.UNTIL_LIFTED
    against_target: bool = False

    def happen(self, context: Context) -> None:
        foe = context.target if self.against_target else None
        note = f"{self.value:+} on {self.on.label}" + (f" against {foe}" if foe else "")
        bearers = context.whom(self.who)
        for bearer in bearers:
            bonus = Bonus(self.on, self.value, once=self.lasts in (Lasts.UNTIL_LIFTED, Lasts.FIGHT))
            conditions.add(
                context.play,
                bearer,
                self.condition,
                span=SPANS.get(self.lasts, self.lasts.value),
                level=self.value,
                bonus=bonus,
                note=note,
                other=foe.id if foe else None,
            )
        context.play.tell(f"{', '.join(map(str, bearers))}: {self.condition.label}, {note}.")


class Stance(Effect, frozen=True, tag="Stance"):
    """Until the actor's next turn, a Parry that turns a blow earns a counter-attack."""

    def happen(self, context: Context) -> None:
        actor = context.actor
        conditions.add(context.play, actor, Is.RIPOSTE)
        context.play.tell(f"{actor} stands ready to answer any blow they Parry.")


class Rally(Effect, frozen=True, tag="Rally"):
    """Allies in earshot are Motivated: so many of the actor's choice, or with 0 the nearest."""

    level: Amount
    chosen: Annotated[int, Meta(title="Allies chosen", ge=0, le=9)] = 0

    def apply(self, context: Context) -> Steps[None]:
        play, actor = context.play, context.actor
        near = in_earshot(play, actor)
        if 0 < self.chosen < len(near):
            reply = yield from play.ask(
                Question(
                    to=actor.id,
                    text=f"Choose {self.chosen} to be Motivated. The nearest make up the number.",
                    inputs=(play.targets(actor, near, most=self.chosen, optional=True),),
                    topic=Topic.WHOM_TO_MOTIVATE,
                )
            )
            near.sort(key=lambda ally: ally.id not in reply.ids("targets"))
        motivated = Mark(Is.MOTIVATED, self.level, lasts=Lasts.THROUGH_TURN)
        motivated.happen(Context(play, context.act, near[: self.chosen or 1]))


def in_earshot(table: Situation, actor: Character) -> list[Character]:
    reach = status.squares(table, EARSHOT)
    allies = [other for other in table.standing_near(actor) if other.allied_with(actor)]
    return [ally for ally in allies if table.board.within(actor, ally, reach)]


class Hold(Effect, frozen=True, tag="Hold"):
    """The actor gets a hold on the target, or the other way about."""

    condition: Named
    on: Whom = Who.TARGET

    def happen(self, context: Context) -> None:
        for other in context.whom(Who.TARGET):
            pair = (context.actor, other)
            holder, held = pair if self.on is Who.TARGET else reversed(pair)
            conditions.add(context.play, held, self.condition, source=holder, note=f"by {holder}")
            context.play.tell(f"{held} is {self.condition.label} by {holder}.")


class Release(Effect, frozen=True, tag="Release"):
    """The hold between the actor and the target ends, for the one named."""

    who: Whom

    def happen(self, context: Context) -> None:
        other = context.targets[0] if context.targets else None
        held, holder = (context.actor, other) if self.who is Who.ACTOR else (other, context.actor)
        for hold in held.marked(*status.HOLDS) if held else ():
            if held and hold.source == (holder.id if holder else None):
                conditions.lift(context.play, held, hold)


class Yield(Effect, frozen=True, tag="Yield"):
    """The target surrenders or flees on their next turn, as the actor demanded."""

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        demands = (Option(Is.SURRENDERED, "Surrender"), Option(Is.FLEEING, "Flee"))
        return [Choice(name="demand", label="Demand", options=demands)]

    def happen(self, context: Context) -> None:
        for foe in context.whom(Who.TARGET):
            status.cow(context.play, foe, context.act.text("demand"))
