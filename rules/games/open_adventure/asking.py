"""The Action Checks that the GM asks for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.engine import reactions
from rules.engine.asking import AskingAnyone, Call, Contest, ContestSide
from rules.engine.events import Modifier, sum_of
from rules.engine.group_rolls import RollResult
from rules.engine.inputs import Number, Values
from rules.engine.prompts import Steps
from rules.games.open_adventure import attempts, checks, scores
from rules.games.open_adventure.house import House
from rules.games.open_adventure.local import Local
from rules.games.open_adventure.plans import USUAL_DIFFICULTY, CheckPlan
from rules.games.open_adventure.procedures.rolled import Rolled
from rules.games.open_adventure.sheet import Attribute, Kind, Sheet
from rules.games.open_adventure.types import Character, Play, Situation
from rules.games.open_adventure.world import World

REACTION, WITH_MO, ACTION = "reaction", "_mo", "action:"
LADDER = "3 very easy, 6 easy, 9 moderate, 12 hard, 15 very hard."


class Asking(AskingAnyone[Sheet, World, House, Local]):
    modifier_hint = "Benefits, or below 0 Drawbacks."
    difficulty = (
        Number(
            name="ds", label="Difficulty", default=USUAL_DIFFICULTY, low=0, high=99, hint=LADDER
        ),
    )
    opposed_rule = "An Opposed Check: the second’s total is the first’s Difficulty Score."

    def skills(self, table: Situation) -> Mapping[str, str]:
        actions = sorted(_checked_actions(table).items(), key=lambda pair: pair[1].name)
        return {
            **{each.value: each.label for each in Attribute},
            REACTION: "Reaction",
            **{key: action.name for key, action in actions},
            **{each + WITH_MO: f"{each.label} + MO" for each in Attribute},
        }

    def terms(self, values: Values) -> Sequence[str]:
        return [f"Against Difficulty {values.number('ds')}."] if "ds" in values else []

    def roll(self, play: Play, call: Call[Sheet]) -> Steps[RollResult]:
        plan = _plan(play, call).at(call.values.number("ds"))
        result = (yield from attempts.make(play, plan, f"{call.who} rolls {call.label}")).result
        detail = "critical" if result.fumbled else str(result.total)
        return RollResult(result.success, detail)

    def oppose(self, play: Play, first: Call[Sheet], second: Call[Sheet]) -> Steps[Contest[Sheet]]:
        """Each side's Drawbacks come off its own total, so that the two can be compared."""
        mine, theirs = _plan(play, first, second.who), _plan(play, second, first.who)
        resisted = yield from checks.throw(play, second.who, second.label, theirs.score, 0)
        others = ContestSide(max(resisted.total - sum_of(theirs.added), 0), resisted.rolls)
        drawbacks, wins_ties = sum_of(mine.added), play.house.actor_wins_ties
        needed = others.score + drawbacks + (not wins_ties)
        result = yield from checks.throw(play, first.who, first.label, mine.score, needed)
        for plan in (mine, theirs):
            attempts.use_up(play, plan)
        unshown = result.rolls
        if first.who.in_party:
            text, unshown = f"{first.who} rolls {first.label}", ()
            known = play.can_read(first.who, second.who)
            result = yield from checks.announce(
                play, first.who, result, text, known=known, rivals=[second.who]
            )
        ours = ContestSide(result.total - drawbacks, unshown)
        if result.fumbled:
            return Contest(ours, others, second.who, "on a critical failure")
        favoured = first if wins_ties else second
        return Contest.of_higher((first.who, ours), (second.who, others), on_a_tie=favoured.who)


def _checked_actions(table: Situation) -> dict[str, Rolled]:
    """Those whose Action Score needs no weapon and no spell, by key."""
    return {
        ACTION + action.id: action
        for action in table.actions.values()
        if isinstance(action, Rolled) and action.attributes and not (action.attack or action.spell)
    }


def _plan(table: Situation, call: Call[Sheet], *rivals: Character) -> CheckPlan:
    """An action counts their MO only if they are trained in it."""
    who, key = call.who, call.skill
    if action := _checked_actions(table).get(key):
        plan = CheckPlan.of(table, who, action, scores.best_of(who, action.attributes), rivals)
    else:
        attribute = _attribute(who, key.removesuffix(WITH_MO))
        plan = CheckPlan.of(table, who, reactions.HAPPENING, attribute, rivals)
        plan = replace(plan, trained=key.endswith(WITH_MO))
        if key == REACTION:
            beyond = scores.reaction(who) - who.sheet.stats.score(attribute)
            plan = plan.plus(Modifier("Reaction", beyond))
    plan = plan.plus(Modifier("Benefits", max(call.modifier, 0)))
    return plan.minus(Modifier("Drawbacks", max(-call.modifier, 0)))


def _attribute(who: Character, key: str) -> Attribute:
    """An NPC's sheet has one check for each kind."""
    if key == REACTION:
        return scores.best_of(who, [kind.agility for kind in Kind])
    return Kind(key).attributes[0] if key in list(Kind) else Attribute(key)
