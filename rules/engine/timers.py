"""The clocks that end conditions and zones. What a turn allows is each game's own affair."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from rules.engine import zones
from rules.engine.conditions import lift
from rules.engine.effects.language import Trigger
from rules.engine.events import Tone
from rules.engine.play import Play
from rules.engine.state import AnyCharacter, Character, Condition, S
from rules.engine.statuses import FightClock, Until

TURN_START = FightClock.TURN_START
TURN_END = FightClock.TURN_END
ROUND = FightClock.ROUND
FIGHT = FightClock.FIGHT


def tick(play: Play[S, Any, Any], clock: str, of: Character[S] | None = None) -> list[Condition]:
    """Count down all that is on this clock, and return the conditions that ran out."""

    def ticks(until: Until) -> bool:
        return until.clock == clock and until.of in (None, of and of.id)

    for zone in play.board.zones:
        if zone.until and ticks(zone.until) and zone.until.count > 1:
            zones.update(play, replace(zone, until=replace(zone.until, count=zone.until.count - 1)))
        elif zone.until and ticks(zone.until):
            zones.clear(play, zone)
    ended = []
    for character in play.present:
        if of is None or of is character:
            _restore_uses(character, [clock])
        for condition in list(character.conditions):
            if not (until := condition.until) or not ticks(until):
                continue
            if until.count > 1:
                condition.until = replace(until, count=until.count - 1)
            else:
                lift(play, character, condition)
                ended.append(condition)
    play.game.ticked(play, clock, of)
    return ended


def _restore_uses(character: AnyCharacter, clocks: Collection[str]) -> None:
    if character.uses:
        character.uses = {
            key: uses for key, uses in character.uses.items() if uses.clock not in clocks
        }


def move_on(play: Play[S, Any, Any]) -> None:
    """Give the turn a new id, so that a command meant for the last one is refused."""
    if play.in_fight:
        play.fight.turn = play.tape.new_id("turn")


def begin_turn(play: Play[S, Any, Any], character: Character[S]) -> None:
    """Hand the character the turn. An unused readied action lapses."""
    play.fight.active = character.id
    move_on(play)
    if character.readied:
        play.tell_of_readied(character, f"{character}'s readied action lapses.", tone=Tone.MINOR)
        character.readied = None
    tick(play, TURN_START, character)
    play.settle()
    play.happen(Trigger.TURN_STARTS, character)


def resume_turn(play: Play[S, Any, Any], character: Character[S]) -> None:
    """Hand back a turn that was put off after it began, so its start does not come twice."""
    play.fight.active = character.id
    move_on(play)


def finish_turn(play: Play[S, Any, Any]) -> None:
    if active := play.active:
        play.happen(Trigger.TURN_ENDS, active)
        tick(play, TURN_END, active)
    play.fight.active = None
    move_on(play)


def start_fight_clocks(play: Play[S, Any, Any]) -> None:
    """Give back the uses that anyone spent in a fight on another scene."""
    for character in play.present:
        _restore_uses(character, list(FightClock))
    move_on(play)


def stop_fight_clocks(play: Play[S, Any, Any]) -> None:
    """End what waits on turns and rounds that will not come."""
    for zone in play.board.zones:
        if zone.until and zone.until.clock in list(FightClock):
            zones.clear(play, zone)
    for character in play.present:
        character.readied = None
        _restore_uses(character, list(FightClock))
        for condition in list(character.conditions):
            if condition.until and condition.until.clock in list(FightClock):
                lift(play, character, condition)


def stop_clocks_of(play: Play[S, Any, Any], leaver: Character[S]) -> None:
    """End what waits on a leaver's turn, and what they bear for this fight or anyone's turn.

    What is counted in rounds goes on, because rounds pass for everyone on the scene.
    """
    leaver.readied = None
    for character in play.present:
        for condition in list(character.conditions):
            until = condition.until
            if not until or until.clock not in (TURN_START, TURN_END, FIGHT):
                continue
            if character is leaver or until.of == leaver.id:
                lift(play, character, condition)
