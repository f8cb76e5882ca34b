"""A definition's rolls: from the sheet, at the GM's asking, and in an action."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace

from rules.dice import Expression
from rules.engine import conditions
from rules.engine.asking import AskingAnyone, Call, Contest, ContestSide
from rules.engine.display import Check
from rules.engine.effects import formulas
from rules.engine.effects.context import Result, evaluate, shaping_dice
from rules.engine.effects.language import DiceRoll, GameTest, Verdict
from rules.engine.errors import Refused, Unplayable
from rules.engine.events import Modifier, Roll, Tone
from rules.engine.group_rolls import RollResult
from rules.engine.inputs import Number, Values
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.engine.statuses import Rolls
from rules.games.any_game.definition import ON_ROLL, RollRule
from rules.games.any_game.state import House, Local, Sheet, World
from rules.games.any_game.stats import Stats
from rules.games.any_game.types import Character, Play, Situation

FREE = "free:"
"""Before a free field's id, the id of its check."""


class Degree(Labelled):
    CRITICAL = "critical", "Critical success"


def open_to(table: Situation, who: Character) -> Iterator[RollRule]:
    """The game's rolls, and one for each free field."""
    yield from table.game.definition.rolls
    for each in who.sheet.free:
        yield RollRule(id=FREE + each.id, name=each.name, dice=each.value, against="")


def checks(table: Situation, who: Character, stats: Stats) -> Iterator[Check]:
    for rule in open_to(table, who):
        shown = None
        with suppress(Unplayable):
            shown = formulas.read(rule.dice, stats.named)
        if not rule.id.startswith(FREE) or (shown and shown.terms):
            yield Check(rule.id, rule.name, _brief(shown) if shown else "")


def _brief(expression: Expression) -> str:
    bonus = f"{expression.constant:+}" if expression.constant else ""
    return formulas.dice_of(expression) + bonus if expression.terms else str(expression.constant)


def rule_for(table: Situation, who: Character, key: str) -> RollRule:
    rule = next((each for each in open_to(table, who) if each.id == key), None)
    if rule is None:
        raise Refused("That roll is no longer in the rules.")
    return rule


def throw(
    play: Play,
    formula: str,
    label: str,
    who: Character,
    *modifiers: Modifier,
    target: Character | None = None,
) -> Steps[Roll]:
    expression = evaluate(play, formula, who, target)
    added = [Modifier("Modifier", expression.constant), *modifiers]
    shaped_by = shaping_dice(play, formula, who, target)
    return play.roll(formulas.dice_of(expression), label, who, added, shaped_by=shaped_by)


def _throw_for(play: Play, rule: RollRule, who: Character, modifier: int) -> Steps[Roll]:
    """A helpful modifier is taken off a roll that is meant to be low."""
    kinds, sign = (Rolls.ANY, ON_ROLL + rule.id), -1 if rule.under else 1
    helped = [*conditions.modifiers(play, who, *kinds), Modifier("Situation", modifier)]
    signed = (Modifier(each.label, sign * each.value) for each in helped)
    roll = yield from throw(play, rule.dice, rule.name, who, *signed)
    conditions.use_up(play, who, *kinds)
    return roll


def _needed(
    play: Play, rule: RollRule, who: Character, target: Character | None
) -> Steps[tuple[int | None, list[Roll]]]:
    """What the roll must reach, if that can be said, and any dice that say so."""
    if not rule.against or (target is None and formulas.reads_target(rule.against)):
        return None, []
    if not (fixed := evaluate(play, rule.against, who, target)).terms:
        return fixed.constant, []
    roll = yield from throw(play, rule.against, "Against", who, target=target)
    return roll.total, [roll]


def _anyone_like(who: Character) -> Character:
    """Stands for the target of a roll that the GM asks for."""
    return replace(who, sheet=Sheet(), conditions=[])


def is_critical(rule: RollRule, natural: int) -> bool:
    reached = natural <= rule.critical if rule.under else natural >= rule.critical
    return bool(rule.critical) and reached


def check(
    play: Play,
    who: Character,
    key: str,
    modifier: int,
    difficulty: int | None = None,
    target: Character | None = None,
) -> Steps[RollResult]:
    rule = rule_for(play, who, key)
    roll = yield from _throw_for(play, rule, who, modifier)
    needed, against = difficulty, list[Roll]()
    if needed is None:
        needed, against = yield from _needed(play, rule, who, target)
    if needed is None:
        play.tell(f"{who} rolls {rule.name}.", roll)
        return RollResult(detail=str(roll.total))
    passed = roll.total <= needed if rule.under else roll.total >= needed
    critical = passed and is_critical(rule, roll.natural)
    verdict = "succeeds critically" if critical else "succeeds" if passed else "fails"
    bar = who.private(f" for {needed} or {'under' if rule.under else 'more'}")
    tone = Tone.SUCCESS if passed else Tone.FAILURE
    play.tell(f"{who} rolls {rule.name}{bar}, and {verdict}.", roll, *against, tone=tone)
    return RollResult(passed, str(roll.total))


def as_dice(rule: RollRule, test: GameTest, opposing: RollRule | None) -> DiceRoll:
    sign = "-" if rule.under else "+"
    dice = f"{rule.dice or 0}{sign}({test.modifier})" if test.modifier else rule.dice
    return DiceRoll(
        dice, opposing.dice if opposing else test.difficulty or rule.against, rule.under
    )


def graded(rule: RollRule, result: Result, attack: str) -> Result:
    """With any critical, and for an attack, told as one."""
    passed = result.key == Verdict.SUCCESS
    critical = passed and is_critical(rule, result.die)
    text = f"{attack}, and {'hits' if passed else 'misses'}." if attack else result.text
    key = Degree.CRITICAL if critical else result.key
    return dataclasses.replace(result, key=key, text=text + " A critical!" * critical)


class Asking(AskingAnyone[Sheet, World, House, Local]):
    difficulty = (
        Number(
            name="reach", label="To reach", optional=True, hint="Empty for what it usually needs."
        ),
    )
    opposed_rule = "The better roll wins, and nobody wins a tie."

    def skills(self, table: Situation) -> Mapping[str, str]:
        return {each.id: each.name for each in table.game.definition.rolls}

    def terms(self, values: Values) -> Sequence[str]:
        return [f"To reach {values.number('reach')}."] if "reach" in values else []

    def roll(self, play: Play, call: Call[Sheet]) -> Steps[RollResult]:
        reach = call.values.number("reach") if "reach" in call.values else None
        return check(play, call.who, call.skill, call.modifier, reach, _anyone_like(call.who))

    def oppose(self, play: Play, first: Call[Sheet], second: Call[Sheet]) -> Steps[Contest[Sheet]]:
        """Of two low rolls, the better is the one that is further under what it needs."""
        sides = []
        for call in (first, second):
            rule = rule_for(play, call.who, call.skill)
            roll = yield from _throw_for(play, rule, call.who, call.modifier)
            if rule.under:
                needed, against = yield from _needed(play, rule, call.who, _anyone_like(call.who))
                sides.append((call.who, ContestSide((needed or 0) - roll.total, [roll, *against])))
            else:
                sides.append((call.who, ContestSide(roll.total, [roll])))
        return Contest.of_higher(sides[0], sides[1], on_a_tie=None)
