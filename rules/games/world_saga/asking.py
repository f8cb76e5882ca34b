"""The Tests that the GM asks for."""

from collections.abc import Mapping

from rules.engine.asking import AskingAnyone, Call, Contest, ContestSide
from rules.engine.group_rolls import RollResult
from rules.engine.prompts import Steps
from rules.games.world_saga import rolls
from rules.games.world_saga.house import House
from rules.games.world_saga.local import Local
from rules.games.world_saga.rolls import Mod, Result, Trial
from rules.games.world_saga.sheet import Sheet
from rules.games.world_saga.statuses import Use
from rules.games.world_saga.terms import Degree, Skill
from rules.games.world_saga.types import Character, Play, Situation
from rules.games.world_saga.world import World


class Asking(AskingAnyone[Sheet, World, House, Local]):
    modifier_hint = "A situation modifier, on the Target Number."
    opposed_rule = "An Opposed Test: the first is the Attacker, and the Defender wins a tie."

    def skills(self, table: Situation) -> Mapping[str, str]:
        return {each.value: each.label for each in (*Skill, Use.BLAST)}

    def roll(self, play: Play, call: Call[Sheet]) -> Steps[RollResult]:
        result = yield from roll_test(play, call.who, call.skill, call.modifier)
        is_plain = result.degree in (Degree.SUCCESS, Degree.FAILURE) and not result.score.critical
        return RollResult(result.passed, "" if is_plain else str(result))

    def oppose(self, play: Play, first: Call[Sheet], second: Call[Sheet]) -> Steps[Contest[Sheet]]:
        attack = _trial(first.who, first.skill, first.modifier, Use.ACTION, second.who)
        defence = _trial(second.who, second.skill, second.modifier, Use.DEFENCE, first.who)
        mine = yield from rolls.roll(play, attack)
        theirs = yield from rolls.roll(play, defence)
        ours, others = (
            ContestSide(each.score.die * each.passed, [each.roll]) for each in (mine, theirs)
        )
        if ours.score <= others.score and mine.score.beats(theirs.score):
            return Contest(ours, others, first.who, "with a Critical Success")
        return Contest.of_higher((first.who, ours), (second.who, others), on_a_tie=second.who)


def roll_test(play: Play, who: Character, check: str, modifier: int) -> Steps[Result]:
    """Roll and tell a Test for its own sake."""
    trial = _trial(who, check, modifier, Use.ACTION)
    result = yield from rolls.roll(play, trial)
    play.tell(f"{who} tests {trial.skill.label}: {result}.", result.roll, tone=result.tone)
    return result


def _trial(
    who: Character, check: str, modifier: int, use: Use, versus: Character | None = None
) -> Trial:
    skill, use = (Skill.REFLEXES, Use.BLAST) if check == Use.BLAST else (Skill(check), use)
    return Trial(who, skill, [Mod("Situation", modifier)], [use], versus)
