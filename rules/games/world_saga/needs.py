"""The requirements that a script names by key. Custom actions store the keys."""

from collections.abc import Callable

from rules.engine.effects.vocabulary import Requirement
from rules.games.world_saga import ground, lands, plans, status
from rules.games.world_saga.lands import EASY_PERIODS
from rules.games.world_saga.local import Vein
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import MELEE, RANGED, SHIELDS, Group, Mode, Tool
from rules.games.world_saga.types import Character, Situation

EARSHOT = 6


def _need(label: str, refusal: str, met: Callable[[Situation, Character], object]) -> Requirement:
    return Requirement(label, refusal, lambda table, _, who: met(table, who))


def _in_hand(what: str, *groups: Group) -> Requirement:
    label, refusal = f"Has a {what} in hand", f"No {what} in hand"
    return _need(label, refusal, lambda _, who: who.sheet.wielding(*groups))


def _owns(who: Character, *groups: Group) -> bool:
    return any(w.count and w.group in groups and w.wear.works for w in who.sheet.weapons)


def in_earshot(table: Situation, actor: Character) -> list[Character]:
    reach = status.squares(table, EARSHOT)
    allies = [other for other in table.standing_near(actor) if other.allied_with(actor)]
    return [ally for ally in allies if table.board.within(actor, ally, reach) and not ally.part_of]


def _just_woken(table: Situation, who: Character) -> bool:
    at_dawn = table.local.mode is Mode.SOJOURN and table.world.activities == 0
    return who.sheet.record.slept_on == table.world.steps - 1 or (at_dawn and not who.has(Is.WEARY))


def _unbroken(table: Situation, who: Character) -> bool:
    return who.sheet.record.breathed_on in (None, table.world.steps - 1, table.world.steps)


def _sole_guide(table: Situation, who: Character) -> bool:
    return all(plan.action != "guide" or plan.character == who.id for plan in plans.waiting(table))


REQUIREMENTS = {
    # In a fight
    "melee_weapon": _in_hand("melee weapon", *MELEE),
    "parrying_weapon": _in_hand("melee weapon or buckler", *MELEE, Group.BUCKLER),
    "shield": _in_hand("shield", *SHIELDS),
    "unarmed": _need(
        "Has no melee weapon in hand", "Armed", lambda _, c: not c.sheet.wielding(*MELEE)
    ),
    "owns_weapon": _need("Owns a melee weapon", "No melee weapon", lambda _, c: _owns(c, *MELEE)),
    "free_hand": _need("Has a hand free", "No hand free", lambda t, c: status.free_hands(t, c) > 0),
    "unloaded": _need(
        "Has a crossbow to reload",
        "Nothing to reload",
        lambda _, c: any(not bow.loaded for bow in c.sheet.wielding(Group.CROSSBOWS)),
    ),
    "engaged": _need("Is Engaged", "Not Engaged", status.engaged_with),
    "unengaged": _need("Is not Engaged", "Engaged", lambda t, c: not status.engaged_with(t, c)),
    "surrounded": _need(
        "Is Engaged by several", "One foe", lambda t, c: status.engaged_with(t, c)[1:]
    ),
    "held": _need("Is held", "Not held", lambda _, c: c.has(*status.HOLDS)),
    "ally_near": _need("Has an ally within 6 squares", "No ally within 6 squares", in_earshot),
    "in_cover": _need("Has Cover, or a low wall at hand", "No Cover", ground.can_shelter),
    "out_of_sight": _need(
        "Is out of sight", "No Cover, Concealment, wall or gloom", status.out_of_sight
    ),
    # Recovery
    "hopeful": _need("Is not Hopeless", "Hopeless", lambda _, c: not status.hopeless(c)),
    "hopeless": _need("Is Hopeless", "Not Hopeless", lambda _, c: status.hopeless(c)),
    "hurt": _need("Was hurt within the hour", "Not hurt within the hour", status.freshly_hurt),
    "unbroken": _need("Has kept up any breather", "The breather was interrupted", _unbroken),
    "just_woken": _need(
        "Has just slept well", "Only straight after a full night's sleep", _just_woken
    ),
    "drink": _need(
        "Has something to drink",
        "Nothing to drink",
        lambda t, c: c.in_party and t.world.stores.alcohol + t.world.stores.fine_alcohol,
    ),
    # In the wilds
    "declared": _need(
        "Has declared something", "Nothing is declared", lambda t, c: plans.of(t, c.id)
    ),
    "hunting_gear": _need(
        "Has hunting gear",
        "Nothing to shoot, throw or snare with",
        lambda _, c: _owns(c, *RANGED) or c.sheet.kit(Tool.ENSNARING),
    ),
    "axe_or_saw": _need(
        "Has an axe or a saw",
        "No axe or saw",
        lambda _, c: _owns(c, Group.AXES) or c.sheet.kit(Tool.SAW),
    ),
    "fresh_legs": _need(
        "Has travelled under two Periods today",
        "Two Periods travelled, so March",
        lambda _, c: c.sheet.today.periods < EASY_PERIODS,
    ),
    "long_day": _need(
        "Has travelled two Periods today",
        "Not two Periods travelled yet",
        lambda _, c: c.sheet.today.periods >= EASY_PERIODS,
    ),
    "sole_guide": _need("Has no rival as Guide", "Someone else is the Guide", _sole_guide),
    "road": _need("Is on a road", "Off the road", lambda t, _: lands.on_road(t)),
    "waterside": _need(
        "Is by a river or lake", "No river or lake near", lambda t, _: lands.by_water(t)
    ),
    "ore_vein": _need(
        "Is at an ore vein", "No exposed ore vein", lambda t, _: t.local.land.vein is not Vein.NONE
    ),
    "smoker": _need("Has a Smoker", "No camp with a Smoker", lambda t, _: t.local.camp.smoker),
    "tanning_rack": _need(
        "Has a Tanning Rack", "No camp with a Tanning Rack", lambda t, _: t.local.camp.tanning_rack
    ),
    "chase": _need(
        "Is in a chase", "No Tracking Distance is set", lambda t, _: t.local.journey.tracking
    ),
    "trail": _need(
        "Has not lost the trail",
        "The trail is lost, so Search",
        lambda t, _: not t.local.journey.trail_lost,
    ),
}
