"""What the language of effects means under a definition."""

from collections.abc import Iterable, Sequence
from typing import Any

from rules.engine import conditions, cover
from rules.engine.actions import Timing
from rules.engine.caching import cached_property
from rules.engine.display import Fact, Pool
from rules.engine.effects import formulas, rolling
from rules.engine.effects.context import Result, most
from rules.engine.effects.language import GameTest, Verdict, Words
from rules.engine.errors import Unplayable
from rules.engine.events import Modifier
from rules.engine.game import Game
from rules.engine.labels import terms
from rules.engine.prompts import Steps
from rules.engine.state import Uses
from rules.games.any_game import rolls
from rules.games.any_game.conditions import modifiable
from rules.games.any_game.definition import MOST, ON_ROLL, Allowance, Definition, RollRule
from rules.games.any_game.rolls import Degree
from rules.games.any_game.stats import Stats, modifiers_on, names_in
from rules.games.any_game.types import Act, Character, Context, Play, Situation, Vocabulary

SPENT = "allowance:"
"""Before an allowance's id, its key among a character's `uses`."""


def left_of(table: Situation, who: Character, allowance: Allowance) -> int:
    spent = who.uses.get(SPENT + allowance.id)
    try:
        return max(most(table, allowance.count, who) - (spent.count if spent else 0), 0)
    except Unplayable:
        return 0


def _cover(table: Situation, act: Act, target: Character | None) -> list[Modifier]:
    counts = table.house.cover and act.action.attack
    is_behind = counts and target and cover.sheltered(table.board, target, act.actor)
    return [Modifier("Cover", table.house.cover)] if is_behind else []


class TaughtVocabulary(Vocabulary):
    results = (*Verdict, *Degree)
    falls_back = {Degree.CRITICAL: Verdict.SUCCESS}
    shows_modifier = False  # `roll_dice` leaves a closed sheet's share out of the roll.

    def __init__(self, game: Game[Any, Any, Any, Any]) -> None:
        super().__init__(game)
        self.definition: Definition = game.definition
        self.names = names_in(self.definition)
        self.allowances = {each.id: each for each in self.definition.allowances}
        self.efforts = terms({key: each.name for key, each in self.allowances.items()})
        self.tests = terms({each.id: each.name for each in self.definition.rolls})
        self.rolls = terms(modifiable(self.definition))

    @cached_property
    def fields(self) -> Sequence[str]:
        values = (*self.definition.numbers, *self.definition.derived)
        pools = (prefix + each.handle for each in self.definition.pools for prefix in ("", MOST))
        return [*(each.handle for each in values), *pools]

    def has_field(self, name: str) -> bool:
        return name in self.names

    def number(self, table: Situation, character: Character, name: str) -> int:
        modifiers = modifiers_on(table, character, secrets=True)
        return Stats(self.names, character.sheet, modifiers).named(name)

    @property
    def reaction_effort(self) -> str:
        return "reaction" if "reaction" in self.allowances else super().reaction_effort

    def pool_labels(self) -> dict[str, str]:
        return {each.id: each.name for each in self.definition.pools}

    def pool(self, table: Situation, who: Character, key: str) -> Pool | None:
        return super().pool(table, who, f"pools.{self.key(Words.POOLS, key)}")

    def cannot_take(
        self, table: Situation, actor: Character, effort: str, timing: Timing
    ) -> str | None:
        allowance = self._charged(effort, timing)
        if allowance and not left_of(table, actor, allowance):
            return f"No {allowance.name} left"
        return None

    def take(self, play: Play, act: Act, effort: str) -> None:
        if allowance := self._charged(effort, act.timing):
            uses, key = act.actor.uses, SPENT + allowance.id
            uses[key] = Uses(uses[key].count + 1 if key in uses else 1, allowance.returns)

    def _charged(self, effort: str, timing: Timing) -> Allowance | None:
        return self.allowances.get(effort) if timing in (Timing.TURN, Timing.REACTION) else None

    def roll_test(
        self,
        context: Context,
        test: GameTest,
        who: Character,
        rival: Character | None,
        purpose: str,
    ) -> Steps[Result]:
        rule, action = self._rule(test.test), context.act.action
        opposing = self._rule(test.against) if test.against and rival else None
        set_by = rival if opposing else context.actor if test.difficulty else who
        asked = rolls.as_dice(rule, test, opposing)
        purpose = purpose and f"{rule.name} {purpose}"
        added = _cover(context.play, context.act, rival) if who is context.actor else []
        result = yield from rolling.roll_dice(
            context, asked, who, rival, purpose, ON_ROLL + rule.id, set_by=set_by, added=added
        )
        means = "" if action.id == "attack" else f" with {action.name}"
        is_attack = action.attack and rival and not purpose
        return rolls.graded(rule, result, f"{who} attacks {rival}{means}" if is_attack else "")

    def is_opposed(self, test: GameTest) -> bool:
        asked = rolls.as_dice(self._rule(test.test), test, None)
        return bool(test.against) or formulas.reads_target(asked.dice, asked.against)

    def forecast_test(
        self, table: Situation, act: Act, test: GameTest, rival: Character | None
    ) -> Iterable[Fact]:
        rule = self._rule(test.test)
        opposing = self._rule(test.against) if test.against and rival else None
        asked, set_by = rolls.as_dice(rule, test, opposing), rival if opposing else act.actor
        added = _cover(table, act, rival)
        return rolling.dice_forecast(
            table, act, asked, rival, ON_ROLL + rule.id, set_by=set_by, added=added
        )

    def _rule(self, key: str) -> RollRule:
        key = self.key(Words.TESTS, key)
        rule = next((each for each in self.definition.rolls if each.id == key), None)
        if rule is None:
            raise Unplayable(f"The roll “{key}” is no longer in the rules.")
        return rule

    def harm(self, context: Context, victim: Character, amount: int, kind: str) -> Steps[None]:
        if context.act.action.attack and victim is not context.actor:
            amount = max(amount + conditions.damage_bonus(context.play, context.actor, victim), 0)
        return super().harm(context, victim, amount, kind)
