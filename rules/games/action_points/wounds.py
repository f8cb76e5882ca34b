"""Losing health, and how bad the loss is."""

from rules.engine import conditions
from rules.engine.events import Roll, Tone
from rules.games.action_points.arithmetic import AVERAGE_ROLL
from rules.games.action_points.status import Status
from rules.games.action_points.types import Character, Play, Situation


def hurt(play: Play, victim: Character, damage: int, *rolls: Roll, working: str = "") -> None:
    if damage <= 0:
        play.tell(f"{victim} is unharmed.", *rolls, aside=working)
        return
    victim.sheet.health = max(victim.sheet.health - damage, 0)
    falls = " and goes down" if victim.sheet.down else ""
    play.tell(f"{victim} takes {damage} damage{falls}.", *rolls, tone=Tone.HARM, aside=working)
    conditions.end(play, victim, Status.FOCUSING)
    collapse_if_down(victim)
    play.harmed(victim, damage)


def collapse_if_down(character: Character) -> None:
    if character.sheet.down:
        character.sheet.ap, character.sheet.hiding, character.readied = 0, None, None


def wounded(character: Character) -> bool:
    return character.sheet.health < character.sheet.max_health


def difficulty(table: Situation, patient: Character) -> int:
    """Of tending their wounds, and of the Hardiness roll to heal them."""
    lost = max(1 - patient.sheet.health / patient.sheet.max_health, 0)
    return AVERAGE_ROLL + round(table.house.crafts.severity * lost)
