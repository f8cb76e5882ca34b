"""Rest, the passing of hours, and getting better."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.engine import timers
from rules.engine.events import Modifier, Tone
from rules.engine.prompts import Steps
from rules.games.troika import harm, status
from rules.games.troika.conditions import Clock, Status
from rules.games.troika.rolls import DOUBLE_SIX
from rules.games.troika.sheet import MAX_RANK, Adventurer, Skill, Spell
from rules.games.troika.types import Character, Play

NIGHT = 8
DAY = 24
WEEK = 7 * DAY


def rest(play: Play, character: Character) -> Steps[None]:
    if status.dead(character):
        return
    if peril := status.in_peril(character):
        play.tell(f"{character} is {peril.lower()}, and cannot rest.", tone=Tone.FAILURE)
        return
    pass_hours(play, [character], NIGHT)
    character.unmark(Status.ASLEEP)
    character.unmark(Status.PRONE)
    sleep = yield from play.roll("2d6", "Stamina regained", character)
    text = f"{character} rests, and regains {harm.heal(character, sleep.total)} Stamina"
    sheet = status.adventurer(character)
    if sheet is None:
        play.tell(f"{text}.", sleep, tone=Tone.SUCCESS, secret=not character.sheet_known)
        return
    fortune = yield from play.roll("2d6", "Luck regained", character)
    text += f" and {restore_luck(sheet, fortune.total)} Luck."
    sheet.meals, sheet.rested = 0, bool(ticked(sheet))
    if sheet.rested:
        text += " Time to Get better."
    play.tell(text, sleep, fortune, tone=Tone.SUCCESS, secret=not character.sheet_known)


def restore_luck(sheet: Adventurer, amount: int) -> int:
    regained = max(min(amount, sheet.max_luck - sheet.luck), 0)
    sheet.luck += regained
    return regained


def pass_hours(play: Play, characters: Iterable[Character], hours: int) -> None:
    """What was counted in rounds is over too, a round being about a minute."""
    for character in characters:
        if hours >= DAY and (sheet := status.adventurer(character)):
            sheet.meals = 0
        for condition in list(character.conditions):
            until = condition.until
            if until and until.clock == Clock.HOUR and until.count > hours:
                condition.until = replace(until, count=until.count - hours)
            elif until:
                timers.lift(play, character, condition)


def learnt(sheet: Adventurer) -> list[Skill | Spell]:
    return [*sheet.skills, *sheet.spells]


def ticked(sheet: Adventurer) -> list[Skill | Spell]:
    return [each for each in learnt(sheet) if each.ticked]


def advance(play: Play, character: Character, skill: Skill | Spell) -> Steps[None]:
    """Roll above the Skill Total. From 12 up, that takes two twelves running."""
    total = character.sheet.skill + skill.rank
    beat = [Modifier("Skill Total to beat", -total)] if total < DOUBLE_SIX else []
    tries = [(yield from play.roll("2d6", f"Improve {skill.name}", character, beat))]
    if beat:
        better = tries[0].total > 0
    else:
        if tries[0].natural == DOUBLE_SIX:
            tries.append((yield from play.roll("2d6", "A second twelve", character)))
        better = all(each.natural == DOUBLE_SIX for each in tries)
    if better:
        skill.rank = min(skill.rank + 1, MAX_RANK)
    play.tell(
        f"{character}'s {skill.name} {'rises to' if better else 'stays at'} rank {skill.rank}.",
        *tries,
        tone=Tone.SUCCESS if better else Tone.PLAIN,
        secret=not character.sheet_known,
    )
