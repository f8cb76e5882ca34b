"""Plays a script: its effects, its roll, and the outcome for each target."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from rules.engine import conditions, cues
from rules.engine.effects import formulas, requirements, rolling
from rules.engine.effects import language as e
from rules.engine.effects.applying import apply
from rules.engine.effects.context import Result
from rules.engine.effects.language import Outcome, Verdict
from rules.engine.effects.rolling import AnyContext
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter
from rules.engine.statuses import Rolls

if TYPE_CHECKING:
    from rules.engine.actions import Act


def context_for(
    play: AnyPlay,
    act: "Act[Any, Any, Any]",
    script: e.Script | None = None,
    targets: Sequence[AnyCharacter] | None = None,
) -> AnyContext:
    """For the act's own script, or for another that its procedure plays: a row of a table, say."""
    script = script or act.action.script
    targets = requirements.targets(play, act, script) if targets is None else targets
    return play.game.vocabulary.context_type(play, act, targets, script)


def run(context: AnyContext) -> Steps[None]:
    """Play the script of the act, after whatever its procedure has done."""
    act, script, everyone = context.act, context.script, context.targets
    reported = list(act.results) if script is act.action.script else []
    yield from apply(context, script.effects)
    if reported and isinstance(script.roll, e.NoRoll):
        for target, key, die in reported if script.outcomes else ():
            context.targets = [target] if target else everyone
            yield from conclude(context, Result(key, die))
    elif script.outcomes or not isinstance(script.roll, e.NoRoll):
        apart = act.action.attack or _is_opposed(context)
        # An area that seems empty must read the same, whether or not someone is hidden in it.
        if blind := apart and context.is_area and not isinstance(script.roll, e.NoRoll):
            context.play.tell(f"{act.actor}: {act.describe()}.")
        if apart and (everyone or blind):
            yield from _attempt_on_each(context)
        elif not act.foiled:
            yield from _attempt(context)
    context.targets = everyone


def _attempt_on_each(context: AnyContext) -> Steps[None]:
    for target in context.targets:
        context.targets = [target]
        if not (context.act.foiled or target.gone):
            with context.about_targets():
                yield from _attempt(context)


def _is_opposed(context: AnyContext) -> bool:
    """An opposed roll is made for each target, and any other once for them all."""
    asked = context.script.roll
    if isinstance(asked, e.DiceRoll):
        return formulas.reads_target(asked.dice, asked.against)
    return isinstance(asked, e.GameTest) and context.play.game.vocabulary.is_opposed(asked)


def _attempt(context: AnyContext) -> Steps[None]:
    act, vocabulary = context.act, context.play.game.vocabulary
    asked, rival, known = (
        context.script.roll,
        next(iter(context.named_targets), None),
        len(act.results),
    )
    result = Result(Verdict.SUCCESS)
    if not isinstance(asked, e.NoRoll):
        result = yield from rolling.roll(context, asked, act.actor, rival)
    context.die, outcome = result.die, outcome_for(context, result.key)
    context.margin, context.extra = result.margin, _extra(result)
    vocabulary.announce(context, result, outcome)
    # A test that is one of the game's own attacks has already landed its blow.
    if rival and act.action.attack and not act.results[known:]:
        if not vocabulary.passed(result.key):
            cues.miss(context.play, act.actor, rival)
        else:
            struck = yield from vocabulary.strike(context, rival)
            context.extra = _extra(result)
            if result.margin:  # A reaction's guard for one roll was for this one.
                conditions.use_up(context.play, rival, Rolls.DEFENCE, against=act.actor)
            if struck is None:
                return
            context.targets = [struck]
    yield from apply(context, outcome.effects)


def _extra(result: Result) -> int:
    return max(result.margin(), 0) if result.margin else 0


def outcome_for(context: AnyContext, result: str) -> Outcome:
    """The rows for this result as one or, without any, those of the result it falls back to."""
    outcomes = context.script.outcomes
    falls_back = context.play.game.vocabulary.falls_back
    while not (rows := [each for each in outcomes if each.result == result]):
        if result not in falls_back:
            break
        result = falls_back[result]
    effects = tuple(effect for row in rows for effect in row.effects)
    return Outcome(result, effects, " ".join(row.says for row in rows if row.says))


def conclude(context: AnyContext, result: Result) -> Steps[None]:
    """Tell a result that a procedure has come to, and apply the script's outcome for it."""
    context.die, outcome = result.die, outcome_for(context, result.key)
    context.play.game.vocabulary.announce(context, result, outcome)
    yield from apply(context, outcome.effects)
