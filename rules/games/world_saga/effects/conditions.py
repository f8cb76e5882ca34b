"""Effects that put conditions on and take them off."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine import timers
from rules.engine.inputs import AnyInput, Choice, Option
from rules.engine.labels import Labelled
from rules.engine.prompts import Question, Steps
from rules.engine.state import Condition, Until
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


def expiry(context: Context, bearer: Character, lasts: Lasts) -> Until | None:
    play = context.play
    whose = context.actor if lasts is Lasts.THROUGH_ACTORS_TURN else bearer
    if lasts is Lasts.UNTIL_LIFTED:
        return None
    if lasts is Lasts.ACTIVITY or not play.in_fight or whose.id not in play.fight.members:
        return status.ACTIVITY
    if lasts is Lasts.FIGHT:
        return Until(timers.FIGHT)
    if lasts is Lasts.TO_TURN:
        return timers.until_turn_of(whose)
    return timers.through_next_turn_of(play, whose)


class Mark(Effect, frozen=True, tag="Mark"):
    condition: Named
    level: Amount = 0
    who: Whom = Who.TARGET
    lasts: Lasting = Lasts.UNTIL_LIFTED
    secret: Annotated[bool, Meta(title="Known only to the GM")] = False

    def happen(self, context: Context) -> None:
        for bearer in context.whom(self.who):
            until = expiry(context, bearer, self.lasts)
            condition = Condition(
                key=self.condition, level=self.level, until=until, secret=self.secret
            )
            status.mark(bearer, condition)
            context.play.tell(
                f"{bearer} is {timers.title(context.play, condition)}.", secret=self.secret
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
            status.lift(context.play, bearer, self.condition)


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
            boon = Condition(key=self.condition, level=self.value, subject=self.on, note=note)
            boon.other, boon.until = foe.id if foe else None, expiry(context, bearer, self.lasts)
            status.mark(bearer, boon)
        context.play.tell(f"{', '.join(map(str, bearers))}: {self.condition.label}, {note}.")


class Stance(Effect, frozen=True, tag="Stance"):
    """Until the actor's next turn, a Parry that turns a blow earns a counter-attack."""

    def happen(self, context: Context) -> None:
        actor = context.actor
        status.mark(actor, Condition(key=Is.RIPOSTE, until=expiry(context, actor, Lasts.TO_TURN)))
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
            status.mark(held, Condition(key=self.condition, other=holder.id, note=f"by {holder}"))
            context.play.tell(f"{held} is {self.condition.label} by {holder}.")


class Release(Effect, frozen=True, tag="Release"):
    """The hold between the actor and the target ends, for the one named."""

    who: Whom

    def happen(self, context: Context) -> None:
        other = context.targets[0] if context.targets else None
        held, holder = (context.actor, other) if self.who is Who.ACTOR else (other, context.actor)
        for hold in status.holds_on(held) if held else ():
            if held and hold.other == (holder.id if holder else None):
                timers.lift(context.play, held, hold)


class Yield(Effect, frozen=True, tag="Yield"):
    """The target surrenders or flees on their next turn, as the actor demanded."""

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        demands = (Option(Is.SURRENDERED, "Surrender"), Option(Is.FLEEING, "Flee"))
        return [Choice(name="demand", label="Demand", options=demands)]

    def happen(self, context: Context) -> None:
        play, demand = context.play, context.act.text("demand")
        note = "to flee" if demand == Is.FLEEING else "to surrender"
        for foe in context.whom(Who.TARGET):
            if foe.sheet.unyielding:
                play.tell(f"{foe} cannot be commanded, and fights on.")
                continue
            status.mark(foe, Condition(key=Is.COWED, subject=demand, note=note))
            if play.state.is_fighting(foe.id):
                play.tell(f"{foe} is Cowed, and is {note} on their next turn.")
            else:
                status.give_in(play, foe)
