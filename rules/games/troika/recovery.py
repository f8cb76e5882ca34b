"""Rest, the passing of hours, and getting better."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.engine import conditions, zones
from rules.engine.events import Modifier, Roll, Tone
from rules.engine.prompts import Steps
from rules.engine.statuses import Until
from rules.games.troika import harm, inventory, status
from rules.games.troika.conditions import Clock, Status
from rules.games.troika.rolls import DOUBLE_SIX
from rules.games.troika.sheet import MAX_RANK, Adventurer, Skill, Spell, Trait, has_trait
from rules.games.troika.types import Character, Play

NIGHT = 8
HOURS = {Clock.HOUR.value: 1, Clock.NIGHT.value: NIGHT}
SOLDERED_AN_HOUR = 3
DAY = 24
WEEK = 7 * DAY


def rest(play: Play, character: Character) -> Steps[None]:
    if status.dead(character):
        return
    if peril := status.in_peril(character):
        play.tell(f"{character} is {peril.lower()}, and cannot rest.", tone=Tone.FAILURE)
        return
    pass_hours(play, [character], NIGHT)
    conditions.end(play, character, Status.ASLEEP, Status.PRONE)
    play.tell(f"{character} rests.")
    if not has_trait(character.sheet, Trait.ENGINE):
        sleep = yield from play.roll("2d6", "Stamina regained", character)
        harm.heal(play, character, sleep.total, sleep)
    elif any(each.trait is Trait.SOLDERS for each in inventory.carried(character.sheet)):
        harm.heal(play, character, SOLDERED_AN_HOUR * NIGHT)
    if sheet := status.adventurer(character):
        fortune = yield from play.roll("2d6", "Luck regained", character)
        restore_luck(play, character, fortune.total, fortune)
        sheet.meals, sheet.rested = 0, bool(ticked(sheet))
        if sheet.rested:
            play.tell(f"{character} can now Get better.", sheet_of=character)


def restore_luck(play: Play, character: Character, amount: int, *shown: Roll) -> None:
    if sheet := status.adventurer(character):
        regained = max(min(amount, sheet.max_luck - sheet.luck), 0)
        sheet.luck += regained
        told = f"{character} regains {regained} Luck."
        play.tell(told, *shown, tone=Tone.SUCCESS, sheet_of=character)


def pass_hours(play: Play, characters: Iterable[Character], hours: int) -> None:
    """What was counted in rounds is over too, a round being about a minute."""
    for character in characters:
        if hours >= DAY and (sheet := status.adventurer(character)):
            sheet.meals = 0
        character.uses = {k: v for k, v in character.uses.items() if HOURS.get(v.clock, 1) > hours}
        for condition in list(character.conditions):
            if left := _left_after(condition.until, hours):
                condition.until = left
            elif condition.until:
                conditions.lift(play, character, condition)


def age_zones(play: Play, hours: int) -> None:
    for zone in play.board.zones:
        if left := _left_after(zone.until, hours):
            zones.update(play, replace(zone, until=left))
        elif zone.until:
            zones.clear(play, zone)


def _left_after(until: Until | None, hours: int) -> Until | None:
    if not until or until.clock not in HOURS:
        return None
    left = until.count - hours // HOURS[until.clock]
    return replace(until, count=left) if left > 0 else None


def learnt(sheet: Adventurer) -> list[Skill | Spell]:
    return [*sheet.skills, *sheet.spells]


def ticked(sheet: Adventurer) -> list[Skill | Spell]:
    return [each for each in learnt(sheet) if each.ticked]


def _beats_total(
    play: Play, who: Character, skill: Skill | Spell, tries: list[Roll]
) -> Steps[bool]:
    """Roll above the Skill Total. From 12 up, that takes two twelves running."""
    total = who.sheet.skill + skill.rank
    beat = [Modifier("Skill Total to beat", -total)] if total < DOUBLE_SIX else []
    tries.append((yield from play.roll("2d6", f"Improve {skill.name}", who, beat)))
    if beat or tries[-1].natural != DOUBLE_SIX:
        return bool(beat) and tries[-1].total > 0
    tries.append((yield from play.roll("2d6", "A second twelve", who)))
    return tries[-1].natural == DOUBLE_SIX


def advance(play: Play, character: Character, skill: Skill | Spell) -> Steps[None]:
    tries: list[Roll] = []
    better = yield from _beats_total(play, character, skill, tries)
    bookish = isinstance(skill, Spell) or skill.bookish
    if better and bookish and has_trait(character.sheet, Trait.SLOW_STUDY):
        better = yield from _beats_total(play, character, skill, tries)
    if better:
        skill.rank = min(skill.rank + 1, MAX_RANK)
    play.tell(
        f"{character}'s {skill.name} {'rises to' if better else 'stays at'} rank {skill.rank}.",
        *tries,
        tone=Tone.SUCCESS if better else Tone.PLAIN,
        sheet_of=character,
    )
