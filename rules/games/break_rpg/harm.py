"""Hearts, injuries and death."""

from rules.engine import conditions
from rules.engine.events import Roll, Tone
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.games.break_rpg import arms
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.economy import has_action
from rules.games.break_rpg.house import Injury
from rules.games.break_rpg.sheet import Carried
from rules.games.break_rpg.types import Act, Character, Play
from rules.games.break_rpg.values import is_defeated, is_finished, most_hearts, why_down

TURNS_TO_LIVE = 2
LAST_TURN = "last_turn"
"""The subject of a Mortal Wound once the turn that it allows has begun."""


class Severity(Labelled):
    LIGHT = "light", "Light"
    SEVERE = "severe", "Severe"
    CRITICAL = "critical", "Critical"


CONSEQUENCES = {
    Injury.STALLED: (Status.STALLED,),
    Injury.ARMOR_CRASH: (Status.ARMOR_CRASH,),
    Injury.OUT_COLD: (Status.OUT_COLD, Status.PRONE),
    Injury.WOUND: (Status.WOUND,),
    Injury.BROKEN_ARM: (Status.BROKEN_ARM,),
    Injury.BROKEN_LEG: (Status.BROKEN_LEG, Status.PRONE),
    Injury.SEVERED: (Status.SEVERED, Status.DYING),
    Injury.MUTILATED: (Status.WOUND, Status.OUT_COLD, Status.PRONE),
    Injury.NEAR_DEATH: (Status.DYING, Status.OUT_COLD, Status.PRONE),
    Injury.MORTAL_WOUND: (Status.MORTAL_WOUND,),
    Injury.QUIET_DEATH: (Status.DEAD,),
    Injury.MESSY_AFFAIR: (Status.DEAD,),
}


def in_hearts(count: int) -> str:
    return f"{count} Heart{'' if count == 1 else 's'}"


def hurt(
    play: Play, victim: Character, hearts: int, *shown: Roll, by: Character | None = None
) -> Steps[None]:
    """A hit that leaves someone with no Hearts, or finds them so, is an injury.

    `by` is an attacker, whose conditions may change the damage.
    """
    sheet = victim.sheet
    if by:
        hearts += conditions.damage_bonus(play, by, victim)
    if victim.gone or is_finished(victim) or hearts <= 0:
        play.tell(f"{victim} takes no damage.", *shown, tone=Tone.MINOR)
        return
    sheet.hearts = max(sheet.hearts - hearts, 0)
    if sheet.hearts:
        play.tell(f"{victim} loses {in_hearts(hearts)}.", *shown, tone=Tone.HARM)
    elif is_defeated(victim):
        play.tell(f"{victim} is defeated.", *shown, tone=Tone.HARM)
    else:
        told = f"{victim} takes {in_hearts(hearts)} of damage, with none left."
        play.tell(told, *shown, tone=Tone.HARM)
        yield from injure(play, victim, list(Severity)[min(sheet.injuries, 2)])
    if play.house.fragile_concentration:
        conditions.end(play, victim, Status.CONCENTRATING)
    settle(play, victim)
    play.harmed(victim, hearts, told=not is_defeated(victim))


def injure(play: Play, victim: Character, severity: Severity) -> Steps[None]:
    roll = yield from play.roll("d20", f"{severity.label} injury", victim)
    table = play.house.injury_table
    row = next((row for row in table if roll.total <= getattr(row, severity)), table[0])
    marks = CONSEQUENCES[row.injury]
    meaning = " ".join(each.rule.summary for each in marks if each is not Status.PRONE)
    told = f"{victim} suffers a {severity.label.lower()} injury: {row.name}. {meaning}"
    play.tell(told, roll, tone=Tone.HARM)
    victim.sheet.injuries = min(victim.sheet.injuries + 1, 99)
    for key in marks:
        if key is Status.WOUND or not victim.has(key):  # A second injury restarts no count.
            conditions.add(play, victim, key)
    if has_action(play, victim) or _interrupted(play, victim):
        if Status.STALLED in marks:
            stall(play, victim)
        if Status.MORTAL_WOUND in marks and play.active is victim:
            begin_last_turn(victim)
    settle(play, victim)


def _interrupted(play: Play, victim: Character) -> list[Act]:
    """Their Actions that a React has cut into, and that are yet to take effect."""
    return [act for act in play.acts[:-1] if act.actor is victim and act.action.provokes]


def stall(play: Play, victim: Character) -> None:
    """They lose this turn's Action, or the one that a React has interrupted."""
    for act in _interrupted(play, victim):
        act.foiled = Status.STALLED.label
    play.local.turn.acted |= play.active is victim
    for mark in victim.marked(Status.STALLED):
        victim.discard(mark)


def settle(play: Play, character: Character) -> None:
    """Bring the rest of a character into line with their conditions."""
    sheet = character.sheet
    if character.has(Status.WOUND):
        sheet.hearts = min(sheet.hearts, most_hearts(character))
    if arms.one_armed(character) and (weapon := arms.held(character, Carried.OFF_HAND)):
        arms.drop(play, character, weapon)
    for dying in character.marked(Status.DYING):
        if dying.source != character.id:  # The count has not begun.
            dying.source, dying.level = character.id, dying.level or TURNS_TO_LIVE
    if why_down(character):
        character.readied = None
    if character.has(Status.DEAD):
        sheet.hearts = 0
        character.conditions = character.marked(Status.DEAD)[:1]
    play.settle()


def bleed(play: Play, character: Character) -> None:
    """At the start of their turn. Everyone else has had two turns by the time it kills."""
    for dying in character.marked(Status.DYING)[:1]:
        if dying.level:
            left = "1 turn is" if dying.level == 1 else f"{dying.level} turns are"
            play.tell(f"{character} is dying. {left} left for First Aid.", tone=Tone.HARM)
            dying.level -= 1
        else:
            die(play, character)


def begin_last_turn(character: Character) -> None:
    for wound in character.marked(Status.MORTAL_WOUND):
        wound.subject, wound.note = LAST_TURN, "This is their last turn"


def end_last_turn(play: Play, character: Character) -> None:
    if any(wound.subject == LAST_TURN for wound in character.marked(Status.MORTAL_WOUND)):
        die(play, character)


def succumb(play: Play, character: Character) -> None:
    """A Mortal Wound kills, now that no last turn can come."""
    if character.has(Status.MORTAL_WOUND):
        die(play, character)


def die(play: Play, character: Character) -> None:
    conditions.add(play, character, Status.DEAD)
    settle(play, character)
    play.tell(f"{character} dies.", tone=Tone.HARM)


def fall(play: Play, victim: Character, feet: int) -> Steps[None]:
    play.tell(f"{victim} falls {feet} ft.", tone=Tone.HARM)
    victim.height = max(victim.height - feet, 0)
    if victim.sheet.mook:
        yield from hurt(play, victim, victim.sheet.hearts)
    else:
        severity = Severity.LIGHT if feet < 25 else Severity.SEVERE
        yield from injure(play, victim, Severity.CRITICAL if feet >= 40 else severity)
