"""An action whose script rolls a Basic, Complex, Opposed or Conflict Test."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.effects import requirements, running
from rules.engine.effects.context import Result, evaluate
from rules.engine.effects.language import GameTest, Need, NoRoll, Outcome
from rules.engine.events import Roll, Tone
from rules.engine.inputs import AnyInput, Choice, Flag, Number, Option, options_of
from rules.engine.prompts import Steps
from rules.engine.rows import Row
from rules.games.world_saga import rolls, status, tolerances
from rules.games.world_saga.context import Context
from rules.games.world_saga.modifiers import CIRCUMSTANCES
from rules.games.world_saga.procedures.action import SagaAction
from rules.games.world_saga.rolls import Kind, Mod, Trial
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import Degree, Skill, Tolerance
from rules.games.world_saga.types import Act, Character, Play, Situation
from rules.games.world_saga.world import Piece, Writing

BY_DEGREE = (Degree.WEAK, Degree.STRONG, Degree.GREAT)


class Difficulty(Row, frozen=True):
    name: Annotated[str, Meta(title="Name", max_length=60)] = "Ordinary"
    value: Annotated[int, Meta(title="Modifier", ge=-20, le=20)] = 0


class Tested(SagaAction, frozen=True, kw_only=True):
    """The vocabulary hands the script's own Test to `attempt`, `announce` and `forecast_test`."""

    difficulties: Annotated[tuple[Difficulty, ...], Meta(title="Difficulties")] = ()
    deceives: Annotated[
        tuple[Degree, ...],
        Meta(title="Results that deceive", description="The table is shown a Success instead."),
    ] = ()
    """With any, the table may see the dice of none."""
    skills: tuple[Skill, ...] = ()
    """The skills to choose among, in place of the Test's own."""
    modifiers: tuple[str, ...] = ()
    target_modifiers: tuple[str, ...] = ()
    use: Use = Use.ACTION
    piece: Piece | None = None
    """The kind of written piece that helps."""
    graded: bool = False
    """The GM may call for a certain degree."""
    sure: Need | None = None
    """When it succeeds without a roll."""

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        tested = isinstance(self.script.roll, GameTest)
        return [*super().inputs(table, actor), *(self.roll_inputs(table, actor) if tested else ())]

    def roll_inputs(self, table: Situation, actor: Character) -> Iterator[AnyInput]:
        if self.skills:
            best_first = sorted(self.skills, key=actor.sheet.rank, reverse=True)
            ranked = tuple(Option(s, s.label, f"Rank {actor.sheet.rank(s)}") for s in best_first)
            yield Choice(name="skill", label="With", options=ranked)
        if self.difficulties:
            graded = tuple(Option(d.id, d.name, f"{d.value:+}") for d in self.difficulties)
            yield Choice(name="difficulty", label="Difficulty", options=graded)
        if actor.in_party and (writing := self._writing(table)):
            yield Flag(
                name="written", label=f"Use the {writing.piece.label.lower()} ({writing.bonus:+})"
            )
        if self.graded:
            yield Choice(
                name="needed",
                label="It takes a",
                options=options_of(rolls.LADDER),
                advanced=True,
            )
        yield Number(name="modifier", label="Situation modifier", low=-20, high=20, advanced=True)
        if status.courage(actor):
            label = f"Spend 1 Courage for {table.house.tests.courage_bonus:+}"
            yield Flag(name="courage", label=label, advanced=True)

    def _writing(self, table: Situation) -> Writing | None:
        fitting = (writing for writing in table.world.writings if writing.piece is self.piece)
        return max(fitting, key=lambda writing: writing.bonus, default=None)

    # The numbers

    def own_mods(self, table: Situation, act: Act, *, first: bool = True) -> Iterator[Mod]:
        """What the form and the action add to its main roll."""
        if "modifier" in act:
            yield Mod("Situation", act.number("modifier"))
        yield from (CIRCUMSTANCES[key](table, act) for key in self.modifiers)
        if "difficulty" in act:
            difficulty = next(d for d in self.difficulties if d.id == act.text("difficulty"))
            yield Mod(difficulty.name, difficulty.value)
        if act.ticked("written") and (writing := self._writing(table)):
            yield Mod(writing.name, writing.bonus, Kind.ITEM)
        if first and act.ticked("courage"):
            yield Mod("Courage", table.house.tests.courage_bonus, Kind.FORTUNE)

    def stress(self, table: Situation, actor: Character) -> Mod:
        cost = self.script.cost
        costly = self.attention(table.house) or (cost.points and cost.pool == Tolerance.ATTENTION)
        strained = actor.has(Is.STRESSED) and bool(costly)
        return Mod(Is.STRESSED.label, -2 * strained, Kind.CONDITION)

    def skill(self, table: Situation, act: Act, test: GameTest) -> Skill:
        return Skill(act.text("skill") if "skill" in act else test.test)

    def trial(self, table: Situation, act: Act, test: GameTest, rival: Character | None) -> Trial:
        skill, mods = self.skill(table, act, test), list(self.own_mods(table, act))
        if rival and (test.against or self.attack):
            mods.append(self.stress(table, act.actor))
            return Trial(act.actor, skill, mods, [self.use, Use.ATTACK], rival)
        return Trial(act.actor, skill, mods, [self.use])

    def resistance(
        self, table: Situation, act: Act, test: GameTest, rival: Character | None
    ) -> Trial | None:
        if not (test.against and rival):
            return None
        mods = [CIRCUMSTANCES[key](table, act) for key in self.target_modifiers]
        return Trial(rival, Skill(test.against), mods, [Use.DEFENCE])

    def is_sure(self, table: Situation, actor: Character) -> bool:
        return self.sure is not None and not requirements.refusal(table, self.sure, actor, actor)

    def forecast_test(
        self, table: Situation, act: Act, test: GameTest, rival: Character | None
    ) -> Iterator[Fact]:
        if self.is_sure(table, act.actor):
            yield Fact("No roll is needed", "100%")
        else:
            trial = foreseen(table, test, self.trial(table, act, test, rival), rival)
            yield from odds(table, trial, self.resistance(table, act, test, rival))

    # Doing it

    def pay(self, play: Play, act: Act) -> None:
        super().pay(play, act)
        if act.ticked("courage") and not self.is_sure(play, act.actor):
            tolerances.drain(play, act.actor, Tolerance.COURAGE, 1)

    def headline(self, context: Context) -> str:
        return f"{context.actor} tries {context.act.describe()}"

    def attempt(self, context: Context, test: GameTest, rival: Character | None) -> Steps[Result]:
        play, act, text = context.play, context.act, self.headline(context)
        if self.is_sure(play, act.actor):
            return self.result(context, Degree.SUCCESS, f"{text}, with no roll")
        trial, secret = self.trial(play, act, test, rival), bool(self.deceives)
        if act.ticked("written") and (writing := self._writing(play)):
            play.world.writings = [other for other in play.world.writings if other is not writing]
        mine = yield from roll(context, test, trial, secret=secret)
        degree, shown = mine.degree, mine.roll
        if mine.passed and (resistance := self.resistance(play, act, test, rival)):
            play.tell(f"{text}.", shown, secret=secret)
            answer = yield from rolls.roll(play, resistance, secret=secret)
            won = mine.score.beats(answer.score)
            degree, shown = degree if won else Degree.FAILURE, answer.roll
            verdict = "fails to resist" if won else "resists"
            text = f"{resistance.who} {verdict} with {resistance.skill.label}. {self.name}"
        if "needed" in act and 0 < degree.step < Degree(act.text("needed")).step:
            degree = Degree.FAILURE
        return self.result(context, degree, text, shown, die=mine.score.die)

    def result(
        self, context: Context, degree: Degree, text: str, *shown: Roll, die: int = 0
    ) -> Result:
        """A Test whose outcomes have no degrees is named by the outcome that it comes to."""
        listed = Degree(running.outcome_for(context, degree).result)
        graded = self.graded or any(each.result in BY_DEGREE for each in context.script.outcomes)
        named = degree if graded and degree is not Degree.COMPLICATION else listed
        return Result(degree, die, f"{text}: {named.label}.", [*context.shown(), *shown])

    def announce(self, context: Context, result: Result, outcome: Outcome) -> None:
        play, unlisted = context.play, result.key == Degree.COMPLICATION != outcome.result
        play.tell(
            f"{result.text} {context.worded(outcome.says)}".strip(),
            *result.rolls,
            tone=_tone(outcome),
            aside="A 1: you may add an obstacle." if unlisted else "",
            secret=bool(self.deceives),
        )
        if self.deceives:
            deceived = outcome.result in self.deceives
            seen = running.outcome_for(context, Degree.SUCCESS) if deceived else outcome
            line = f"{self.headline(context)}, rolled in secret. {context.worded(seen.says)}"
            play.tell(line.strip(), tone=_tone(seen))


class Invented(Tested, frozen=True, kw_only=True):
    """What a custom action starts as when it copies none."""

    attack: Annotated[bool, Meta(title="It is an attack")] = False
    spell: Annotated[bool, Meta(title="It is a spell")] = False

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        announced = act.timing is Timing.REACTION and not self.script.unasked
        if isinstance(self.script.roll, NoRoll) and not announced:
            play.tell(f"{act.actor}: {act.describe()}.")
        yield from ()


def _tone(outcome: Outcome) -> Tone:
    return Tone.SUCCESS if Degree(outcome.result).step else Tone.FAILURE


def _shifted(trial: Trial, by: int) -> Trial:
    return dataclasses.replace(trial, mods=[*trial.mods, Mod("Modifier", by, Kind.UNTYPED)])


def roll(
    context: Context, test: GameTest, trial: Trial, *, secret: bool = False
) -> Steps[rolls.Result]:
    """Roll with the script's modifier added, and its difficulty taken off."""
    modifier = yield from context.amount(test.modifier, "Modifier")
    difficulty = yield from context.amount(test.difficulty, "Difficulty")
    trial = _shifted(trial, modifier - difficulty)
    with context.adding(trial.who, test.modifier, test.difficulty):
        return (yield from rolls.roll(context.play, trial, secret=secret))


def foreseen(
    table: Situation, test: GameTest, trial: Trial, rival: Character | None = None
) -> Trial:
    """The trial with the script's modifier and difficulty, less any dice in them."""
    modifier, difficulty = (
        evaluate(table, each, trial.who, rival).constant
        for each in (test.modifier, test.difficulty)
    )
    return _shifted(trial, modifier - difficulty)


def odds(table: Situation, trial: Trial, resistance: Trial | None = None) -> Iterator[Fact]:
    rank, *rest = rolls.modifiers(table, trial)
    target = rolls.target_number(table, trial)
    yield Fact(rank.label, f"Rank {rank.value}")
    yield from map(Fact.of, rest)
    yield Fact.chance(f"To roll {target} or under", rolls.chance(target))
    if resistance:
        yield against(table, target, resistance)


def against(table: Situation, target: int, resistance: Trial) -> Fact:
    theirs = rolls.target_number(table, resistance)
    label = f"To beat {resistance.skill.label} {theirs}"
    return Fact.chance(label, rolls.chance(target, theirs), resistance.who)
