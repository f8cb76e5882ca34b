"""Words a script, so that its author can read back what they have made."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rules.engine.effects import language as e
from rules.engine.effects.language import At, Effect, Script, Trigger, Verdict, Who, Words
from rules.engine.statuses import Span

if TYPE_CHECKING:
    from rules.engine.game import AnyGame

LONGEST_QUOTE = 60
WHO = {Who.ACTOR: "the actor", Who.TARGET: "the target", Who.ALLIES: "each on the actor's side"}
ABOUT_NOBODY = (Trigger.ON_MY_TURN, Trigger.TURN_STARTS, Trigger.TURN_ENDS)
OF_AN_ATTACK: dict[str, str] = {Verdict.SUCCESS: "a hit", Verdict.FAILURE: "a miss"}


def describe(game: "AnyGame", script: Script, *, attack: bool = False, to_gm: bool = True) -> str:
    """Empty for a script that does nothing. What is secret is told only to the GM."""
    sentences = _Describer(game, to_gm).sentences(script, attack)
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences if each)


def lacks_target(script: Script) -> bool:
    """Whether an effect is meant for a target that the script by itself does not have."""
    if script.aim.at is not At.NOBODY or script.trigger not in ABOUT_NOBODY:
        return False
    return any(
        isinstance(each, e.Push) or getattr(each, "who", None) is Who.TARGET
        for each in script.every_effect()
        if not isinstance(each, e.Special)  # Many of those need no target.
    )


@dataclass(frozen=True)
class _Describer:
    game: "AnyGame"
    to_gm: bool

    def sentences(self, script: Script, attack: bool) -> Iterator[str]:
        if script.trigger is not Trigger.ON_MY_TURN:
            unasked = ", without asking" if script.unasked else ""
            yield f"when {_lower(script.trigger.label)}{unasked}"
        if script.needs:
            yield f"only if the actor {self.needs(script.needs)}"
        yield self.aim(script.aim)
        yield self.cost(script.cost)
        yield self.effects(script.effects)
        if not isinstance(script.roll, e.NoRoll):
            yield f"the actor {self.roll(script.roll)}"
        for outcome in script.outcomes:
            said = [f"the log says {_quoted(outcome.says)}"] if outcome.says else []
            if follows := self.effects(outcome.effects) or "".join(said):
                yield f"on {self.result(outcome.result, attack)}: {follows}"

    def label(self, words: Words, key: str) -> str:
        known = self.game.vocabulary.words[words]
        return known.get(key or next(iter(known), ""), key)

    def result(self, key: str, attack: bool) -> str:
        if key in OF_AN_ATTACK:
            return OF_AN_ATTACK[key] if attack else f"a {key}"
        return _lower(self.label(Words.RESULTS, key))

    def aim(self, aim: e.Aim) -> str:
        if aim.at is At.NOBODY:
            return ""
        whom = _lower(aim.at.label).removesuffix(" within reach")
        if aim.at is At.AREA:
            whom += f" of radius {aim.radius}"
        elif aim.at not in (At.AROUND, At.FOES_AROUND) and aim.most not in ("", "1"):
            whom += f" (up to {aim.most})"
        reach = f"within {_counted(aim.reach, 'square')}" if aim.reach else "at any distance"
        return f"aimed at {whom} {reach}" + (f" who {self.needs(aim.only)}" if aim.only else "")

    def cost(self, cost: e.Cost) -> str:
        parts = [self.label(Words.EFFORTS, cost.takes)] if cost.takes else []
        if cost.points:
            parts.append(f"{cost.points} {self.label(Words.POOLS, cost.pool)}")
        if cost.uses:
            each = self.label(Words.CLOCKS, cost.per).lower()
            parts.append(f"{_counted(str(cost.uses), 'use')} each {each}")
        return f"cost: {', '.join(parts)}" if parts else ""

    def needs(self, needs: Sequence[e.Need]) -> str:
        return " and ".join(map(self.need, needs))

    def need(self, need: e.Need) -> str:
        match need:
            case e.Has():
                return f"{'is not' if isinstance(need, e.Lacks) else 'is'} {self.condition(need)}"
            case e.AtLeast():
                return f"has {need.value} of at least {need.least}"
            case e.Meets():
                return f"meets “{self.label(Words.REQUIREMENTS, need.rule)}”"

    def roll(self, roll: e.GameTest | e.DiceRoll) -> str:
        if isinstance(roll, e.DiceRoll):
            return f"rolls {roll.dice} for {roll.against} or {'under' if roll.under else 'more'}"
        words = f"tests {self.label(Words.TESTS, roll.test)}"
        words += f" at {_signed(roll.modifier)}" if roll.modifier else ""
        words += f" against {self.label(Words.TESTS, roll.against)}" if roll.against else ""
        return words + (f", difficulty {roll.difficulty}" if roll.difficulty else "")

    def condition(self, named: e.Has | e.GiveCondition | e.EndCondition | e.LayZone) -> str:
        if named.condition:
            return self.label(Words.CONDITIONS, named.condition)
        return named.name or "marked with this action's name"

    def span(self, lasts: str, count: str) -> str:
        if lasts == Span.ROUNDS:
            return f" for {_counted(count, 'round')}"
        if lasts not in list(Span):
            return f" for {self.label(Words.CLOCKS, lasts).lower()} × {count}"
        times = f" (× {count})" if lasts in e.SELDOM_COUNTED and count != "1" else ""
        return times if lasts == Span.USUAL else f" {_lower(Span(lasts).label)}{times}"

    def effects(
        self, effects: Sequence[Effect], about: Who | None = None, *, nested: bool = False
    ) -> str:
        """`about` is whom the sentence has just named. Brackets show where a fork ends."""
        clauses = []
        for place, effect in enumerate(effects, 1):
            clause = self.effect(effect, about if place == 1 else None)
            is_enclosed = nested or place < len(effects)
            if forks := self.forks(effect):
                clause += f" ({forks})" if is_enclosed else f"; {forks}"
            clauses.append(clause)
        return ", then ".join(filter(None, clauses))

    def forks(self, effect: Effect) -> str:
        about: Who | None
        match effect:
            case e.CallForATest():
                about, labels = effect.who, ["if passed", "if failed"]
            case e.OnlyIf():
                about, labels = effect.who, ["if so", "if not"]
            case e.AskTheGM():
                about, labels = None, ["if yes", "if no"]
            case e.RollOnATable():
                about, labels = None, [f"up to {row.up_to}" for row in effect.rows]
            case e.GiveCondition() if effect.each_turn and (self.to_gm or not effect.secret):
                about, labels = None, ["each turn"]
            case e.LayZone():
                about, labels = None, ["on walking in or out", "each turn within it"]
            case _:
                return ""
        worded = (self.effects(each, about, nested=True) for each in e.branches(effect))
        return "; ".join(f"{a}, {b}" for a, b in zip(labels, worded, strict=True) if b)

    def effect(self, effect: Effect, about: Who | None) -> str:
        match effect:
            case e.GiveCondition() | e.LayZone():
                return self.placed(effect, about)
            case e.Push() | e.Move():
                return _movement(effect)
            case e.CancelTheAct():
                return "what set it off is cancelled"
            case e.OnlyIf():
                return f"see whether {WHO[effect.who]} {self.need(effect.need)}"
            case e.RollOnATable():
                return f"roll {effect.dice} on a table"
            case e.Summon():
                creature = self.label(Words.CREATURES, effect.creature)
                return f"summon {effect.count} × {creature}" + ", hostile" * effect.hostile
            case e.Tell():
                is_shown = effect.says and (self.to_gm or not effect.for_gm)
                return f"the log says {_quoted(effect.says)}" if is_shown else ""
            case e.AskTheGM():
                return f"the GM is asked {_quoted(effect.question)}"
            case e.Special():
                amount = f" {effect.amount}" if effect.amount else ""
                whom = "" if effect.who is Who.TARGET else f" for {WHO[effect.who]}"
                return f"“{self.label(Words.SPECIALS, effect.rule)}”{amount}{whom}"
        return f"{WHO[effect.who]} {self.befalls(effect)}"

    def placed(self, effect: e.GiveCondition | e.LayZone, about: Who | None) -> str:
        if isinstance(effect, e.GiveCondition):
            return self.given(effect, about)
        named = self.condition(effect) if effect.condition or effect.name else "a zone"
        lasts = self.span(effect.lasts, effect.count)
        return f"{named} covers a radius of {_counted(effect.radius, 'square')}{lasts}"

    def befalls(
        self, effect: e.Harm | e.Heal | e.EndCondition | e.GiveModifier | e.CallForATest
    ) -> str:
        match effect:
            case e.Harm():
                return f"takes {effect.amount} harm ({self.label(Words.HARMS, effect.kind)})"
            case e.Heal():
                return f"regains {effect.amount} {self.label(Words.POOLS, effect.pool)}"
            case e.EndCondition():
                return f"is no longer {self.condition(effect)}"
            case e.GiveModifier():
                on = _lower(self.label(Words.ROLLS, effect.on))
                limits = " against the target" * effect.against_target + " once" * effect.once
                lasts = self.span(effect.lasts, effect.count)
                return f"gets {_signed(effect.amount)} on {on}{limits}{lasts}"
            case e.CallForATest():
                return self.roll(effect.roll)

    def given(self, effect: e.GiveCondition, about: Who | None) -> str:
        if effect.secret and not self.to_gm:
            return ""
        words = "" if effect.who is about else f"{WHO[effect.who]} is "
        words += f"{'secretly ' * effect.secret}{self.condition(effect)} {effect.level}".rstrip()
        words += self.span(effect.lasts, effect.count)
        if effect.forbids:
            words += f", which forbids {_lower(self.label(Words.DOINGS, effect.forbids))}"
        if effect.light:
            words += f", which lights {_counted(str(effect.light), 'square')}"
        if effect.dark_sight:
            words += f", seeing {_counted(str(effect.dark_sight), 'square')} in the dark"
        return words


def _movement(effect: e.Push | e.Move) -> str:
    if isinstance(effect, e.Move):
        return f"the actor moves up to {_counted(effect.squares, 'square')}"
    how = "pulled" if effect.squares.startswith("-") else "pushed"
    return f"the target is {how} {_counted(effect.squares.lstrip('-'), 'square')}"


def _lower(label: str) -> str:
    """As it reads in the middle of a sentence, where "I" and "Weak Success" keep their capitals."""
    first, _, rest = label.partition(" ")
    is_name = first not in ("A", "An") and (first.isupper() or rest.istitle())
    return label if is_name else label[:1].lower() + label[1:]


def _counted(formula: str, noun: str) -> str:
    if re.fullmatch(r"\d+ ?[a-z]+", formula):  # A distance, which has its own unit.
        return formula
    return f"{formula or 0} {noun}{'' if formula == '1' else 's'}"


def _signed(formula: str) -> str:
    return formula if formula.startswith(("+", "-")) else f"+{formula or 0}"


def _quoted(text: str) -> str:
    return f"“{textwrap.shorten(text, LONGEST_QUOTE, placeholder='…')}”"
