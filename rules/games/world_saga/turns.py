"""Initiative, and what a turn allows."""

from rules.engine import conditions
from rules.engine.events import Tone
from rules.engine.initiative import TurnOrder
from rules.engine.prompts import Steps
from rules.games.world_saga import movement, rolls, status, tolerances
from rules.games.world_saga.house import House
from rules.games.world_saga.local import Local, Turn
from rules.games.world_saga.rolls import Trial
from rules.games.world_saga.sheet import Sheet
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Effort, Skill
from rules.games.world_saga.types import Character, Play, Situation
from rules.games.world_saga.world import World


class Initiative(TurnOrder[Sheet, World, House, Local]):
    def roll(self, play: Play, character: Character) -> Steps[int]:
        """Whoever is down goes last, without a roll."""
        if status.down(character):
            return 0
        reflexes = rolls.modifiers(play, Trial(character, Skill.REFLEXES))
        roll = yield from play.roll("d20", "Initiative", character, reflexes)
        # The die and the total together would give a foe's Reflexes away.
        told = f"{character} rolls initiative."
        play.tell(told, roll, tone=Tone.MINOR, sheet_of=character, plural="roll initiative")
        return roll.total

    def rerolls(self, table: Situation, character: Character) -> bool:
        return table.house.combat.reroll_initiative or not table.fight.order.scores.get(
            character.id
        )

    def open_fight(self, play: Play) -> Steps[None]:
        play.tell("Round 1.", tone=Tone.ROUND)
        yield from ()

    def open_turn(self, play: Play, character: Character) -> Steps[None]:
        play.local.turn = Turn()
        status.give_in(play, character)
        yield from _face_perils(play, character)

    def close_turn(self, play: Play, character: Character) -> Steps[None]:
        if character.has(Is.HIDDEN) and not status.out_of_sight(play, character):
            conditions.end(play, character, Is.HIDDEN)
        yield from ()

    def close_round(self, play: Play) -> Steps[None]:
        for character in play.combatants:
            if character.id in play.fight.order.delaying:
                yield from _face_perils(play, character)
        play.local.imperilled = []

    def note(self, table: Situation, character: Character) -> str:
        down = status.down(character)
        return down.label if down else super().note(table, character)


ORDER = Initiative()


def _face_perils(play: Play, who: Character) -> Steps[None]:
    """Once a round, however a Delay splits their turn or puts it off."""
    if who.id not in play.local.imperilled:
        play.local.imperilled.append(who.id)
        yield from tolerances.linger(play, who)


def cannot_take(table: Situation, effort: str) -> str | None:
    """Why this turn has no room for it."""
    turn = table.local.turn
    if effort != Effort.FREE and turn.spent >= 2:
        return "Nothing left this turn"
    return "Only a Move is left" if effort == Effort.ACTION and turn.acted else None


def take(play: Play, action_id: str, effort: str) -> None:
    turn = play.local.turn
    turn.taken.append(action_id)
    turn.spent += effort != Effort.FREE
    turn.acted |= effort == Effort.ACTION


def what_is_left(table: Situation, who: Character) -> list[str]:
    turn, left = table.local.turn, []
    if turn.over or status.down(who):
        return []
    if turn.spent < 2:
        left.append(
            "a Move" if turn.acted else "an action" if turn.spent else "a Move and an action"
        )
    if movement.under_way(table, who):
        left.append(f"{table.board.scale.show(movement.stride_left(table, who))} of the Stride")
    return left
