"""Conditions, and the clocks that end them. What a turn allows is each game's own affair."""

from typing import Any

from msgspec.structs import replace

from rules.engine.events import Tone
from rules.engine.labels import Labelled
from rules.engine.play import Play
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter, Character, Condition, S, Until


class FightClock(Labelled):
    TURN_START = "turn_start", "start of turn"
    TURN_END = "turn_end", "end of turn"
    ROUND = "round", "round"
    FIGHT = "fight", "fight"


TURN_START = FightClock.TURN_START
TURN_END = FightClock.TURN_END
ROUND = FightClock.ROUND
FIGHT = FightClock.FIGHT


def until_turn_of(character: AnyCharacter) -> Until:
    """Until the start of their next turn."""
    return Until(TURN_START, character.id)


def through_next_turn_of(table: AnySituation, character: AnyCharacter) -> Until:
    """Until the end of their next turn, which is not the one they may be in."""
    return Until(TURN_END, character.id, count=2 if table.active is character else 1)


def label(table: AnySituation, condition: Condition) -> str:
    return table.game.condition_labels.get(condition.key) or condition.label or condition.key


def title(table: AnySituation, condition: Condition) -> str:
    """The label, with any level."""
    words = label(table, condition)
    return f"{words} {condition.level}" if condition.level else words


def clock_label(table: AnySituation, clock: str) -> str:
    return next((each.label for each in (*FightClock, *table.game.clocks) if each == clock), clock)


def lifetime(table: AnySituation, until: Until) -> str:
    if (whose := table.find(until.of)) and until.clock in (TURN_START, TURN_END):
        return f"until the {'start' if until.clock == TURN_START else 'end'} of {whose}'s turn"
    if until.clock == FIGHT:
        return "until the fight ends"
    return f"{clock_label(table, until.clock)} × {until.count}"


def tick(play: Play[S, Any, Any], clock: str, of: Character[S] | None = None) -> list[Condition]:
    """Count down the conditions on this clock, and return those that ran out."""
    ended = []
    for character in play.present:
        for condition in list(character.conditions):
            until = condition.until
            if not until or until.clock != clock or until.of not in (None, of and of.id):
                continue
            if until.count > 1:
                condition.until = replace(until, count=until.count - 1)
            else:
                lift(play, character, condition)
                ended.append(condition)
    return ended


def lift(play: Play[S, Any, Any], character: Character[S], condition: Condition) -> None:
    character.discard(condition)
    play.tell(
        f"{title(play, condition)} ends for {character}.", tone=Tone.MINOR, secret=condition.secret
    )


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


def finish_turn(play: Play[S, Any, Any]) -> None:
    if active := play.active:
        tick(play, TURN_END, active)
    play.fight.active = None
    move_on(play)


def stop_fight_clocks(play: Play[S, Any, Any]) -> None:
    """End what waits on turns and rounds that will not come."""
    for character in play.present:
        character.readied = None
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
