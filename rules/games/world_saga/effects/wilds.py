"""Effects on the stores, the camp, the journey and the chase."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Choice, Option
from rules.engine.prompts import Steps
from rules.games.world_saga import rolls
from rules.games.world_saga.effects.base import (
    Amount,
    Change,
    Context,
    Dice,
    Effect,
    SignedDice,
    Who,
)
from rules.games.world_saga.local import Vein
from rules.games.world_saga.rolls import Score
from rules.games.world_saga.terms import Store
from rules.games.world_saga.types import Character, Situation
from rules.games.world_saga.world import MAX_COUNT, Piece, Writing

Small = Annotated[int, Meta(title="Modifier", ge=-9, le=9)]


class Gain(Effect, frozen=True, tag="Gain"):
    store: Annotated[Store, Meta(title="Store")]
    amount: Amount = 0
    d6: Dice = 0

    def apply(self, context: Context) -> Steps[None]:
        play, label, stores = context.play, self.store.label, context.play.world.stores
        count, shown = yield from rolls.d6s(play, label, context.actor, self.amount, self.d6)
        if self.store is Store.WATER:
            count = min(count, max(stores.containers - stores.water, 0))
        stores[self.store] += count
        play.tell(f"The stores gain {count} {label}.", *shown, tone=Tone.SUCCESS)


class GainOre(Effect, frozen=True, tag="GainOre"):
    amount: Amount

    def apply(self, context: Context) -> Steps[None]:
        if (vein := context.play.local.land.vein) is not Vein.NONE:
            yield from Gain(Store[vein.name], self.amount).apply(context)


class FillContainers(Effect, frozen=True, tag="FillContainers"):
    spring: Annotated[bool, Meta(title="It serves until the party moves on")] = False

    def apply(self, context: Context) -> Steps[None]:
        play = context.play
        play.local.land.spring |= self.spring
        yield from Gain(Store.WATER, play.world.stores.containers).apply(context)


class Feed(Effect, frozen=True, tag="Feed"):
    def happen(self, context: Context) -> None:
        for member in context.whom(Who.PARTY):
            member.sheet.today.fed = True


class Pitch(Effect, frozen=True, tag="Pitch"):
    comfort: Annotated[int, Meta(title="On Rest", ge=-9, le=9)] = 0
    danger: Annotated[int, Meta(title="On Camp Encounters", ge=-9, le=9)] = 0

    def happen(self, context: Context) -> None:
        camp = context.play.local.camp
        camp.pitched, camp.comfort, camp.danger = True, self.comfort, self.danger
        context.play.tell(f"The party makes camp: {self.comfort:+} on Rest.")


class Travel(Effect, frozen=True, tag="Travel"):
    """The actor's part in the Period's travel, which the party makes as one."""

    guided: bool = False
    hexes_lost: Annotated[int, Meta(title="Hexes lost", ge=0, le=9)] = 0
    halted: Annotated[bool, Meta(title="No progress")] = False
    astray: Annotated[bool, Meta(title="In a random direction")] = False

    def happen(self, context: Context) -> None:
        leg = context.play.local.journey.leg
        leg.moving = True
        leg.guided |= self.guided
        leg.halted |= self.halted
        leg.astray |= self.astray
        leg.hexes_lost += self.hexes_lost


class Distance(Effect, frozen=True, tag="Distance"):
    """A change to the Tracking Distance."""

    change: Change = 0
    d6: SignedDice = 0

    def apply(self, context: Context) -> Steps[None]:
        play, label = context.play, "Tracking Distance"
        change, shown = yield from rolls.d6s(play, label, context.actor, self.change, self.d6)
        journey = play.local.journey
        journey.tracking = min(max(journey.tracking + change, 0), MAX_COUNT)
        met = "" if journey.tracking else " Hunter and quarry meet!"
        play.tell(f"{label} {change:+}, to {journey.tracking}.{met}", *shown)


class Snare(Distance, frozen=True, tag="Snare"):
    """The Tracking Distance grows, unless the pursuers pass a Reflexes Test."""

    bonus: Annotated[int, Meta(title="On their Reflexes", ge=-9, le=9)] = 0

    def apply(self, context: Context) -> Steps[None]:
        play = context.play
        counted = [
            Modifier("Reflexes", play.local.journey.pursuers),
            Modifier("Snares", self.bonus),
        ]
        roll = yield from play.roll("d20", "Pursuers' Reflexes", None, counted, under=True)
        avoided = Score(roll.natural, roll.bonus).passed
        play.tell("The pursuers test their Reflexes.", roll, secret=True)
        play.tell(f"The pursuers {'avoid' if avoided else 'blunder into'} the snares.")
        if not avoided:
            yield from super().apply(context)


class Trail(Effect, frozen=True, tag="Trail"):
    lost: Annotated[bool, Meta(title="Lost")]

    def happen(self, context: Context) -> None:
        journey = context.play.local.journey
        if journey.trail_lost != self.lost:
            journey.trail_lost = self.lost
            context.play.tell(f"The trail is {'lost' if self.lost else 'found again'}.")


class Prey(Effect, frozen=True, tag="Prey"):
    meat: Annotated[int, Meta(title="Meat", ge=0, le=99)]
    d6: Dice = 0
    hide: Annotated[int, Meta(title="Hide", ge=0, le=99)] = 0
    penalty: Small = 0

    def happen(self, context: Context) -> None:
        context.prey, context.penalty = (self.meat, self.d6, self.hide), self.penalty


class Butcher(Effect, frozen=True, tag="Butcher"):
    def apply(self, context: Context) -> Steps[None]:
        meat, d6, hide = context.prey or (0, 0, 0)
        yield from Gain(Store.MEAT, meat, d6).apply(context)
        if hide:
            yield from Gain(Store.HIDE, hide).apply(context)


class Pen(Effect, frozen=True, tag="Pen"):
    bonus: Annotated[int, Meta(title="Item bonus", ge=0, le=9)]

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        helps = ("Entertain", "Reason", "Bluff", "Impress")
        pieces = tuple(Option(p, p.label, f"for {h}") for p, h in zip(Piece, helps, strict=True))
        return [Choice(name="piece", label="Piece", options=pieces)]

    def happen(self, context: Context) -> None:
        world, writing = context.play.world, Writing(Piece(context.act.text("piece")), self.bonus)
        world.writings.append(writing)
        text = f"The {writing.piece.label.lower()} is worth {self.bonus:+}, once."
        context.play.tell(text, tone=Tone.SUCCESS)
