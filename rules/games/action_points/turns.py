"""Initiative, ambush, and the flow of action points from round to round."""

from statistics import fmean

from rules.engine import timers
from rules.engine.events import Modifier, Tone
from rules.engine.prompts import Steps
from rules.engine.state import Side
from rules.games.action_points import awareness, effort
from rules.games.action_points.arithmetic import AVERAGE_ROLL, DICE, DOUBLING
from rules.games.action_points.sheet import Footwork, Momentum
from rules.games.action_points.types import Character, Play, Situation

OPENING_AP = 4


def _initiative(table: Situation, character: Character) -> int:
    return table.local.initiative.get(character.id, 0)


def order(table: Situation) -> list[Character]:
    return sorted(table.combatants, key=lambda character: -_initiative(table, character))


def _standing(table: Situation) -> list[Character]:
    return [character for character in order(table) if not character.sheet.down]


def _ambushers(table: Situation) -> list[Character]:
    """The side that the GM named, or else the one that is all sneaking and not wholly noticed."""
    standing = _standing(table)
    if table.local.ambushers:
        return [each for each in standing if each.side is table.local.ambushers]
    visible = table.unconcealed(standing)
    sides = ([each for each in visible if each.side is side] for side in (Side.PARTY, Side.FOE))
    sneaking = [side for side in sides if side and all(each.sheet.hiding for each in side)]
    if len(sneaking) != 1:
        return []
    prey = [each for each in visible if each.opposes(sneaking[0][0])]
    noticed = all(awareness.penalty(each, sneaker) == 0 for each in prey for sneaker in sneaking[0])
    return [] if noticed else sneaking[0]


def _spring_ambush(play: Play, ambushers: list[Character]) -> Steps[int]:
    """The group's Stealth check against the other group's Perception, as a bonus to initiative."""
    leader = ambushers[0]
    prey = [c for c in _standing(play) if c.opposes(leader) and play.knows(leader, c)]
    if not prey:
        return 0
    stealth = fmean(
        effort.total(effort.modifiers(play, each, "stealth", 1)) + each.sheet.body.stealth
        for each in ambushers
    )
    needed = AVERAGE_ROLL + round(fmean(each.sheet.skills.perception for each in prey))
    roll = yield from play.roll(DICE, "Ambush", leader, [Modifier("Group stealth", round(stealth))])
    bonus = max(roll.total - needed, 0)
    play.tell(f"{leader} leads an ambush.", roll, aside=f"Against {needed}.")
    if bonus:
        play.tell("The ambush is sprung!", tone=Tone.SUCCESS, aside=f"+{bonus} to initiative.")
    else:
        play.tell("The ambush is seen coming.", tone=Tone.FAILURE)
    return bonus


def _roll_initiative(play: Play, character: Character, ambush: int = 0) -> Steps[None]:
    if character.gone:
        return
    modifiers = [*effort.modifiers(play, character, "perception"), Modifier("Ambush", ambush)]
    roll = yield from play.roll(DICE, "Initiative", character, modifiers)
    play.tell(f"{character} rolls initiative.", roll, tone=Tone.MINOR)
    if not character.gone:
        play.local.initiative[character.id] = roll.total
        character.sheet.footwork = Footwork(facing=character.sheet.footwork.facing)


def _give_opening_ap(play: Play, character: Character, ambushers: list[Character]) -> None:
    """A hidden foe sets nobody's pace unless it is ambushing, or the count would betray it."""
    rivals = play.unconcealed(_standing(play))
    best = max(_initiative(play, each) for each in (character, *rivals, *ambushers))
    halvings = (best - _initiative(play, character)) // DOUBLING
    opening = max(OPENING_AP // 2**halvings, play.house.economy.least_opening)
    character.sheet.ap = 0 if character.sheet.down else opening


def start_fight(play: Play) -> Steps[None]:
    play.local.initiative, play.local.acted = {}, []
    ambushers, play.local.ambushers = _ambushers(play), None
    bonus = (yield from _spring_ambush(play, ambushers)) if ambushers else 0
    for character in play.combatants:
        yield from _roll_initiative(play, character, bonus if character in ambushers else 0)
    for character in play.combatants:
        _give_opening_ap(play, character, ambushers)
    if party := [each for each in _standing(play) if each.in_party]:
        play.tell(f"Opening AP: {', '.join(f'{each} {each.sheet.ap}' for each in party)}.")
    end_turn(play)


def join_fight(play: Play, character: Character) -> Steps[None]:
    yield from _roll_initiative(play, character)
    _give_opening_ap(play, character, [])


def leave_fight(play: Play, character: Character) -> None:
    play.local.initiative.pop(character.id, None)
    sheet = character.sheet
    sheet.ap, sheet.wind, sheet.footwork = 0, sheet.max_wind, Footwork()
    effort.lower_aim(character)


def end_turn(play: Play) -> None:
    """Everyone has AP once a new round begins, so the search for the next turn ends."""
    if active := play.active:
        _close_turn(play, active)
    while _standing(play):
        character = next(
            (each for each in _standing(play) if each.id not in play.local.acted), None
        )
        if character is None:
            _new_round(play)
            continue
        play.local.acted.append(character.id)
        timers.begin_turn(play, character)
        if character.sheet.ap:
            play.tell(f"{character}'s turn.", tone=Tone.TURN)
            awareness.check_passive_sight(play)
            return
        if character.sheet_known:
            play.tell(f"{character} has no AP to act with.", tone=Tone.MINOR)
        else:
            play.tell(f"{character} lets the turn go by.", tone=Tone.MINOR, aside="No AP.")
        _close_turn(play, character)


def _close_turn(play: Play, character: Character) -> None:
    footwork = character.sheet.footwork
    if not footwork.moved_this_turn:
        footwork.strides, footwork.momentum = [], Momentum()
        if character.sheet.hiding:
            character.sheet.hiding.noise = 0
    footwork.moved_this_turn = False
    timers.finish_turn(play)


def _new_round(play: Play) -> None:
    economy = play.house.economy
    play.fight.round += 1
    play.local.acted = []
    play.tell(f"Round {play.fight.round}. Everyone gains {economy.income} AP.", tone=Tone.ROUND)
    timers.tick(play, timers.ROUND)
    for character in play.combatants:
        sheet = character.sheet
        if not sheet.down:
            sheet.ap = min(sheet.ap + economy.income, economy.most)
            effort.regain_wind(character, play.house.fatigue.wind_per_round)
