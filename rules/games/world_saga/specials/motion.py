"""Specials that move someone."""

from collections.abc import Sequence

from rules.engine.effects import applying
from rules.engine.effects.language import CallForATest, GameTest, GiveCondition, Who
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Path
from rules.engine.prompts import Steps
from rules.games.world_saga import feats, movement, status
from rules.games.world_saga.context import Context
from rules.games.world_saga.specials.base import special
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Skill
from rules.games.world_saga.types import Character, Situation


def _gap(table: Situation, actor: Character) -> Sequence[AnyInput]:
    return [Path(label="To", reach=status.squares(table, feats.LONGEST), optional=True, aloft=True)]


def _follow(table: Situation, actor: Character) -> Sequence[AnyInput]:
    return [feats.FOLLOW]


@special("leap", "Move: leap so many squares, or fall short", inputs=_gap)
def leap(context: Context, squares: int) -> Steps[None]:
    context.cleared = yield from feats.leap(context.play, context.act, squares)


@special("leap_up", "Move: with no gap to leap, reach so many feet up")
def leap_up(context: Context, feet: int) -> None:
    if "path" not in context.act:
        context.play.tell(f"Straight up, {context.actor} reaches {feet} ft.", tone=Tone.MINOR)


@special("teeter", "Move: after clearing a gap, pass Reflexes or hang from the edge")
def teeter(context: Context, _: int) -> Steps[None]:
    hang = GiveCondition(Is.HANGING, who=Who.ACTOR)
    landing = CallForATest(
        Who.ACTOR, GameTest(Skill.REFLEXES), "to land on the edge", failed=(hang,)
    )
    return applying.apply(context, [landing] * context.cleared)


@special("climb", "Move: climb so many squares", inputs=feats.climb_inputs)
def climb(context: Context, squares: int) -> Steps[None]:
    return feats.climb(context.play, context.act, squares)


@special("disengage", "Move: be Engaged no longer")
def disengage(context: Context, _: int) -> None:
    movement.disengage(context.play, context.actor)


@special("squeeze", "Tumble: get through, losing so many squares")
def squeeze(context: Context, squares: int) -> None:
    context.toll += squares


@special("balk", "Tumble: stop short of the foe")
def balk(context: Context, _: int) -> None:
    context.balked = True


@special("stop", "Move: lose the rest of the Stride")
def stop(context: Context, _: int) -> None:
    movement.halt(context.play, context.actor)


@special("shove_as_actor_chooses", "Push so many squares, as the actor chooses", inputs=_follow)
def shove(context: Context, squares: int) -> Steps[None]:
    for target in context.targets:
        yield from feats.shove(context.play, context.act, target, squares, context.actor)


@special("shove_as_target_chooses", "Push so many squares, as the target chooses", inputs=_follow)
def nudge(context: Context, squares: int) -> Steps[None]:
    for target in context.targets:
        yield from feats.shove(context.play, context.act, target, squares, target)
