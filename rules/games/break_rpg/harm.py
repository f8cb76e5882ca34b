"""Hearts, injuries and death."""

from rules.engine import timers
from rules.engine.events import Tone
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.break_rpg import arms
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.house import Injury
from rules.games.break_rpg.sheet import Carried
from rules.games.break_rpg.types import Act, Character, Play
from rules.games.break_rpg.values import most_hearts, why_down

TURNS_TO_LIVE = 2
LAST_TURN = "last_turn"
"""The subject of a Mortal Wound once the turn that it allows has begun."""


class Severity(Labelled):
    LIGHT = "light", "Light"
    SEVERE = "severe", "Severe"
    CRITICAL = "critical", "Critical"


CONSEQUENCES: dict[Injury, tuple[tuple[Status, ...], str]] = {
    Injury.STALLED: ((Status.STALLED,), "They lose their next Action"),
    Injury.ARMOR_CRASH: ((Status.ARMOR_CRASH,), "Any armor is useless until mended"),
    Injury.OUT_COLD: ((Status.OUT_COLD, Status.PRONE), "First Aid can wake them"),
    Injury.WOUND: ((Status.WOUND,), "They have one Heart fewer until it mends"),
    Injury.BROKEN_ARM: (
        (Status.BROKEN_ARM,),
        "They lose the off hand, and attack at a Minor Penalty",
    ),
    Injury.BROKEN_LEG: (
        (Status.BROKEN_LEG, Status.PRONE),
        "They fall, and are Slow until it mends",
    ),
    Injury.SEVERED: (
        (Status.SEVERED, Status.DYING),
        "An arm is gone, and they need First Aid in 2 turns",
    ),
    Injury.MUTILATED: (
        (Status.WOUND, Status.OUT_COLD, Status.PRONE),
        "They take a Wound and are Out Cold",
    ),
    Injury.NEAR_DEATH: (
        (Status.DYING, Status.OUT_COLD, Status.PRONE),
        "They need First Aid within 2 turns",
    ),
    Injury.MORTAL_WOUND: ((Status.MORTAL_WOUND,), "They have one last turn"),
    Injury.QUIET_DEATH: ((Status.DEAD,), "They die at once"),
    Injury.MESSY_AFFAIR: ((Status.DEAD,), "They die at once"),
}


def in_hearts(count: int) -> str:
    return f"{count} Heart{'' if count == 1 else 's'}"


def hurt(play: Play, victim: Character, hearts: int) -> Steps[None]:
    """A hit that leaves someone with no Hearts, or finds them so, is an injury."""
    sheet = victim.sheet
    if victim.gone or victim.has(Status.DEAD):
        return
    sheet.hearts = max(sheet.hearts - hearts, 0)
    if sheet.hearts:
        play.tell(f"{victim} loses {in_hearts(hearts)}.", tone=Tone.HARM)
    elif sheet.mook:
        play.tell(f"{victim} is defeated.", tone=Tone.HARM)
    else:
        play.tell(f"{victim} takes {in_hearts(hearts)} of damage, with none left.", tone=Tone.HARM)
        yield from injure(play, victim, list(Severity)[min(sheet.injuries, 2)])
    if play.house.fragile_concentration:
        for focus in victim.marked(Status.CONCENTRATING):
            timers.lift(play, victim, focus)
    settle(play, victim)


def heal(play: Play, patient: Character, hearts: int) -> None:
    sheet = patient.sheet
    sheet.hearts = min(sheet.hearts + hearts, most_hearts(patient))
    play.tell(f"{patient} is healed for {in_hearts(hearts)}.", tone=Tone.SUCCESS)


def injure(play: Play, victim: Character, severity: Severity) -> Steps[None]:
    roll = yield from play.roll("d20", f"{severity.label} injury", victim)
    table = play.house.injury_table
    row = next((row for row in table if roll.total <= getattr(row, severity)), table[0])
    marks, meaning = CONSEQUENCES[row.injury]
    told = f"{victim} suffers a {severity.label.lower()} injury: {row.name}. {meaning}."
    play.tell(told, roll, tone=Tone.HARM)
    victim.sheet.injuries = min(victim.sheet.injuries + 1, 99)
    for key in marks:
        if key is Status.WOUND or not victim.has(key):
            victim.conditions.append(Condition(key=key))
    if Status.STALLED in marks:
        _stall(play, victim)
    if Status.MORTAL_WOUND in marks and play.active is victim and _action_to_come(play, victim):
        begin_last_turn(victim)
    settle(play, victim)


def _interrupted(play: Play, victim: Character) -> list[Act]:
    """Their Actions that a React has cut into, and that are yet to take effect."""
    return [act for act in play.acts[:-1] if act.actor is victim and act.action.provokes]


def _action_to_come(play: Play, victim: Character) -> bool:
    return bool(_interrupted(play, victim)) or (play.active is victim and not play.local.turn.acted)


def _stall(play: Play, victim: Character) -> None:
    """The next Action may be one that a React has interrupted, or this turn's."""
    if not _action_to_come(play, victim):
        return
    for act in _interrupted(play, victim):
        act.foiled = Status.STALLED.label
    if play.active is victim:
        play.local.turn.acted = True
    victim.unmark(Status.STALLED)


def settle(play: Play, character: Character) -> None:
    """Bring the rest of a character into line with their conditions."""
    sheet = character.sheet
    if character.has(Status.WOUND):
        sheet.hearts = min(sheet.hearts, most_hearts(character))
    if character.has(Status.BROKEN_ARM) or character.has(Status.SEVERED):
        for weapon in sheet.weapons:
            if weapon.carried is Carried.OFF_HAND:
                arms.drop(play, character, weapon)
    for dying in character.marked(Status.DYING):
        if dying.source is None:  # The count has not begun.
            dying.source, dying.level = character.id, dying.level or TURNS_TO_LIVE
    if why_down(character):
        character.readied = None
        character.unmark(Status.CONCENTRATING)
        character.unmark(Status.DEFENDING)
    if character.has(Status.DEAD):
        sheet.hearts = 0
        character.conditions = character.marked(Status.DEAD)[:1]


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
    character.conditions.append(Condition(key=Status.DEAD))
    settle(play, character)
    play.tell(f"{character} dies.", tone=Tone.HARM)


def fall(play: Play, victim: Character, feet: int) -> Steps[None]:
    play.tell(f"{victim} falls {feet} ft.", tone=Tone.HARM)
    if victim.sheet.mook:
        yield from hurt(play, victim, victim.sheet.hearts)
    else:
        severity = Severity.LIGHT if feet < 25 else Severity.SEVERE
        yield from injure(play, victim, Severity.CRITICAL if feet >= 40 else severity)
