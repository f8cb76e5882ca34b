"""The Checks and Contests that the GM asks for."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.engine.asking import AskingAnyone, Call, Contest, ContestSide
from rules.engine.events import Modifier
from rules.engine.group_rolls import RollResult
from rules.engine.inputs import Values
from rules.engine.prompts import Steps
from rules.games.break_rpg import rolls
from rules.games.break_rpg.house import House
from rules.games.break_rpg.local import Local
from rules.games.break_rpg.rolls import Degree, Edge
from rules.games.break_rpg.sheet import Aptitude, Sheet
from rules.games.break_rpg.types import Character, Play, Situation
from rules.games.break_rpg.world import World


class Asking(AskingAnyone[Sheet, World, House, Local]):
    circumstances = tuple(replace(each, advanced=False) for each in rolls.CIRCUMSTANCES)
    opposed_rule = "A Contest: the higher roll wins, if it passes the Check."

    def skills(self, table: Situation) -> Mapping[str, str]:
        return {each.value: each.label for each in Aptitude}

    def terms(self, values: Values) -> Sequence[str]:
        shift, edge = int(values.text("shift")), Edge(values.text("edge"))
        given = [f"a {rolls.SHIFTS[shift]}"] * bool(shift) + [edge.label] * (edge != Edge.NEITHER)
        return [f"With {' and '.join(given)}."] if given else []

    def roll(self, play: Play, call: Call[Sheet]) -> Steps[RollResult]:
        degree, _ = yield from rolls.check(play, _odds(play, call))
        return RollResult(degree in rolls.HITS, "critical" * (degree is Degree.CRITICAL_SUCCESS))

    def oppose(self, play: Play, first: Call[Sheet], second: Call[Sheet]) -> Steps[Contest[Sheet]]:
        mine = yield from _odds(play, first, second.who).roll(play)
        theirs = yield from _odds(play, second, first.who).roll(play)
        ours, others = ContestSide(mine.total, [mine]), ContestSide(theirs.total, [theirs])
        if max(mine.total, theirs.total) < rolls.SUCCESS:
            return Contest(ours, others, None, "since both fail the Check")
        favoured = first if play.house.ties_to_actor else second
        return Contest.of_higher((first.who, ours), (second.who, others), on_a_tie=favoured.who)


def _odds(table: Situation, call: Call[Sheet], *against: Character) -> rolls.Odds:
    odds = rolls.check_odds(table, call.who, Aptitude(call.skill), *against)
    odds.scores.append(Modifier("Modifier", call.modifier))
    return odds.under(call.values)
