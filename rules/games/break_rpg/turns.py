"""Initiative by Speed, and the passing of turns."""

from rules.engine import readying, timers
from rules.engine.actions import unavailable
from rules.engine.display import Item, Layout, Panel
from rules.engine.events import Tone
from rules.engine.prompts import Steps
from rules.games.break_rpg import harm
from rules.games.break_rpg.catalogue import RELEASE_SPELL
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.local import Local, Turn
from rules.games.break_rpg.types import Character, Play, Situation
from rules.games.break_rpg.values import is_finished, most_hearts, pace, why_down


def roll_initiative(play: Play, character: Character) -> Steps[None]:
    if character.gone:
        return
    dice = pace(play, character).initiative_dice
    notation = f"{dice}d20" if play.house.sum_initiative else f"{dice}d20kh1"
    roll = yield from play.roll(notation, "Initiative", character)
    character.sheet.initiative = min(max(roll.total, 0), 999)
    told = f"{character} rolls {roll.total} for initiative."
    if character.sheet_known:
        play.tell(told, roll, tone=Tone.MINOR)
    else:  # The number of dice is their Speed.
        faces = ", ".join(str(die.face) for die in roll.dice)
        play.tell(told, tone=Tone.MINOR, aside=f"{notation}: {faces}.")
    line_up(play)


def line_up(play: Play) -> None:
    """Highest first, which is the order of Reacts too. Ties go to the faster, then the party."""

    def rank(member: str) -> tuple[int, int, bool]:
        character = play.state.characters[member]
        dice = pace(play, character).initiative_dice
        return -character.sheet.initiative, -dice, character.is_foe

    play.fight.members.sort(key=rank)


def start(play: Play) -> Steps[None]:
    play.state.local = Local()
    for character in play.combatants:
        yield from join(play, character)
    yield from advance(play)


def advance(play: Play) -> Steps[None]:
    """Pass the turn to the next who can take it. With nobody able, one more round goes by."""
    _finish_turn(play)
    if (yield from _rest_of_round(play)):
        return
    yield from _next_round(play)
    yield from _rest_of_round(play)


def _rest_of_round(play: Play) -> Steps[bool]:
    """Whether someone was found to take a turn."""
    while character := _next_up(play):
        yield from _begin_turn(play, character)
        if not why_down(character) and not character.gone:
            return True
        _finish_turn(play)
    return False


def _next_up(table: Situation) -> Character | None:
    done = table.local.had_turn
    return next((each for each in table.combatants if each.id not in done), None)


def _next_round(play: Play) -> Steps[None]:
    timers.tick(play, timers.ROUND)
    play.fight.round += 1
    play.local.had_turn = []
    play.tell(f"Round {play.fight.round}.", tone=Tone.ROUND)
    if play.house.reroll_initiative:
        for character in play.combatants:
            if not why_down(character):
                yield from roll_initiative(play, character)


def _begin_turn(play: Play, character: Character) -> Steps[None]:
    play.local.had_turn.append(character.id)
    play.local.turn = Turn()
    harm.bleed(play, character)
    if not why_down(character):
        play.tell(f"{character}'s turn.", tone=Tone.TURN)
    timers.begin_turn(play, character)
    harm.begin_last_turn(character)
    if character.has(Status.STALLED) and not why_down(character):
        character.unmark(Status.STALLED)
        play.local.turn.acted = True
        play.tell(
            f"{character} is {Status.STALLED.label}, and has no Action this turn.",
            tone=Tone.FAILURE,
        )
    if character.has(Status.CONCENTRATING):
        yield from RELEASE_SPELL.offer(play, character)


def _finish_turn(play: Play) -> None:
    if active := play.active:
        harm.end_last_turn(play, active)
    timers.finish_turn(play)


def is_spent(table: Situation, character: Character) -> bool:
    turn = table.local.turn
    if turn.yielded or why_down(character):
        return True
    return turn.acted and not any(
        action.listed(table, character) and not unavailable(table, character, action)
        for action in table.actions_of(character)
    )


def join(play: Play, character: Character) -> Steps[None]:
    if character.id not in play.local.left:
        _start_afresh(play, character)
    return roll_initiative(play, character)


def leave(play: Play, character: Character) -> None:
    character.unmark(Status.CONCENTRATING)
    harm.end_last_turn(play, character)
    if character.id not in play.local.left:
        play.local.left.append(character.id)
    if play.fight.active == character.id:
        play.local.turn = Turn()


def _start_afresh(play: Play, character: Character) -> None:
    """Clear what an earlier fight has left on the sheet."""
    character.sheet.injuries = 0
    if play.house.forget_tricks:
        character.sheet.wise_to, character.sheet.immune_to = [], []


def finish(play: Play) -> None:
    fought = {*play.fight.members, *play.local.left}
    for character in play.present:
        harm.succumb(play, character)
        if character.id not in fought:
            continue
        if character.has(Status.DYING):
            play.tell(f"{character} still needs First Aid.", tone=Tone.HARM)
        character.unmark(Status.CONCENTRATING)
        character.unmark(Status.STALLED)
        _start_afresh(play, character)
        if play.house.hearts_refill and not is_finished(character):
            character.sheet.hearts = most_hearts(character)
    play.state.local = Local()
    if play.house.hearts_refill:
        play.tell("The survivors' Hearts refill.", tone=Tone.MINOR)


def order_panel(table: Situation) -> Panel:
    items = tuple(_item(table, character) for character in table.combatants)
    return Panel(title="Initiative", layout=Layout.ORDER, items=items)


def _item(table: Situation, character: Character) -> Item:
    """A foe's React, or a secret one, is in the aside alone, which no player is sent."""
    current = table.active is character
    armed = " · React" if character.readied_openly else ""
    return Item(
        label=str(character),
        detail=f"{character.sheet.initiative}{armed}",
        character=character.id,
        current=current,
        spent=bool(why_down(character)) or (character.id in table.local.had_turn and not current),
        hostile=character.is_foe,
        aside="" if character.readied_openly else readying.describe(table, character),
    )
