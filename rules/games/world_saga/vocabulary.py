"""What the words of the language of effects mean in World Saga."""

from collections.abc import Callable, Iterable, Sequence

from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.effects import context as engine
from rules.engine.effects.context import Result
from rules.engine.effects.language import Aim, At, GameTest, Outcome, Words
from rules.engine.effects.vocabulary import Vocabulary
from rules.engine.grids import Point
from rules.engine.prompts import Steps
from rules.games.world_saga import (
    feats,
    movement,
    needs,
    rolls,
    specials,
    status,
    supplies,
    targeting,
    tolerances,
    turns,
)
from rules.games.world_saga.context import Context
from rules.games.world_saga.house import House
from rules.games.world_saga.local import Local
from rules.games.world_saga.procedures import tested
from rules.games.world_saga.procedures.action import SagaAction
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.rolls import Trial
from rules.games.world_saga.sheet import Sheet
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import Degree, Effort, Skill, Tolerance
from rules.games.world_saga.types import Act, Character, Play, Situation
from rules.games.world_saga.world import World

AnyContext = engine.Context[Sheet, World, House, Local]


def _rank(skill: Skill) -> Callable[[Situation, Character], int]:
    return lambda _, who: who.sheet.rank(skill)


class SagaVocabulary(Vocabulary[Sheet, World, House, Local]):
    efforts = tuple(Effort)
    tests = tuple(Skill)
    trap_test, trap_harm = Skill.REFLEXES.value, "2d6"
    results = (Degree.SUCCESS, *(degree for degree in Degree if degree is not Degree.SUCCESS))
    falls_back = {
        Degree.COMPLICATION: Degree.WEAK,
        Degree.WEAK: Degree.SUCCESS,
        Degree.GREAT: Degree.STRONG,
        Degree.STRONG: Degree.SUCCESS,
        Degree.FUMBLE: Degree.FAILURE,
    }
    rolls = tuple(Use)
    requirements = needs.REQUIREMENTS
    specials = dict(sorted(specials.RULES.items(), key=lambda each: each[1].label))
    numbers = {
        "speed": lambda _, who: status.speed(who),
        # Two at Training Rank 4, three at 6 and four at 8.
        "patients": lambda _, who: max(who.sheet.trained(Skill.HEALING) // 2, 1),
        **{skill.value: _rank(skill) for skill in Skill},
    }
    context_type = Context

    def pool_labels(self) -> dict[str, str]:
        return {tolerance.value: tolerance.label for tolerance in Tolerance}

    # Who

    def candidates(self, table: Situation, actor: Character, at: At) -> list[Character]:
        return targeting.candidates(table, actor, at)

    def reach(self, table: Situation, actor: Character, aim: Aim) -> float | None:
        """Outside a fight there is time to walk over."""
        return super().reach(table, actor, aim) if table.in_fight else None

    def allies(self, table: Situation, actor: Character) -> Iterable[Character]:
        """The fallen share in a meal, and an NPC who cooks does so for the party."""
        return super().allies(table, actor) if actor.is_foe else supplies.living_party(table)

    # Costs

    def cannot_take(
        self, table: Situation, actor: Character, effort: str, timing: Timing
    ) -> str | None:
        return turns.cannot_take(table, effort) if timing is Timing.TURN else None

    def take(self, play: Play, act: Act, effort: str) -> None:
        if act.timing is Timing.TURN:
            turns.take(play, act.action.id, effort)
        keeps_hold = isinstance(act.action, SagaAction) and act.action.keeps_hold
        if effort == Effort.ACTION and not keeps_hold:
            status.let_go(play, act.actor)

    def points(self, table: Situation, who: Character, pool: str) -> int:
        match tolerance := Tolerance(self.key(Words.POOLS, pool)):
            case Tolerance.COURAGE:
                return status.courage(who)
            case Tolerance.ATTENTION if who.has(Is.RATTLED):
                return 0
        return who.sheet.tolerances[tolerance]

    def spend(self, play: Play, who: Character, pool: str, points: int) -> None:
        tolerances.drain(play, who, Tolerance(self.key(Words.POOLS, pool)), points)

    # Rolls

    def roll_test(
        self,
        context: AnyContext,
        test: GameTest,
        who: Character,
        rival: Character | None,
        purpose: str,
    ) -> Steps[Result]:
        """One with a purpose is a further Test, which takes nothing from the action's form."""
        action = context.act.action
        assert isinstance(context, Context)
        if isinstance(action, Tested) and not purpose:
            return (yield from action.attempt(context, test, rival))
        trial = Trial(who, Skill(test.test), uses=[] if purpose else [Use.ACTION])
        mine = yield from tested.roll(context, test, trial)
        degree, shown = mine.degree, [*context.shown(), mine.roll]
        if mine.passed and test.against and rival:
            theirs = yield from rolls.roll(context.play, _resistance(test, rival))
            degree = degree if mine.score.beats(theirs.score) else Degree.FAILURE
            shown.append(theirs.roll)
        verdict, why = "passes" if degree.step else "fails", purpose or f"for {action.name}"
        text = f"{who} {verdict} a {trial.skill.label} Test {why}."
        return Result(degree, mine.score.die, text, shown)

    def forecast_test(
        self, table: Situation, act: Act, test: GameTest, rival: Character | None
    ) -> Iterable[Fact]:
        if isinstance(act.action, Tested):
            return act.action.forecast_test(table, act, test, rival)
        trial = Trial(act.actor, Skill(test.test), uses=[Use.ACTION])
        trial = tested.foreseen(table, test, trial, rival)
        return tested.odds(
            table, trial, _resistance(test, rival) if test.against and rival else None
        )

    def announce(self, context: AnyContext, result: Result, outcome: Outcome) -> None:
        if isinstance(action := context.act.action, Tested) and result.text:
            assert isinstance(context, Context)
            action.announce(context, result, outcome)
        else:
            super().announce(context, result, outcome)

    # Effects

    def harm(self, context: AnyContext, victim: Character, amount: int, kind: str) -> Steps[None]:
        return tolerances.harm(context.play, victim, Tolerance(kind), amount, *context.shown())

    def heal(self, context: AnyContext, patient: Character, amount: int, pool: str) -> Steps[None]:
        levels, tolerance = patient.sheet.tolerances, Tolerance(pool)
        if (gain := min(amount, levels.maximum(tolerance) - levels[tolerance])) > 0:
            tolerances.recover(context.play, patient, tolerance, gain, *context.shown())
        yield from ()

    def move(self, context: AnyContext, steps: Sequence[Point]) -> Steps[None]:
        yield from movement.go(context.play, context.act, steps)

    def push(self, context: AnyContext, victim: Character, squares: int) -> Steps[None]:
        if squares <= 0:
            return super().push(context, victim, squares)
        return feats.shove(context.play, context.act, victim, squares)


def _resistance(test: GameTest, rival: Character) -> Trial:
    return Trial(rival, Skill(test.against), uses=[Use.DEFENCE])
