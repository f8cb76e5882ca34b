"""What the language of effects means in BREAK!!."""

from collections.abc import Iterable
from functools import partial

from rules.engine import conditions
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.effects.context import Result, evaluate
from rules.engine.effects.language import GameTest, Words
from rules.engine.effects.vocabulary import SpecialRule
from rules.engine.events import Modifier
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.engine.statuses import Rolls
from rules.games.break_rpg import economy, effects, harm, rolls, values
from rules.games.break_rpg.rolls import Degree, Odds
from rules.games.break_rpg.sheet import Aptitude, Effect
from rules.games.break_rpg.types import Act, Character, Context, Play, Situation, Vocabulary


class Combat(Labelled):
    ATTACK = "attack", "Attack, against Defense Rating"


def _inflict(effect: Effect, context: Context, victims: list[Character], amount: int) -> None:
    result = effects.Result(effect)
    for victim in victims:
        effects.inflict(context.play, context.actor, victim, result)


class BreakVocabulary(Vocabulary):
    efforts = tuple(economy.Effort)
    tests = (*Aptitude, Combat.ATTACK)
    trap_test, trap_harm = Aptitude.DEXTERITY.value, "1"
    results = tuple(Degree)
    falls_back = {Degree.CRITICAL_SUCCESS: Degree.SUCCESS, Degree.CRITICAL_FAILURE: Degree.FAILURE}
    specials = {
        each.value: SpecialRule(f"{each.label}, as by a Trick", partial(_inflict, each))
        for each in Effect
        if each is not Effect.WORDS
    }
    numbers = {"defense_rating": values.defense}

    def pool_labels(self) -> dict[str, str]:
        return {"hearts": "Hearts", "mana": "Mana"}

    def cannot_take(
        self, table: Situation, actor: Character, effort: str, timing: Timing
    ) -> str | None:
        return economy.lacking(table, actor, effort, timing)

    def take(self, play: Play, act: Act, effort: str) -> None:
        economy.spend(play, act, effort)

    def roll_test(
        self,
        context: Context,
        test: GameTest,
        who: Character,
        rival: Character | None,
        purpose: str,
    ) -> Steps[Result]:
        play, modifier = context.play, (yield from context.amount(test.modifier))
        odds, *rivals = self._odds(play, test, who, rival, modifier)
        odds.label = f"{odds.label} {purpose}".strip()
        needed = self._needed(play, test, context.actor, odds)
        if test.test != Combat.ATTACK:
            degree, roll = yield from rolls.check(play, odds, rivals, needed)
            return Result(degree, roll.natural)
        roll = yield from odds.roll(play)
        if rival:
            conditions.use_up(play, rival, Rolls.DEFENCE, against=who)
        degree = rolls.judge(roll.natural, roll.total, needed)
        told = f"{who} attacks{f' {rival}' if rival else ''}: {rolls.VERDICTS[degree]}"
        return Result(degree, roll.natural, told, [roll])

    def forecast_test(
        self, table: Situation, act: Act, test: GameTest, rival: Character | None
    ) -> Iterable[Fact]:
        modifier = evaluate(table, test.modifier, act.actor, rival)
        odds, *rivals = self._odds(table, test, act.actor, rival, modifier.constant)
        needed = self._needed(table, test, act.actor, odds)
        if modifier.terms:
            return []  # The odds would be inexact.
        if test.test == Combat.ATTACK:
            return [*odds.facts(), odds.attack_chance("To hit", needed, *rolls.HITS)]
        return [*odds.facts(), odds.check_chance(table, "To succeed", rivals, needed)]

    def _odds(
        self,
        table: Situation,
        test: GameTest,
        who: Character,
        rival: Character | None,
        modifier: int,
    ) -> list[Odds]:
        """The roller's, and then any rival's."""

        def of(key: str, by: Character, *against: Character) -> Odds:
            if key == Combat.ATTACK:
                return rolls.attack_odds(table, by, *against)
            return rolls.check_odds(table, by, Aptitude(self.key(Words.TESTS, key)), *against)

        odds = of(test.test, who, *filter(None, [rival]))
        odds.scores.append(Modifier("Modifier", modifier))
        return [odds, of(test.against, rival, who)] if rival and test.against else [odds]

    def _needed(self, table: Situation, test: GameTest, actor: Character, odds: Odds) -> int:
        if test.difficulty.strip():
            target = odds.rival if odds.by is actor else odds.by
            return evaluate(table, test.difficulty, actor, target).bounds[1]
        if test.test != Combat.ATTACK:
            return rolls.SUCCESS
        return (
            values.defense(table, odds.rival, odds.by) if odds.rival else table.house.base_defense
        )

    def harm(self, context: Context, victim: Character, amount: int, kind: str) -> Steps[None]:
        if kind != "hearts":
            return super().harm(context, victim, amount, kind)
        by = context.actor if context.act.action.attack and victim is not context.actor else None
        return harm.hurt(context.play, victim, amount, *context.shown(), by=by)
