"""The small procedures that spells, mishaps and specials call on."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine import conditions, locks, piles, zones
from rules.engine.board import Zone
from rules.engine.effects import requirements
from rules.engine.effects.language import At, Script, Special
from rules.engine.effects.vocabulary import SpecialRule
from rules.engine.events import Modifier
from rules.engine.grids import Footprint, Point
from rules.engine.inputs import Spot
from rules.engine.prompts import Steps
from rules.games.troika import harm, inventory, kinds, oops, rolls, sorcery, status
from rules.games.troika.conditions import Status
from rules.games.troika.procedures import melee
from rules.games.troika.script_rolls import TroikaContext as Context
from rules.games.troika.sheet import Item, Spell, StatLine, Trait
from rules.games.troika.stack import END_OF_ROUND
from rules.games.troika.types import Character
from rules.games.troika.weapons import DAMAGE_ROWS, Kind, Melee, Ranged

Those = Sequence[Character]

BLASTS = (Melee.GIGANTIC_BEAST, Melee.LARGE_BEAST, Melee.MODEST_BEAST, Melee.SMALL_BEAST)
WHERE = Spot(name="area", label="Where", hint="For a spell that needs a place.", optional=True)


def needs_a_place(script: Script) -> bool:
    rules = (each.rule for each in script.every_effect() if isinstance(each, Special))
    return script.aim.at is At.AREA or "teleport" in rules


def _attack(context: Context, targets: Those, bonus: int) -> Steps[None]:
    for target in targets:
        if not (target is context.actor or status.dead(target) or status.down(context.actor)):
            weapon = rolls.at_hand(context.actor)[0]
            yield from melee.trade_blows(context.play, context.act, target, weapon, bonus)


def _weapon_damage(context: Context, victims: Those, bonus: int) -> Steps[None]:
    actor, extra = context.actor, Modifier(context.act.action.name, bonus)
    for victim in victims:
        weapons = rolls.at_hand(actor)
        yield from harm.deal_damage(context.play, actor, victim, weapons, context.blow, extra)


def _drain(context: Context, victims: Those, amount: int) -> Steps[None]:
    for victim in [each for each in victims if amount > 0 and not status.dead(each)]:
        yield from harm.hurt(context.play, victim, amount, "", *context.shown())
        if not status.beyond_harm(victim):
            harm.heal(context.play, context.actor, amount // 2)


def _wither(context: Context, victims: Those, amount: int) -> None:
    for victim in [each for each in victims if not status.beyond_harm(each)]:
        victim.sheet.max_stamina = max(victim.sheet.max_stamina - max(amount, 0), 1)
        victim.sheet.stamina = min(victim.sheet.stamina, victim.sheet.max_stamina)
        context.play.tell(f"{victim} loses {amount} Stamina for good.", *context.shown())


def _revive(context: Context, fallen: Those, amount: int) -> None:
    for each in [each for each in fallen if status.fallen(each)]:
        each.sheet.stamina = min(max(amount, 1), each.sheet.max_stamina)
        context.play.tell(f"{each} stirs again.")


def _blast(context: Context, victims: Those, band: int) -> Steps[None]:
    play, middle = context.play, Footprint(requirements.centre(context.act))
    for victim in victims:
        near = (r for n, r in enumerate(BLASTS, 1) if play.board.within(middle, victim, n * band))
        if row := next(near, None):
            blast = inventory.Weapon(context.act.action.name, DAMAGE_ROWS[row])
            yield from harm.deal_damage(play, context.actor, victim, [blast])


def _oops(context: Context, targets: Those, amount: int) -> Steps[None]:
    return oops.roll(context.play, context.actor, next(iter(targets), None))


def _go_off(context: Context, targets: Those, spell: Spell | None) -> Steps[None]:
    on = f" on {targets[0]}" if targets and spell and spell.takes_target else ""
    if spell:
        context.play.tell(f"{context.actor} has cast {spell.name}{on}.")
    if spell and (targets or not spell.hostile):
        cast = sorcery.context_of(context.play, context.act, spell, targets)
        yield from sorcery.take_effect(cast, spell)


def _random_spell(context: Context, targets: Those, amount: int) -> Steps[None]:
    return _go_off(context, targets, kinds.random_spell(context.play))


def _same_spell(context: Context, targets: Those, amount: int) -> Steps[None]:
    sheet = context.actor.sheet
    return _go_off(context, targets, next((s for s in sheet.spells if s.id == sheet.cast), None))


def _undo(context: Context, bearers: Those, amount: int) -> None:
    for bearer in bearers:
        if not (found := sorcery.latest_on(context.play, bearer)):
            conditions.end(context.play, bearer, Status.HICCUPS)
        for mark in found[2] if found else ():
            if isinstance(mark, Zone):
                zones.clear(context.play, mark)
            else:
                conditions.lift(context.play, bearer, mark)


def _at_random(context: Context, those: Those, metres: int) -> None:
    play, actor = context.play, context.actor
    living = [each for each in play.unconcealed(play.others(actor)) if not status.dead(each)]
    near = [each for each in living if play.board.within(actor, each, metres)]
    context.targets = [play.pick(near)] if near else []


def _transport(context: Context, travellers: Those, metres: int) -> None:
    play, board = context.play, context.play.board
    for each in travellers if metres or "area" in context.act else ():
        if metres:
            x, y = play.pick([(1, 0), (0, 1), (-1, 0), (0, -1)])
            squares = round(metres / board.scale.per_square)
            to = board.clamp(Point(each.at.x + x * squares, each.at.y + y * squares), each.size)
        else:
            to = context.act.spot("area")
        play.step(each, board.room_near(to, each.size, play.unconcealed(play.others(each))))


def _lock(context: Context, those: Those, amount: int) -> None:
    play, actor = context.play, context.actor
    for key, door in play.doors_known_to(actor).items():
        if not door.open and play.board.at_hand(door, actor):
            play.board.doors[key] = replace(door, locked=True)


def _search(context: Context, those: Those, amount: int) -> None:
    if not piles.discover(context.play, context.actor, context.play.house.nearby):
        context.play.tell(f"{context.actor} turns up nothing.")


def _foresee(context: Context, those: Those, count: int) -> None:
    play, stack = context.play, context.play.local.stack
    while stack.bag and len(stack.foretold) < count and END_OF_ROUND not in stack.foretold:
        stack.foretold.append(
            play.pick([*(Counter(stack.bag) - Counter(stack.foretold)).elements()])
        )
    order = ", ".join(str(play.find(token) or token) for token in stack.foretold)
    play.tell(f"{context.actor} foresees the next tokens: {order}.", secret=True)


def _secret_luck(context: Context, those: Those, amount: int) -> None:
    total, luck = context.play.throw("2d6"), rolls.luck(context.actor).total(context.play)
    if sheet := status.adventurer(context.actor):
        sheet.luck = max(sheet.luck - 1, 0)
    result = "passes" if total <= min(luck, rolls.DOUBLE_SIX - 1) else "fails"
    context.play.tell(f"{context.actor} {result} a test of Luck: {total} for {luck}.", secret=True)


def _secret_die(context: Context, those: Those, most: int) -> None:
    result = "right" if context.play.throw("d6") <= most else "wrong"
    context.play.tell(f"{context.act.action.name} is {result} this time.", secret=True)


def _provisions(context: Context, those: Those, change: int) -> None:
    for sheet in filter(None, map(status.adventurer, those)):
        sheet.provisions = min(max(sheet.provisions + change, 0), 99)


def _no_money(context: Context, those: Those, amount: int) -> None:
    for each in those:
        each.sheet.pence = 0


def _flowers(context: Context, those: Those, amount: int) -> None:
    for each in those:
        inventory.disarm(each.sheet)
        if isinstance(each.sheet, StatLine):
            each.sheet.ranged = Ranged.NOTHING
        for place, item in enumerate(each.sheet.items):
            is_weapon = item.kind in DAMAGE_ROWS and item.kind is not Kind.SHIELD
            if is_weapon and item.trait is not Trait.INNATE:
                each.sheet.items[place] = Item(name="Flowers", description=f"Once: {item.name}.")


def _recharge(context: Context, those: Those, shots: int) -> None:
    for item in [each for each in inventory.carried(context.actor.sheet) if each.fired][:1]:
        item.fired = max(item.fired - shots, 0)


SPECIALS = {
    "attack": SpecialRule("Trade blows as in a Hit, at this bonus", _attack),
    "weapon_damage": SpecialRule("Damage by the weapon in hand, at this bonus", _weapon_damage),
    "drain": SpecialRule("Take this much Stamina, and regain half", _drain),
    "wither": SpecialRule("Lower full Stamina by this much", _wither),
    "revive": SpecialRule("Come back to life with this much Stamina", _revive),
    "blast": SpecialRule("Damage as a Gigantic Beast, one size less each so many metres", _blast),
    "oops": SpecialRule("Roll on the Oops! table", _oops),
    "random_spell": SpecialRule("A random spell takes effect", _random_spell),
    "same_spell": SpecialRule("The actor's last spell takes effect again", _same_spell),
    "undo": SpecialRule("End a spell that is on them", _undo),
    "at_random": SpecialRule("The target becomes anyone within so many metres", _at_random),
    "teleport": SpecialRule("Go to the place aimed at", _transport, lambda *_: [WHERE]),
    "fling": SpecialRule("Land this many metres away", _transport),
    "lock": SpecialRule("Lock a shut door that is at hand", _lock),
    "unlock": SpecialRule(
        "Unlock a door that is at hand", lambda c, *_: locks.unlock_nearest(c.play, c.actor)
    ),
    "search": SpecialRule("Find the secret piles nearby", _search),
    "foresee": SpecialRule("Show the GM this many of the next tokens", _foresee),
    "secret_luck": SpecialRule("The actor tests Luck, and only the GM sees how", _secret_luck),
    "secret_die": SpecialRule("Tell the GM if it is right, so many times in six", _secret_die),
    "provisions": SpecialRule("Gain this many Provisions, or lose them", _provisions),
    "no_money": SpecialRule("Lose all money", _no_money),
    "flowers": SpecialRule("Their weapons become flowers", _flowers),
    "recharge": SpecialRule("Put this many shots back in the actor's plasmic weapon", _recharge),
}
