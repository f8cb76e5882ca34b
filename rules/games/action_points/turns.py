"""Initiative, ambush, and the flow of action points from round to round."""

from statistics import fmean

from rules.engine.events import Modifier, Tone
from rules.engine.prompts import Steps
from rules.engine.state import Side
from rules.games.action_points import awareness, effort, footwork, rolls
from rules.games.action_points.arithmetic import AVERAGE_ROLL, DICE, DOUBLING
from rules.games.action_points.sheet import Footwork
from rules.games.action_points.types import Character, Play, Situation, TurnOrder

OPENING_AP = 4


def _standing(table: Situation, *sides: Side | None) -> list[Character]:
    return [c for c in table.combatants if not c.sheet.down and (not sides or c.side in sides)]


def _lying_in_wait(table: Situation) -> Side | None:
    """The one side whose visible members are all sneaking, unless they are all noticed."""
    party, foes = (table.unconcealed(_standing(table, side)) for side in (Side.PARTY, Side.FOE))
    for side, prey in ((party, foes), (foes, party)):
        sneaking, also = (all(each.sheet.hiding for each in group) for group in (side, prey))
        if sneaking and not also and any(awareness.penalty(p, s) != 0 for p in prey for s in side):
            return side[0].side
    return None


def _spring_ambush(play: Play, ambushers: list[Character]) -> Steps[int]:
    """The group's Stealth check against the other group's Perception, as a bonus to initiative."""
    leader = ambushers[0]
    prey = [c for c in _standing(play) if c.opposes(leader) and play.knows(leader, c)]
    if not prey:
        return 0
    stealth = fmean(
        rolls.skill_roll(play, each, "stealth").bonus + each.sheet.body.stealth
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


def _give_opening_ap(play: Play, character: Character) -> None:
    """A hidden foe sets nobody's pace unless it is ambushing, or the count would betray it."""
    scores = play.fight.order.scores
    rivals = (character, *play.unconcealed(_standing(play)), *_standing(play, play.local.ambushers))
    behind = max(scores.get(each.id, 0) for each in rivals) - scores.get(character.id, 0)
    opening = max(OPENING_AP // 2 ** (behind // DOUBLING), play.house.economy.least_opening)
    character.sheet.ap = 0 if character.sheet.down else opening


class Turns(TurnOrder):
    def start(self, play: Play) -> Steps[None]:
        play.local.ambushers = play.local.ambushers or _lying_in_wait(play)
        if ambushers := _standing(play, play.local.ambushers):
            play.local.ambush_bonus = yield from _spring_ambush(play, ambushers)
        yield from super().start(play)

    def join(self, play: Play, character: Character) -> Steps[None]:
        yield from super().join(play, character)
        _give_opening_ap(play, character)

    def roll(self, play: Play, character: Character) -> Steps[int]:
        character.sheet.footwork = Footwork(facing=character.sheet.footwork.facing)
        ambush = play.local.ambush_bonus * (character.side is play.local.ambushers)
        check = rolls.skill_roll(play, character, "perception", Modifier("Ambush", ambush))
        roll = yield from check.roll(play, "Initiative")
        play.tell(f"{character} rolls initiative.", roll, tone=Tone.MINOR, plural="roll initiative")
        return roll.total

    def tie_break(self, table: Situation, character: Character) -> tuple[int, ...]:
        return ()

    def sits_out(self, table: Situation, character: Character) -> bool:
        return character.sheet.down or not character.sheet.ap

    def note(self, table: Situation, character: Character) -> str:
        return character.private(f"{character.sheet.ap} AP")

    def open_fight(self, play: Play) -> Steps[None]:
        for character in play.combatants:
            _give_opening_ap(play, character)
        play.local.ambushers, play.local.ambush_bonus = None, 0
        if party := _standing(play, Side.PARTY):
            play.tell(f"Opening AP: {', '.join(f'{each} {each.sheet.ap}' for each in party)}.")
        yield from ()

    def open_round(self, play: Play) -> Steps[None]:
        economy = play.house.economy
        play.tell(f"Everyone gains {economy.income} AP.", tone=Tone.MINOR)
        for character in _standing(play):
            character.sheet.ap = min(character.sheet.ap + economy.income, economy.most)
            effort.regain_wind(character, play.house.fatigue.wind_per_round)
        yield from ()

    def open_turn(self, play: Play, character: Character) -> Steps[None]:
        character.sheet.footwork.moved_this_turn = False
        if not (character.sheet.down or character.sheet.ap):
            why = character.private("has no AP to act with", "lets the turn go by")
            play.tell(f"{character} {why}.", tone=Tone.MINOR)
        awareness.check_passive_sight(play)
        yield from ()

    def close_turn(self, play: Play, character: Character) -> Steps[None]:
        if not character.sheet.footwork.moved_this_turn:
            footwork.stand_still(play, character)
        character.sheet.footwork.moved_this_turn = False
        yield from ()
