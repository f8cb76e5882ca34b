"""Effects on Tolerances, wounds and ailments."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine import conditions
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Option
from rules.engine.prompts import Steps
from rules.games.world_saga import rolls, status, tolerances
from rules.games.world_saga.effects.base import Amount, Change, Context, Dice, Effect, Who, Whom
from rules.games.world_saga.effects.conditions import Boon, Lasts
from rules.games.world_saga.effects.knowledge import Learn
from rules.games.world_saga.sheet import Injury, Trauma
from rules.games.world_saga.supplies import Spend
from rules.games.world_saga.terms import Is, Store, Tolerance, Use
from rules.games.world_saga.types import Character, Situation

Which = Annotated[Tolerance, Meta(title="Tolerance")]


class Recover(Effect, frozen=True, tag="Recover"):
    tolerance: Which
    amount: Amount = 0
    who: Whom = Who.ACTOR
    percent: Annotated[int, Meta(title="Plus this much of the maximum, in %", ge=0, le=100)] = 0
    unless_hopeless: bool = False

    def happen(self, context: Context) -> None:
        for who in context.whom(self.who):
            levels = who.sheet.tolerances
            most = levels.maximum(self.tolerance)
            amount = min(self.amount + most * self.percent // 100, most - levels[self.tolerance])
            if amount > 0 and not (self.unless_hopeless and status.hopeless(who)):
                tolerances.recover(context.play, who, self.tolerance, amount)


class Harm(Effect, frozen=True, tag="Harm"):
    tolerance: Which
    amount: Amount = 0
    who: Whom = Who.TARGET
    d6: Dice = 0

    def apply(self, context: Context) -> Steps[None]:
        play = context.play
        amount, shown = yield from rolls.d6s(play, "Damage", context.actor, self.amount, self.d6)
        for who in context.whom(self.who):
            yield from tolerances.harm(play, who, self.tolerance, amount, *shown)


class Bandage(Effect, frozen=True, tag="Bandage"):
    """The one Mend that each hurt allows. It may restore as much Stamina as the die shows."""

    heals: bool = False

    def happen(self, context: Context) -> None:
        for patient in context.targets:
            patient.sheet.record.mended = True
        if self.heals:
            Recover(Tolerance.STAMINA, context.die, Who.TARGET).happen(context)


class CatchBreath(Effect, frozen=True, tag="CatchBreath"):
    def happen(self, context: Context) -> None:
        context.actor.sheet.record.breathed_on = context.play.world.steps


class SleepWell(Effect, frozen=True, tag="SleepWell"):
    def happen(self, context: Context) -> None:
        context.actor.sheet.record.slept_on = context.play.world.steps


class Heal(Effect, frozen=True, tag="Heal"):
    """Moves the Recovery Days or the Therapy Score of the wound that is nearest to healing."""

    change: Change
    trauma: bool = False

    def happen(self, context: Context) -> None:
        for patient in context.targets:
            sheet = patient.sheet
            wounds: list[Injury | Trauma] = [*(sheet.traumas if self.trauma else sheet.injuries)]
            if wounds:
                wound = min(wounds, key=lambda each: each.left)
                tolerances.heal(context.play, patient, wound, self.change)


class Diagnosis(Effect, frozen=True, tag="Diagnosis"):
    wrong: bool = False

    def apply(self, context: Context) -> Steps[None]:
        if not context.targets:
            yield from Learn("does it seem poisoned or infected?").apply(context)
        for patient in context.targets:
            found = patient.has(Is.AFFLICTED) != self.wrong
            for old in patient.marked(Is.DIAGNOSED):
                patient.discard(old)
            if found:
                conditions.add(context.play, patient, Is.DIAGNOSED)
            context.play.tell(
                f"{patient} shows {'signs' if found else 'no sign'} of an affliction."
            )


class Quaff(Effect, frozen=True, tag="Quaff"):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        stores = table.world.stores
        drinks = tuple(
            Option(store, store.label, unavailable="" if stores[store] else "Nothing to drink")
            for store in (Store.ALCOHOL, Store.FINE_ALCOHOL)
        )
        return [Choice(name="drink", label="Drink", options=drinks)]

    def happen(self, context: Context) -> None:
        drink, actor = Store(context.act.text("drink")), context.actor
        Spend(1, (drink,)).take(context.play)
        Boon(Is.MERRY, 2, Use.RESOLVE, lasts=Lasts.ACTIVITY).happen(context)
        if drink is Store.FINE_ALCOHOL:
            conditions.add(context.play, actor, Is.EMBOLDENED, level=2)
            context.play.tell(f"{actor} gains 2 temporary Courage.", tone=Tone.SUCCESS)
