"""A script's roll, and the odds of it."""

import dataclasses
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from rules import dice
from rules.engine import areas, conditions
from rules.engine.display import Fact
from rules.engine.effects import formulas, requirements
from rules.engine.effects.context import Context, Result, evaluate
from rules.engine.effects.language import At, DiceRoll, GameTest, Verdict
from rules.engine.errors import Unplayable
from rules.engine.events import Modifier, sum_of
from rules.engine.prompts import Steps
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter
from rules.engine.statuses import Rolls

if TYPE_CHECKING:
    from rules.engine.actions import Act

AnyContext = Context[Any, Any, Any, Any]


def roll(
    context: AnyContext,
    asked: GameTest | DiceRoll,
    who: AnyCharacter,
    rival: AnyCharacter | None,
    purpose: str = "",
) -> Steps[Result]:
    if isinstance(asked, DiceRoll):
        return (yield from roll_dice(context, asked, who, rival, purpose))
    vocabulary = context.play.game.vocabulary
    with context.adding(who, asked.modifier if vocabulary.shows_modifier else ""):
        return (yield from vocabulary.roll_test(context, asked, who, rival, purpose))


def _kinds(act: "Act[Any, Any, Any]", who: AnyCharacter) -> list[str]:
    if not act.action.attack:
        return [Rolls.ANY]
    return [Rolls.ANY, Rolls.ATTACK if who is act.actor else Rolls.DEFENCE]


def roll_dice(
    context: AnyContext,
    asked: DiceRoll,
    who: AnyCharacter,
    rival: AnyCharacter | None,
    purpose: str,
    *kinds: str,
    set_by: AnyCharacter | None = None,
    added: Sequence[Modifier] = (),
) -> Steps[Result]:
    """A helpful modifier is taken off a roll that is meant to be low.

    What it must reach reads the fields of whoever it is `set_by`, or else of the roller.
    """
    play, act, sign = context.play, context.act, -1 if asked.under else 1
    kinds = (*_kinds(act, who), *kinds)
    helped = [*conditions.modifiers(play, who, *kinds, against=rival), *added]
    signed = (Modifier(each.label, sign * each.value) for each in helped)
    own, unshown = _without_secrets(context, asked.dice, who)
    shaped_by = context.shaping_dice(asked.dice, who)
    mine = yield from context.roll(own, act.action.name, who, *signed, shaped_by=shaped_by)
    conditions.use_up(play, who, *kinds, against=rival)
    opposition = context.read(asked.against, set_by or who)
    shown, needed = [mine], opposition.constant
    if opposition.terms:
        by, shaped_by = rival or who, context.shaping_dice(asked.against, set_by or who)
        with play.shaping_rolls(by, context.sheets_in(asked.against, of=set_by or who)):
            theirs = yield from context.roll(opposition, "Against", by, shaped_by=shaped_by)
        shown, needed = [mine, theirs], theirs.total
    lead = sign * (mine.total + unshown - needed) - _guard(play, act, who, rival)
    if rival and who is act.actor and act.action.attack:
        conditions.use_up(play, rival, Rolls.DEFENCE, against=who)

    def bar() -> int:
        fixed = context.read(asked.against, set_by or who).constant
        return sign * fixed + _guard(play, act, who, rival)

    tried = f"rolls {purpose}" if purpose else f"tries {act.action.name}"
    on = f" on {rival}" if rival and not purpose else ""
    text = f"{who} {tried}{on}, and {'succeeds' if lead >= 0 else 'fails'}."
    verdict, as_rolled = Verdict.SUCCESS if lead >= 0 else Verdict.FAILURE, bar()
    return Result(verdict, mine.natural, text, shown, lambda: lead + as_rolled - bar())


def _without_secrets(
    context: AnyContext, formula: str, who: AnyCharacter
) -> tuple[dice.Expression, int]:
    """The roll as it may be itemised, and what the fields of a closed sheet add to that."""
    whole, target = context.read(formula, who), next(iter(context.targets), None)
    if target and who.sheet_known and not target.sheet_known:
        with suppress(Unplayable):  # The target's field may be the size of a die.
            own = dataclasses.replace(context, targets=()).read(formula, who).constant
            return replace(whole, constant=own), whole.constant - own
    return whole, 0


def _guard(
    table: AnySituation, act: "Act[Any, Any, Any]", who: AnyCharacter, rival: AnyCharacter | None
) -> int:
    """What the target's conditions add to their defence."""
    if rival is None or who is not act.actor or not act.action.attack:
        return 0
    return sum_of(conditions.modifiers(table, rival, Rolls.DEFENCE, against=who))


def forecast(table: AnySituation, act: "Act[Any, Any, Any]") -> Iterator[Fact]:
    asked, aim = act.action.script.roll, act.action.script.aim
    if aim.at is At.AREA:
        yield areas.listed(table, act.actor, requirements.in_area(table, act, aim))
    # An area may hold someone whom the actor does not know of.
    rivals = (each for each in requirements.targets(table, act) if table.knows(act.actor, each))
    rival = next(rivals, None)
    if isinstance(asked, GameTest):
        reads = [rival] if rival and formulas.reads_target(asked.modifier, asked.difficulty) else []
        for fact in table.game.vocabulary.forecast_test(table, act, asked, rival):
            yield replace(fact, reads=(*fact.reads, *reads))
    elif isinstance(asked, DiceRoll):
        yield from dice_forecast(table, act, asked, rival)


def dice_forecast(
    table: AnySituation,
    act: "Act[Any, Any, Any]",
    asked: DiceRoll,
    rival: AnyCharacter | None,
    *kinds: str,
    set_by: AnyCharacter | None = None,
    added: Sequence[Modifier] = (),
) -> Iterator[Fact]:
    actor, sign = act.actor, -1 if asked.under else 1
    helped = conditions.modifiers(table, actor, *_kinds(act, actor), *kinds, against=rival)
    helped += added
    yield from (Fact.of(each, actor) for each in helped)
    harm = act.moment.harm if act.moment else 0
    mine = evaluate(table, asked.dice, actor, rival, harm=harm)
    theirs = evaluate(table, asked.against, set_by or actor, rival, harm=harm)
    needed = _guard(table, act, actor, rival) - sum_of(helped)
    lead = f"({formulas.dice_of(mine)})-({formulas.dice_of(theirs)})"
    needed -= sign * (mine.constant - theirs.constant)
    guards = conditions.bonuses(table, rival, Rolls.DEFENCE, against=actor) if rival else []
    secret_guard = any(condition.secret for condition, _, _ in guards)
    reads_rival = (
        secret_guard or set_by is rival or formulas.reads_target(asked.dice, asked.against)
    )
    with suppress(dice.DiceError):  # Some dice have no exact odds.
        chance = dice.chance_at_least(f"-({lead})" if asked.under else lead, needed)
        yield Fact.chance("To succeed", chance, actor, *([rival] if rival and reads_rival else []))
