"""Specials for the stores, the camp, the journey and the chase."""

from functools import partial

from rules.engine.events import Modifier, Tone
from rules.engine.prompts import Steps
from rules.games.world_saga import rolls, supplies
from rules.games.world_saga.context import Context
from rules.games.world_saga.local import MAX_CAMP, Vein
from rules.games.world_saga.rolls import Score
from rules.games.world_saga.specials.base import note, special
from rules.games.world_saga.terms import Store
from rules.games.world_saga.world import MAX_COUNT

LEGS = {
    "moving": "go along, losing so many hexes",
    "guided": "guide the party, losing so many hexes",
    "halted": "make no progress",
    "astray": "go in a random direction",
}


def _stock(store: Store, context: Context, count: int) -> None:
    stores = context.play.world.stores
    if store is Store.WATER:
        count = min(count, max(stores.containers - stores.water, 0))
    stores[store] += count
    text = f"The stores {'lose' if count < 0 else 'gain'} {abs(count)} {store.label}."
    context.play.tell(text, *context.shown(), tone=Tone.SUCCESS)


for store in Store:
    special(f"gain_{store}", f"Stores: gain {store.label}")(partial(_stock, store))


@special("gain_ore", "Stores: gain the vein's ore")
def gain_ore(context: Context, count: int) -> None:
    if (vein := context.play.local.land.vein) is not Vein.NONE:
        _stock(Store[vein.name], context, count)


@special("fill_containers", "Stores: fill every container with Water")
def fill_containers(context: Context, _: int) -> None:
    _stock(Store.WATER, context, context.play.world.stores.containers)


@special("spring", "Camp: water serves until the party moves on")
def spring(context: Context, _: int) -> None:
    context.play.local.land.spring = True


@special("feed", "Camp: feed the party")
def feed(context: Context, _: int) -> None:
    for member in supplies.living_party(context.play):
        member.sheet.today.fed = True


@special("pitch", "Camp: make one, with this modifier to Rest")
def pitch(context: Context, comfort: int) -> None:
    camp = context.play.local.camp
    camp.pitched, camp.comfort, camp.danger = True, min(max(comfort, -MAX_CAMP), MAX_CAMP), 0
    context.play.tell(f"The party makes camp: {camp.comfort:+} on Rest.", *context.shown())


@special("camp_danger", "Camp: set the modifier to Camp Encounters")
def camp_danger(context: Context, danger: int) -> None:
    context.play.local.camp.danger = min(max(danger, -MAX_CAMP), MAX_CAMP)


def _join_in(part: str, context: Context, hexes_lost: int) -> None:
    """The actor's part in the Period's travel, which the party makes as one."""
    leg = context.play.local.journey.leg
    setattr(leg, part, True)
    leg.moving, leg.hexes_lost = True, leg.hexes_lost + hexes_lost


for part, label in LEGS.items():
    special(f"travel_{part}", f"Travel: {label}")(partial(_join_in, part))


@special("distance", "Chase: change the Tracking Distance")
def distance(context: Context, change: int) -> None:
    journey = context.play.local.journey
    journey.tracking = min(max(journey.tracking + change, 0), MAX_COUNT)
    met = "" if journey.tracking else " Hunter and quarry meet!"
    text = f"Tracking Distance {change:+}, to {journey.tracking}.{met}"
    context.play.tell(text, *context.shown())


@special("snare", "Chase: widen the Tracking Distance, unless the pursuers pass Reflexes")
def snare(context: Context, change: int) -> Steps[None]:
    play = context.play
    counted = [
        Modifier("Reflexes", play.local.journey.pursuers),
        Modifier("Snares", context.next_roll),
    ]
    roll = yield from play.roll("d20", "Pursuers' Reflexes", None, counted, under=True)
    avoided = Score(roll.natural, roll.bonus).passed
    play.tell("The pursuers test their Reflexes.", roll, secret=True)
    play.tell(f"The pursuers {'avoid' if avoided else 'blunder into'} the snares.")
    if not avoided:
        distance(context, change)


def _set_trail(context: Context, _: int, *, lost: bool) -> None:
    journey = context.play.local.journey
    if journey.trail_lost != lost:
        journey.trail_lost = lost
        context.play.tell(f"The trail is {'lost' if lost else 'found again'}.")


special("lose_trail", "Chase: lose the trail")(partial(_set_trail, lost=True))
special("find_trail", "Chase: find the trail")(partial(_set_trail, lost=False))
note("meat", "Hunt: find prey with so much Meat")
note("hide", "Hunt: the prey has so much Hide")


@special("butcher", "Hunt: butcher the prey")
def butcher(context: Context, _: int) -> Steps[None]:
    flat, label = context.meat or 0, Store.MEAT.label
    count, shown = yield from rolls.d6s(context.play, label, context.actor, flat, context.d6)
    context.rolled += shown
    _stock(Store.MEAT, context, count)
    if context.hide:
        _stock(Store.HIDE, context, context.hide)
