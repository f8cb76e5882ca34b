"""Damage Rolls, and losing and regaining Stamina."""

from collections.abc import Sequence

from rules.engine import conditions
from rules.engine.events import Modifier, Roll, Tone, sum_of
from rules.engine.prompts import Steps
from rules.engine.statuses import Rolls, Span
from rules.games.troika import inventory, rolls, status
from rules.games.troika.conditions import Clock, OwnRolls, Status
from rules.games.troika.exchange import Result
from rules.games.troika.inventory import Weapon
from rules.games.troika.sheet import MIN_STAMINA, Trait, has_trait
from rules.games.troika.topics import Topic
from rules.games.troika.types import Character, Play, Situation

LUCKY_BLOW = 2


def deal_damage(
    play: Play,
    attacker: Character,
    victim: Character,
    weapons: Sequence[Weapon],
    result: Result | None = None,
    *extras: Modifier,
) -> Steps[None]:
    """Roll for Damage, after the exchange that had this result for the attacker, if any."""
    hit, purpose = f"{attacker} has hit {victim}.", f"for +{LUCKY_BLOW} on the Damage Roll"
    meant = not (victim.allied_with(attacker) or status.down(attacker))
    if meant and (yield from rolls.offer_luck(play, attacker, purpose, Topic.LUCK_FOR_DAMAGE, hit)):
        extras = (*extras, Modifier("Luck", LUCKY_BLOW))
    cherished = (
        Modifier(each.name, 1)
        for each in weapons
        if each.trait is Trait.CHERISHED and has_trait(attacker.sheet, each.trait)
    )
    modifiers = [*cherished, *damage_modifiers(play, attacker, victim, result), *extras]
    roll = yield from play.roll("d6", "Damage", attacker, modifiers)
    yield from wound(play, attacker, victim, weapons, roll.total, result, roll)
    if roll.natural == 1:
        conditions.end(play, attacker, Status.VENOM)


def damage_modifiers(
    table: Situation, attacker: Character, victim: Character, result: Result | None
) -> list[Modifier]:
    won = [*result.openings, rolls.from_the_floor(attacker, victim)] if result else []
    return [*won, *conditions.modifiers(table, attacker, Rolls.DAMAGE, against=victim)]


def wound(
    play: Play,
    attacker: Character,
    victim: Character,
    weapons: Sequence[Weapon],
    total: int,
    result: Result | None,
    *shown: Roll,
) -> Steps[None]:
    """Read a Damage Roll, after armour, on the row of whichever weapon then hurts most."""

    def damage(weapon: Weapon) -> int:
        silver = weapon.trait is Trait.SILVER and has_trait(victim.sheet, Trait.HURT_BY_SILVER)
        return weapon.row.at(total - protection(play, victim, weapon)) * (2 if silver else 1)

    weapon = max(weapons, key=damage)
    amount = damage(weapon) * (2 if result and result.mighty else 1)
    stopped, mighty = protection(play, victim, weapon), bool(result and result.mighty)
    conditions.use_up(play, attacker, Rolls.DAMAGE, against=victim)
    conditions.use_up(play, victim, OwnRolls.ARMOUR)
    conditions.end(play, victim, Status.UNAWARE)
    cause = attacker.private(f" ({weapon.name})") + (" from a Mighty Blow" if mighty else "")
    cause += victim.private(f" despite Armour {stopped}") if stopped else ""
    yield from hurt(play, victim, amount, cause, *shown, by=attacker)


def armour(table: Situation, wearer: Character) -> int:
    marked = sum_of(conditions.modifiers(table, wearer, OwnRolls.ARMOUR))
    return max(inventory.armour(wearer.sheet) + marked, 0)


def protection(table: Situation, victim: Character, weapon: Weapon) -> int:
    """What armour and a shield take off the Damage Roll."""
    worn, shield = armour(table, victim), int(inventory.has_shield(victim.sheet))
    if table.house.pierce_shields:
        return max(worn + shield - weapon.row.pierces, 0)
    return max(worn - weapon.row.pierces, 0) + shield


def hurt_by_dice(play: Play, victim: Character, notation: str, cause: str) -> Steps[None]:
    """Harm that is read straight off the dice."""
    roll = yield from play.roll(notation, "Stamina lost", victim)
    yield from hurt(play, victim, roll.total, f" to {cause}", roll)


def hurt(
    play: Play,
    victim: Character,
    amount: int,
    cause: str,
    *shown: Roll,
    by: Character | None = None,
) -> Steps[None]:
    if status.dead(victim):
        return
    if status.beyond_harm(victim):
        play.tell(f"Nothing can harm {victim}.", *shown)
        return
    left = victim.sheet.stamina - amount
    rest = victim.private(f" and has {left} left") if left > 0 else ""
    play.tell(f"{victim} loses {amount} Stamina{cause}{rest}.", *shown, tone=Tone.HARM)
    yield from lose(play, victim, amount)
    if amount >= 5 and victim.has(Status.SWOLLEN_HEAD) and not status.dead(victim):
        yield from _head_bursts(play, victim)
    play.harmed(victim, amount, by)


def lose(play: Play, victim: Character, amount: int) -> Steps[None]:
    """Take Stamina off, and see whether they live."""
    if not amount or status.dead(victim):
        return
    conditions.end(play, victim, Status.ASLEEP)
    victim.sheet.stamina = max(victim.sheet.stamina - amount, MIN_STAMINA)
    if status.dead(victim):
        yield from kill(play, victim)
    elif status.dying(victim):
        until = "before End of Round" if play.in_fight else "at once"
        plea = f", and needs help {until}" if victim.in_party else ""
        play.tell(f"{victim} is dying{plea}.", tone=Tone.HARM)


def kill(play: Play, victim: Character) -> Steps[None]:
    doom = f"{victim} is about to die."
    if play.house.luck_cheats_death and (
        yield from rolls.offer_luck(play, victim, "to cheat death", Topic.LUCK_AGAINST_DEATH, doom)
    ):
        victim.sheet.stamina = 1
        span = Span.FIGHT if play.in_fight else Clock.HOUR
        conditions.add(play, victim, Status.UNCONSCIOUS, span=span)
        play.tell(f"{victim} is out of action, but alive.", tone=Tone.SUCCESS)
        return
    victim.sheet.stamina = min(victim.sheet.stamina, -1)
    play.tell(f"{victim} is dead.", tone=Tone.HARM)
    for link in victim.marked(Status.LINKED):
        if (caster := play.find(link.source)) and not status.dead(caster):
            yield from kill(play, caster)


def heal(play: Play, patient: Character, amount: int, *shown: Roll) -> None:
    """Stamina never passes its starting value, and the dead get none."""
    sheet = patient.sheet
    if has_trait(sheet, Trait.UNDEAD):
        amount = (amount + 1) // 2
    regained = 0 if status.dead(patient) else max(min(amount, sheet.max_stamina - sheet.stamina), 0)
    sheet.stamina += regained
    told = f"{patient} regains {patient.private(f'{regained} ')}Stamina."
    play.tell(told, *shown, tone=Tone.SUCCESS)


def _head_bursts(play: Play, victim: Character) -> Steps[None]:
    if (yield from rolls.resists(play, victim, "against a bursting head")):
        return
    play.tell(f"{victim}'s swollen head bursts!", tone=Tone.HARM)
    conditions.end(play, victim, Status.SWOLLEN_HEAD)
    yield from kill(play, victim)
    for other in play.present:
        near = play.board.within(victim, other, play.house.nearby)
        if near and other is not victim and not status.dead(other):
            yield from hurt_by_dice(play, other, "2d6", "the blast")
