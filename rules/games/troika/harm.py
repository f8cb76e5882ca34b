"""Damage Rolls, and losing and regaining Stamina."""

from collections.abc import Sequence

from rules.engine import timers
from rules.engine.events import Modifier, Roll, Tone
from rules.engine.prompts import Steps
from rules.engine.state import Condition, Until
from rules.games.troika import inventory, rolls, status
from rules.games.troika.conditions import Clock, Status
from rules.games.troika.inventory import Weapon
from rules.games.troika.sheet import MIN_STAMINA
from rules.games.troika.topics import Topic
from rules.games.troika.types import Character, Play, Situation

LUCKY_BLOW = 2


def deal_damage(
    play: Play,
    attacker: Character,
    victim: Character,
    weapons: Sequence[Weapon],
    modifiers: Sequence[Modifier] = (),
    *,
    mighty: bool = False,
) -> Steps[None]:
    """Roll for Damage. With several weapons in hand, the die is read on the one that hurts most."""
    hit, purpose = f"{attacker} has hit {victim}.", f"add {LUCKY_BLOW} to the Damage Roll"
    meant = not (victim.allied_with(attacker) or status.helpless(attacker))
    if meant and (
        yield from rolls.offer_luck(play, attacker, purpose, Topic.LUCK_FOR_DAMAGE, cause=hit)
    ):
        modifiers = [*modifiers, Modifier("Luck", LUCKY_BLOW)]
    victim.unmark(Status.UNAWARE)
    roll = yield from play.roll("d6", "Damage", attacker, modifiers)
    weapon = max(weapons, key=lambda w: w.row.at(roll.total - protection(play, victim, w)))
    stopped = protection(play, victim, weapon)
    amount = weapon.row.at(roll.total - stopped) * (2 if mighty else 1)
    notes = [
        *([weapon.name] if attacker.sheet_known else []),
        *([f"armour takes {stopped} off the die"] if stopped and victim.sheet_known else []),
        *(["doubled"] if mighty else []),
    ]
    cause = f" ({', '.join(notes)})" if notes else ""
    yield from hurt(play, victim, amount, cause, roll)


def from_the_floor(attacker: Character, victim: Character) -> Modifier:
    return Modifier(Status.PRONE.label, rolls.floor_penalty(attacker, victim))


def protection(table: Situation, victim: Character, weapon: Weapon) -> int:
    """What armour and a shield take off the Damage Roll."""
    armour, shield = inventory.armour(victim.sheet), int(inventory.has_shield(victim.sheet))
    if table.house.pierce_shields:
        return max(armour + shield - weapon.row.pierces, 0)
    return max(armour - weapon.row.pierces, 0) + shield


def hurt_by_dice(play: Play, victim: Character, notation: str, cause: str) -> Steps[None]:
    """Harm that is read straight off the dice."""
    roll = yield from play.roll(notation, "Stamina lost", victim)
    yield from hurt(play, victim, roll.total, f" to {cause}", roll)


def hurt(play: Play, victim: Character, amount: int, cause: str, *shown: Roll) -> Steps[None]:
    left = victim.sheet.stamina - amount
    known = victim.sheet_known and left > 0
    play.tell(
        f"{victim} loses {amount} Stamina{cause}{f' and has {left} left' if known else ''}.",
        *shown,
        tone=Tone.HARM,
        aside="" if victim.sheet_known else f"{victim} is at {left} Stamina.",
    )
    yield from lose(play, victim, amount)
    if amount >= 5 and victim.has(Status.SWOLLEN_HEAD) and not status.dead(victim):
        yield from _head_bursts(play, victim)


def lose(play: Play, victim: Character, amount: int) -> Steps[None]:
    """Take Stamina off, and see whether they live."""
    if not amount or status.dead(victim):
        return
    victim.unmark(Status.ASLEEP)
    victim.sheet.stamina = max(victim.sheet.stamina - amount, MIN_STAMINA)
    if status.dead(victim):
        yield from kill(play, victim)
    elif status.dying(victim):
        play.local.stack.drop_aim(victim.id)
        until = "before End of Round" if play.in_fight else "at once"
        plea = f", and needs help {until}" if victim.in_party else ""
        play.tell(f"{victim} is dying{plea}.", tone=Tone.HARM)


def kill(play: Play, victim: Character) -> Steps[None]:
    play.local.stack.drop_aim(victim.id)
    doom = f"{victim} is about to die."
    if play.house.luck_cheats_death and (
        yield from rolls.offer_luck(
            play, victim, "cheat death", Topic.LUCK_AGAINST_DEATH, cause=doom, default="test"
        )
    ):
        victim.sheet.stamina = 1
        until = Until(timers.FIGHT if play.in_fight else Clock.HOUR)
        victim.conditions.append(Condition(key=Status.UNCONSCIOUS, until=until))
        play.tell(f"{victim} is out of action, but alive.", tone=Tone.SUCCESS)
        return
    victim.sheet.stamina = min(victim.sheet.stamina, -1)
    victim.conditions = []
    play.tell(f"{victim} is dead.", tone=Tone.HARM)


def heal(character: Character, amount: int) -> int:
    """How much they regain: Stamina never passes its starting value, and the dead get none."""
    sheet = character.sheet
    regained = (
        0 if status.dead(character) else max(min(amount, sheet.max_stamina - sheet.stamina), 0)
    )
    sheet.stamina += regained
    return regained


def mark(character: Character, key: str, until: Until | None = None) -> None:
    """Put a condition on, in place of any with that key."""
    character.unmark(key)
    if not status.dead(character):
        character.conditions.append(Condition(key=key, until=until))


def bystanders(table: Situation, centre: Character) -> list[Character]:
    return [
        other
        for other in table.present
        if other is not centre
        and not status.dead(other)
        and table.board.within(centre, other, table.house.nearby)
    ]


def _head_bursts(play: Play, victim: Character) -> Steps[None]:
    if (yield from rolls.resists(play, victim, "a bursting head")):
        return
    victim.unmark(Status.SWOLLEN_HEAD)
    play.tell(f"{victim}'s swollen head bursts!", tone=Tone.HARM)
    yield from kill(play, victim)
    for other in bystanders(play, victim):
        yield from hurt_by_dice(play, other, "2d6", "the blast")
