"""The rolls that the GM asks for."""

from collections.abc import Mapping, Sequence

from rules.engine.asking import AskingAnyone, Call, Contest, ContestSide
from rules.engine.events import Modifier, Roll, Tone
from rules.engine.group_rolls import RollResult
from rules.engine.inputs import Number, Values
from rules.engine.prompts import Steps
from rules.games.action_points.arithmetic import AVERAGE_ROLL
from rules.games.action_points.house import House
from rules.games.action_points.local import Local
from rules.games.action_points.rolls import SKILLS, skill_roll
from rules.games.action_points.sheet import Sheet
from rules.games.action_points.types import Character, Play, Situation
from rules.games.action_points.world import World


class Asking(AskingAnyone[Sheet, World, House, Local]):
    difficulty = (Number(name="dc", label="DC", default=AVERAGE_ROLL, hint="32 is even at +0."),)
    opposed_rule = "The second’s total is the first’s DC, so the first wins a tie."

    def skills(self, table: Situation) -> Mapping[str, str]:
        return SKILLS

    def terms(self, values: Values) -> Sequence[str]:
        return [f"Against DC {values.number('dc')}."] if "dc" in values else []

    def roll(self, play: Play, call: Call[Sheet]) -> Steps[RollResult]:
        roll, needed = (yield from _roll(play, call)), call.values.number("dc")
        passed = roll.total >= needed
        verb, tone = ("succeeds", Tone.SUCCESS) if passed else ("fails", Tone.FAILURE)
        play.tell(
            f"{call.who} rolls {roll.label} against DC {needed}, and {verb}.", roll, tone=tone
        )
        return RollResult(passed, str(roll.total))

    def oppose(self, play: Play, first: Call[Sheet], second: Call[Sheet]) -> Steps[Contest[Sheet]]:
        mine = yield from _roll(play, first, second.who)
        theirs = yield from _roll(play, second, first.who)
        return Contest.of_higher(
            (first.who, ContestSide(mine.total, [mine])),
            (second.who, ContestSide(theirs.total, [theirs])),
            on_a_tie=first.who,
        )


def _roll(play: Play, call: Call[Sheet], against: Character | None = None) -> Steps[Roll]:
    circumstances = Modifier("Circumstances", call.modifier)
    return skill_roll(play, call.who, call.skill, circumstances, against=against).roll(play)
