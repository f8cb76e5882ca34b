"""Requirements. Each gives the reason why it is not met, or None."""

from collections.abc import Callable

from rules.games.world_saga import status
from rules.games.world_saga.local import Vein
from rules.games.world_saga.terms import MELEE, SHIELDS, Group, Is, Mode, Skill, Tool
from rules.games.world_saga.types import Character, Situation

Need = Callable[[Situation, Character], str | None]

EASY_PERIODS = 2
"""How many Periods of a day can be travelled without a March."""


def need(reason: str, met: Callable[[Situation, Character], object]) -> Need:
    return lambda table, actor: None if met(table, actor) else reason


def being(condition: Is) -> Need:
    return need(f"Not {condition.label}", lambda _, actor: actor.has(condition))


def not_being(condition: Is) -> Need:
    return need(condition.label, lambda _, actor: not actor.has(condition))


def trained_in(skill: Skill) -> Need:
    return need(f"Untrained in {skill.label}", lambda _, actor: actor.sheet.trained(skill))


def in_hand(what: str, *groups: Group) -> Need:
    return need(f"No {what} in hand", lambda _, actor: actor.sheet.wielding(*groups))


def _owns(actor: Character, *groups: Group) -> bool:
    return any(weapon.group in groups and weapon.wear.works for weapon in actor.sheet.weapons)


def _sojourn_dawn(table: Situation) -> bool:
    return table.local.mode is Mode.SOJOURN and table.world.activities == 0


def mobile(table: Situation, actor: Character) -> str | None:
    return next((Is(hold.key).label for hold in actor.marked(*status.HOLDS)), None)


def breath_to_catch(table: Situation, actor: Character) -> str | None:
    if not status.freshly_hurt(table, actor):
        return "Not hurt within the hour"
    unbroken = actor.sheet.record.breathed_on in (None, table.world.steps - 1, table.world.steps)
    return None if unbroken else "The breather was interrupted"


standing = not_being(Is.PRONE)
free_hand = need("No hand free", lambda table, actor: status.free_hands(table, actor) > 0)
melee_weapon = in_hand("melee weapon", *MELEE)
parrying_weapon = in_hand("melee weapon or buckler", *MELEE, Group.BUCKLER)
shield = in_hand("shield", *SHIELDS)
engaged = need("Not Engaged", status.engaged_with)
held = need("Not held", lambda _, actor: actor.has(*status.HOLDS))
out_of_sight = need("No Cover, Concealment, wall or gloom", status.out_of_sight)
hopeful = need("Hopeless", lambda _, actor: not status.hopeless(actor))
just_woken = need(
    "Only straight after a full night's sleep",
    lambda table, actor: (
        actor.sheet.record.slept_on == table.world.steps - 1
        or (_sojourn_dawn(table) and not actor.has(Is.WEARY))
    ),
)
unloaded = need(
    "Nothing to reload",
    lambda _, actor: any(not bow.loaded for bow in actor.sheet.wielding(Group.CROSSBOWS)),
)
hunting_gear = need(
    "Nothing to shoot, throw or snare with",
    lambda _, actor: (
        _owns(actor, Group.BOWS, Group.CROSSBOWS, Group.THROWN) or actor.sheet.kit(Tool.ENSNARING)
    ),
)
axe_or_saw = need(
    "No axe or saw", lambda _, actor: _owns(actor, Group.AXES) or actor.sheet.kit(Tool.SAW)
)
fresh_legs = need(
    "Two Periods travelled, so March", lambda _, actor: actor.sheet.today.periods < EASY_PERIODS
)
long_day = need(
    "Not two Periods travelled yet", lambda _, actor: actor.sheet.today.periods >= EASY_PERIODS
)
waterside = need("No river or lake near", lambda table, _: table.local.land.water)
ore_vein = need("No exposed ore vein", lambda table, _: table.local.land.vein is not Vein.NONE)
smoker = need("No camp with a Smoker", lambda table, _: table.local.camp.smoker)
tanning_rack = need("No camp with a Tanning Rack", lambda table, _: table.local.camp.tanning_rack)
chase = need("No Tracking Distance is set", lambda table, _: table.local.journey.tracking)
trail = need("The trail is lost, so Search", lambda table, _: not table.local.journey.trail_lost)
