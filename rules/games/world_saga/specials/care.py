"""Specials for wounds, ailments and the limits on recovery."""

from collections.abc import Sequence

from rules.engine import conditions
from rules.engine.effects import applying
from rules.engine.effects.language import AskTheGM, GiveCondition, Who
from rules.engine.inputs import AnyInput, Choice, Option
from rules.engine.prompts import Steps
from rules.games.world_saga import tolerances
from rules.games.world_saga.context import Context
from rules.games.world_saga.sheet import Injury, Trauma
from rules.games.world_saga.specials.base import special
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.supplies import Spend
from rules.games.world_saga.terms import Clock, Store
from rules.games.world_saga.types import Character, Play, Situation

EMBOLDENED = GiveCondition(Is.EMBOLDENED, level="2", who=Who.ACTOR, lasts=Clock.ACTIVITY)


@special("mended", "Care: use up the one Mend that a hurt allows")
def mended(context: Context, _: int) -> None:
    for patient in context.targets:
        patient.sheet.record.mended = True


@special("catch_breath", "Care: begin or keep up a breather")
def catch_breath(context: Context, _: int) -> None:
    context.actor.sheet.record.breathed_on = context.play.world.steps


@special("sleep_well", "Care: count as a full night's sleep")
def sleep_well(context: Context, _: int) -> None:
    context.actor.sheet.record.slept_on = context.play.world.steps


def _tend(play: Play, patient: Character, wounds: Sequence[Injury | Trauma], change: int) -> None:
    """The wound that is nearest to healing."""
    if wounds:
        tolerances.heal(play, patient, min(wounds, key=lambda each: each.left), change)


@special("injury", "Care: change an Injury's Recovery Days")
def injury(context: Context, change: int) -> None:
    for patient in context.targets:
        _tend(context.play, patient, patient.sheet.injuries, change)


@special("trauma", "Care: change a Trauma's Therapy Score")
def trauma(context: Context, change: int) -> None:
    for patient in context.targets:
        _tend(context.play, patient, patient.sheet.traumas, change)


@special("diagnose", "Care: diagnose, and with an amount of 1 wrongly", asks_gm=True)
def diagnose(context: Context, wrong: int) -> Steps[None]:
    play = context.play
    if not context.targets:
        yield from applying.apply(context, [AskTheGM("Does it seem poisoned or infected?")])
    for patient in context.targets:
        found = patient.has(Is.AFFLICTED) != bool(wrong)
        for earlier in patient.marked(Is.DIAGNOSED):
            patient.discard(earlier)
        if found:
            conditions.add(play, patient, Is.DIAGNOSED)
        play.tell(f"{patient} shows {'signs' if found else 'no sign'} of an affliction.")


def _drinks(table: Situation, actor: Character) -> Sequence[AnyInput]:
    stores = table.world.stores
    drinks = tuple(
        Option(store, store.label, unavailable="" if stores[store] else "Nothing to drink")
        for store in (Store.ALCOHOL, Store.FINE_ALCOHOL)
    )
    return [Choice(name="drink", label="Drink", options=drinks)]


@special("quaff", "Drink from the stores", inputs=_drinks)
def quaff(context: Context, _: int) -> Steps[None]:
    drink = Store(context.act.text("drink"))
    Spend(1, (drink,)).take(context.play)
    if drink is Store.FINE_ALCOHOL:
        yield from applying.apply(context, [EMBOLDENED])
