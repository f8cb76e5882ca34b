"""What a game supplies to the language of effects: its tests, and what harm and a turn mean."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from rules.engine import movement, reactions
from rules.engine.actions import Act, Timing
from rules.engine.caching import cached_property
from rules.engine.content import words_of
from rules.engine.display import Fact, Pool
from rules.engine.effects import formulas, requirements
from rules.engine.effects.context import Context, Result
from rules.engine.effects.language import Aim, At, GameTest, Outcome, Verdict, Words
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.grids import Point
from rules.engine.inputs import AnyInput
from rules.engine.labels import Labelled
from rules.engine.moments import Struck
from rules.engine.play import Play
from rules.engine.prompts import Steps
from rules.engine.situation import Situation
from rules.engine.state import Character, H, L, S, Side, W
from rules.engine.statuses import Doing, FightClock, Rolls, Span

if TYPE_CHECKING:
    from rules.engine.game import Game

FIGHT_CLOCKS = {
    FightClock.TURN_START: "Turn",
    FightClock.ROUND: "Round",
    FightClock.FIGHT: "Fight",
}


@dataclass(frozen=True)
class Requirement:
    label: str
    refusal: str
    met: Callable[[Any, Any, Any], object]
    """Given the situation, the actor and whom it is asked of, who may be the actor."""


@dataclass(frozen=True)
class SpecialRule:
    label: str
    apply: Callable[[Any, Any, int], Steps[None] | None]
    """Given the context, those whom the effect names, and its amount. It may be a procedure."""
    inputs: Callable[[Any, Any], Sequence[AnyInput]] = lambda table, actor: ()
    """What it must be told when the action is declared, given the situation and the actor."""
    asks_gm: bool = False


class Vocabulary(Generic[S, W, H, L]):
    """The defaults give any game dice, conditions and its pools. A game overrides the rest."""

    efforts: Sequence[Labelled] = ()
    """What an action can take out of a turn. The first is what a new custom action takes."""
    tests: Sequence[Labelled] = ()
    results: Sequence[Labelled] = tuple(Verdict)
    """It includes the keys of `Verdict`."""
    falls_back: Mapping[str, str] = {}
    """For each result, the one whose outcome serves where a script lists none for it."""
    harms: Sequence[Labelled] = ()
    """Without any, harm comes off one of the pools."""
    rolls: Sequence[Labelled] = tuple(Rolls)
    """The kinds of roll for which the game asks `conditions.modifiers`."""
    doings: Sequence[Labelled] = tuple(Doing)
    requirements: Mapping[str, Requirement] = {}
    specials: Mapping[str, SpecialRule] = {}
    numbers: Mapping[str, Callable[[Any, Any], int]] = {}
    """Fields for formulas beyond the sheet's own, each from the situation and the character."""
    context_type: type[Context[S, W, H, L]] = Context
    shows_modifier = True
    """Whether a test's roll shows its modifier, and so is as secret as any sheet in that."""
    trap_test = ""
    """The test that avoids a ready-made trap. Without one, it is the first."""
    trap_harm = "1d6"

    def __init__(self, game: "Game[S, W, H, L]") -> None:
        self.game = game

    # Words

    @cached_property
    def words(self) -> Mapping[str, Mapping[str, str]]:
        """Each list of `Words`, as labels by key."""
        game, pools = self.game, self.pool_labels()
        clocks = {str(each): each.label.capitalize() for each in game.clocks}
        spans = {key: f"So many of the clock: {label}" for key, label in clocks.items()}
        entries = {
            words_of(kind.key): {
                each.id: each.name
                # The first is a new field's value, which a player may see.
                for each in sorted(game.content.every(kind), key=lambda each: each.secret)
            }
            for kind in game.entry_kinds.values()
        }
        return entries | {
            Words.CONDITIONS: game.condition_labels,
            Words.SPANS: _labels(Span) | spans,
            Words.CLOCKS: {str(key): label for key, label in FIGHT_CLOCKS.items()} | clocks,
            Words.DOINGS: _labels(self.doings),
            Words.ROLLS: _labels(self.rolls),
            Words.EFFORTS: _labels(self.efforts),
            Words.POOLS: pools,
            Words.HARMS: _labels(self.harms) or pools,
            Words.TESTS: _labels(self.tests),
            Words.RESULTS: _labels(self.results),
            Words.REQUIREMENTS: {key: each.label for key, each in self.requirements.items()},
            Words.SPECIALS: {key: each.label for key, each in self.specials.items()},
        }

    @cached_property
    def fields(self) -> Sequence[str]:
        """The whole name of each number that a formula can use."""
        return list(dict.fromkeys([*formulas.paths_in(self.game.sheet_type), *self.numbers]))

    def has_field(self, name: str) -> bool:
        return any(formulas.names(path, name) for path in self.fields)

    @property
    def usual_effort(self) -> str:
        """What a new action, or handling an item, takes."""
        return next((each.value for each in self.efforts), "")

    @property
    def reaction_effort(self) -> str:
        """What a new reaction takes."""
        return self.usual_effort

    def pool_labels(self) -> dict[str, str]:
        """By key. Unless it is overridden, those of the sample fight's cast by their paths."""
        table = Situation(self.game, self.game.new_state(""))
        cast = (
            Character(id="", name="", side=role.side, sheet=role.creature.sheet, at=role.at)
            for role in self.game.samples[0].cast
        )
        return {pool.path: pool.label for each in cast for pool in self.game.pools(table, each)}

    def key(self, words: Words, key: str) -> str:
        """An empty key stands for the first of its list."""
        if not (key := key or next(iter(self.words[words]), "")):
            raise Refused(f"{self.game.name} has no {words} for an effect to use.")
        return key

    def label(self, words: Words, key: str) -> str:
        return self.words[words].get(self.key(words, key), key)

    def requirement(self, key: str) -> Requirement:
        return self.requirements[self.key(Words.REQUIREMENTS, key)]

    def special(self, key: str) -> SpecialRule:
        return self.specials[self.key(Words.SPECIALS, key)]

    def number(self, table: Situation[S, W, H, L], character: Character[S], name: str) -> int:
        """A field of a formula. It is 0 on a kind of sheet that lacks it."""
        if name in self.numbers:
            return self.numbers[name](table, character)
        found = (
            n for path, n in formulas.numbers_on(character.sheet) if formulas.names(path, name)
        )
        return next(found, 0)

    # Who

    def candidates(
        self, table: Situation[S, W, H, L], actor: Character[S], at: At
    ) -> list[Character[S]]:
        """Whom the actor can aim at, the likeliest first."""
        if at is At.FOE:
            return table.foes(actor)
        if at is At.ANYONE:
            return table.others(actor)
        bystanders = [each for each in table.others(actor) if each.side is Side.NPC]
        return [*table.allies(actor), *([actor] if at is At.ALLY_OR_SELF else []), *bystanders]

    def reach(self, table: Situation[S, W, H, L], actor: Character[S], aim: Aim) -> float | None:
        return requirements.reach(table, aim, actor)

    def allies(self, table: Situation[S, W, H, L], actor: Character[S]) -> Iterable[Character[S]]:
        """Those whom `Who.ALLIES` names."""
        return [actor, *(each for each in table.allies(actor) if not self.game.is_down(each))]

    # Costs

    def cannot_take(
        self, table: Situation[S, W, H, L], actor: Character[S], effort: str, timing: Timing
    ) -> str | None:
        """Why one of the `efforts` is not to be had."""
        return None

    def take(self, play: Play[S, W, H, L], act: Act[S, W, H, L], effort: str) -> None:
        """Spend one of the `efforts`."""

    def pool(self, table: Situation[S, W, H, L], who: Character[S], key: str) -> Pool | None:
        key = self.key(Words.POOLS, key)
        return next((each for each in self.game.pools(table, who) if each.path == key), None)

    def points(self, table: Situation[S, W, H, L], who: Character[S], pool: str) -> int:
        found = self.pool(table, who, pool)
        return found.value if found else 0

    def spend(self, play: Play[S, W, H, L], who: Character[S], pool: str, points: int) -> None:
        if found := self.pool(play, who, pool):
            self.game.slot(who.sheet, found.path).set(found.value - points)

    # Rolls

    def roll_test(
        self,
        context: Context[S, W, H, L],
        test: GameTest,
        who: Character[S],
        rival: Character[S] | None,
        purpose: str,
    ) -> Steps[Result]:
        """Roll one of the `tests`. Tell it, or leave that to the result's `text`."""
        raise Refused(f"{self.game.name} has no tests of its own. Roll dice instead.")

    def is_opposed(self, test: GameTest) -> bool:
        """Whether it depends on the target, and so is rolled for each."""
        return bool(test.against) or formulas.reads_target(test.modifier, test.difficulty)

    def forecast_test(
        self,
        table: Situation[S, W, H, L],
        act: Act[S, W, H, L],
        test: GameTest,
        rival: Character[S] | None,
    ) -> Iterable[Fact]:
        return ()

    def passed(self, result: str) -> bool:
        while result in self.falls_back:
            result = self.falls_back[result]
        return result == Verdict.SUCCESS

    def announce(self, context: Context[S, W, H, L], result: Result, outcome: Outcome) -> None:
        """Tell how the script's roll came out, just before the outcome's effects."""
        if text := f"{result.text} {context.worded(outcome.says)}".strip():
            tone = Tone.SUCCESS if self.passed(result.key) else Tone.FAILURE
            context.play.tell(text, *result.rolls, tone=tone)

    # Effects

    def strike(
        self, context: Context[S, W, H, L], target: Character[S]
    ) -> Steps[Character[S] | None]:
        """A scripted attack has hit. Returns who takes it, unless a reaction stops it."""
        return reactions.land(context.play, Struck(context.act, target, margin=context.margin))

    def harm(
        self, context: Context[S, W, H, L], victim: Character[S], amount: int, kind: str
    ) -> Steps[None]:
        """Hurt them by the game's rules, which call `play.harmed`. Show `context.shown()`."""
        play = context.play
        if pool := self.pool(play, victim, kind):
            play.tell(f"{victim} loses {amount} {pool.label}.", *context.shown(), tone=Tone.HARM)
            yield from self.game.adjust(play, victim, pool, -amount)
            play.harmed(victim, amount)

    def heal(
        self, context: Context[S, W, H, L], patient: Character[S], amount: int, pool: str
    ) -> Steps[None]:
        play = context.play
        if found := self.pool(play, patient, pool):
            gain = min(amount, max(found.maximum - found.value, 0))
            told = f"{patient} regains {patient.private(gain, 'some')} {found.label}."
            play.tell(told, *context.shown(), tone=Tone.SUCCESS)
            yield from self.game.adjust(play, patient, found, gain)

    def move(self, context: Context[S, W, H, L], steps: Sequence[Point]) -> Steps[None]:
        play, actor = context.play, context.actor
        distance = play.board.scale.show(play.board.length(actor.at, steps))
        play.tell(f"{actor} moves {distance}.", *context.shown(), tone=Tone.MINOR)
        yield from reactions.walk(play, context.act, steps)

    def push(self, context: Context[S, W, H, L], victim: Character[S], squares: int) -> Steps[None]:
        movement.push(context.play, victim, context.actor, squares)
        yield from ()


def _labels(terms: Iterable[Labelled]) -> dict[str, str]:
    return {each.value: each.label for each in terms}
