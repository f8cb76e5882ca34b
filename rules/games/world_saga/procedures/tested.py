"""An action that rolls a Basic, Complex, Opposed or Conflict Test, and applies one outcome row."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine.display import Fact
from rules.engine.events import Roll, Tone
from rules.engine.inputs import AnyInput, Choice, Flag, Number, Option
from rules.engine.prompts import Steps
from rules.engine.rows import Row
from rules.games.world_saga import choices, rolls, status, tolerances
from rules.games.world_saga.effects.base import Context, Effect
from rules.games.world_saga.modifiers import Circumstance
from rules.games.world_saga.outcomes import (
    Basic,
    Complex,
    Conflict,
    Opposed,
    Outcomes,
    Untested,
    outcome_for,
)
from rules.games.world_saga.procedures.action import SagaAction
from rules.games.world_saga.rolls import Kind, Mod, Trial
from rules.games.world_saga.terms import Degree, Is, Skill, Tolerance, Use
from rules.games.world_saga.types import Act, Character, Play, Situation
from rules.games.world_saga.world import Piece, Writing


class Difficulty(Row, frozen=True):
    name: Annotated[str, Meta(title="Name", max_length=60)] = "Ordinary"
    value: Annotated[int, Meta(title="Modifier", ge=-20, le=20)] = 0


class Tested(SagaAction, frozen=True, kw_only=True):
    test: Annotated[Basic | Complex | Opposed | Conflict | Untested, Meta(title="Test")]
    rows: Outcomes = ()
    difficulties: Annotated[tuple[Difficulty, ...], Meta(title="Difficulties")] = ()
    skills: tuple[Skill, ...] = ()
    """The skills to choose among, in place of the Test's own."""
    modifiers: tuple[Circumstance, ...] = ()
    target_modifiers: tuple[Circumstance, ...] = ()
    use: Use = Use.ACTION
    piece: Piece | None = None
    """The kind of written piece that helps."""
    graded: bool = False
    """The GM may call for a certain degree."""
    sure: Callable[[Situation], bool] | None = None
    """When it succeeds without a roll."""

    def every_effect(self) -> Iterator[Effect]:
        yield from self.effects
        for row in self.rows:
            yield from row.effects

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [*super().inputs(table, actor), *self._roll_inputs(table, actor)]

    def _roll_inputs(self, table: Situation, actor: Character) -> Iterator[AnyInput]:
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
                options=choices.among(rolls.LADDER),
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
        yield from (circumstance(table, act) for circumstance in self.modifiers)
        if "difficulty" in act:
            difficulty = next(d for d in self.difficulties if d.id == act.text("difficulty"))
            yield Mod(difficulty.name, difficulty.value)
        if ticked(act, "written") and (writing := self._writing(table)):
            yield Mod(writing.name, writing.bonus, Kind.ITEM)
        if first and ticked(act, "courage"):
            yield Mod("Courage", table.house.tests.courage_bonus, Kind.FORTUNE)

    def stress(self, table: Situation, actor: Character) -> Mod:
        strained = actor.has(Is.STRESSED) and self.cost.points(table.house) > 0
        return Mod(Is.STRESSED.label, -2 * strained, Kind.CONDITION)

    def skill(self, table: Situation, act: Act, test: Basic) -> Skill:
        return Skill(act.text("skill")) if "skill" in act else test.skill

    def trial(self, table: Situation, act: Act, test: Basic) -> Trial:
        skill, mods = self.skill(table, act, test), list(self.own_mods(table, act))
        if isinstance(test, Opposed) and act.targets:
            mods.append(self.stress(table, act.actor))
            return Trial(act.actor, skill, mods, [self.use, Use.ATTACK], act.targets[0])
        return Trial(act.actor, skill, mods, [self.use])

    def resistance(self, table: Situation, act: Act) -> Trial | None:
        if not isinstance(self.test, Opposed) or not act.targets:
            return None
        mods = [circumstance(table, act) for circumstance in self.target_modifiers]
        return Trial(act.targets[0], self.test.against, mods, [Use.DEFENCE])

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        yield from super().forecast(table, act)
        if self.sure and self.sure(table):
            yield Fact("No roll is needed", "100%")
        elif isinstance(self.test, Basic):
            yield from odds(table, self.trial(table, act, self.test), self.resistance(table, act))

    # Doing it

    def pay(self, play: Play, act: Act) -> None:
        super().pay(play, act)
        rolled = not (self.sure and self.sure(play))
        if rolled and ticked(act, "courage") and not self.waits(play, act):
            tolerances.drain(play, act.actor, Tolerance.COURAGE, 1)

    def happen(self, context: Context) -> Steps[None]:
        yield from context.apply(self.effects)
        if self.sure and self.sure(context.play):
            yield from self.conclude(
                context, Degree.SUCCESS, f"{self.headline(context)}, with no roll"
            )
        elif isinstance(self.test, Basic):
            yield from self.attempt(context, self.test)

    def headline(self, context: Context) -> str:
        return f"{context.actor} tries {context.act.describe()}"

    @property
    def rolls_in_secret(self) -> bool:
        """If one outcome deceives, the table may see the dice of none."""
        return any(row.deceives for row in self.rows)

    def attempt(self, context: Context, test: Basic) -> Steps[None]:
        play, act, text = context.play, context.act, self.headline(context)
        trial = self.trial(play, act, test)
        if ticked(act, "written") and (writing := self._writing(play)):
            play.world.writings = [other for other in play.world.writings if other is not writing]
        result = yield from rolls.roll(play, trial, secret=self.rolls_in_secret)
        context.die, degree, shown = result.score.die, result.degree, result.roll
        if result.passed and (resistance := self.resistance(play, act)):
            play.tell(f"{text}.", shown, secret=self.rolls_in_secret)
            answer = yield from rolls.roll(play, resistance, secret=self.rolls_in_secret)
            won = result.score.beats(answer.score)
            degree, shown = degree if won else Degree.FAILURE, answer.roll
            verdict = "fails to resist" if won else "resists"
            text = f"{resistance.who} {verdict} with {resistance.skill.label}. {self.name}"
        if "needed" in act and 0 < degree.step < Degree(act.text("needed")).step:
            degree = Degree.FAILURE
        yield from self.conclude(context, degree, text, shown)

    def conclude(self, context: Context, degree: Degree, text: str, *shown: Roll) -> Steps[None]:
        """Tell the outcome and apply its row."""
        play, row = context.play, outcome_for(self.rows, degree)
        unlisted = degree is Degree.COMPLICATION and row.degree is not degree
        named = degree if isinstance(self.test, Complex | Conflict) and not unlisted else row.degree
        play.tell(
            f"{text}: {named.label}. {row.says}".strip(),
            *shown,
            tone=_tone(degree),
            aside="A 1: you may add an obstacle." if unlisted else "",
            secret=self.rolls_in_secret,
        )
        if self.rolls_in_secret:
            seen = outcome_for(self.rows, Degree.SUCCESS) if row.deceives else row
            line = f"{self.headline(context)}, rolled in secret. {seen.says}"
            play.tell(line.strip(), tone=_tone(seen.degree))
        yield from context.apply(row.effects)


def ticked(act: Act, name: str) -> bool:
    return name in act and act.flag(name)


def _tone(degree: Degree) -> Tone:
    return Tone.SUCCESS if degree.step else Tone.FAILURE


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
