"""Specials for holds, demands, rallying allies and studying foes."""

from collections.abc import Sequence
from functools import partial

from rules.engine import conditions
from rules.engine.effects import applying
from rules.engine.effects.language import GiveCondition
from rules.engine.inputs import AnyInput, Choice, Option
from rules.engine.prompts import Question, Steps
from rules.games.world_saga import needs, status
from rules.games.world_saga.context import Context
from rules.games.world_saga.specials.base import special
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import DEFENCES, MELEE, RANGED
from rules.games.world_saga.topics import Topic
from rules.games.world_saga.types import Character, Situation


def _be_held(hold: Is, context: Context, _: int) -> None:
    for holder in context.targets:
        conditions.add(context.play, context.actor, hold, source=holder)
        context.play.tell(f"{context.actor} is {hold.label} by {holder}.")


for hold in status.HOLDS:
    special(f"be_{hold}", f"Hold: be {hold.label} by the target")(partial(_be_held, hold))


@special("let_go", "Hold: let the target go")
def let_go(context: Context, _: int) -> None:
    for held in context.targets:
        conditions.end(context.play, held, *status.HOLDS, source=context.actor)


@special("break_free", "Hold: break free of the target")
def break_free(context: Context, _: int) -> None:
    """With no target, of a hold that was put on by hand."""
    holders: list[str | None] = [holder.id for holder in context.targets] or [None]
    for hold in context.actor.marked(*status.HOLDS):
        if hold.source in holders:
            conditions.lift(context.play, context.actor, hold)


def _demands(table: Situation, actor: Character) -> Sequence[AnyInput]:
    demands = (Option(Is.SURRENDERED, "Surrender"), Option(Is.FLEEING, "Flee"))
    return [Choice(name="demand", label="Demand", options=demands)]


@special("cow", "Have the target surrender or flee", inputs=_demands)
def cow(context: Context, _: int) -> None:
    for foe in context.targets:
        status.cow(context.play, foe, context.act.text("demand"))


@special("choose_allies", "Rally: choose so many allies in earshot, or with 0 the nearest")
def choose_allies(context: Context, count: int) -> Steps[None]:
    play, actor = context.play, context.actor
    near = needs.in_earshot(play, actor)
    if 0 < count < len(near):
        reply = yield from play.ask(
            Question(
                to=actor.id,
                text=f"Choose {count} to be Motivated. The nearest make up the number.",
                inputs=(play.targets(actor, near, most=count, optional=True),),
                topic=Topic.WHOM_TO_MOTIVATE,
            )
        )
        near.sort(key=lambda ally: ally.id not in reply.ids("targets"))
    context.chosen = near[: max(count, 1)]


@special("rally", "Rally: Motivate those chosen, or else the nearest, by so much")
def rally(context: Context, level: int) -> Steps[None]:
    context.targets = context.chosen or needs.in_earshot(context.play, context.actor)[:1]
    return applying.apply(context, [GiveCondition(Is.MOTIVATED, level=str(level or ""))])


@special("study", "Study: learn the target's special ability")
def study(context: Context, _: int) -> Steps[None]:
    """Studying the same foe again leaves it Exposed."""
    play, actor, foe = context.play, context.actor, context.target
    play.tell(f"{foe}: {foe.sheet.special or 'no special ability.'}", secret=not actor.in_party)
    if any(studied.source == actor.id for studied in foe.marked(Is.STUDIED)):
        yield from applying.apply(context, [GiveCondition(Is.EXPOSED, level="2")])
    conditions.add(play, foe, Is.STUDIED, source=actor, note=f"by {actor}")


@special("study_ranks", "Study: learn the target's attack and defence Ranks")
def study_ranks(context: Context, _: int) -> None:
    sheet = context.target.sheet
    skills = [*(weapon.group.skill for weapon in sheet.wielding(*MELEE, *RANGED)), *DEFENCES]
    ranks = ", ".join(f"{skill.label} {sheet.rank(skill)}" for skill in dict.fromkeys(skills))
    context.play.tell(f"{context.target}'s Ranks: {ranks}.", secret=not context.actor.in_party)


@special("stump", "Study: be Stumped by the target's kind")
def stump(context: Context, _: int) -> None:
    conditions.add(context.play, context.actor, Is.STUMPED, subject=context.target.sheet.kind)
