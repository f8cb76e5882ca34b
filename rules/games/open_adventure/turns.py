"""The turn order, and the end of a Round."""

from rules.engine import conditions, initiative, timers
from rules.engine.events import Tone
from rules.engine.prompts import Steps
from rules.games.open_adventure import challenges, checks, injury, scores, status, upkeep
from rules.games.open_adventure.house import House
from rules.games.open_adventure.local import Cost, Local
from rules.games.open_adventure.sheet import Hero, Sheet
from rules.games.open_adventure.talents import Edge
from rules.games.open_adventure.types import Character, Play, Situation
from rules.games.open_adventure.world import World


class TurnOrder(initiative.TurnOrder[Sheet, World, House, Local]):
    title = "Turn order"

    def roll(self, play: Play, character: Character) -> Steps[int]:
        """A hero rolls Reaction once for the Encounter; a stat block uses the score itself."""
        sheet = character.sheet
        if not isinstance(sheet.stats, Hero):
            return sheet.stats.reaction + sheet.perk(Edge.TURN_ORDER)
        result = yield from checks.throw(play, character, "Reaction", scores.reaction(character), 0)
        told = f"{character} rolls {result.total} for Reaction."
        play.tell(told, *result.rolls, tone=Tone.MINOR, plural="roll for Reaction")
        return result.total + sheet.perk(Edge.TURN_ORDER)

    def upcoming(self, table: Situation) -> list[Character]:
        first = table.fight.round == 1
        waiting = super().upcoming(table)
        return sorted(waiting, key=lambda each: not (first and each.sheet.perk(Edge.ACTS_FIRST)))

    def tie_break(self, table: Situation, character: Character) -> tuple[int, ...]:
        return (character.in_party == table.house.party_first,)

    def sits_out(self, table: Situation, character: Character) -> bool:
        return bool(status.out(character))

    def open_turn(self, play: Play, character: Character) -> Steps[None]:
        timers.tick(play, upkeep.Clock.NEXT_ACTION, character)
        local = play.local
        borrowed = local.borrowed.pop(character.id, [])
        local.major, local.minor = Cost.MAJOR not in borrowed, Cost.MINOR not in borrowed
        local.upkept = not local.major
        yield from ()

    def close_turn(self, play: Play, character: Character) -> Steps[None]:
        if not play.local.upkept:
            upkeep.lapse(play, character)
        yield from ()

    def close_round(self, play: Play) -> Steps[None]:
        return end_round(play)


def end_round(play: Play) -> Steps[None]:
    yield from challenges.end_round(play)
    for character in play.present:
        if not character.gone:
            yield from injury.end_of_round(play, character)


def is_spent(table: Situation, character: Character) -> bool:
    can_use_minor = table.local.minor and conditions.can_act(table, character)
    return bool(status.out(character)) or not (table.local.major or can_use_minor)
