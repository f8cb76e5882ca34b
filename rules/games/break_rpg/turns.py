"""Initiative by Speed, and what begins and ends with a turn or a fight."""

from msgspec.structs import replace

from rules.engine import readying, timers
from rules.engine.actions import can_take_any
from rules.engine.display import Panel
from rules.engine.events import Tone
from rules.engine.prompts import Steps
from rules.games.break_rpg import harm
from rules.games.break_rpg.catalogue import RELEASE_SPELL
from rules.games.break_rpg.conditions import Clock, Status
from rules.games.break_rpg.local import Local, Turn
from rules.games.break_rpg.types import Character, Play, Situation, TurnOrder
from rules.games.break_rpg.values import is_finished, most_hearts, pace, why_down


class BySpeed(TurnOrder):
    def roll(self, play: Play, character: Character) -> Steps[int]:
        if character.id not in (*play.fight.order.scores, *play.local.left):
            _start_afresh(play, character)
        dice = pace(play, character).initiative_dice
        notation = f"{dice}d20" if play.house.sum_initiative else f"{dice}d20kh1"
        roll = yield from play.roll(notation, "Initiative", character)
        told = f"{character} rolls {roll.total} for initiative."
        play.tell(told, roll, tone=Tone.MINOR, sheet_of=character, plural="roll initiative")
        return roll.total

    def tie_break(self, table: Situation, character: Character) -> tuple[int, ...]:
        return pace(table, character).initiative_dice, character.in_party

    def rerolls(self, table: Situation, character: Character) -> bool:
        return table.house.reroll_initiative and not why_down(character)

    def close_round(self, play: Play) -> Steps[None]:
        timers.tick(play, Clock.MOMENT)
        yield from ()

    def open_turn(self, play: Play, character: Character) -> Steps[None]:
        play.local.turn = Turn(began_prone=character.has(Status.PRONE))
        harm.bleed(play, character)
        harm.begin_last_turn(character)
        if character.has(Status.STALLED) and not why_down(character):
            harm.stall(play, character)
            told = f"{character} is {Status.STALLED.label}, and has no Action this turn."
            play.tell(told, tone=Tone.FAILURE)
        if character.has(Status.CONCENTRATING):
            yield from RELEASE_SPELL.offer(play, character)

    def close_turn(self, play: Play, character: Character) -> Steps[None]:
        harm.end_last_turn(play, character)
        yield from ()

    def panel(self, table: Situation) -> Panel:
        """A foe's React, or a secret one, is in the aside alone, which no player is sent."""
        panel, items = super().panel(table), []
        for item, character in zip(panel.items, table.combatants, strict=True):
            if character.readied_openly:
                item = replace(item, detail=f"{item.detail} · React")
            elif character.readied:
                secrets = filter(None, (item.aside, readying.describe(table, character)))
                item = replace(item, aside=" · ".join(secrets))
            items.append(item)
        return replace(panel, items=tuple(items))


def is_spent(table: Situation, character: Character) -> bool:
    turn = table.local.turn
    if turn.yielded or why_down(character):
        return True
    return turn.acted and not can_take_any(table, character)


def _start_afresh(play: Play, character: Character) -> None:
    """Clear what a fight has left on the sheet."""
    character.sheet.injuries = 0
    if play.house.forget_tricks:
        character.sheet.wise_to, character.sheet.immune_to = [], []


def refill(play: Play, character: Character) -> None:
    if play.house.hearts_refill and not is_finished(character):
        character.sheet.hearts = most_hearts(character)


def finish(play: Play) -> None:
    for character in play.present:
        harm.succumb(play, character)
        if character.id not in (*play.fight.members, *play.local.left):
            continue
        if character.has(Status.DYING):
            play.tell(f"{character} still needs First Aid.", tone=Tone.HARM)
        _start_afresh(play, character)
        refill(play, character)
    play.state.local = Local()
    if play.house.hearts_refill:
        play.tell("The survivors' Hearts refill.", tone=Tone.MINOR)
